/* The slow parts of watching a search: recording it and laying out its graph, and finding how a
 * step's successors break the rules. Both run on any thread. */

#pragma once

#include "fm-graph-style.h"
#include "fm-narration.h"

G_BEGIN_DECLS

typedef struct
{
  FmQuery *query;
  FmLabels labels; /* gives way to counts where the puzzle has no such labels */

  /* The results */
  FmLesson *lesson;
  FmFigureLayout *layout;
} FmSearchRequest;

FmSearchRequest *fm_search_request_new (FmQuery *query, FmLabels labels);
/* A copy of @moment that keeps its lesson alive. */
FmMoment *fm_breach_request_new (const FmMoment *moment);

/* As FmJobKind takes them. */
gpointer fm_search_request_run (gpointer request, const FmLimits *limits, GError **error);
void fm_search_request_free (gpointer request);
/* Gives a GPtrArray with a text for each successor that breaks a rule, and NULL for the others. */
gpointer fm_breach_request_run (gpointer request, const FmLimits *limits, GError **error);
void fm_breach_request_free (gpointer request);

G_END_DECLS
