/* Fill in the queue, and judge a heuristic. Both call the states by their numbers. */

#include "fm-exercise.h"
#include "fm-narration.h"
#include "fm-ready-heuristics.h"

#define N_BLANK_STEPS 8
#define N_GIVEN_STEPS 1

/* By FmAlgorithm. */
static const char *const orders[FM_N_ALGORITHMS] = {
  "New states join the back of the queue.",
  "Successors go on top of the stack, the first of them uppermost.",
  "The queue is ordered by g, the cost from the start.",
  "The queue is ordered by f = g + h, where g is the cost from the start.",
  "The queue is ordered by h.",
  ("Successors go on top of the stack, the first of them uppermost. A state at the limit of depth "
   "is not expanded. The limit begins at 0. A step that empties the stack raises it by 1, and puts "
   "the start back."),
  ("One search goes forwards from the start and one backwards from the goal. They share the queue, "
   "and new states join its back. A state marked “back” adds its predecessors."),
};

/* Without a heuristic of the teacher's, it takes that @choice of the ready-made ones. */
static FmLesson *
make_lesson (const FmExercise *self, gboolean needs_heuristic, guint choice, GError **error)
{
  const FmExport *export = self->export;
  FmSearchOptions options = export->options.search;

  if (needs_heuristic && (options.heuristic == NULL || *options.heuristic == '\0'))
    {
      g_autoptr (GArray) ready = fm_ready_heuristics_list (self->phrases, export->query);

      options.heuristic = g_array_index (ready, FmReadyHeuristic, choice).text;
      /* That would give the answers away. */
      if (g_str_equal (options.heuristic, FM_HEURISTIC_EXACT))
        options.heuristic = FM_HEURISTIC_BOUND;
    }
  return fm_lesson_new (export->query, &options, &export->limits, error);
}

static void
add_state_cells (const FmExercise *self, FmTable *table, const FmMoment *moment, guint vertex)
{
  FmMoment spelt = *moment;

  spelt.is_numbered = FALSE;
  fm_table_add_cell (
      table, fm_phrases_printf (
                 self->phrases, "%s%s", fm_narrate_state (self->phrases, moment, vertex),
                 fm_search_graph_is_goal (moment->lesson->search_graph, vertex) ? " (goal)" : ""));
  fm_table_add_cell (table, fm_narrate_state (self->phrases, &spelt, vertex));
}

static const char *
write_estimate (const FmExercise *self, const FmLesson *lesson, guint vertex)
{
  return fm_narrate_estimate (self->phrases, lesson, lesson->heuristic->values[vertex]);
}

static const char *
list_neighbours (const FmExercise *self, const FmMoment *moment, guint vertex, gboolean is_backward)
{
  const FmLesson *lesson = moment->lesson;
  const FmSearchGraph *graph = lesson->search_graph;
  const FmVertex *it = &lesson->graph->vertices[vertex];
  const guint first = is_backward ? graph->first_in[vertex] : it->first_edge;
  const guint count = is_backward ? graph->first_in[vertex + 1] - first : it->n_edges;
  const gboolean is_reversed = self->export->options.search.successors == FM_SUCCESSORS_REVERSED;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      const guint index = first + (is_reversed ? count - 1 - i : i);
      const FmEdge *edge = &lesson->graph->edges[is_backward ? graph->edges_in[index] : index];

      if (edge->rule != FM_NONE)
        continue;
      g_string_append_printf (
          text, "%s%s", text->len > 0 ? ", " : "",
          fm_narrate_state (self->phrases, moment, is_backward ? edge->from : edge->to));
      if (lesson->search_graph->is_timed)
        g_string_append_printf (text, "\u00a0(%s)",
                                fm_narrate_cost (self->phrases, lesson, edge->time));
    }
  return fm_phrases_take (self->phrases, g_string_free (text, FALSE));
}

/* All that join the queue in the first steps, lest the list tell which are taken. */
static void
add_successor_table (const FmExercise *self, const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const gboolean is_informed = fm_algorithm_is_informed (moment->algorithm);
  const gboolean has_two_ends = moment->algorithm == FM_ALGORITHM_BIDIRECTIONAL;
  g_autofree gboolean *is_found = g_new0 (gboolean, moment->lesson->graph->n_vertices);
  g_autoptr (FmTable) table = fm_table_new (NULL);

  for (guint i = 0; i < trace->queued->len; i++)
    {
      const FmSearchNode *node = trace->queued->pdata[i];

      is_found[node->vertex] |= node->made <= moment->step;
    }
  fm_table_add_column (table, "State", FM_COLUMN_TEXT);
  fm_table_add_column (table, "Stands for", FM_COLUMN_TEXT);
  if (is_informed)
    fm_table_add_column (table, "h", FM_COLUMN_NUMBER);
  fm_table_add_column (table,
                       moment->lesson->search_graph->is_timed ? "Successors in order (cost)"
                                                              : "Successors in order",
                       FM_COLUMN_PARAGRAPH);
  if (has_two_ends)
    fm_table_add_column (table, "Predecessors in order", FM_COLUMN_PARAGRAPH);
  for (guint vertex = 0; vertex < moment->lesson->graph->n_vertices; vertex++)
    {
      if (!is_found[vertex])
        continue;
      add_state_cells (self, table, moment, vertex);
      if (is_informed)
        fm_table_add_cell (table, write_estimate (self, moment->lesson, vertex));
      fm_table_add_cell (table, list_neighbours (self, moment, vertex, FALSE));
      if (has_two_ends)
        fm_table_add_cell (table, list_neighbours (self, moment, vertex, TRUE));
    }
  fm_handout_add_table (self->handout, table, 0);
}

