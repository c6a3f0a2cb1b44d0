/* A search that runs out of room, or is cancelled, says so, and never "unsolvable". */

#include "fm-analysis.h"
#include "fm-reader.h"
#include "fm-test-queries.h"
#include "fm-test-strategies.h"
#include "fm-test.h"

static void
test_memory (void)
{
  g_autoptr (GPtrArray) queries = fm_test_large_queries ();
  const FmLimits limits = { .max_memory = 4 * FM_MIB };

  for (guint i = 0; i < queries->len; i++)
    {
      g_autoptr (FmResult) result = fm_solve (queries->pdata[i], &limits);
      g_autoptr (GError) analysis_error = NULL;
      g_autoptr (GError) graph_error = NULL;

      g_assert_cmpint (result->outcome, ==, FM_OUTCOME_LIMIT);
      g_assert_error (result->error, FM_ERROR, FM_ERROR_LIMIT);
      g_assert_true (g_str_has_prefix (result->error->message, "limit reached after "));
      g_assert_null (
          fm_analyse (queries->pdata[i], FM_ANALYSE_EVERYTHING, &limits, &analysis_error));
      g_assert_error (analysis_error, FM_ERROR, FM_ERROR_LIMIT);
      g_assert_null (fm_graph_new (queries->pdata[i], FM_STATES_BLOCKED, 0, &limits, &graph_error));
      g_assert_error (graph_error, FM_ERROR, FM_ERROR_LIMIT);
    }
}

static void
check_strategies (FmQuery *query, const FmLimits *limits, guint crossings)
{
  for (const FmStrategy *strategy = fm_strategies; strategy->name != NULL; strategy++)
    {
      g_autoptr (FmResult) result = fm_test_solve_by (strategy, FALSE, query, limits);

      if (result != NULL && result->outcome != FM_OUTCOME_LIMIT)
        g_assert_cmpuint (fm_path_get_length (result->path), ==, crossings);
    }
}

/* Each limit makes a different allocation the one that fails. */
static void
test_every_small_limit (void)
{
  static const char *const names[] = { "couples-and-island", "bridge-and-torch", "square-loads" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (FmQuery) query = fm_test_example_query (names[i], NULL);
      g_autoptr (FmAnalysis) right = fm_analyse (query, FM_ANALYSE_EVERYTHING, NULL, NULL);

      for (FmLimits limits = { .max_memory = 64 }; limits.max_memory < 4 * FM_MIB;
           limits.max_memory += limits.max_memory / 4)
        {
          g_autoptr (FmResult) result = fm_solve (query, &limits);
          g_autoptr (FmAnalysis) analysis =
              fm_analyse (query, FM_ANALYSE_EVERYTHING, &limits, NULL);
          g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_ALL, 0, &limits, NULL);

          if (result->outcome != FM_OUTCOME_LIMIT)
            g_assert_cmpuint (fm_path_get_length (result->path), ==, right->crossings);
          check_strategies (query, &limits, right->crossings);
          if (analysis != NULL)
            g_assert_cmpint (analysis->transitions.possible, ==, right->transitions.possible);
          if (graph != NULL)
            g_assert_cmpint (graph->n_edges, ==, right->transitions.possible);
        }
    }
}

static void
cancel_cb (guint64 done, guint64 total, gpointer user_data)
{
  g_cancellable_cancel (user_data);
}

