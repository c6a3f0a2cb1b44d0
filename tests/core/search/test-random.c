/* Random puzzles over the whole language, held against the plain solver. Each is logged before it
 * is checked, so a failure's puzzle is the last in the log. `-m thorough` tries many new ones. */

#include "fm-analysis.h"
#include "fm-folded-space.h"
#include "fm-notation.h"
#include "fm-plain-graph.h"
#include "fm-plain-replay.h"
#include "fm-random.h"
#include "fm-shortest-paths.h"
#include "fm-test-strategies.h"
#include "fm-test.h"

#define N_PUZZLES 150
#define N_WITH_ADDITIONS 80
#define N_TWINS 25
#define N_THOROUGH 5000
#define N_LISTED 6

typedef struct
{
  FmPlainState state;
  FmMemory memory;
} Target;

static FmPlainState
forget (const FmPlainCast *cast, FmPlainState state, FmMemory kept)
{
  if ((kept & FM_MEMORY_TURN) == 0)
    state.turn = 0;
  if ((kept & FM_MEMORY_ELAPSED) == 0)
    state.elapsed = 0;
  for (guint c = 0; c < FM_PLAIN_MAX_COUNTERS; c++)
    if ((kept & FM_MEMORY_COUNTER (c)) == 0)
      {
        state.counters[c] = 0;
        for (guint i = 0; i < cast->size; i++)
          state.spots[i].counters[c] = 0;
      }
  for (guint i = 0; i < cast->size && (kept & FM_MEMORY_TRIPS) == 0; i++)
    state.spots[i].trips = 0;
  if ((kept & FM_MEMORY_PREVIOUS) == 0)
    {
      state.has_previous = FALSE;
      memset (state.previous, 0, sizeof state.previous);
    }
  return fm_plain_sort (cast, state);
}

static gboolean
is_target_cb (const FmPlainCast *cast, const FmPlainState *state, gconstpointer user_data)
{
  const Target *target = user_data;
  const FmPlainState a = forget (cast, *state, target->memory);
  const FmPlainState b = forget (cast, target->state, target->memory);

  return memcmp (&a, &b, sizeof a) == 0;
}

/* NULL where the query leads to too many states. */
static FmPlain *
solve_plainly (const FmQuery *query)
{
  const FmPlainCast cast = fm_plain_cast (query->puzzle);
  const FmPlainState from = fm_plain_from_state (&cast, query->from);
  FmPlainOptions options = { .from = &from,
                             .everything =
                                 fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS),
                             .max_states = 2000 };
  Target target;

  if (query->to != NULL)
    {
      target = (Target){ fm_plain_from_state (&cast, query->to), query->to_memory };
      options.is_goal = is_target_cb;
      options.goal_data = &target;
    }
  return fm_plain_solve (query->puzzle, &options);
}

static void
assert_same_move (const FmMove *a, const FmMove *b)
{
  g_assert_cmpuint (a->boat, ==, b->boat);
  g_assert_cmpmem (&a->pilot, sizeof (FmSeat), &b->pilot, sizeof (FmSeat));
  g_assert_cmpuint (a->from, ==, b->from);
  g_assert_cmpuint (a->to, ==, b->to);
  g_assert_cmpmem (a->seats, a->n_seats * sizeof (FmSeat), b->seats, b->n_seats * sizeof (FmSeat));
}

static void
check_state_reads_back (FmState *state, FmNotation notation)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fm_notation_write_state (state, notation);
  g_autoptr (FmState) read = fm_notation_read_state (state->puzzle, text, NULL, &error);

  g_assert_no_error (error);
  if (!fm_state_equal (read, state))
    g_error ("“%s” reads back as another state", text);
}

static void
check_move_reads_back (const FmState *state, const FmMove *move)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fm_notation_write_move (state->puzzle, move);
  g_autoptr (FmMove) read = fm_notation_read_move (state, text, &error);

  g_assert_no_error (error);
  assert_same_move (read, move);
}

static void
check_path_reads_back (const FmPath *path)
{
  for (guint step = 0; step <= fm_path_get_length (path); step++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, step);

      for (FmNotation notation = 0; notation < FM_N_NOTATIONS; notation++)
        check_state_reads_back (state, notation);
      if (step < fm_path_get_length (path))
        check_move_reads_back (state, fm_path_get_move (path, step));
    }
}

/* Above 0 if @a comes after @b; 0 too where that is a matter of which copy is which. */
static int
compare_moves (const FmPuzzle *puzzle, const FmMove *a, const FmMove *b)
{
  for (guint member = puzzle->n_members; member-- > 0;)
    for (guint copy = 0; copy < puzzle->groups[puzzle->members[member].group].n_copies; copy++)
      {
        const int lead =
            (int) fm_move_count (b, member, copy) - (int) fm_move_count (a, member, copy);

        if (lead != 0)
          return puzzle->groups[puzzle->members[member].group].n_copies > 1 ? 0 : lead;
      }
  if (a->to != b->to)
    return (int) a->to - (int) b->to;
  if (a->boat != b->boat || a->pilot.count == 0)
    return (int) a->boat - (int) b->boat;
  return (int) puzzle->members[a->pilot.member].actor
         - (int) puzzle->members[b->pilot.member].actor;
}

