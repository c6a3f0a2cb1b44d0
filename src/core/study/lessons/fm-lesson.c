#include "fm-lesson.h"

#include "fm-ref-counted.h"

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

FmLesson *
fm_lesson_new_for_graph (FmSearchGraph *graph, const FmSearchOptions *options, GError **error)
{
  static const FmSearchOptions defaults = { 0 };
  FmHeuristic *heuristic = NULL;

  if (options == NULL)
    options = &defaults;
  if (!is_blank (options->heuristic))
    {
      heuristic = fm_heuristic_new (graph, options->heuristic, error);
      if (heuristic == NULL)
        return NULL;
    }

  /* The options may keep every search from being optimal. */
  g_autoptr (FmTrace) best = fm_trace_new (graph, NULL, FM_ALGORITHM_LOWEST_COST, &defaults);
  FmLesson *self = g_atomic_rc_box_new (FmLesson);
  *self = (FmLesson){ fm_search_graph_ref (graph), graph->graph, heuristic,
                      .best_crossings = best->crossings };
  for (guint i = 0; i < FM_N_ALGORITHMS; i++)
    self->traces[i] = fm_trace_new (graph, heuristic, i, options);
  return self;
}

FmLesson *
fm_lesson_new (FmQuery *query, const FmSearchOptions *options, const FmLimits *limits,
               GError **error)
{
  g_autoptr (FmSearchGraph) graph = fm_search_graph_new (query, limits, error);

  return graph != NULL ? fm_lesson_new_for_graph (graph, options, error) : NULL;
}

static void
clear_lesson (FmLesson *self)
{
  for (guint i = 0; i < FM_N_ALGORITHMS; i++)
    fm_trace_free (self->traces[i]);
  g_clear_pointer (&self->heuristic, fm_heuristic_free);
  fm_search_graph_unref (self->search_graph);
}

FM_DEFINE_REF_COUNTED (FmLesson, fm_lesson, clear_lesson)

gboolean
fm_lesson_is_optimal (const FmLesson *self, FmAlgorithm algorithm)
{
  const FmTrace *trace = self->traces[algorithm];

  return trace->goal != NULL && trace->cost == self->search_graph->distances[0]
         && trace->crossings == self->best_crossings;
}
