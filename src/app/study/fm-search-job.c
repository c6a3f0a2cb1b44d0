#include "fm-search-job.h"

#include "fm-graph-fit.h"
#include "fm-search-tree.h"
#include "fm-shorten.h"
#include "fm-slide.h"

#define MAX_BREACH 200

FmSearchRequest *
fm_search_request_new (FmQuery *query, FmLabels labels, const FmSearchOptions *options)
{
  FmSearchRequest *self = g_new (FmSearchRequest, 1);
  const gboolean fits = labels != FM_LABELS_AUTO
                        && fm_notation_check (fm_labels_get_notation (labels), query->puzzle, NULL);

  *self = (FmSearchRequest){ fm_query_ref (query), fits ? labels : FM_LABELS_COUNTS,
                             .options = *options };
  return self;
}

gpointer
fm_search_request_run (gpointer request, const FmLimits *limits, GError **error)
{
  FmSearchRequest *self = request;
  const FmFitting fitting = {
    .style.labels = self->labels,
    .frame = FM_SLIDE_GRAPH_FRAME,
    .shows_depths = TRUE,
  };

  if (self->graph == NULL)
    self->graph = fm_search_graph_new (self->query, limits, error);
  if (self->graph != NULL && self->layout == NULL)
    self->layout = fm_graph_fit (self->graph->graph, &fitting, limits->cancellable, error);
  if (self->layout == NULL)
    return NULL;
  self->lesson = fm_lesson_new_for_graph (self->graph, &self->options, &self->fault);
  self->options.heuristic = NULL;
  if (self->lesson == NULL)
    self->lesson = fm_lesson_new_for_graph (self->graph, &self->options, error);
  return self->lesson != NULL ? self : NULL;
}

void
fm_search_request_free (gpointer request)
{
  FmSearchRequest *self = request;

  fm_query_unref (self->query);
  g_clear_pointer (&self->graph, fm_search_graph_unref);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_clear_pointer (&self->lesson, fm_lesson_unref);
  g_clear_error (&self->fault);
  g_free (self);
}

FmStepRequest *
fm_step_request_new (const FmMoment *moment, FmLabels labels, FmPoint frame)
{
  const FmStepRequest request = { *moment, labels, frame };

  fm_lesson_ref ((FmLesson *) moment->lesson);
  return g_memdup2 (&request, sizeof request);
}

gpointer
fm_step_request_find_breaches (gpointer request, const FmLimits *limits, GError **error)
{
  const FmMoment *moment = &((const FmStepRequest *) request)->moment;
  g_autoptr (GPtrArray) breaches = g_ptr_array_new_with_free_func (g_free);
  guint count = 0;
  const FmSearchNode *const *nodes =
      fm_trace_get_successors (fm_moment_get_trace (moment), moment->step, &count);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (FmPhrases) phrases = fm_phrases_new ();

      if (g_cancellable_set_error_if_cancelled (limits->cancellable, error))
        return NULL;
      g_ptr_array_add (breaches, nodes[i]->kind == FM_SUCCESSOR_FORBIDDEN ? fm_shorten (
                                     fm_narrate_successor (phrases, moment, nodes[i]), MAX_BREACH)
                                                                          : NULL);
    }
  return g_steal_pointer (&breaches);
}

gpointer
fm_step_request_fit_tree (gpointer request, const FmLimits *limits, GError **error)
{
  const FmStepRequest *self = request;
  const FmFitting fitting = { .style.labels = self->labels, .frame = self->frame };

  return fm_search_tree_fit (&self->moment, FM_TREE_STEP, &fitting, limits->cancellable, error);
}

void
fm_step_request_free (gpointer request)
{
  g_autofree FmStepRequest *self = request;

  fm_lesson_unref ((FmLesson *) self->moment.lesson);
}
