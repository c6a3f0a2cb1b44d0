#include "fm-examples.h"
#include "fm-plain.h"
#include "fm-sweep.h"
#include "fm-test.h"

/* @ranges are such as "n=1..10 k=2..4". */
static FmSweep *
prepare (const char *example, const char *settings, const char *ranges, GError **error)
{
  g_autoptr (GBytes) text = fm_examples_lookup (example);
  g_autoptr (FmVariants) variants = fm_test_variants (g_bytes_get_data (text, NULL), settings);
  g_autoptr (GArray) choices = fm_axis_list (variants->query->puzzle);
  g_auto (GStrv) words = g_strsplit (ranges, " ", FM_MAX_AXES);
  FmAxis axes[FM_MAX_AXES];

  for (guint i = 0; words[i] != NULL; i++)
    {
      const FmAxis *axis = fm_axis_read (choices, words[i], error);

      if (axis == NULL)
        return NULL;
      axes[i] = *axis;
    }
  return fm_sweep_new (variants, axes, g_strv_length (words), error);
}

static FmSweep *
run (const char *example, const char *settings, const char *ranges, const FmLimits *limits)
{
  FmSweep *sweep = prepare (example, settings, ranges, NULL);

  g_assert_true (fm_sweep_run (sweep, limits, NULL));
  return sweep;
}

static void
assert_row (const FmSweep *sweep, guint row, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 0; column < fm_axis_get_length (&sweep->axes[0]); column++)
    {
      const FmCell *cell = fm_sweep_get_cell (sweep, fm_sweep_find_cell (sweep, column, row));

      if (cell->status == FM_CELL_SOLVED)
        g_string_append_printf (text, " %" G_GINT64_FORMAT,
                                fm_sweep_get_figure (sweep, cell).scaled);
      else
        g_string_append_printf (text, " %c", fm_cell_status_get_name (cell->status)[0]);
    }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
test_lions (void)
{
  g_autoptr (FmSweep) sweep = run ("lions-and-wildebeest", NULL, "n=1..10 k=2..4", NULL);

  assert_row (sweep, 0, "1 5 11 u u u u u u u");
  assert_row (sweep, 1, "1 3 5 9 11 u u u u u");
  assert_row (sweep, 2, "1 1 3 5 7 9 11 13 15 17");
  g_assert_cmpstr (fm_sweep_get_cell (sweep, fm_sweep_find_cell (sweep, 8, 2))->optimum.solutions,
                   ==, "361");
}

static void
test_settings (void)
{
  g_autoptr (FmSweep) seated = run ("lions-and-wildebeest", "n=9 k=3", "N=3..6", NULL);
  g_autoptr (FmSweep) distinct = run ("lions-and-wildebeest", "--distinct", "n=3", NULL);
  g_autoptr (FmSweep) timed = run ("bridge-and-torch", NULL, "d=8..10", NULL);

  assert_row (seated, 0, "5 9 11 u");
  g_assert_cmpstr (fm_sweep_get_cell (distinct, 0)->optimum.solutions, ==, "8100");
  assert_row (timed, 0, "15 16 17");
}

static void
confirm_cells (const char *example, const char *ranges)
{
  g_autoptr (FmSweep) sweep = run (example, NULL, ranges, NULL);

  for (guint i = 0; i < sweep->n_cells; i++)
    {
      g_autoptr (FmEdit) edit = fm_sweep_edit (sweep, i, sweep->variants->outline);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (fm_edit_get_text (edit), NULL);
      g_autoptr (FmPlain) plain = fm_plain_solve (puzzle, NULL);
      const FmCell *cell = fm_sweep_get_cell (sweep, i);

      g_assert_cmpint (puzzle->boats[0].seats, ==, fm_sweep_get_value (sweep, i, 1));
      g_assert_cmpint (fm_plain_cast (puzzle).size, >, fm_sweep_get_value (sweep, i, 0));
      g_assert_cmpint (cell->status, ==, plain->is_solvable ? FM_CELL_SOLVED : FM_CELL_UNSOLVABLE);
      g_assert_cmpuint (cell->optimum.crossings, ==, plain->crossings);
      g_assert_cmpuint (g_ascii_strtoull (cell->optimum.solutions, NULL, 10), ==,
                        mpz_get_ui (plain->n_solutions));
    }
}

static void
test_counts_and_seats (void)
{
  confirm_cells ("fox-goat-cabbage", "goat=0..4 seats=1..4");
  confirm_cells ("guards-and-stars", "entourage=1..3 seats=2..3");
  confirm_cells ("adults-and-children", "adult=1..3 seats=1..2");
}

static void
test_errors_and_limits (void)
{
  g_autoptr (FmSweep) negative = run ("lions-and-wildebeest", NULL, "n=-1..1", NULL);
  g_autoptr (FmSweep) large =
      run ("lions-and-island", NULL, "n=400..401", &(FmLimits){ .max_memory = FM_MIB });

  assert_row (negative, 0, "e u 1");
  g_assert_nonnull (fm_sweep_get_cell (negative, 0)->message);
  assert_row (large, 0, "l l");
}

static void
test_counting_is_bounded (void)
{
  g_autoptr (FmSweep) sweep = run ("lions-and-wildebeest", "k=4 --distinct", "n=20..21",
                                   &(FmLimits){ .max_work = FM_WORK_PER_SECOND / 50 });

  assert_row (sweep, 0, "37 39");
  g_assert_null (fm_sweep_get_cell (sweep, 0)->optimum.solutions);
}

static void
test_cancel (void)
{
  g_autoptr (FmSweep) sweep = prepare ("lions-and-wildebeest", NULL, "n=1..3", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (fm_sweep_run (sweep, &(FmLimits){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_row (sweep, 0, "p p p");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "n", "no range" },
    { "n=", "no range" },
    { "n=1..", "no range" },
    { "n=1.5..3", "no range" },
    { "n=1..2000000000", "no range" },
    { "m=1..3", "n, k, seats, wildebeest, lion" },
    { "n=5..1", "ends before" },
    { "n=1..2 n=3..4", "twice" },
    { "n=1..1000000000 k=1..1000000000", "at most 100000" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (prepare ("lions-and-wildebeest", NULL, cases[i][0], &error));
      g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/lions", test_lions);
  g_test_add_func ("/sweep/settings", test_settings);
  g_test_add_func ("/sweep/counts-and-seats", test_counts_and_seats);
  g_test_add_func ("/sweep/errors-and-limits", test_errors_and_limits);
  g_test_add_func ("/sweep/counting-is-bounded", test_counting_is_bounded);
  g_test_add_func ("/sweep/cancel", test_cancel);
  g_test_add_func ("/sweep/refusals", test_refusals);
  return g_test_run ();
}
