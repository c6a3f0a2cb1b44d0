#include "fm-test.h"

#include "fm-examples.h"
#include "fm-verify.h"

FmPuzzle *
fm_test_puzzle (const char *text, const char *settings)
{
  g_auto (GStrv) words = g_strsplit (settings != NULL ? settings : "", " ", -1);
  g_autoptr (GArray) overrides = g_array_new (FALSE, FALSE, sizeof (FmParameter));
  g_autoptr (GPtrArray) problems = NULL;
  FmPuzzleOptions options = { .name = "test" };

  for (char **word = words; *word != NULL; word++)
    {
      char *equals = strchr (*word, '=');

      if (equals != NULL)
        {
          const FmParameter override = { *word, g_ascii_strtoll (equals + 1, NULL, 10) };

          *equals = '\0';
          g_array_append_val (overrides, override);
        }
      else
        {
          g_assert_cmpstr (*word, ==, "--distinct");
          options.distinct = TRUE;
        }
    }
  options.overrides = (const FmParameter *) overrides->data;
  options.n_overrides = overrides->len;

  FmPuzzle *puzzle = fm_puzzle_new_from_text (text, -1, &options, &problems);
  if (puzzle == NULL)
    g_error ("%s in:\n%s", ((const FmProblem *) problems->pdata[0])->message, text);
  return puzzle;
}

FmPuzzle *
fm_test_example (const char *name, const char *settings)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  g_assert_nonnull (text);
  return fm_test_puzzle (g_bytes_get_data (text, NULL), settings);
}

FmMove *
fm_test_read_move (FmState *state, const char *text, GError **error)
{
  g_autoptr (FmQuery) query = fm_query_new_between (state->puzzle, state, NULL, FM_MEMORY_NONE);
  g_autoptr (FmMark) mark = fm_verify (&(FmResult){ .query = query }, text, -1, NULL, NULL, NULL);

  if (mark->grade == FM_GRADE_UNREADABLE || mark->crossings != 1)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "%u crossings. %s", mark->crossings,
                   mark->reason);
      return NULL;
    }

  const FmLineReading *reading = g_array_index (mark->lines, FmMarkedLine, 0).readings->pdata[0];
  return fm_move_ref (reading->moves->pdata[0]);
}

void
fm_test_add_folder (const char *prefix, const char *folder, GTestDataFunc test)
{
  g_autofree char *root = g_test_build_filename (G_TEST_DIST, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *test_path = g_strjoin ("/", prefix, name, NULL);

      g_test_add_data_func_full (test_path, g_build_filename (root, name, NULL), test, g_free);
    }
}

FmVariants *
fm_test_variants (const char *text, const char *settings)
{
  g_autoptr (FmProblem) problem = NULL;
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, &problem);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_variants_new (outline, query);
}