static const char *
list_queue (const FmExercise *self, const FmMoment *moment, guint step)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (trace, step);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < queue->len; i++)
    {
      const FmSearchNode *node = queue->pdata[i];
      const gint64 priority = fm_trace_get_priority (trace, node);

      g_string_append_printf (text, "%s%s%s", i > 0 ? ", " : "",
                              fm_narrate_state (self->phrases, moment, node->vertex),
                              node->is_backward ? "\u00a0(back)" : "");
      if (fm_algorithm_has_priorities (trace->algorithm))
        g_string_append_printf (text, "\u00a0(%s)",
                                (fm_algorithm_is_informed (trace->algorithm)
                                     ? fm_narrate_estimate
                                     : fm_narrate_cost) (self->phrases, moment->lesson, priority));
    }
  return queue->len > 0 ? fm_phrases_take (self->phrases, g_string_free (text, FALSE))
                        : (g_string_free (text, TRUE), "empty");
}

static void
add_step_table (const FmExercise *self, const FmMoment *moment)
{
  static const char *const priorities[FM_N_ALGORITHMS] = {
    [FM_ALGORITHM_LOWEST_COST] = " (and g)",
    [FM_ALGORITHM_A_STAR] = " (and f)",
    [FM_ALGORITHM_GREEDY] = " (and h)",
  };
  const FmTrace *trace = fm_moment_get_trace (moment);
  g_autoptr (FmTable) table = fm_table_new (NULL);

  fm_table_add_column (table, "Step", FM_COLUMN_NUMBER);
  fm_table_add_column (table, "State taken", FM_COLUMN_TEXT);
  fm_table_add_column (
      table,
      fm_phrases_printf (self->phrases, "The %s afterwards, with the next to be taken first%s",
                         fm_algorithm_get_queue_name (moment->algorithm),
                         priorities[moment->algorithm] != NULL ? priorities[moment->algorithm]
                                                               : ""),
      FM_COLUMN_PARAGRAPH);
  for (guint step = 0; step <= moment->step; step++)
    {
      const FmSearchNode *taken = fm_trace_get_taken (trace, step);
      const gboolean is_shown = self->is_key || step <= N_GIVEN_STEPS;

      fm_table_add_cell (table, fm_phrases_printf (self->phrases, "%u", step));
      fm_table_add_cell (table, is_shown && taken != NULL
                                    ? fm_narrate_state (self->phrases, moment, taken->vertex)
                                    : "");
      fm_table_add_cell (table, is_shown ? list_queue (self, moment, step) : "");
    }
  fm_exercise_add_table (self, table);
}

static const char *
say_repeats (FmAlgorithm algorithm, FmPruning pruning)
{
  if (pruning == FM_PRUNING_TREE)
    return "Every successor is added, even a state that was found before.";
  if (pruning == FM_PRUNING_PATH)
    return "A successor is passed over only if it lies on the way to the state in hand.";
  if (algorithm == FM_ALGORITHM_DEPTH_FIRST)
    return "A state that was taken is passed over; one that is still on the stack moves to the "
           "top.";
  if (algorithm == FM_ALGORITHM_BIDIRECTIONAL)
    return "A state that the same end found before is passed over.";
  if (algorithm == FM_ALGORITHM_BREADTH_FIRST || algorithm == FM_ALGORITHM_GREEDY)
    return "A state that was found before is passed over.";
  return "A state that was found before is passed over, unless the new way to it is better; that "
         "then replaces the old.";
}

static const char *
say_ties (const FmExercise *self, const FmTrace *trace)
{
  const FmTies ties = trace->options.ties;

  if (!fm_algorithm_has_priorities (trace->algorithm))
    return "";
  return fm_phrases_printf (self->phrases, " Ties go to %s%sthe %s.",
                            ties == FM_TIES_LOWEST_H && trace->algorithm == FM_ALGORITHM_A_STAR
                                ? "the lower h, then to "
                                : "",
                            trace->graph->is_timed && trace->algorithm != FM_ALGORITHM_GREEDY
                                ? "the way with fewer crossings, then to "
                                : "",
                            ties == FM_TIES_NEWEST ? "newer" : "older");
}

