/* The graph that the textbook searches run on, with what it truly costs to finish from each state.
 * Immutable and reference-counted.
 *
 * A cost is a time, in the puzzle's own scale, where that is the objective; else it is crossings.
 */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

/* The largest graph, rejected successors included, whose search can be watched. */
#define FM_MAX_LESSON_STATES 5000
#define FM_MAX_LESSON_EDGES 200000

#define FM_INFINITE_COST G_MAXINT64

typedef struct
{
  FmGraph *graph; /* of FM_STATES_BLOCKED; vertex 0 is the start */
  gboolean is_timed;
  guint decimals;    /* of a cost */
  gint64 *distances; /* by vertex: the least cost to a goal, or FM_INFINITE_COST */
  guint *edges_in;   /* the valid edges, by the vertex that they reach */
  guint *first_in;   /* by vertex, and one more */
} FmSearchGraph;

/* Fails with FM_ERROR_INPUT where the start is at fault, so that there is nothing to search; else
 * with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmSearchGraph *fm_search_graph_new (FmQuery *query, const FmLimits *limits, GError **error);
FmSearchGraph *fm_search_graph_ref (FmSearchGraph *self);
void fm_search_graph_unref (FmSearchGraph *self);

static inline gint64
fm_search_graph_get_cost (const FmSearchGraph *self, guint edge)
{
  return self->is_timed ? self->graph->edges[edge].time : 1;
}

static inline gboolean
fm_search_graph_reaches (const FmSearchGraph *self, guint vertex)
{
  return self->graph->vertices[vertex].depth != FM_NONE;
}

/* With `most`, only the best score will do. */
static inline gboolean
fm_search_graph_is_goal (const FmSearchGraph *self, guint vertex)
{
  return self->graph->vertices[vertex].is_best && fm_search_graph_reaches (self, vertex);
}

/* Both stop at FM_INFINITE_COST. */
gint64 fm_add_costs (gint64 a, gint64 b);
gint64 fm_scale_cost (gint64 cost, gint64 factor);
/* "14.5", or "∞" */
char *fm_write_cost (gint64 cost, guint decimals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSearchGraph, fm_search_graph_unref)

G_END_DECLS