static void
check_order (const FmPlain *plain, const FmPath *earlier, const FmPath *later)
{
  g_autoptr (GPtrArray) a = fm_plain_replay (plain, earlier);
  g_autoptr (GPtrArray) b = fm_plain_replay (plain, later);
  guint step = 0;

  while (step < plain->crossings && a->pdata[step + 1] == b->pdata[step + 1])
    step++;
  g_assert_cmpuint (step, <, plain->crossings);
  g_assert_cmpint (compare_moves (plain->cast.puzzle, fm_path_get_move (earlier, step),
                                  fm_path_get_move (later, step)),
                   <=, 0);
}

/* The first few, some from the middle, and the last. */
static void
check_solutions (const FmPlain *plain, const FmAnalysis *analysis)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_path_unref);
  const gulong count = mpz_get_ui (plain->n_solutions);

  g_assert_true (mpz_fits_ulong_p (plain->n_solutions));
  for (gulong k = 0; k < count; k += k < N_LISTED ? 1 : MAX (1, (count - k) * 9 / 10))
    {
      if (paths->len == 2 * N_LISTED)
        k = count - 1;

      FmPath *path = fm_analysis_dup_solution_ui (analysis, k);
      g_assert_nonnull (path);
      for (guint i = 0; i < paths->len; i++)
        check_order (plain, paths->pdata[i], path);
      check_path_reads_back (path);
      g_ptr_array_add (paths, path);
    }
  g_assert_null (fm_analysis_dup_solution_ui (analysis, count));
}

static void
check_tallies (const FmPlain *plain, const FmAnalysis *analysis)
{
  const gboolean is_counted = fm_puzzle_has_traits (plain->cast.puzzle, FM_TRAIT_MEMORYLESS);
  const FmPlainTally all = fm_plain_tally (plain, FM_STATES_ALL);
  const FmPlainTally safe = fm_plain_tally (plain, FM_STATES_SAFE);
  const FmPlainTally reachable = fm_plain_tally (plain, FM_STATES_REACHABLE);

  g_assert_cmpint (analysis->states.reachable, ==, reachable.n_states);
  g_assert_cmpint (analysis->transitions.reachable, ==, reachable.n_transitions);
  g_assert_cmpint (analysis->states.possible, ==, is_counted ? (int) all.n_states : FM_UNCOUNTED);
  g_assert_cmpint (analysis->states.allowed, ==, is_counted ? (int) safe.n_states : FM_UNCOUNTED);
  g_assert_cmpint (analysis->transitions.possible, ==,
                   is_counted ? (int) all.n_transitions : FM_UNCOUNTED);
  g_assert_cmpint (analysis->transitions.allowed, ==,
                   is_counted ? (int) safe.n_transitions : FM_UNCOUNTED);
}

static FmAnalysis *
check_analysis (const FmPlain *plain, FmQuery *query, FmAnalysisDepth depth)
{
  g_autoptr (GError) error = NULL;
  FmAnalysis *analysis = fm_analyse (query, depth, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (analysis->is_solvable, ==, plain->is_solvable);
  g_assert_cmpint (mpz_cmp (analysis->n_solutions, plain->n_solutions), ==, 0);
  if (plain->is_solvable)
    {
      g_assert_cmpuint (analysis->crossings, ==, plain->crossings);
      g_assert_cmpint (analysis->time, ==, plain->time);
      g_assert_cmpint (analysis->score, ==, plain->score);
    }
  return analysis;
}

static void
check_result (const FmPlain *plain, const FmAnalysis *analysis, const FmResult *result,
              gboolean is_first)
{
  const gboolean starts_well = plain->start != NULL && plain->start->rule == FM_PLAIN_NONE;

  g_assert_cmpint (result->outcome, ==,
                   plain->is_solvable ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE);
  g_assert_cmpint (result->start_fault.kind == FM_FAULT_NONE, ==, starts_well);
  if (!plain->is_solvable)
    return;

  g_autoptr (FmPath) first = fm_analysis_dup_solution_ui (analysis, 0);
  g_ptr_array_unref (fm_plain_replay (plain, result->path));
  for (guint step = 0; step < plain->crossings && is_first; step++)
    assert_same_move (fm_path_get_move (result->path, step), fm_path_get_move (first, step));
}

/* By row of the table, so that none goes untested. */
static guint n_applied[32];

static void
check_strategies (const FmPlain *plain, const FmAnalysis *analysis)
{
  g_autoptr (FmResult) chosen = fm_solve (analysis->query, NULL);

  check_result (plain, analysis, chosen, TRUE);
  for (guint i = 0; fm_strategies[i].name != NULL; i++)
    for (int is_sparse = FALSE; is_sparse <= TRUE; is_sparse++)
      {
        g_autoptr (FmResult) result =
            fm_test_solve_by (&fm_strategies[i], is_sparse, analysis->query, NULL);

        if (result != NULL)
          check_result (plain, analysis, result, !g_str_equal (fm_strategies[i].name, "symmetry"));
        n_applied[i] += result != NULL && is_sparse;
      }
}

static guint n_folded;

/* The paths from @state to a goal through the optimal states of a folded space. */
static guint64
count_ways (FmShortestPaths *search, guint32 state, guint64 *known)
{
  FmSpace *space = search->space;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (FmStep));
  guint64 ways = 0;

  if (known[state] != 0)
    return known[state];
  space->class->expand (space, state, FM_STEPS_VALID);
  g_array_append_vals (steps, space->steps.data, space->steps.len);
  for (guint i = 0; i < steps->len; i++)
    if (fm_shortest_paths_is_optimal_step (search, state, &g_array_index (steps, FmStep, i)))
      ways += count_ways (search, g_array_index (steps, FmStep, i).state, known);
  return known[state] = MAX (ways, 1);
}

