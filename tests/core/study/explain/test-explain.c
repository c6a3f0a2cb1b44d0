#include "fm-difficulty.h"
#include "fm-examples.h"
#include "fm-explain.h"
#include "fm-fixes.h"
#include "fm-misplaced.h"
#include "fm-notation.h"
#include "fm-plain-graph.h"
#include "fm-random.h"
#include "fm-rule-effects.h"
#include "fm-test.h"

#define N_RANDOM 120

static const char *
get_example (const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  return g_bytes_get_data (text, NULL); /* which is built into the program */
}

static FmExplanation *
explain (const FmVariants *variants)
{
  g_autoptr (GError) error = NULL;
  FmExplanation *explanation = fm_explain (variants->query, NULL, &error);

  g_assert_no_error (error);
  return explanation;
}

static FmPlain *
solve_edit (const FmEdit *edit, FmPuzzle **puzzle)
{
  *puzzle = fm_test_puzzle (fm_edit_get_text (edit), NULL);
  return fm_plain_solve (*puzzle, NULL);
}

static gboolean
works_with (const FmVariants *variants, const char *path, FmDecimal value)
{
  g_autoptr (FmEdit) edit = fm_edit_new (variants->outline);
  g_autoptr (FmPuzzle) puzzle = NULL;

  fm_edit_set (edit, path, fm_change_write_number (value));

  g_autoptr (FmPlain) plain = solve_edit (edit, &puzzle);
  return plain->is_solvable;
}

static void
confirm_fix (const FmVariants *variants, const FmFix *fix)
{
  const FmChange *change = fix->change;
  g_autoptr (FmEdit) edit = fm_changes_make_edit (&fix->change, 1, variants);
  g_autoptr (FmPuzzle) puzzle = NULL;
  g_autoptr (FmPlain) plain = solve_edit (edit, &puzzle);

  g_assert_true (plain->is_solvable);
  g_assert_cmpuint (fix->optimum.crossings, ==, plain->crossings);
  g_assert_cmpint (fix->optimum.time.scaled, ==, plain->time);
  if (change->kind <= FM_CHANGE_DEADLINE)
    g_assert_false (works_with (variants, change->paths[0],
                                (FmDecimal){ change->number.scaled - 1, change->number.decimals }));
}

/* Every fix is confirmed by the plain solver. */
static FmFixes *
find_fixes (FmVariants *variants)
{
  FmFixes *fixes = fm_fixes_find (variants, NULL, NULL);

  g_assert_cmpuint (fixes->undecided->len, ==, 0);
  for (guint i = 0; i < fixes->solved->len; i++)
    confirm_fix (variants, fixes->solved->pdata[i]);
  return fixes;
}

static const FmFix *
get_fix (const FmFixes *fixes, FmChangeKind change)
{
  for (guint i = 0; i < fixes->solved->len; i++)
    if (((const FmFix *) fixes->solved->pdata[i])->change->kind == change)
      return fixes->solved->pdata[i];
  return NULL;
}

static void
assert_fix (const char *text, const char *settings, FmChangeKind change, const char *says,
            const char *written)
{
  g_autoptr (FmVariants) variants = fm_test_variants (text, settings);
  g_autoptr (FmFixes) fixes = find_fixes (variants);
  const FmFix *fix = get_fix (fixes, change);

  g_assert_nonnull (fix);
  g_assert_cmpstr (fix->text, ==, says);

  g_autoptr (FmEdit) edit = fm_changes_make_edit (&fix->change, 1, variants);
  if (strstr (fm_edit_get_text (edit), written) == NULL)
    g_error ("No “%s” in:\n%s", written, fm_edit_get_text (edit));
}

