/* Floods a space from its start, cheapest states first: breadth-first for the fewest crossings, and
 * by lowest cost for the least time. A call that fails has stopped the budget. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

typedef enum
{
  FM_FLOOD_TO_A_GOAL,
  FM_FLOOD_TO_ALL_OPTIMA, /* until every state on an optimal solution has its cost */
  FM_FLOOD_EVERYWHERE,
} FmFloodExtent;

typedef struct
{
  FmSpace *space;
  guint32 start;
  guint32 goal; /* the first optimal one that was reached, or FM_NONE */
  guint64 n_states;
  guint64 n_transitions; /* out of the states that were expanded */

  /* Private. */
  FmColumn order;
  FmColumn labels;
  FmColumn times;
  FmColumn settled; /* a bit for each state that a lowest-cost search has expanded */
  FmColumn marks;
} FmFlood;

void fm_flood_init (FmFlood *self, FmSpace *space);
void fm_flood_clear (FmFlood *self);

/* Reaches nothing from a start that is not safe. Fails once it has seen more than @max_states,
 * unless that is 0. */
gboolean fm_flood_run (FmFlood *self, FmFloodExtent extent, guint64 max_states);

guint fm_flood_get_crossings (const FmFlood *self, guint32 state);
gint64 fm_flood_get_time (const FmFlood *self, guint32 state);

/* Finds the states on optimal solutions, for the two calls below. */
gboolean fm_flood_mark_optimal (FmFlood *self);
gboolean fm_flood_is_optimal (const FmFlood *self, guint32 state);
gboolean fm_flood_is_optimal_step (const FmFlood *self, guint32 state, const FmStep *step);

/* An optimal solution: the first, unless the flood saw more than FM_ORDERED_STATES. */
FmPath *fm_flood_dup_solution (FmFlood *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmFlood, fm_flood_clear)

G_END_DECLS
