/* An estimate h of what it costs to finish from each state, and whether it can be trusted.
 * Immutable. */

#pragma once

#include "fm-search-graph.h"

G_BEGIN_DECLS

/* The two that are no expressions: the solver's lower bound, and the true cost. */
#define FM_HEURISTIC_BOUND "bound"
#define FM_HEURISTIC_EXACT "exact"

typedef struct
{
  FmSearchGraph *graph;
  char *text;
  gint64 *values; /* by vertex: 0 or more, perhaps FM_INFINITE_COST; 0 where it is not reachable */
  guint decimals; /* of the values: at least those of a cost */
  gint64 scale;   /* what a cost is multiplied by, to have as many */

  /* The proofs, among the reachable states; FM_NONE where there is none. */
  guint overestimated; /* a vertex whose h is above its true cost: a goal if possible, else the
                          one that is nearest to a goal */
  guint steep_edge;    /* the first along which h falls by more than it costs */
} FmHeuristic;

/* @text is an expression at the site of `goal`, or one of the two words. FM_ERROR_INPUT says what
 * is wrong with it. */
FmHeuristic *fm_heuristic_new (FmSearchGraph *graph, const char *text, GError **error);
void fm_heuristic_free (FmHeuristic *self);

gboolean fm_heuristic_is_admissible (const FmHeuristic *self);
/* No crossing is steep, and h is 0 at every goal. */
gboolean fm_heuristic_is_consistent (const FmHeuristic *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmHeuristic, fm_heuristic_free)

G_END_DECLS
