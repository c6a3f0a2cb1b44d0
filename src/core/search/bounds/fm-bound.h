/* A lower bound on what it costs to reach a goal from a state, derived from any puzzle's model.
 *
 * It is admissible: no solution from the state takes less time, and none that takes just that time
 * has fewer crossings. It need not be consistent. Under `most` it bounds the way to any goal state,
 * whatever its score. One thread uses it. */

#pragma once

#include "fm-capacity.h"

G_BEGIN_DECLS

typedef struct FmBound FmBound;

/* At first it knows what the boats hold and how quick the crews are, and asks no rule. Refining it
 * takes at most @max_memory. */
FmBound *fm_bound_new (FmQuery *query, gsize max_memory);
void fm_bound_free (FmBound *self);

/* Does a little more towards the distances in a relaxed puzzle: one that keeps only the rules about
 * who is where, and merges those whom they treat alike. FALSE once it has them, or has given up. */
gboolean fm_bound_refine (FmBound *self);

/* @state must be possible. FM_COST_NEVER where there is surely no solution from it. */
FmCost fm_bound_estimate (FmBound *self, const FmState *state);
/* The same from the capacity alone, for the state that a part-made crew leads to. It includes the
 * crossing. */
FmCost fm_bound_estimate_crew (const FmBound *self, const FmLoads *loads, const FmPartCrew *crew,
                               guint to);

const FmCapacity *fm_bound_get_capacity (const FmBound *self);
/* All that it has done, as FmLimits counts it. */
guint64 fm_bound_get_work (const FmBound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmBound, fm_bound_free)

G_END_DECLS
