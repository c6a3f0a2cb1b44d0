#include <glib/gstdio.h>
#include <sys/stat.h>

#include "fm-collection-edit.h"
#include "fm-examples.h"
#include "fm-test-folder.h"

#define PUZZLE "actors: [{name: farmer, rows: true}, goat]\n"

static char *
locate (const char *name)
{
  return g_build_filename (fm_test_get_folder (), name, NULL);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = locate (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0777);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static void
put_example (const char *name, const char *example)
{
  g_autoptr (GBytes) text = fm_examples_lookup (example);

  put (name, g_bytes_get_data (text, NULL));
}

static FmCollection *
read_folder (void)
{
  g_autoptr (GError) error = NULL;
  FmCollection *collection = fm_collection_new (fm_test_get_folder (), &error);

  g_assert_no_error (error);
  return collection;
}

/* Of the string at @offset in each item. */
static void
assert_items (gsize offset, const char *expected)
{
  g_autoptr (FmCollection) collection = read_folder ();
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < collection->n_items; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? "|" : "",
                            G_STRUCT_MEMBER (char *, &collection->items[i], offset));
  g_assert_cmpstr (list->str, ==, expected);
}

#define ASSERT_ITEMS(field, expected) assert_items (offsetof (FmCollectionItem, field), expected)

static void
test_order (void)
{
  put ("10-last-of-all/b.river", PUZZLE);
  put ("10-last-of-all/A.river", PUZZLE);
  put ("2. Ready-made/10-ten.river", PUZZLE);
  put ("2. Ready-made/9-ten.river", "title: Nine\n" PUZZLE);
  put ("2. Ready-made/about.txt", "Two\r\nlines.\n");
  put ("3 goats.river", PUZZLE);
  put (".hidden.river", "[");
  put ("pictures/goat.svg", "");
  put ("pictures/deeper/lost.river", "[");
  ASSERT_ITEMS (title, "3 goats|Nine|Ten|A|B");
  ASSERT_ITEMS (id, "3 goats|Ready-made/ten|Ready-made/ten-2|last-of-all/A|last-of-all/b");

  g_autoptr (FmCollection) collection = read_folder ();
  g_assert_true (fm_collection_check (collection, NULL));
  g_assert_cmpuint (collection->n_chapters, ==, 3);
  g_assert_null (collection->chapters[0].title);
  g_assert_cmpstr (collection->chapters[1].title, ==, "Ready-made");
  g_assert_cmpstr (collection->chapters[1].about, ==, "Two lines.");
  g_assert_cmpstr (collection->chapters[2].title, ==, "Last of all");
}

static void
assert_refused (const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmCollection) collection = fm_collection_new (fm_test_get_folder (), &error);

  g_assert_false (collection != NULL && fm_collection_check (collection, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_refusals (void)
{
  g_autofree char *pipe = locate ("3-pipe.river");
  g_autofree char *large = g_strnfill ((1 << 20) + 1, '\n');

  assert_refused ("holds no puzzles");
  put ("4-bad.river", "title: Bad\nactors: [{name: goat, count: many}]\n");
  assert_refused ("4-bad.river:2:");
  g_assert_cmpint (mkfifo (pipe, 0666), ==, 0);
  assert_refused ("3-pipe.river: this is not a file");
  put ("2-large.river", large);
  assert_refused ("2-large.river: it is larger than 1 MiB");
  for (guint i = 0; i < FM_MAX_COLLECTION_PUZZLES; i++)
    {
      g_autofree char *name = g_strdup_printf ("more/%u.river", i);

      put (name, i < 5 ? large + 1 : "");
      if (i == 4)
        assert_refused ("more than 4 MiB");
    }
  assert_refused ("more than 500 puzzles");
}

static void
test_add (void)
{
  g_autoptr (FmCollection) empty = read_folder ();
  g_autofree char *first = fm_collection_add (empty, "../The wolf’s Éclair!", PUZZLE, NULL);

  g_assert_true (g_str_has_suffix (first, "01-the-wolfs-éclair.river"));
  ASSERT_ITEMS (name, "01-the-wolfs-éclair.river");
  g_assert_null (fm_collection_add (empty, "The wolfs éclair", "title: Other\n" PUZZLE, NULL));
  ASSERT_ITEMS (title, "The wolfs éclair");
  put ("end/17-x.river", PUZZLE);

  g_autoptr (FmCollection) collection = read_folder ();
  g_autofree char *second = fm_collection_add (collection, "?", PUZZLE, NULL);
  g_assert_true (g_str_has_suffix (second, "end/18-puzzle.river"));
  ASSERT_ITEMS (name, "01-the-wolfs-éclair.river|end/17-x.river|end/18-puzzle.river");
}

static void
test_move (void)
{
  put ("01-same.river", "title: A\n" PUZZLE);
  put ("02-same.river", "title: B\n" PUZZLE);
  put ("c.river", PUZZLE);
  put ("other/z.river", PUZZLE);

  g_autoptr (FmCollection) collection = read_folder ();
  g_autoptr (GArray) renames = fm_collection_plan_move (collection, 0, 1);
  g_assert_true (fm_renames_apply (renames, NULL));
  ASSERT_ITEMS (title, "B|A|C|Z");
  ASSERT_ITEMS (name, "01-same.river|02-same.river|03-c.river|other/z.river");
  fm_renames_reverse (renames);
  g_assert_true (fm_renames_apply (renames, NULL));
  ASSERT_ITEMS (title, "A|B|C|Z");

  /* A file that has come since is in the way. */
  put ("03-c.river", "title: New\n" PUZZLE);
  fm_renames_reverse (renames);
  g_assert_false (fm_renames_apply (renames, NULL));
  ASSERT_ITEMS (title, "A|B|New|C|Z");
  ASSERT_ITEMS (name, "01-same.river|02-same.river|03-c.river|c.river|other/z.river");
}

static void
test_sort (void)
{
  put ("1-broken.river", "[");
  put_example ("2-hard.river", "family-and-thief");
  put ("3-trivial.river", PUZZLE);
  put_example ("4-easy.river", "fox-goat-cabbage");

  g_autoptr (FmCollection) collection = read_folder ();
  g_autoptr (GArray) renames = fm_collection_plan_sort (collection, NULL, NULL);
  g_assert_true (fm_renames_apply (renames, NULL));
  ASSERT_ITEMS (name, "01-trivial.river|02-easy.river|03-hard.river|04-broken.river");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/order", test_order);
  g_test_add_func ("/collection/refusals", test_refusals);
  g_test_add_func ("/collection/add", test_add);
  g_test_add_func ("/collection/move", test_move);
  g_test_add_func ("/collection/sort", test_sort);
  return g_test_run ();
}
