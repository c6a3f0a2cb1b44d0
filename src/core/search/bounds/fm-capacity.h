/* The fewest crossings that the boats' room allows, whatever the rules say. */

#pragma once

#include "fm-cost.h"
#include "fm-crews.h"
#include "fm-measure.h"

G_BEGIN_DECLS

typedef struct FmCapacity FmCapacity;

/* All that the capacity needs to know of a state. */
typedef struct
{
  guint boats[FM_MAX_BOATS];
  gint64 units[FM_MAX_PLACES * FM_MEASURES_PER_GOAL][FM_MAX_PLACES]; /* by measure, then place */
} FmLoads;

/* Borrows @query. */
FmCapacity *fm_capacity_new (const FmQuery *query);
void fm_capacity_free (FmCapacity *self);

void fm_capacity_weigh (const FmCapacity *self, const FmState *state, FmLoads *loads);
/* Both count no time. The second is for the state in which @crew, however it is completed, has
 * crossed to @to. */
FmCost fm_capacity_estimate (const FmCapacity *self, const FmState *state);
FmCost fm_capacity_estimate_after (const FmCapacity *self, const FmLoads *loads,
                                   const FmPartCrew *crew, guint to);

/* A bit for each place that is nearer than @place to some goal. */
guint fm_capacity_get_onward (const FmCapacity *self, guint place);

G_END_DECLS
