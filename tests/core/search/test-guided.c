/* The bounds, on every state of small puzzles, and the searches that they guide. The graphs and the
 * first solutions that they are held to are themselves held to the plain solver, on the same
 * puzzles.
 * `-m thorough` tries many new ones. */

#include "fm-analysis.h"
#include "fm-descent.h"
#include "fm-notation.h"
#include "fm-random.h"
#include "fm-test-queries.h"
#include "fm-test-strategies.h"
#include "fm-test.h"

#define N_PUZZLES 60
#define N_THOROUGH 4000
#define MAX_STATES 5000
/* A descent need not end where there is no solution, or it can go round in no time. */
#define MAX_FUTILE_STEPS 2000

/* What each state truly costs to finish. */
static FmCost *
find_costs (const FmGraph *graph)
{
  FmCost *costs = g_new0 (FmCost, graph->n_vertices);

  for (guint i = 0; i < graph->n_vertices; i++)
    costs[i] = graph->vertices[i].is_goal ? (FmCost){ 0, 0 } : FM_COST_NEVER;
  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (guint i = graph->n_edges; i-- > 0;)
        {
          const FmEdge *edge = &graph->edges[i];
          const FmCost cost = fm_cost_add (costs[edge->to], (FmCost){ edge->time, 1 });

          has_changed |= fm_cost_exceeds (costs[edge->from], cost);
          costs[edge->from] = fm_cost_min (costs[edge->from], cost);
        }
    }
  return costs;
}

static void
assert_admissible (FmBound *bound, const FmGraph *graph, const FmCost *costs)
{
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);
      const FmCost estimate = fm_bound_estimate (bound, state);

      if (fm_cost_exceeds (estimate, costs[i]))
        g_error ("“%s” is estimated at time %" G_GINT64_FORMAT " in %" G_GINT64_FORMAT " crossings",
                 fm_notation_write_state (state, FM_NOTATION_COUNTS), estimate.time,
                 estimate.crossings);
    }
}

static void
check_bounds (const FmGraph *graph)
{
  g_autoptr (FmBound) bound = fm_bound_new (graph->query, 16 * FM_MIB);
  g_autofree FmCost *costs = find_costs (graph);

  assert_admissible (bound, graph, costs);
  while (fm_bound_refine (bound))
    ;
  assert_admissible (bound, graph, costs);
}

static void
assert_optimal (const FmPath *path, const FmGraph *graph, const FmPath *first)
{
  guint vertex = 0;

  g_assert_cmpuint (fm_path_get_length (path), ==, fm_path_get_length (first));
  for (guint i = 1; i <= fm_path_get_length (path); i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, i);
      const guint next = fm_graph_find_state (graph, state);
      const guint edge = fm_graph_find_edge (graph, vertex, next);

      g_assert_cmpuint (edge, !=, FM_NONE);
      g_assert_true (graph->edges[edge].is_optimal);
      vertex = next;
    }
}

static void
assert_same_path (const FmPath *path, const FmPath *other)
{
  for (guint i = 0; i <= fm_path_get_length (other); i++)
    {
      g_autoptr (FmState) one = fm_path_dup_state (path, i);
      g_autoptr (FmState) another = fm_path_dup_state (other, i);

      g_assert_true (fm_state_equal (one, another));
    }
}

static gboolean
has_timeless_edge (const FmGraph *graph)
{
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].time == 0)
      return graph->query->puzzle->objective == FM_OBJECTIVE_TIME;
  return FALSE;
}

/* All that the descent has learnt is a lower bound too. */
static void
check_chart (const FmChart *chart, const FmGraph *graph)
{
  g_autofree FmCost *costs = find_costs (graph);

  for (guint i = 0; i < chart->costs.len; i++)
    {
      g_autoptr (FmState) state = fm_state_table_dup (chart->table, i);
      const guint vertex = fm_graph_find_state (graph, state);

      g_assert_cmpuint (vertex, !=, FM_NONE);
      g_assert_false (fm_cost_exceeds (fm_chart_get_cost (chart, i), costs[vertex]));
    }
}

/* @first is NULL where there is no solution. */
static void
check_descent (const FmGraph *graph, const FmPath *first, FmDescentKind kind, gboolean refines)
{
  FmChart *chart = fm_chart_new (graph->query, NULL, 64 * FM_MIB);
  FmDescent *descent = fm_descent_new (chart, kind);
  const gboolean must_end = first != NULL && !has_timeless_edge (graph);
  gboolean is_found = FALSE;

  while (refines && fm_bound_refine (chart->bound))
    ;
  for (guint i = 0; !is_found && (must_end || i < MAX_FUTILE_STEPS)
                    && !fm_cost_is_never (fm_chart_get_cost (chart, FM_CHART_START));
       i++)
    is_found = fm_descent_step (descent);

  check_chart (chart, graph);
  g_assert_true (is_found ? first != NULL : !must_end);
  if (is_found)
    {
      g_autoptr (FmPath) path = fm_descent_make_path (descent, &chart->budget);

      assert_optimal (path, graph, first);
      if (kind == FM_DESCENT_IN_ORDER)
        assert_same_path (path, first);
    }
  fm_descent_free (descent);
  fm_chart_free (chart);
}

