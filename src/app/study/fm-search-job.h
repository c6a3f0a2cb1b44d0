/* The slow parts of watching a search: recording it and laying out its graph, laying out a step's
 * tree, and finding how a step's successors break the rules. All run on any thread. */

#pragma once

#include "fm-graph-style.h"
#include "fm-narration.h"

G_BEGIN_DECLS

typedef struct
{
  FmQuery *query;
  FmLabels labels;         /* gives way to counts where the puzzle has no such labels */
  FmSearchOptions options; /* with an interned heuristic */

  /* The results. A request that has the first two already keeps them. */
  FmSearchGraph *graph;
  FmFigureLayout *layout;
  FmLesson *lesson;
  GError *fault; /* of the heuristic, which the lesson then goes without; or NULL */
} FmSearchRequest;

FmSearchRequest *fm_search_request_new (FmQuery *query, FmLabels labels,
                                        const FmSearchOptions *options);

/* A copy of a moment that keeps its lesson alive. */
typedef struct
{
  FmMoment moment;
  FmLabels labels;
  FmPoint frame; /* of the tree */
} FmStepRequest;

FmStepRequest *fm_step_request_new (const FmMoment *moment, FmLabels labels, FmPoint frame);

/* As FmJobKind takes them. */
gpointer fm_search_request_run (gpointer request, const FmLimits *limits, GError **error);
void fm_search_request_free (gpointer request);
/* Gives a GPtrArray with a text for each successor that breaks a rule, and NULL for the others. */
gpointer fm_step_request_find_breaches (gpointer request, const FmLimits *limits, GError **error);
/* Gives an FmFigureLayout. */
gpointer fm_step_request_fit_tree (gpointer request, const FmLimits *limits, GError **error);
void fm_step_request_free (gpointer request);

G_END_DECLS