static void
test_lions (void)
{
  const char *text = get_example ("lions-and-wildebeest");
  g_autoptr (FmVariants) variants = fm_test_variants (text, "n=4");
  g_autoptr (FmExplanation) explanation = explain (variants);
  g_autofree char *closest =
      fm_notation_write_state (explanation->closest->pdata[0], FM_NOTATION_COUNTS);
  g_autoptr (FmState) end =
      fm_path_dup_state (explanation->approach, fm_path_get_length (explanation->approach));

  g_assert_false (explanation->is_solvable);
  g_assert_cmpuint (explanation->n_reachable, ==, 11);
  g_assert_cmpuint (explanation->n_blocked[0], ==, 17);
  g_assert_false (explanation->is_redundant[0]);
  g_assert_cmpuint (explanation->n_misplaced, ==, 4);
  g_assert_cmpuint (explanation->n_closest, ==, 2);
  g_assert_cmpstr (closest, ==, "4W0L | 0W4L *");
  g_assert_true (fm_state_equal (end, explanation->closest->pdata[0]));

  assert_fix (text, "n=4", FM_CHANGE_SEATS, "With 3 seats it takes 9 crossings.", "{n: 4, k: 3}");
  assert_fix (text, "n=4", FM_CHANGE_ISLAND, "With an island it takes 15 crossings.",
              "places: [west, island, east]");
  assert_fix (text, "n=4", FM_CHANGE_FEWER, "With one lion left at home it takes 11 crossings.",
              "{name: lion, count: 3,");
  assert_fix (text, "n=4", FM_CHANGE_DROP_RULE, "Without rule 1 it takes 13 crossings.", "actors");
}

static void
test_each_change (void)
{
  assert_fix ("boat: {max-weight: 70}\n"
              "actors:\n- {name: ox, weight: 950}\n- {name: boy, weight: 41, time: 3, rows: yes}\n",
              NULL, FM_CHANGE_MAX_WEIGHT,
              "With a weight limit of 991 it takes 3 time units and 1 crossing.",
              "max-weight: 991");
  assert_fix ("boat: {seats: 2}\nactors: [{name: man, rows: yes}, dog, cat]\n"
              "rules: {keep: man, away-from: cat, where: aboard}\n",
              NULL, FM_CHANGE_ROWER, "With the dog able to row it takes 3 crossings.",
              "{name: dog, rows: true}");
  assert_fix (get_example ("jealous-couples"), "n=4", FM_CHANGE_FEWER,
              "With one couple left at home it takes 11 crossings.", "{n: 3, k: 2}");
  assert_fix ("boat: {seats: 0}\nactors: {name: man, rows: yes}\n", NULL, FM_CHANGE_SEATS,
              "With 1 seat it takes 1 crossing.", "seats: 1");
}

static void
test_shared_parameter_stays (void)
{
  assert_fix ("parameters: {n: 1}\nboat: {seats: n}\nactors: [{name: a, rows: yes, count: n}, b]\n",
              NULL, FM_CHANGE_SEATS, "With 2 seats it takes 1 crossing.",
              "{n: 1}\nboat: {seats: 2}");
}

static void
test_island_among_routes (void)
{
  static const char *const routes[] = { "[[a, Island]]", "[a, Island]", "a, Island" };

  for (guint i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "places: a, Island, c\nroutes: %s\nactors: {name: man, rows: yes}\n", routes[i]);

      assert_fix (text, NULL, FM_CHANGE_ISLAND, "With one more island it takes 2 crossings.",
                  "a, Island, island 2, c");
    }
}

static void
test_between_states (void)
{
  g_autoptr (FmVariants) whole = fm_test_variants (get_example ("lions-and-wildebeest"), "n=4");
  FmPuzzle *puzzle = whole->query->puzzle;
  g_autoptr (FmState) from = fm_notation_read_state (puzzle, "0W0L | 4W4L *", NULL, NULL);
  g_autoptr (FmQuery) back = fm_query_new_between (puzzle, from, whole->query->from, FM_MEMORY_ALL);
  g_autoptr (FmVariants) variants = fm_variants_new (whole->outline, back);
  g_autoptr (FmFixes) fixes = fm_fixes_find (variants, NULL, NULL);
  g_autoptr (FmExplanation) explanation = explain (variants);

  g_assert_cmpuint (explanation->n_misplaced, ==, 4);
  g_assert_cmpuint (get_fix (fixes, FM_CHANGE_SEATS)->optimum.crossings, ==, 9);
  g_assert_cmpuint (get_fix (fixes, FM_CHANGE_ISLAND)->optimum.crossings, ==, 15);
  g_assert_null (get_fix (fixes, FM_CHANGE_FEWER));
}

static FmVariants *
ending_at (const char *text, const char *settings, const char *state)
{
  g_autoptr (FmVariants) whole = fm_test_variants (text, settings);
  g_autoptr (FmState) to = fm_notation_read_state (whole->query->puzzle, state, NULL, NULL);
  g_autoptr (FmQuery) query = fm_query_new_between (whole->query->puzzle, NULL, to, FM_MEMORY_NONE);

  g_assert_nonnull (to);
  return fm_variants_new (whole->outline, query);
}

