#include "fm-examples.h"
#include "fm-plain.h"
#include "fm-random.h"
#include "fm-suggest.h"
#include "fm-test.h"

#define QUICK (FM_WORK_PER_SECOND / 2)
#define N_RANDOM 12

static const char *
get_example (const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  return g_bytes_get_data (text, NULL); /* which is built into the program */
}

static guint
count_idle_rules (const FmPlain *plain, const char *text)
{
  guint count = 0;

  for (guint rule = 0; rule < plain->cast.puzzle->n_rules; rule++)
    count +=
        !plain->cast.puzzle->rules[rule].is_disabled && fm_plain_is_redundant (plain, text, rule);
  return count;
}

static double
get_optimum (const FmPlain *plain)
{
  const FmPuzzle *puzzle = plain->cast.puzzle;

  if (!plain->is_solvable)
    return G_MAXDOUBLE;
  return puzzle->objective == FM_OBJECTIVE_TIME
             ? fm_decimal_to_double (plain->time, puzzle->time_decimals)
             : plain->crossings;
}

static void
confirm (const FmSuggestion *suggestion, FmWants wants, const FmPlain *before, guint n_idle)
{
  const char *text = fm_edit_get_text (suggestion->edit);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmPlain) plain = fm_plain_solve (puzzle, NULL);

  g_test_message ("%s\n%s", suggestion->text, text);
  g_assert_true (plain->is_solvable);
  g_assert_cmpuint (suggestion->optimum.crossings, ==, plain->crossings);
  g_assert_cmpint (suggestion->optimum.time.scaled, ==, plain->time);
  g_assert_cmpuint (g_ascii_strtoull (suggestion->optimum.solutions, NULL, 10), ==,
                    mpz_get_ui (plain->n_solutions));
  g_assert_true ((wants & FM_WANT_HARDER) == 0 || get_optimum (plain) > get_optimum (before));
  g_assert_true ((wants & FM_WANT_EASIER) == 0 || get_optimum (plain) < get_optimum (before));
  g_assert_true ((wants & FM_WANT_UNIQUE) == 0 || mpz_cmp_ui (plain->n_solutions, 1) == 0);
  g_assert_cmpuint (count_idle_rules (plain, text), <=, n_idle);
}

static GPtrArray *
run (const char *text, FmWants wants, guint max_edits, guint64 max_work)
{
  g_autoptr (FmVariants) variants = fm_test_variants (text, NULL);
  g_autoptr (FmSuggester) suggester = fm_suggester_new (variants, wants, max_edits);

  g_assert_true (fm_suggester_run (suggester, &(FmLimits){ .max_work = max_work }, NULL));
  return fm_suggester_dup_best (suggester);
}

/* Every suggestion is confirmed by the plain solver. */
static GPtrArray *
suggest (const char *text, FmWants wants, guint max_edits, guint64 max_work)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmPlain) plain = fm_plain_solve (puzzle, NULL);
  const guint n_idle = count_idle_rules (plain, text);
  GPtrArray *best = run (text, wants, max_edits, max_work);

  for (guint i = 0, n_before = 1; i < best->len; i++)
    {
      const FmSuggestion *suggestion = best->pdata[i];
      const guint n_edits = g_strv_length (suggestion->conditions);

      confirm (suggestion, wants, plain, n_idle);
      g_assert_cmpuint (n_edits, >=, n_before);
      g_assert_cmpuint (n_edits, <=, max_edits);
      n_before = n_edits;
    }
  return best;
}

static const char *
find_text (const GPtrArray *best, const char *words)
{
  for (guint i = 0; i < best->len; i++)
    if (strstr (((const FmSuggestion *) best->pdata[i])->text, words) != NULL)
      return fm_edit_get_text (((const FmSuggestion *) best->pdata[i])->edit);
  g_error ("No suggestion says “%s”", words);
}