/* Returns some state of it, or NULL if it has none or too many. */
static FmState *
check_query (FmQuery *query, GRand *rand)
{
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, MAX_STATES, NULL, NULL);

  if (graph == NULL || graph->n_vertices == 0)
    return NULL;

  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, NULL, NULL);
  g_autoptr (FmPath) first = fm_analysis_dup_solution_ui (analysis, 0);
  check_bounds (graph);
  if (query->puzzle->most == NULL)
    {
      check_descent (graph, first, FM_DESCENT_IN_ORDER, g_rand_boolean (rand));
      check_descent (graph, first, FM_DESCENT_ROVING, g_rand_boolean (rand));
    }
  return fm_graph_dup_state (graph, (guint) g_rand_int_range (rand, 0, (gint32) graph->n_vertices));
}

static void
check_puzzles (char *(*draw) (GRand *rand), gboolean may_name)
{
  guint n_checked = 0;

  for (guint i = 0; i < (g_test_thorough () ? N_THOROUGH : N_PUZZLES); i++)
    {
      g_autoptr (GRand) rand =
          g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : i);
      g_autofree char *text = draw (rand);
      const char *settings = may_name && i % 4 == 0 ? "--distinct" : "";
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
      g_autoptr (FmQuery) whole = fm_query_new (puzzle);

      g_test_message ("%s\n%s", settings, text);
      g_autoptr (FmState) to = check_query (whole, rand);
      if (to == NULL)
        continue;

      g_autoptr (FmQuery) part =
          fm_query_new_between (puzzle, NULL, to, i % 2 == 0 ? FM_MEMORY_ALL : FM_MEMORY_NONE);
      g_test_message ("and to one of its states");
      fm_state_unref (check_query (part, rand));
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >, N_PUZZLES / 4);
}

static void
test_random (void)
{
  check_puzzles (fm_random_puzzle, TRUE);
}

static void
test_additions (void)
{
  check_puzzles (fm_random_puzzle_with_additions, TRUE);
}

static char *
draw_bridge (GRand *rand, gboolean all_row)
{
  GString *text = g_string_new (NULL);
  const int slowest = 3 << g_rand_int_range (rand, 0, 6);

  g_string_printf (text, "objective: time\nboat: {seats: %d}\nactors:\n",
                   g_rand_int_range (rand, 2, 6));
  for (int i = g_rand_int_range (rand, 1, 8); i-- > 0;)
    g_string_append_printf (text, "  - {name: p%d, count: %d, time: %d, rows: %s}\n", i,
                            i == 1 ? 2 : 1, g_rand_int_range (rand, 0, slowest),
                            all_row || i == 0 || g_rand_boolean (rand) ? "yes" : "no");
  return g_string_free (text, FALSE);
}

static char *
draw_any_bridge (GRand *rand)
{
  return draw_bridge (rand, FALSE);
}

static void
test_bridges (void)
{
  check_puzzles (draw_any_bridge, TRUE);
}

/* A search through many people is only quick if nothing is left to find out. */
static void
test_pace_is_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < (g_test_thorough () ? N_THOROUGH : N_PUZZLES); i++)
    {
      g_autofree char *text = draw_bridge (rand, TRUE);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, NULL, NULL);
      g_autoptr (FmBound) bound = fm_bound_new (query, 0);
      const FmCost estimate = fm_bound_estimate (bound, query->from);

      g_test_message ("%s", text);
      g_assert_cmpint (estimate.time, ==, analysis->time);
      g_assert_cmpint (estimate.crossings, ==, analysis->crossings);
    }
}

/* Weights that bind, few trips, and rules about who is left with whom. */
static char *
draw_crowd (GRand *rand)
{
  GString *text = g_string_new (NULL);
  const int size = g_rand_int_range (rand, 4, 8);
  const gboolean tires = size < 6 && g_rand_boolean (rand);

  g_string_printf (text, "boat: {seats: %d, max-weight: %d}\nactors:\n",
                   g_rand_int_range (rand, 2, 6), g_rand_int_range (rand, 7, 20));
  for (int i = 0; i < size; i++)
    g_string_append_printf (
        text, "  - {name: p%d, weight: %d, rows: %s, max-trips: %s}\n", i,
        g_rand_int_range (rand, 1, 8), i == 0 || g_rand_boolean (rand) ? "yes" : "no",
        tires ? (const char *[]){ "1", "3", "4", "5" }[g_rand_int_range (rand, 0, 4)] : "null");
  g_string_append (text, "rules:\n");
  for (int i = g_rand_int_range (rand, 0, 5); i > 0; i--)
    g_string_append_printf (text, "  - {keep: p%d, away-from: p%d, unless: p0}\n",
                            g_rand_int_range (rand, 1, size), g_rand_int_range (rand, 1, size));
  return g_string_free (text, FALSE);
}