static void
test_claims_what_was_tried (void)
{
  const char *text =
      "boat: {seats: 2}\nactors: [{name: man, rows: true}, {name: goat, max-trips: 0}]\n";
  g_autoptr (FmVariants) variants = ending_at (text, NULL, "- | MG *");
  g_autoptr (FmFixes) fixes = fm_fixes_find (variants, NULL, NULL);
  g_autofree char *tried = fm_fixes_say_tried (fixes);

  g_assert_cmpuint (fixes->solved->len + fixes->undecided->len, ==, 0);
  g_assert_cmpstr (tried, ==, "Tried: another rower and an island.");
}

static void
test_counts_named_individuals (void)
{
  g_autoptr (FmVariants) variants =
      ending_at (get_example ("lions-and-wildebeest"), "k=1 --distinct", "W#1-3 L#1 | L#2-3 *");
  g_autoptr (FmExplanation) explanation = explain (variants);
  g_autofree char *closest =
      fm_notation_write_state (explanation->closest->pdata[0], FM_NOTATION_COUNTS);

  /* Lion 2 or lion 3 can cross. Lion 1 can too, but that leaves three misplaced. */
  g_assert_cmpuint (explanation->n_misplaced, ==, 1);
  g_assert_cmpuint (explanation->n_closest, ==, 2);
  g_assert_true (g_str_has_suffix (closest, "| L#2 *"));
}

#define N_COPIES 5
#define N_MEMBERS 3

/* The least over every order of the copies of @to, of which the first @n_fixed stay. */
static guint
count_misplaced_plainly (const FmState *state, const FmState *to, guint *order, guint n_fixed)
{
  guint least = n_fixed == N_COPIES ? 0 : G_MAXUINT;

  for (guint i = n_fixed; i < (state->puzzle->distinct ? MIN (n_fixed + 1, N_COPIES) : N_COPIES);
       i++)
    {
      const guint copy = order[i];

      order[i] = order[n_fixed];
      guint count = count_misplaced_plainly (state, to, order, n_fixed + 1);
      order[i] = copy;
      for (guint member = 0; member < N_MEMBERS; member++)
        count += memcmp (fm_state_get_spread (state, member, n_fixed),
                         fm_state_get_spread (to, member, copy), sizeof (FmSpread))
                 != 0;
      least = MIN (least, count);
    }
  return least;
}

static FmState *
scatter (FmPuzzle *puzzle, GRand *rand)
{
  FmSpread spreads[N_COPIES][N_MEMBERS] = { 0 };
  FmRun runs[N_COPIES];

  for (guint copy = 0; copy < N_COPIES; copy++)
    {
      const gboolean repeats = copy > 0 && g_rand_int_range (rand, 0, 3) == 0;

      for (guint member = 0; member < N_MEMBERS; member++)
        spreads[copy][member].at[g_rand_int_range (rand, 0, 3)] = 1;
      runs[copy] =
          (FmRun){ .n_copies = 1, .spreads = repeats ? runs[copy - 1].spreads : spreads[copy] };
    }
  return fm_state_new (&(FmState){ .puzzle = puzzle, .runs = runs, .n_runs = N_COPIES });
}

static void
test_misplaced (void)
{
  const char *text = "places: [a, b, c]\nactors: [{party: team, count: 5, members: [{name: man, "
                     "rows: yes}, dog, cat]}]\n";
  g_autoptr (FmPuzzle) alike = fm_test_puzzle (text, NULL);
  g_autoptr (FmPuzzle) named = fm_test_puzzle (text, "--distinct");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint order[N_COPIES] = { 0, 1, 2, 3, 4 };

  for (guint round = 0; round < 400; round++)
    {
      FmPuzzle *puzzle = round % 4 == 0 ? named : alike;
      g_autoptr (FmState) state = scatter (puzzle, rand);
      g_autoptr (FmState) to = scatter (puzzle, rand);
      g_autoptr (FmQuery) query = fm_query_new_between (puzzle, NULL, to, FM_MEMORY_NONE);

      g_assert_cmpuint (fm_count_misplaced (query, state), ==,
                        count_misplaced_plainly (state, to, order, 0));
    }
}

static void
test_names_in_sentences (void)
{
  assert_fix ("boat: {seats: 2}\nactors: [{name: man, rows: yes}, you, cat]\n"
              "rules: {keep: man, away-from: cat, where: aboard}\n",
              NULL, FM_CHANGE_ROWER, "With you able to row it takes 3 crossings.", "rows: true");
  assert_fix ("actors: [{name: man, rows: yes}, {name: wolves, count: 2}]\n"
              "rules: {never: wolves = 2, where: east}\n",
              NULL, FM_CHANGE_FEWER, "With one wolf left at home it takes 1 crossing.", "count: 1");
}

