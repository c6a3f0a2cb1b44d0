#include "fm-examples.h"
#include "fm-narration.h"
#include "fm-ready-heuristics.h"
#include "fm-solve.h"
#include "fm-test.h"

static FmLesson *
learn (FmPuzzle *given, GError **error)
{
  g_autoptr (FmPuzzle) puzzle = given;
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_lesson_new (query, NULL, NULL, error);
}

static const char *
list_queue (FmPhrases *phrases, const FmMoment *moment)
{
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (fm_moment_get_trace (moment), moment->step);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < queue->len; i++)
    g_string_append_printf (
        text, "(%s)",
        fm_narrate_state (phrases, moment, ((FmSearchNode *) queue->pdata[i])->vertex));
  return fm_phrases_take (phrases, g_string_free (text, FALSE));
}

static void
test_queue_and_stack (void)
{
  g_autoptr (FmLesson) lesson = learn (fm_test_example ("lions-and-wildebeest", NULL), NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  g_assert_cmpstr (list_queue (phrases, &(FmMoment){ lesson, .step = 0 }), ==, "(* 3W3L | 0W0L)");
  g_assert_cmpstr (list_queue (phrases, &(FmMoment){ lesson, .step = 2 }), ==,
                   "(2W2L | 1W1L *)(3W2L | 0W1L *)(* 3W2L | 0W1L)");
  g_assert_cmpstr (list_queue (phrases, &(FmMoment){ lesson, FM_ALGORITHM_DEPTH_FIRST, .step = 2 }),
                   ==, "(* 3W2L | 0W1L)(2W2L | 1W1L *)(3W2L | 0W1L *)");
  g_assert_cmpstr (list_queue (phrases, &(FmMoment){ lesson, .is_numbered = TRUE }), ==, "(q0)");
}

static void
test_reasons (void)
{
  static const char *const expected[] = {
    "1W1L >: Rule 1, east: The lions attack the wildebeest.",
    "1L >: Already visited, at step 6",
    "2W >: New: joins the back of the queue",
    "1W >: Rule 1, east: The lions attack the wildebeest.",
  };
  g_autoptr (FmLesson) lesson = learn (fm_test_example ("lions-and-wildebeest", NULL), NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  const FmMoment moment = { lesson, .step = 7 };
  guint count = 0;
  const FmSearchNode *const *nodes = fm_trace_get_successors (lesson->traces[0], 7, &count);

  g_assert_cmpuint (count, ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpstr (fm_phrases_printf (phrases, "%s: %s",
                                        fm_narrate_move (phrases, &moment, nodes[i]->edge),
                                        fm_narrate_successor (phrases, &moment, nodes[i])),
                     ==, expected[i]);
}

static void
test_only_lowest_cost_is_quickest (void)
{
  g_autoptr (FmLesson) lesson = learn (fm_test_example ("bridge-and-torch", NULL), NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  g_assert_cmpstr (fm_narrate_score (phrases, lesson, FM_ALGORITHM_LOWEST_COST, FM_SCORE_ANSWER),
                   ==, "5 crossings, time 17");
  g_assert_cmpstr (fm_narrate_score (phrases, lesson, FM_ALGORITHM_BREADTH_FIRST, FM_SCORE_OPTIMAL),
                   ==, "No: slower by 33");
  g_assert_false (fm_lesson_is_optimal (lesson, FM_ALGORITHM_DEPTH_FIRST));
}

static void
test_no_solution (void)
{
  g_autoptr (FmLesson) lesson = learn (fm_test_example ("lions-and-wildebeest", "n=4"), NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    {
      g_assert_cmpint (lesson->traces[algorithm]->ending, ==, FM_ENDING_EXHAUSTED);
      if (algorithm != FM_ALGORITHM_DEEPENING)
        g_assert_cmpuint (lesson->traces[algorithm]->n_visited, ==, 11);
      g_assert_false (fm_lesson_is_optimal (lesson, algorithm));
    }
  g_assert_cmpstr (fm_narrate_headline (phrases, &(FmMoment){ lesson, .step = 12 }), ==,
                   "The queue is empty: there is no solution");
}

static void
test_start_is_goal (void)
{
  g_autoptr (FmLesson) lesson =
      learn (fm_test_puzzle ("actors: {name: man, rows: true, goal: west}", NULL), NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  g_assert_cmpstr (fm_narrate_detail (phrases, &(FmMoment){ lesson, .step = 1 }), ==,
                   "This is the start. It is a goal, so the search stops.");
  g_assert_cmpstr (fm_narrate_headline (phrases, &(FmMoment){ lesson, .step = 2 }), ==,
                   "Solved in 0 crossings, after visiting 1 state");
}

static void
test_refusals (void)
{
  g_autoptr (GError) unsafe = NULL;
  g_autoptr (GError) large = NULL;

  g_assert_null (learn (fm_test_example ("werewolves", "v=1"), &unsafe));
  g_assert_error (unsafe, FM_ERROR, FM_ERROR_INPUT);
  g_assert_null (learn (fm_test_example ("lions-and-wildebeest", "n=2000 k=4"), &large));
  g_assert_error (large, FM_ERROR, FM_ERROR_LIMIT);
}

/* Depth-first search as a textbook writes it, by recursion. Returns whether it met a goal. */
static gboolean
descend (const FmTrace *trace, guint vertex, gboolean *is_seen, guint *step)
{
  const FmVertex *here = &trace->graph->graph->vertices[vertex];

  is_seen[vertex] = TRUE;
  g_assert_cmpuint (fm_trace_get_taken (trace, ++*step)->vertex, ==, vertex);
  if (here->is_best)
    return TRUE;
  for (guint i = 0; i < here->n_edges; i++)
    {
      const FmEdge *edge = &trace->graph->graph->edges[here->first_edge + i];

      if (edge->rule == FM_NONE && !is_seen[edge->to] && descend (trace, edge->to, is_seen, step))
        return TRUE;
    }
  return FALSE;
}

static void
check_steps (const FmTrace *trace)
{
  guint longest = 0;

  for (guint step = 1; step < fm_trace_get_last_step (trace); step++)
    {
      g_autoptr (GPtrArray) before = fm_trace_list_queue (trace, step - 1);
      const FmSearchNode *taken = fm_trace_get_taken (trace, step);

      g_assert_true (before->pdata[0] == taken);
      g_assert_cmpuint (fm_trace_find_visit (trace, taken->vertex, step - 1), ==, step);
      if (trace->algorithm == FM_ALGORITHM_BREADTH_FIRST)
        g_assert_cmpuint (taken->crossings, ==, trace->graph->graph->vertices[taken->vertex].depth);
      longest = MAX (longest, before->len);
    }
  g_assert_cmpuint (trace->longest_queue, ==, longest);
}

static void
check_lesson (const FmLesson *lesson)
{
  g_autoptr (FmResult) result = fm_solve (lesson->graph->query, NULL);
  g_autofree gboolean *is_seen = g_new0 (gboolean, lesson->graph->n_vertices);
  const FmSearchNode *best = lesson->traces[FM_ALGORITHM_LOWEST_COST]->goal;
  guint step = 0;

  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    if (lesson->traces[algorithm]->n_visited < 5000)
      check_steps (lesson->traces[algorithm]);
  g_assert_cmpint (descend (lesson->traces[FM_ALGORITHM_DEPTH_FIRST], 0, is_seen, &step), ==,
                   result->path != NULL);
  g_assert_cmpint (best != NULL, ==, result->path != NULL);
  if (best == NULL)
    return;
  g_assert_cmpuint (best->crossings, ==, fm_path_get_length (result->path));
  if (result->query->puzzle->objective == FM_OBJECTIVE_TIME)
    g_assert_cmpint (best->cost, ==, fm_path_get_elapsed (result->path, best->crossings));
  else
    g_assert_true (fm_lesson_is_optimal (lesson, FM_ALGORITHM_BREADTH_FIRST));
}

/* Each can be read, and none goes by times that nobody has. */
static void
check_ready_heuristics (const FmLesson *lesson)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (GArray) ready = fm_ready_heuristics_list (phrases, lesson->graph->query);

  for (guint i = 0; i < ready->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FmHeuristic) heuristic = fm_heuristic_new (
          lesson->search_graph, g_array_index (ready, FmReadyHeuristic, i).text, &error);

      g_assert_no_error (error);
      g_assert_true (strstr (heuristic->text, "(time)") == NULL || heuristic->values[0] > 0);
    }
}

static void
test_every_example (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FmLesson) lesson = learn (fm_test_example (*name, NULL), &error);

      g_test_message ("%s", *name);
      g_assert_no_error (error);
      check_lesson (lesson);
      check_ready_heuristics (lesson);
      g_assert_cmpint (lesson->traces[FM_ALGORITHM_DEEPENING]->ending, !=, FM_ENDING_LIMIT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search-trace/queue-and-stack", test_queue_and_stack);
  g_test_add_func ("/search-trace/reasons", test_reasons);
  g_test_add_func ("/search-trace/only-lowest-cost-is-quickest", test_only_lowest_cost_is_quickest);
  g_test_add_func ("/search-trace/no-solution", test_no_solution);
  g_test_add_func ("/search-trace/start-is-goal", test_start_is_goal);
  g_test_add_func ("/search-trace/refusals", test_refusals);
  g_test_add_func ("/search-trace/every-example", test_every_example);
  return g_test_run ();
}