/* An analysis folds only puzzles that are too large for the plain solver. */
static void
check_folded (const FmAnalysis *analysis, gboolean for_tallies)
{
  FmBudget budget;

  fm_budget_init (&budget, NULL);

  g_autoptr (FmSpace) whole =
      fm_strategies_new_space (analysis->query, FM_STEPS_VALID, TRUE, &budget);
  g_autoptr (FmSpace) folded = fm_folded_space_new (whole, for_tallies);
  if (folded == NULL)
    return;

  g_auto (FmShortestPaths) search;
  fm_shortest_paths_init (&search, folded);
  fm_shortest_paths_run (&search, FM_SEARCH_EVERYWHERE, 0);
  fm_shortest_paths_mark_optimal (&search);

  g_autofree guint64 *known = g_new0 (guint64, folded->size);
  const guint64 ways = search.goal != FM_NONE ? count_ways (&search, search.start, known) : 0;
  g_assert_cmpint (mpz_cmp_ui (analysis->n_solutions, ways), ==, 0);
  if (for_tallies)
    {
      gint64 n_states;
      gint64 n_transitions;

      g_assert_true (fm_folded_space_tally (folded, &n_states, &n_transitions));
      g_assert_cmpint (n_states, ==, analysis->states.reachable);
      g_assert_cmpint (n_transitions, ==, analysis->transitions.reachable);
      n_folded++;
    }
}

static void
check_graph (const FmPlain *plain, FmQuery *query, FmStates states)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmGraph) graph = fm_graph_new (query, states, 0, NULL, &error);

  if (!fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS)
      && (states == FM_STATES_ALL || states == FM_STATES_SAFE))
    {
      g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
      return;
    }
  g_assert_no_error (error);
  fm_plain_assert_graph (plain, graph);
}

/* Returns the optimum's crossings, or 0. */
static guint
check_query (FmQuery *query)
{
  g_autoptr (FmPlain) plain = solve_plainly (query);

  if (plain == NULL)
    return 0;

  g_autoptr (FmAnalysis) brief = check_analysis (plain, query, FM_ANALYSE_SOLUTIONS);
  g_autoptr (FmAnalysis) whole = check_analysis (plain, query, FM_ANALYSE_EVERYTHING);
  check_tallies (plain, whole);
  check_strategies (plain, whole);
  check_folded (whole, FALSE);
  check_folded (whole, TRUE);
  check_solutions (plain, brief);
  for (FmStates states = FM_STATES_ALL; states <= FM_STATES_BLOCKED; states++)
    check_graph (plain, query, states);
  return plain->crossings;
}

static FmState *
pick_state (const FmGraph *graph, GRand *rand)
{
  if (graph->n_vertices == 0 || g_rand_int_range (rand, 0, 4) == 0)
    return NULL;

  FmState *state =
      fm_graph_dup_state (graph, (guint) g_rand_int_range (rand, 0, (gint32) graph->n_vertices));
  g_autofree char *text = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_test_message ("between: %s", text);
  check_state_reads_back (state, FM_NOTATION_COUNTS);
  return state;
}

