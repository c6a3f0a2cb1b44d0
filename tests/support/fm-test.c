#include "fm-test.h"

#include "fm-examples.h"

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
