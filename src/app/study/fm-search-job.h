/* Records a puzzle's searches and lays out their graph. Runs on any thread. */

#pragma once

#include "fm-graph-layout.h"
#include "fm-lesson.h"

G_BEGIN_DECLS

typedef struct
{
  FmQuery *query;
  FmLabels labels; /* gives way to counts where the puzzle has no such labels */
} FmSearchRequest;

typedef struct
{
  FmLesson *lesson;
  FmGraphLayout *layout;
} FmSearchReply;

FmSearchRequest *fm_search_request_new (FmQuery *query, FmLabels labels);

/* As FmJobKind takes them. */
gpointer fm_search_request_run (gpointer request, const FmLimits *limits, GError **error);
void fm_search_request_free (gpointer request);
void fm_search_reply_free (gpointer reply);

G_END_DECLS
