#include "fm-examples.h"

#include "fm-puzzles.h"

#define FOLDER "/app/ferryman/Ferryman/puzzles/"
#define SUFFIX ".river"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
fm_examples_list (void)
{
  GStrv names = g_resource_enumerate_children (fm_puzzles_get_resource (), FOLDER, 0, NULL);

  for (char **name = names; *name != NULL; name++)
    (*name)[strlen (*name) - strlen (SUFFIX)] = '\0';
  qsort (names, g_strv_length (names), sizeof (char *), compare_names);
  return names;
}

GBytes *
fm_examples_lookup (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, SUFFIX, NULL);

  return g_resource_lookup_data (fm_puzzles_get_resource (), path, 0, NULL);
}