static void
check_other_ends (FmQuery *whole, GRand *rand)
{
  const FmStates states =
      !fm_puzzle_has_traits (whole->puzzle, FM_TRAIT_MEMORYLESS) || g_rand_boolean (rand)
          ? FM_STATES_BLOCKED
          : FM_STATES_ALL;
  g_autoptr (FmGraph) graph = fm_graph_new (whole, states, 0, NULL, NULL);
  g_autoptr (FmState) from = pick_state (graph, rand);
  g_autoptr (FmState) to = pick_state (graph, rand);
  const FmMemory memory = (FmMemory) g_rand_int_range (rand, 0, FM_MEMORY_ALL + 1);
  g_autoptr (FmQuery) query = fm_query_new_between (whole->puzzle, from, to, memory);

  g_test_message ("from %s, to %s with memory %d", from != NULL ? "given" : "the start",
                  to != NULL ? "given" : "the goal", memory);
  check_query (query);
}

static guint
check_seed (guint32 seed, char *(*invent) (GRand *rand))
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *text = invent (rand);
  const char *settings = seed % 4 == 0 ? "--distinct" : "";
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  const FmPlainCast cast = fm_plain_cast (puzzle);
  const FmPlainState start = fm_plain_start (&cast);
  const FmPlainState theirs = fm_plain_from_state (&cast, query->from);

  g_test_message ("seed %u %s\n%s", seed, settings, text);
  g_assert_cmpmem (&theirs, sizeof theirs, &start, sizeof start);

  const guint crossings = check_query (query);
  check_other_ends (query, rand);
  return crossings;
}

static void
test_random (void)
{
  const guint n_puzzles = g_test_thorough () ? N_THOROUGH : N_PUZZLES;
  guint n_long = 0;

  for (guint i = 0; i < n_puzzles; i++)
    n_long +=
        check_seed (g_test_thorough () ? (guint32) g_test_rand_int () : i, fm_random_puzzle) >= 3;
  g_test_message ("%u of %u take 3 crossings or more", n_long, n_puzzles);
  g_assert_cmpuint (n_long, >, n_puzzles / 3);
  g_assert_cmpuint (n_long, <, n_puzzles);
  g_assert_cmpuint (n_folded, >, n_puzzles / 50);
  for (guint i = 0; fm_strategies[i].name != NULL; i++)
    {
      g_test_message ("%s applied to %u", fm_strategies[i].name, n_applied[i]);
      g_assert_cmpuint (n_applied[i], >, n_puzzles / 10);
    }
}

static void
test_additions (void)
{
  const guint n_puzzles = g_test_thorough () ? N_THOROUGH : N_WITH_ADDITIONS;
  guint n_long = 0;

  for (guint i = 0; i < n_puzzles; i++)
    n_long += check_seed (g_test_thorough () ? (guint32) g_test_rand_int () : i,
                          fm_random_puzzle_with_additions)
              >= 3;
  g_assert_cmpuint (n_long, >, n_puzzles / 3);
}

/* Named rowers who are alike, but for what a counter may tell of them. */
static char *
invent_twins (GRand *rand)
{
  static const char *const whos[] = { "everyone", "p0", "red", "pilot" };
  static const char *const nevers[] = {
    "tired > 2", "tired and not p0", "sum(tired) = 3", "max(tired, red) > 1", "red = 2 and boat",
  };
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   "format: 2\nboat: {seats: %d}\ncounters: [{name: tired, max: 2, each: %s}]\n",
                   g_rand_int_range (rand, 2, 4), whos[g_rand_int_range (rand, 0, 3)]);
  g_string_append_printf (text, "changes: [{change: tired, by: 1, where: aboard, who: %s}]\n",
                          whos[g_rand_int_range (rand, 0, 4)]);
  g_string_append_printf (text, "rules: {never: '%s'}\n", nevers[g_rand_int_range (rand, 0, 5)]);
  if (g_rand_boolean (rand))
    g_string_append_printf (text, "deadline: %d\n", g_rand_int_range (rand, 3, 9));
  g_string_append (text, "actors:\n");
  for (guint i = 0; i < 4; i++)
    g_string_append_printf (text, "  - {name: p%u, rows: yes, time: %d, tags: %s}\n", i,
                            1 + (g_rand_int_range (rand, 0, 5) == 0),
                            i == 1 || g_rand_boolean (rand) ? "red" : "blue");
  return g_string_free (text, FALSE);
}

static void
test_twins (void)
{
  const guint n_before = n_applied[0];
  const guint n_puzzles = g_test_thorough () ? N_THOROUGH : N_TWINS;

  for (guint i = 0; i < n_puzzles; i++)
    check_seed (g_test_thorough () ? (guint32) g_test_rand_int () : i, invent_twins);
  g_assert_cmpstr (fm_strategies[0].name, ==, "symmetry");
  g_assert_cmpuint (n_applied[0] - n_before, >, n_puzzles / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/against-the-plain-solver", test_random);
  g_test_add_func ("/random/with-additions", test_additions);
  g_test_add_func ("/random/twins-with-counters", test_twins);
  return g_test_run ();
}
