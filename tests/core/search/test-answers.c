/* Every row of cases/answers.tsv, held against both the solver and the analysis. */

#include "fm-analysis.h"
#include "fm-test.h"

enum
{
  PUZZLE,
  SETTINGS,
  CROSSINGS,
  TIME,
  SCORE,
  SOLUTIONS,
  STATES,                   /* possible, safe, reachable */
  TRANSITIONS = STATES + 3, /* possible, valid, reachable */
};

static gint64
get_figure (const char *cell)
{
  return g_str_equal (cell, "-") ? FM_UNCOUNTED : g_ascii_strtoll (cell, NULL, 10);
}

static void
check_decimal (gint64 scaled, guint decimals, const char *cell)
{
  g_autofree char *text = fm_decimal_format (scaled, decimals);

  g_assert_cmpstr (text, ==, cell);
}

/* A question mark stands where no other solver gave a count. */
static void
check_tally (const FmTally *tally, char *const *cells)
{
  const gint64 counts[] = { tally->possible, tally->allowed, tally->reachable };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (!g_str_equal (cells[i], "?"))
      g_assert_cmpint (counts[i], ==, get_figure (cells[i]));
}

static void
check_cost (const FmPuzzle *puzzle, gint64 time, gint64 score, char *const *row)
{
  if (puzzle->objective == FM_OBJECTIVE_TIME)
    check_decimal (time, puzzle->time_decimals, row[TIME]);
  else
    g_assert_cmpstr (row[TIME], ==, "-");
  if (puzzle->most != NULL)
    check_decimal (score, puzzle->most->decimals, row[SCORE]);
  else
    g_assert_cmpstr (row[SCORE], ==, "-");
}

static void
check_path (const FmQuery *query, const FmPath *path, char *const *row)
{
  const guint length = fm_path_get_length (path);
  g_autoptr (FmState) last = fm_path_dup_state (path, length);

  g_assert_cmpint (length, ==, get_figure (row[CROSSINGS]));
  check_cost (query->puzzle, fm_path_get_elapsed (path, length), fm_path_get_score (path), row);
  g_assert_true (fm_query_is_goal (query, last));
  for (guint step = 0; step < length; step++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, step);

      g_assert_cmpint (fm_judge_move (state, fm_path_get_move (path, step)).kind, ==,
                       FM_FAULT_NONE);
    }
}

static void
test_row (gconstpointer data)
{
  char *const *row = data;
  const gboolean is_solvable = !g_str_equal (row[CROSSINGS], "-");
  g_autoptr (FmPuzzle) puzzle = fm_test_example (row[PUZZLE], row[SETTINGS]);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_EVERYTHING, NULL, NULL);
  g_autofree char *count = fm_analysis_format_count (analysis);

  g_assert_cmpint (result->outcome, ==, is_solvable ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE);
  g_assert_cmpint (analysis->is_solvable, ==, is_solvable);
  g_assert_cmpstr (count, ==, row[SOLUTIONS]);
  check_tally (&analysis->states, row + STATES);
  check_tally (&analysis->transitions, row + TRANSITIONS);
  if (!is_solvable)
    return;

  check_path (query, result->path, row);
  g_assert_cmpint (analysis->crossings, ==, get_figure (row[CROSSINGS]));
  check_cost (puzzle, analysis->time, analysis->score, row);
}

int
main (int argc, char **argv)
{
  g_autofree char *table = NULL;

  g_test_init (&argc, &argv, NULL);
  g_autofree char *file = g_test_build_filename (G_TEST_DIST, "core", "cases", "answers.tsv", NULL);
  g_assert_true (g_file_get_contents (file, &table, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  for (char **line = lines + 1; *line != NULL && **line != '\0'; line++)
    {
      GStrv row = g_strsplit (*line, "\t", -1);
      g_autofree char *name = g_strdup_printf ("/answers/%s %s", row[PUZZLE], row[SETTINGS]);

      g_test_add_data_func_full (g_strdelimit (g_strchomp (name), " ", ','), row, test_row,
                                 (GDestroyNotify) g_strfreev);
    }
  return g_test_run ();
}
