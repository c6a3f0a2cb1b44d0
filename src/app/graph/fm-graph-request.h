/* From what the user asks to see to the nearest thing that can be shown. Runs on any thread. */

#pragma once

#include "fm-export-options.h"
#include "fm-graph-figure.h"

G_BEGIN_DECLS

/* Past either, only the solution and its neighbourhood are drawn. */
#define FM_MAX_DRAWN_STATES 60000
#define FM_MAX_DRAWN_EDGES 1200000

/* It owns what it points to. */
typedef struct
{
  FmQuery *query;
  FmPath *solution;        /* or NULL */
  FmExportOptions options; /* without a figure, whose changes by hand come afterwards */
  FmPoint frame;           /* as in FmFitting */
} FmGraphRequest;

typedef struct
{
  FmFigureLayout *layout;
  FmGraphStyle style; /* that could be granted; what was automatic still is */
  FmPoint frame;
  char *notice; /* how that differs from the request, translated; or NULL */
} FmGraphReply;

void fm_graph_request_free (FmGraphRequest *self);
FmGraphReply *fm_graph_request_run (const FmGraphRequest *self, const FmLimits *limits,
                                    GError **error);
FmGraphReply *fm_graph_reply_ref (FmGraphReply *self);
void fm_graph_reply_unref (FmGraphReply *self);

G_END_DECLS
