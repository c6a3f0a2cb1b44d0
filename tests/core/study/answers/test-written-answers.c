/* Answers in the shapes that people write, each with its true verdict in the index. */

#include "fm-test.h"
#include "fm-verify.h"

#define FOLDER "core/cases/answers"

enum
{
  ANSWER,
  PUZZLE,
  STATUS,
  CROSSINGS,
  STEP,
  REFUSAL,
};

static char *
read_case (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, FOLDER, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
check (const FmResult *best, const char *text, char *const *row)
{
  g_autoptr (FmMark) mark = fm_verify (best, text, -1, NULL, NULL, NULL);

  if (mark->grade == FM_GRADE_UNREADABLE && g_str_equal (row[REFUSAL], "may"))
    return;
  if (!g_str_equal (fm_grade_to_string (mark->grade), row[STATUS]))
    g_error ("%s, not %s: %s", fm_grade_to_string (mark->grade), row[STATUS], mark->reason);
  g_assert_cmpuint (mark->crossings, ==, g_ascii_strtoull (row[CROSSINGS], NULL, 10));
  g_assert_cmpuint (mark->step, ==, g_ascii_strtoull (row[STEP], NULL, 10));
}

static void
test_answer (gconstpointer data)
{
  char *const *row = data;
  g_autofree char *source = read_case (row[PUZZLE]);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (source, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) best = fm_solve (query, NULL);
  g_autofree char *text = read_case (row[ANSWER]);
  g_autoptr (GString) windows = g_string_new (text);

  g_string_replace (windows, "\n", " \r\n", 0);
  g_string_prepend (windows, "\xEF\xBB\xBF");
  check (best, text, row);
  check (best, windows->str, row);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *index = read_case ("index.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (index), "\n", -1);
  for (char **line = lines + 2; *line != NULL; line++)
    {
      GStrv row = g_strsplit (*line, "\t", -1);
      g_autofree char *path = g_strconcat ("/written/", row[ANSWER], NULL);

      g_test_add_data_func_full (path, row, test_answer, (GDestroyNotify) g_strfreev);
    }
  return g_test_run ();
}
