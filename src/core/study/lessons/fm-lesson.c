#include "fm-lesson.h"

#include "fm-ref-counted.h"
#include "fm-sentences.h"

static gboolean
check_start (const FmQuery *query, GError **error)
{
  const FmFault fault = fm_judge_state (query->from);

  if (fault.kind == FM_FAULT_NONE)
    return TRUE;

  g_autofree char *reason = fm_say_fault (query->from, NULL, &fault);
  return FM_REFUSE (error, "the start is not allowed, so there is nothing to search. %s", reason);
}

static FmGraph *
explore (FmQuery *query, const FmLimits *limits, GError **error)
{
  g_autoptr (FmGraph) graph =
      fm_graph_new (query, FM_STATES_BLOCKED, FM_MAX_LESSON_STATES, limits, error);

  if (graph == NULL || graph->n_edges <= FM_MAX_LESSON_EDGES)
    return g_steal_pointer (&graph);
  g_set_error_literal (error, FM_ERROR, FM_ERROR_LIMIT, "there are more than 200,000 transitions");
  return NULL;
}

FmLesson *
fm_lesson_new (FmQuery *query, const FmLimits *limits, GError **error)
{
  if (!check_start (query, error))
    return NULL;

  FmGraph *graph = explore (query, limits, error);
  if (graph == NULL)
    return NULL;

  FmLesson *self = g_atomic_rc_box_new (FmLesson);
  self->graph = graph;
  for (guint i = 0; i < FM_N_ALGORITHMS; i++)
    self->traces[i] = fm_trace_new (graph, i);
  return self;
}

static void
clear_lesson (FmLesson *self)
{
  for (guint i = 0; i < FM_N_ALGORITHMS; i++)
    fm_trace_free (self->traces[i]);
  fm_graph_unref (self->graph);
}

FM_DEFINE_REF_COUNTED (FmLesson, fm_lesson, clear_lesson)

gboolean
fm_lesson_is_optimal (const FmLesson *self, FmAlgorithm algorithm)
{
  const FmSearchNode *goal = self->traces[algorithm]->goal;

  return goal != NULL
         && fm_search_node_compare_costs (goal, self->traces[FM_ALGORITHM_LOWEST_COST]->goal) == 0;
}
