/* From what the user asks to see to the nearest thing that can be shown. Runs on any thread. */

#pragma once

#include "fm-graph-figure.h"

G_BEGIN_DECLS

/* Past either, only the solution and its neighbourhood are drawn. */
#define FM_MAX_DRAWN_STATES 60000
#define FM_MAX_DRAWN_EDGES 1200000

/* It owns what it points to. */
typedef struct
{
  FmQuery *query;
  FmPath *solution; /* or NULL */
  FmStates states;
  FmGraphStyle style;
} FmGraphRequest;

typedef struct
{
  FmFigureLayout *layout;
  char *notice; /* how that differs from the request, translated; or NULL */
} FmGraphReply;

void fm_graph_request_free (FmGraphRequest *self);
FmGraphReply *fm_graph_request_run (const FmGraphRequest *self, const FmLimits *limits,
                                    GError **error);
void fm_graph_reply_free (FmGraphReply *self);

G_END_DECLS
