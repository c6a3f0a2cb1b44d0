#include "fm-search-job.h"

#include "fm-graph-labels.h"

FmSearchRequest *
fm_search_request_new (FmQuery *query, FmLabels labels)
{
  FmSearchRequest *self = g_new (FmSearchRequest, 1);
  const gboolean fits = fm_notation_check (fm_labels_get_notation (labels), query->puzzle, NULL);

  *self = (FmSearchRequest){ fm_query_ref (query), fits ? labels : FM_LABELS_COUNTS };
  return self;
}

gpointer
fm_search_request_run (gpointer request, const FmLimits *limits, GError **error)
{
  const FmSearchRequest *self = request;
  g_autoptr (FmLesson) lesson = fm_lesson_new (self->query, limits, error);

  if (lesson == NULL)
    return NULL;

  FmGraphLayout *layout = fm_graph_layout_new (
      lesson->graph, &(FmGraphStyle){ .labels = self->labels }, limits->cancellable, error);
  if (layout == NULL)
    return NULL;

  FmSearchReply *reply = g_new (FmSearchReply, 1);
  *reply = (FmSearchReply){ g_steal_pointer (&lesson), layout };
  return reply;
}

void
fm_search_request_free (gpointer request)
{
  FmSearchRequest *self = request;

  fm_query_unref (self->query);
  g_free (self);
}

void
fm_search_reply_free (gpointer reply)
{
  FmSearchReply *self = reply;

  fm_lesson_unref (self->lesson);
  fm_graph_layout_unref (self->layout);
  g_free (self);
}
