#include "fm-symbol-key.h"

#include <glib/gi18n.h>

#include "fm-cast.h"
#include "fm-shorten.h"

#define MAX_NAME_LENGTH 24

static guint
count_present (const FmPuzzle *puzzle)
{
  guint count = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    count += fm_cast_count (puzzle, i) > 0;
  return count;
}

static char *
write_entry (const FmActor *actor, gboolean is_last)
{
  g_autofree char *symbol = fm_shorten (actor->symbol, MAX_NAME_LENGTH);
  g_autofree char *name = fm_shorten (actor->name, MAX_NAME_LENGTH);

  return g_strdup_printf ("%s %s%s", symbol, name, is_last ? "" : ",");
}

GStrv
fm_symbol_key_list (const FmPuzzle *puzzle)
{
  const guint total = count_present (puzzle);
  const guint n_named = total <= FM_MAX_KEY_ENTRIES ? total : FM_MAX_KEY_ENTRIES - 1;
  const guint n_more = total - n_named;
  GStrv entries = g_new0 (char *, FM_MAX_KEY_ENTRIES + 1);

  for (guint actor = 0, i = 0; i < n_named; actor++)
    if (fm_cast_count (puzzle, actor) > 0)
      {
        entries[i] = write_entry (&puzzle->actors[actor], i + 1 == total);
        i++;
      }
  if (n_more > 0)
    entries[n_named] = g_strdup_printf (ngettext ("and %u more", "and %u more", n_more), n_more);
  return entries;
}

char *
fm_symbol_key_write (const FmPuzzle *puzzle)
{
  g_auto (GStrv) entries = fm_symbol_key_list (puzzle);

  return g_strjoinv (" ", entries);
}