static void
test_farmer (void)
{
  g_autofree char *text = g_strconcat ("# my notes\n", get_example ("fox-goat-cabbage"), NULL);
  g_autoptr (GPtrArray) best = suggest (text, FM_WANT_HARDER | FM_WANT_UNIQUE, 3, 0);

  g_assert_true (g_str_has_prefix (find_text (best, "With a dog"), "# my notes\n"));
  g_assert_cmpuint (((const FmSuggestion *) best->pdata[0])->optimum.crossings, ==, 9);
}

static void
test_each_wish (void)
{
  static const struct
  {
    const char *example;
    FmWants wants;
    const char *says;
    const char *written;
  } cases[] = {
    { "lions-and-wildebeest", FM_WANT_EASIER, "With 3 seats.", "{n: 3, k: 3}" },
    { "lions-and-wildebeest", FM_WANT_HARDER, "With a dog as well.", "name: dog" },
    { "bridge-and-torch", FM_WANT_HARDER, "With the man taking 15", "d: 15" },
    { "adults-and-children", FM_WANT_EASIER, "With a weight limit of 150 kg.", "max-weight: 150" },
    { "fox-goat-cabbage", FM_WANT_UNIQUE, "With rule 1 holding only on the west bank.",
      "where: west" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) best = suggest (get_example (cases[i].example), cases[i].wants, 1, 0);

      g_assert_nonnull (strstr (find_text (best, cases[i].says), cases[i].written));
    }
}

/* The quick way round takes two crossings, and the slow way across one. */
static void
test_deadline (void)
{
  g_autoptr (GPtrArray) best =
      run ("format: 1\nobjective: crossings\nplaces: [a, b, c]\n"
           "routes: [{from: a, to: c, time: 9}, {from: a, to: b, time: 1.5}, [b, c]]\n"
           "actors: {name: man, rows: yes}\n",
           FM_WANT_HARDER, 1, 0);

  g_assert_nonnull (strstr (find_text (best, "With a deadline of 8"), "deadline: 8\n"));
}

static void
test_without_a_solution (void)
{
  const char *text = "boat: {seats: 1}\nactors: [{name: man, rows: yes}, goat]\n";
  g_autoptr (GPtrArray) easier = suggest (text, FM_WANT_EASIER, 1, 0);
  g_autoptr (GPtrArray) harder = suggest (text, FM_WANT_HARDER, 3, 0);

  find_text (easier, "With 2 seats.");
  g_assert_cmpuint (harder->len, ==, 0);
}

static void
test_limit_and_cancel (void)
{
  g_autoptr (FmVariants) variants = fm_test_variants (get_example ("lions-and-island"), "n=300");
  g_autoptr (FmSuggester) large = fm_suggester_new (variants, FM_WANT_EASIER, 3);
  g_autoptr (FmSuggester) cancelled = fm_suggester_new (variants, FM_WANT_EASIER, 3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (fm_suggester_run (large, &(FmLimits){ .max_work = QUICK / 10 }, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_LIMIT);
  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_false (fm_suggester_run (cancelled, &(FmLimits){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_random (void)
{
  static const FmWants wishes[] = { FM_WANT_EASIER, FM_WANT_HARDER, FM_WANT_UNIQUE };
  guint n_found = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 30 : 1) * N_RANDOM; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *text =
          seed % 2 == 0 ? fm_random_puzzle (rand) : fm_random_puzzle_with_additions (rand);

      g_test_message ("seed %u\n%s", seed, text);

      g_autoptr (GPtrArray) best = suggest (text, wishes[seed % 3], 2, QUICK / 10);
      n_found += best->len;
    }
  g_assert_cmpuint (n_found, >, N_RANDOM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/suggest/farmer", test_farmer);
  g_test_add_func ("/suggest/each-wish", test_each_wish);
  g_test_add_func ("/suggest/deadline", test_deadline);
  g_test_add_func ("/suggest/without-a-solution", test_without_a_solution);
  g_test_add_func ("/suggest/limit-and-cancel", test_limit_and_cancel);
  g_test_add_func ("/suggest/random", test_random);
  return g_test_run ();
}