static void
test_cancel (void)
{
  g_autoptr (GPtrArray) queries = fm_test_large_queries ();

  for (guint i = 0; i < queries->len; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      const FmLimits limits = { .cancellable = cancellable,
                                .progress = cancel_cb,
                                .progress_data = cancellable };
      g_autoptr (FmResult) result = fm_solve (queries->pdata[i], &limits);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (result->outcome, ==, FM_OUTCOME_CANCELLED);
      g_assert_null (fm_analyse (queries->pdata[i], FM_ANALYSE_SOLUTIONS, &limits, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_work (void)
{
  g_autoptr (GPtrArray) queries = fm_test_large_queries ();
  const FmLimits limits = { .max_work = FM_WORK_PER_SECOND / 200 };

  for (guint i = 0; i < queries->len; i++)
    {
      g_autoptr (FmResult) result = fm_solve (queries->pdata[i], &limits);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (result->outcome, ==, FM_OUTCOME_LIMIT);
      g_assert_cmpuint (result->work, <, 2 * limits.max_work);
      g_assert_null (fm_analyse (queries->pdata[i], FM_ANALYSE_SOLUTIONS, &limits, &error));
      g_assert_error (error, FM_ERROR, FM_ERROR_WORK);
    }
}

/* The count passes over most states, where the graph expands every one. */
static void
test_count_of_many_copies (void)
{
  static const char *const texts[] = {
    "boat: {seats: 3}\nactors: [{party: pair, count: 9, members: [{name: man, rows: yes}, dog]}]",
    "boat: {seats: 2}\nactors:\n- {party: pair, count: 5, members: [{name: man, rows: yes}, dog]}\n"
    "- {party: team, count: 6, members: [{name: ox, count: 2}]}",
    "places: [a, b, c]\nboat: {seats: 2, max-weight: 3}\n"
    "actors: [{party: pair, count: 5, members: [{name: man, rows: yes, weight: 2}, dog]}]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (texts[i], -1, NULL, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_EVERYTHING, NULL, NULL);
      g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_ALL, 0, NULL, NULL);

      g_assert_cmpint (analysis->transitions.possible, ==, graph->n_edges);
    }
}

/* Few states are safe, and each of the many others has hundreds of crews. */
static void
test_count_given_up (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("jealous-couples", "n=60 k=8");
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_EVERYTHING, NULL, NULL);

  g_assert_cmpint (analysis->states.possible, ==, 79420);
  g_assert_cmpint (analysis->states.allowed, ==, 360);
  g_assert_cmpint (analysis->transitions.possible, ==, FM_UNCOUNTED);
  g_assert_cmpint (analysis->transitions.allowed, ==, analysis->transitions.reachable);
}

static void
test_held_memory (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("lions-and-wildebeest", "n=3000 k=4");
  g_autoptr (FmResult) alone = fm_solve (query, &(FmLimits){ .max_memory = 32 * FM_MIB });
  g_autoptr (FmResult) beside =
      fm_solve (query, &(FmLimits){ .max_memory = 32 * FM_MIB, .held = 8 * FM_MIB });

  g_assert_cmpint (alone->outcome, ==, FM_OUTCOME_SOLVED);
  g_assert_cmpint (beside->outcome, ==, FM_OUTCOME_LIMIT);
}

/* Its states fit, but not its edges, which shows long before the last state. */
static void
test_graph_fails_early (void)
{
  g_autoptr (FmQuery) query = fm_test_crowd_query (16, "weight", "seats: 3", "");
  const FmLimits limits = { .max_memory = 40 * FM_MIB, .max_work = FM_WORK_PER_SECOND / 20 };
  g_autoptr (GError) error = NULL;

  g_assert_null (fm_graph_new (query, FM_STATES_BLOCKED, 0, &limits, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_LIMIT);
}

/* One crossing, whose crew takes some 50 MiB in all its forms. */
static void
test_huge_crew (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("jealous-couples", "n=100000 k=200000");
  g_autoptr (FmResult) result = fm_solve (query, &(FmLimits){ .max_memory = 56 * FM_MIB });

  g_assert_cmpint (result->outcome, ==, FM_OUTCOME_LIMIT);
}

static void
test_everybody_at_once (void)
{
  g_autoptr (FmQuery) crowd = fm_test_crowd_query (60, "weight", "max-weight: 9999", "");
  g_autoptr (FmQuery) couples = fm_test_example_query ("jealous-couples", "n=100000 k=200000");
  g_autoptr (FmResult) crowd_result = fm_solve (crowd, NULL);
  g_autoptr (FmResult) couples_result = fm_solve (couples, NULL);

  g_assert_cmpuint (fm_path_get_length (crowd_result->path), ==, 1);
  g_assert_cmpuint (fm_move_get_size (fm_path_get_move (crowd_result->path, 0)), ==, 60);
  g_assert_cmpuint (fm_path_get_length (couples_result->path), ==, 1);
  g_assert_cmpuint (fm_move_get_size (fm_path_get_move (couples_result->path, 0)), ==, 200000);
}

static FmResult *
solve_slow_ferry (const char *settings)
{
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("parameters: {n: 1}\n"
                      "boat: {seats: 2, trip-time: 1000000 * max(time)}\n"
                      "actors: [{name: man, rows: true, time: 1000000000}, {name: sack, count: n}]",
                      settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_solve (query, NULL);
}

static void
test_huge_times (void)
{
  g_autoptr (FmResult) fits = solve_slow_ferry ("n=4000");
  g_autoptr (FmResult) overflows = solve_slow_ferry ("n=5000");

  g_assert_cmpint (fm_path_get_elapsed (fits->path, 7999), ==, 7999 * FM_MAX_TRIP_TIME);
  g_assert_cmpint (overflows->outcome, ==, FM_OUTCOME_LIMIT);
}

static void
test_most_states (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("lions-and-wildebeest", NULL);
  g_autoptr (FmGraph) fits = fm_graph_new (query, FM_STATES_ALL, 30, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (fits->n_vertices, ==, 30);
  g_assert_null (fm_graph_new (query, FM_STATES_ALL, 29, NULL, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_LIMIT);
}

static void
test_neighbourhood (void)
{
  g_autoptr (FmQuery) query = fm_test_crowd_query (12, "time", "seats: 2", "");
  g_autoptr (FmResult) result = fm_solve (query, NULL);
  g_autoptr (FmGraph) graph = fm_graph_new_around (query, result->path, 100, NULL, NULL);
  guint before = FM_NONE;

  g_assert_true (graph->is_partial);
  g_assert_cmpuint (graph->n_vertices, ==, 100);
  for (guint i = 0; i <= fm_path_get_length (result->path); i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (result->path, i);
      const guint vertex = fm_graph_find_state (graph, state);

      g_assert_true (graph->vertices[vertex].is_optimal);
      if (i > 0)
        g_assert_true (graph->edges[fm_graph_find_edge (graph, before, vertex)].is_optimal);
      before = vertex;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/memory", test_memory);
  g_test_add_func ("/limits/every-small-limit", test_every_small_limit);
  g_test_add_func ("/limits/cancel", test_cancel);
  g_test_add_func ("/limits/work", test_work);
  g_test_add_func ("/limits/count-of-many-copies", test_count_of_many_copies);
  g_test_add_func ("/limits/count-given-up", test_count_given_up);
  g_test_add_func ("/limits/held-memory", test_held_memory);
  g_test_add_func ("/limits/graph-fails-early", test_graph_fails_early);
  g_test_add_func ("/limits/huge-crew", test_huge_crew);
  g_test_add_func ("/limits/everybody-at-once", test_everybody_at_once);
  g_test_add_func ("/limits/huge-times", test_huge_times);
  g_test_add_func ("/limits/most-states", test_most_states);
  g_test_add_func ("/limits/neighbourhood", test_neighbourhood);
  return g_test_run ();
}