static void
test_crowds (void)
{
  check_puzzles (draw_crowd, TRUE);
}

/* Enough of each kind for whole stretches of counts to be skipped. */
static char *
draw_herd (GRand *rand)
{
  static const char *const rules[] = {
    "keep: lion, from-outnumbering: gnu",
    "keep: gnu, from-outnumbering: lion, where: aboard",
    "keep: lion, away-from: gnu, where: without-boat",
    "never: lion > 9, where: aboard",
    "never: lion mod 3 = 1",
    "never: gnu > 4 and lion > gnu",
  };

  return g_strdup_printf (
      "boat: {seats: %d}\nrules: [{%s}, {%s}]\n"
      "actors: [{name: gnu, count: %d, rows: yes}, {name: lion, count: %d, rows: %s}]",
      g_rand_int_range (rand, 9, 14), rules[g_rand_int_range (rand, 0, 3)],
      rules[g_rand_int_range (rand, 2, 6)], g_rand_int_range (rand, 14, 20),
      3 * g_rand_int_range (rand, 3, 5), g_rand_boolean (rand) ? "yes" : "no");
}

static void
test_herds (void)
{
  check_puzzles (draw_herd, FALSE);
}

static void
assert_quick (FmQuery *query, int crossings)
{
  g_autoptr (FmResult) result =
      fm_solve (query, &(FmLimits){ .max_work = FM_WORK_PER_SECOND / 20 });

  g_assert_cmpint (result->outcome, ==, crossings >= 0 ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE);
  if (crossings >= 0)
    g_assert_cmpuint (fm_path_get_length (result->path), ==, crossings);
  fm_query_unref (query);
}

static FmQuery *
make_ring (guint n_items, guint seats)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "boat: {seats: %u}\nactors:\n  - {name: farmer, rows: true}\n", seats);
  for (guint i = 0; i < n_items; i++)
    g_string_append_printf (text, "  - item%u\n", i * 7 % n_items);
  g_string_append (text, "rules:\n");
  for (guint i = 0; i < n_items; i++)
    g_string_append_printf (text, "  - {keep: item%u, away-from: item%u, unless: farmer}\n", i,
                            (i + 1) % n_items);

  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  return fm_query_new (puzzle);
}

static void
test_beyond_any_flood (void)
{
  g_autoptr (FmPuzzle) big_boat = fm_test_puzzle (
      "boat: {seats: 1000}\nrules: {keep: lion, from-outnumbering: gnu}\n"
      "actors: [{name: gnu, rows: yes, count: 5000}, {name: lion, rows: yes, count: 4000}]",
      NULL);

  assert_quick (fm_test_crowd_query (40, "weight", "seats: 2, max-weight: 41", ""), 77);
  assert_quick (fm_test_crowd_query (40, "weight", "seats: 2, max-weight: 39", ""), -1);
  assert_quick (fm_test_crowd_query (40, "weight", "seats: 2, max-weight: 40", ""), 79);
  assert_quick (
      fm_test_crowd_query (40, "weight", "seats: 2", "{keep: p9, with: p9, where: aboard}"), -1);
  assert_quick (fm_test_crowd_query (30, "time", "seats: 2", ""), 57);
  assert_quick (fm_query_new (big_boat), 19);
  assert_quick (make_ring (40, 21), 3);
  assert_quick (make_ring (40, 20), -1);
}

static void
assert_overhead (FmQuery *query, guint most_percent)
{
  g_autoptr (FmResult) raced = fm_solve (query, NULL);
  g_autoptr (FmResult) flooded =
      fm_test_solve_by (fm_test_find_strategy ("packed"), FALSE, query, NULL);

  g_assert_cmpint (raced->outcome, ==, flooded->outcome);
  g_assert_cmpuint (100 * raced->work, <=, (100 + most_percent) * flooded->work);
  fm_query_unref (query);
}

/* For the lions the bound says 2/3 of the optimum. The crowd has no solution, which no bound sees.
 */
static void
test_loose_bound (void)
{
  assert_overhead (fm_test_example_query ("lions-and-wildebeest", "n=5000 k=4"), 10);
  assert_overhead (fm_test_crowd_query (14, "weight", "seats: 2, max-weight: 15",
                                        "{never: sum(weight) > 13, where: aboard}"),
                   105);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guided/random", test_random);
  g_test_add_func ("/guided/with-additions", test_additions);
  g_test_add_func ("/guided/herds", test_herds);
  g_test_add_func ("/guided/bridges", test_bridges);
  g_test_add_func ("/guided/crowds", test_crowds);
  g_test_add_func ("/guided/pace-is-exact", test_pace_is_exact);
  g_test_add_func ("/guided/beyond-any-flood", test_beyond_any_flood);
  g_test_add_func ("/guided/loose-bound", test_loose_bound);
  return g_test_run ();
}
