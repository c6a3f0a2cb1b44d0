#include "fm-search-job.h"

#include "fm-graph-fit.h"
#include "fm-slide.h"

#include "fm-shorten.h"

#define MAX_BREACH 200

FmSearchRequest *
fm_search_request_new (FmQuery *query, FmLabels labels)
{
  FmSearchRequest *self = g_new (FmSearchRequest, 1);
  const gboolean fits = fm_notation_check (fm_labels_get_notation (labels), query->puzzle, NULL);

  *self = (FmSearchRequest){ fm_query_ref (query), .labels = fits ? labels : FM_LABELS_COUNTS };
  return self;
}

gpointer
fm_search_request_run (gpointer request, const FmLimits *limits, GError **error)
{
  FmSearchRequest *self = request;

  self->lesson = fm_lesson_new (self->query, limits, error);
  if (self->lesson == NULL)
    return NULL;

  const FmFitting fitting = {
    .style.labels = self->labels != FM_LABELS_AUTO ? self->labels : FM_LABELS_COUNTS,
    .frame = FM_SLIDE_GRAPH_FRAME,
    .shows_depths = TRUE,
  };
  self->layout = fm_graph_fit (self->lesson->graph, &fitting, limits->cancellable, error);
  return self->layout != NULL ? self : NULL;
}

void
fm_search_request_free (gpointer request)
{
  FmSearchRequest *self = request;

  fm_query_unref (self->query);
  g_clear_pointer (&self->lesson, fm_lesson_unref);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_free (self);
}

FmMoment *
fm_breach_request_new (const FmMoment *moment)
{
  fm_lesson_ref ((FmLesson *) moment->lesson);
  return g_memdup2 (moment, sizeof *moment);
}

gpointer
fm_breach_request_run (gpointer request, const FmLimits *limits, GError **error)
{
  const FmMoment *moment = request;
  const FmTrace *trace = fm_moment_get_trace (moment);
  g_autoptr (GPtrArray) breaches = g_ptr_array_new_with_free_func (g_free);
  guint first = 0;
  const guint n_successors = fm_trace_get_successors (trace, moment->step, &first);

  for (guint edge = first; edge < first + n_successors; edge++)
    {
      g_autoptr (FmPhrases) phrases = fm_phrases_new ();

      if (g_cancellable_set_error_if_cancelled (limits->cancellable, error))
        return NULL;
      g_ptr_array_add (breaches,
                       trace->successor_kinds[edge] == FM_SUCCESSOR_FORBIDDEN
                           ? fm_shorten (fm_narrate_successor (phrases, moment, edge), MAX_BREACH)
                           : NULL);
    }
  return g_steal_pointer (&breaches);
}

void
fm_breach_request_free (gpointer request)
{
  g_autofree FmMoment *moment = request;

  fm_lesson_unref ((FmLesson *) moment->lesson);
}