/* The island makes a far larger puzzle, and the other changes do not. */
static void
test_work_is_bounded (void)
{
  g_autoptr (FmVariants) variants = fm_test_variants (get_example ("jealous-couples"), "n=50 k=3");
  g_autoptr (FmFixes) fixes =
      fm_fixes_find (variants, &(FmLimits){ .max_work = FM_WORK_PER_SECOND / 1000 }, NULL);

  g_assert_cmpuint (fixes->undecided->len, >, 0);
  g_assert_cmpint (((FmFix *) fixes->undecided->pdata[fixes->undecided->len - 1])->change->kind, ==,
                   FM_CHANGE_ISLAND);
}

static void
test_bad_start (void)
{
  g_autoptr (FmVariants) variants = fm_test_variants (
      "actors: [{name: a, rows: yes}, b]\nrules: [{never: a > 5}, {never: a and b, says: Ouch.}]\n",
      NULL);
  g_autoptr (FmExplanation) explanation = explain (variants);
  g_autofree char *words = fm_explanation_say (explanation);
  g_autoptr (FmFixes) fixes = find_fixes (variants);

  g_assert_cmpuint (explanation->n_reachable, ==, 0);
  g_assert_null (explanation->approach);
  g_assert_false (explanation->is_redundant[0]);
  g_assert_true (g_str_has_suffix (words, "Ouch."));
  g_assert_cmpint (get_fix (fixes, FM_CHANGE_DROP_RULE)->change->number.scaled, ==, 2);
}