static const char *
say_queue_task (const FmExercise *self, const FmTrace *trace)
{
  const FmAlgorithm algorithm = trace->algorithm;

  return fm_phrases_printf (
      self->phrases, "%s%s %s The search ends when it %s %s. Fill in the empty rows.",
      orders[algorithm], say_ties (self, trace), say_repeats (algorithm, trace->options.pruning),
      trace->options.goal_test == FM_GOAL_TEST_TAKING ? "takes" : "finds",
      algorithm == FM_ALGORITHM_BIDIRECTIONAL ? "a state that both ends have found" : "a goal");
}

gboolean
fm_exercise_set_queue (const FmExercise *self, GError **error)
{
  const FmExportOptions *options = &self->export->options;
  g_autoptr (FmLesson) lesson =
      make_lesson (self, fm_algorithm_is_informed (options->algorithm), 0, error);

  if (lesson == NULL)
    return FALSE;

  const guint n_steps =
      MIN (lesson->traces[options->algorithm]->n_visited, N_GIVEN_STEPS + N_BLANK_STEPS);
  const FmMoment moment = { lesson, options->algorithm, n_steps, .is_numbered = TRUE };

  fm_exercise_add_task (
      self,
      fm_phrases_printf (self->phrases, "%s search", fm_algorithm_get_name (moment.algorithm)),
      say_queue_task (self, fm_moment_get_trace (&moment)));
  if (!self->is_key)
    {
      fm_exercise_explain_notation (self, FALSE);
      add_successor_table (self, &moment);
    }
  fm_exercise_add_key_heading (self, (n_steps + 2) * FM_BLANK_HEIGHT);
  add_step_table (self, &moment);
  return TRUE;
}

static void
add_estimate_table (const FmExercise *self, const FmMoment *moment, guint n_states,
                    gboolean lists_successors)
{
  const FmLesson *lesson = moment->lesson;
  g_autoptr (FmTable) table = fm_table_new (NULL);

  fm_table_add_column (table, "State", FM_COLUMN_TEXT);
  fm_table_add_column (table, "Stands for", FM_COLUMN_TEXT);
  if (lists_successors)
    fm_table_add_column (table, "Successors", FM_COLUMN_PARAGRAPH);
  fm_table_add_column (table, "h", FM_COLUMN_NUMBER);
  fm_table_add_column (table, "True cost", FM_COLUMN_NUMBER);
  for (guint vertex = 0; vertex < n_states; vertex++)
    {
      add_state_cells (self, table, moment, vertex);
      if (lists_successors)
        fm_table_add_cell (table, list_neighbours (self, moment, vertex, FALSE));
      fm_table_add_cell (table, write_estimate (self, lesson, vertex));
      fm_exercise_add_answer_cell (
          self, table,
          fm_narrate_cost (self->phrases, lesson, lesson->search_graph->distances[vertex]));
    }
  fm_exercise_add_table (self, table);
}

gboolean
fm_exercise_set_heuristic (const FmExercise *self, GError **error)
{
  g_autoptr (FmGraph) graph = fm_exercise_build_graph (self, error);
  g_autoptr (FmLesson) lesson = graph != NULL ? make_lesson (self, TRUE, 1, error) : NULL;
  const FmMoment moment = { lesson, FM_ALGORITHM_A_STAR, .is_numbered = TRUE };

  if (lesson == NULL)
    return FALSE;
  fm_exercise_add_task (
      self, "Judge a heuristic",
      fm_phrases_printf (self->phrases,
                         "The table gives an estimate h of the cost from each state to a goal. A "
                         "crossing costs %s. Fill in the true costs. Is h admissible? Is it "
                         "consistent? Where it is not, give a state or a crossing that shows it.",
                         lesson->search_graph->is_timed ? "the time in brackets" : "1"));
  fm_exercise_add_key_heading (self, graph->n_vertices * FM_BLANK_HEIGHT);
  if (self->is_key)
    fm_handout_add_paragraph (self->handout,
                              fm_phrases_printf (self->phrases, "h = %s\n%s\n%s",
                                                 lesson->heuristic->text,
                                                 fm_narrate_admissibility (self->phrases, &moment),
                                                 fm_narrate_consistency (self->phrases, &moment)),
                              FM_TEXT_BODY);

  const gboolean lists_successors = !self->is_key && !fm_exercise_add_graph (self, graph);
  fm_exercise_explain_notation (self, FALSE);
  add_estimate_table (self, &moment, graph->n_vertices, lists_successors);
  fm_exercise_add_lines (self, 4);
  return TRUE;
}