static void
test_limit_and_cancel (void)
{
  g_autoptr (FmVariants) variants =
      fm_test_variants (get_example ("lions-and-wildebeest"), "n=300");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const FmLimits limits = { .max_memory = FM_MIB, .cancellable = cancellable };
  g_autoptr (FmFixes) fixes = fm_fixes_find (variants, &limits, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (get_fix (fixes, FM_CHANGE_SEATS)->change->number.scaled, ==, 4);
  g_assert_null (get_fix (fixes, FM_CHANGE_ISLAND));
  g_assert_cmpint (((FmFix *) fixes->undecided->pdata[fixes->undecided->len - 1])->change->kind, ==,
                   FM_CHANGE_ISLAND);
  g_cancellable_cancel (cancellable);
  g_assert_null (fm_fixes_find (variants, &limits, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
assert_effects (const char *text, const char *settings, guint64 max_work, const char *expected)
{
  g_autoptr (FmVariants) variants = fm_test_variants (text, settings);
  g_autoptr (GArray) effects =
      fm_rule_effects_find (variants, &(FmLimits){ .max_work = max_work }, NULL);
  g_autoptr (GString) said = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    {
      const char *effect = g_array_index (effects, FmRuleEffect, i).text;

      g_string_append_printf (said, "%s%s", i > 0 ? "; " : "", effect != NULL ? effect : "?");
    }
  g_assert_cmpstr (said->str, ==, expected);
}

static void
test_rule_effects (void)
{
  const char *lions = get_example ("lions-and-wildebeest");
  g_autofree char *farmer =
      g_strconcat (get_example ("fox-goat-cabbage"), "  - never: fox > 1\n", NULL);

  assert_effects (farmer, NULL, 0,
                  "Without it, 5 crossings; Without it, 5 crossings; Changes nothing");
  assert_effects ("boat: {seats: 2}\nactors: [{name: a, rows: yes}, b]\nrules: {keep: a, "
                  "away-from: b, enabled: no}\n",
                  NULL, 0, "With it, no solution");
  assert_effects (lions, NULL, 0, "Without it, 9 crossings");
  assert_effects (lions, "k=1", 0, "Without it, still no solution");
  assert_effects (lions, "n=2", 0, "Without it, still 5 crossings, but 16 solutions");
  assert_effects (lions, "n=5000", 100000, "?");
}

static void
test_untouched_actors (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "actors: [{name: a, rows: yes}, b, {name: c, weight: 2}, d, {name: e, count: 0}]\n"
      "rules: [{keep: a, with: b}, {never: sum(weight) = 1}]\n",
      NULL);
  g_autoptr (FmPuzzle) lawless = fm_test_example ("bridge-and-torch", NULL);

  g_assert_cmpuint (fm_find_untouched_actors (puzzle).words[0], ==, 1 << 3);
  g_assert_true (fm_actor_set_is_empty (fm_find_untouched_actors (lawless)));
}

static FmDifficulty
grade (const char *example, const char *settings)
{
  g_autoptr (FmVariants) variants = fm_test_variants (get_example (example), settings);

  return fm_difficulty_find (variants->query, NULL);
}

static void
test_classics_in_order (void)
{
  static const struct
  {
    const char *example;
    FmLevel level;
  } classics[] = {
    { "adults-and-children", FM_LEVEL_EASY },    { "fox-goat-cabbage", FM_LEVEL_EASY },
    { "lions-and-wildebeest", FM_LEVEL_MEDIUM }, { "jealous-couples", FM_LEVEL_MEDIUM },
    { "humans-and-monkeys", FM_LEVEL_MEDIUM },   { "family-and-thief", FM_LEVEL_HARD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (classics); i++)
    {
      const FmDifficulty difficulty = grade (classics[i].example, NULL);

      g_assert_cmpint (difficulty.level, ==, classics[i].level);
      g_assert_true (i == 0 || difficulty.points > grade (classics[i - 1].example, NULL).points);
    }
}

static void
test_measures_of_difficulty (void)
{
  /* The man and the goat go back together once. */
  const FmDifficulty farmer = grade ("fox-goat-cabbage", NULL);
  /* A hundred crossings, all by one trick. */
  const FmDifficulty soldiers = grade ("soldiers-and-boys", "n=25");

  g_assert_cmpuint (farmer.backward_moves, ==, 1);
  g_assert_cmpint (soldiers.level, ==, FM_LEVEL_EASY);
  g_assert_cmpfloat (soldiers.points, ==, grade ("soldiers-and-boys", "n=3").points);
  g_assert_cmpint (grade ("lions-and-wildebeest", "n=4").level, ==, FM_LEVEL_UNKNOWN);
}

/* Returns the summary. */
static char *
assert_format_2_fix (const char *text, FmChangeKind kind, const char *says, const char *written)
{
  g_autoptr (FmVariants) variants = fm_test_variants (text, NULL);
  g_autoptr (FmExplanation) explanation = explain (variants);

  assert_fix (text, NULL, kind, says, written);
  return fm_explanation_say (explanation);
}

static void
test_later_deadline (void)
{
  g_autofree char *summary = assert_format_2_fix (
      "units: {time: min}\ndeadline: 15\nboat: {seats: 2}\nactors:\n- {name: a, time: 1, rows: "
      "yes}\n"
      "- {name: b, time: 2.5, rows: yes}\n- {name: c, time: 5, rows: yes}\n- {name: d, time: 8, "
      "rows: yes}\n",
      FM_CHANGE_DEADLINE, "With a deadline of 16.5 minutes it takes 16.5 minutes and 5 crossings.",
      "deadline: 16.5\n");

  g_assert_true (g_str_has_suffix (summary, "Some crossings would miss the deadline."));
}

/* Three crossings burn 2, 1 and 2, and the pump is on the west bank. */
static void
test_larger_tank (void)
{
  g_autofree char *summary = assert_format_2_fix (
      "parameters: {tank: 2}\nboat: {seats: 2}\nactors: [{name: man, rows: yes}, {name: ox, count: "
      "2}]\n"
      "counters: {name: fuel, start: tank, max: tank}\n"
      "changes: [{change: fuel, by: -everyone}, {change: fuel, to: tank, when: to(west)}]\n",
      FM_CHANGE_COUNTER, "With “fuel” full at 3 it takes 3 crossings.", "{tank: 3}");

  g_assert_true (g_str_has_suffix (summary, "Some crossings would run out of “fuel”."));
}

static void
test_several_boats (void)
{
  g_autofree char *summary = assert_format_2_fix (
      "boats: [{name: canoe, seats: 1, max-weight: 90}, {name: raft, seats: 2, max-weight: 100}]\n"
      "actors: [{name: man, rows: yes, weight: 70}, {name: ox, weight: 120.25}]\n",
      FM_CHANGE_MAX_WEIGHT, "With a weight limit of 190.25 for the raft it takes 1 crossing.",
      "seats: 2, max-weight: 190.25}");

  g_assert_true (g_str_has_suffix (summary, "of each boat, the ox cannot cross at all."));
}

static void
check_rules (const char *text, const FmPlain *plain, const FmExplanation *explanation,
             guint *n_redundant)
{
  guint n_blocked = 0;

  for (guint rule = 0; rule < plain->cast.puzzle->n_rules && explanation->n_reachable > 0; rule++)
    {
      g_assert_cmpint (explanation->is_redundant[rule], ==,
                       !plain->cast.puzzle->rules[rule].is_disabled
                           && fm_plain_is_redundant (plain, text, rule));
      n_blocked += explanation->n_blocked[rule];
      *n_redundant += explanation->is_redundant[rule];
    }
  g_assert_cmpuint (n_blocked, ==,
                    fm_plain_tally (plain, FM_STATES_BLOCKED).n_transitions
                        - fm_plain_tally (plain, FM_STATES_REACHABLE).n_transitions);
}

static gboolean
works_with_larger (const FmVariants *variants, const char *key)
{
  for (guint i = 0; i < variants->query->puzzle->n_boats; i++)
    {
      g_autofree char *path = g_strconcat (variants->query->puzzle->boats[i].path, "/", key, NULL);

      if (works_with (variants, path, (FmDecimal){ 100, 0 }))
        return TRUE;
    }
  return FALSE;
}

/* Returns a bit for each kind of change that works. */
static guint
check_fixes (FmVariants *variants)
{
  g_autoptr (FmFixes) fixes = find_fixes (variants);
  guint changes = 0;

  g_assert_cmpint (get_fix (fixes, FM_CHANGE_SEATS) != NULL, ==,
                   works_with_larger (variants, "seats"));
  g_assert_cmpint (get_fix (fixes, FM_CHANGE_MAX_WEIGHT) != NULL, ==,
                   works_with_larger (variants, "max-weight"));
  for (guint i = 0; i < fixes->solved->len; i++)
    changes |= 1U << ((const FmFix *) fixes->solved->pdata[i])->change->kind;
  return changes;
}

static void
test_random (void)
{
  guint changes = 0;
  guint n_redundant = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 30 : 1) * N_RANDOM; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *text =
          seed % 3 > 0 ? fm_random_puzzle (rand) : fm_random_puzzle_with_additions (rand);
      g_autoptr (FmVariants) variants = fm_test_variants (text, NULL);
      g_autoptr (FmPlain) plain = fm_plain_solve (variants->query->puzzle, NULL);

      g_test_message ("seed %u\n%s", seed, text);

      g_autoptr (FmExplanation) explanation = explain (variants);
      g_assert_cmpint (explanation->is_solvable, ==, plain->is_solvable);
      g_assert_cmpuint (explanation->n_reachable, ==,
                        fm_plain_tally (plain, FM_STATES_REACHABLE).n_states);
      check_rules (text, plain, explanation, &n_redundant);
      if (!plain->is_solvable)
        changes |= check_fixes (variants);
    }
  g_assert_cmpuint (n_redundant, >, 10);
  g_assert_cmpint (__builtin_popcount (changes), >=, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/lions", test_lions);
  g_test_add_func ("/explain/each-change", test_each_change);
  g_test_add_func ("/explain/shared-parameter-stays", test_shared_parameter_stays);
  g_test_add_func ("/explain/island-among-routes", test_island_among_routes);
  g_test_add_func ("/explain/between-states", test_between_states);
  g_test_add_func ("/explain/claims-what-was-tried", test_claims_what_was_tried);
  g_test_add_func ("/explain/counts-named-individuals", test_counts_named_individuals);
  g_test_add_func ("/explain/misplaced", test_misplaced);
  g_test_add_func ("/explain/names-in-sentences", test_names_in_sentences);
  g_test_add_func ("/explain/work-is-bounded", test_work_is_bounded);
  g_test_add_func ("/explain/bad-start", test_bad_start);
  g_test_add_func ("/explain/limit-and-cancel", test_limit_and_cancel);
  g_test_add_func ("/explain/rule-effects", test_rule_effects);
  g_test_add_func ("/explain/untouched-actors", test_untouched_actors);
  g_test_add_func ("/explain/classics-in-order", test_classics_in_order);
  g_test_add_func ("/explain/measures-of-difficulty", test_measures_of_difficulty);
  g_test_add_func ("/explain/later-deadline", test_later_deadline);
  g_test_add_func ("/explain/larger-tank", test_larger_tank);
  g_test_add_func ("/explain/several-boats", test_several_boats);
  g_test_add_func ("/explain/random", test_random);
  return g_test_run ();
}
