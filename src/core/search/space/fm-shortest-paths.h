/* Searches a space from its start, cheapest states first: breadth-first for the fewest crossings,
 * and by lowest cost for the least time. Where goals have scores, only the highest that can be
 * reached counts, so the search goes everywhere. A call that fails has stopped the budget. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

typedef enum
{
  FM_SEARCH_TO_A_GOAL,
  FM_SEARCH_TO_ALL_OPTIMA, /* until every state on an optimal solution has its cost */
  FM_SEARCH_EVERYWHERE,
} FmSearchExtent;

typedef struct
{
  FmSpace *space;
  guint32 start;
  guint32 goal; /* the first optimal one that was reached, or FM_NONE */
  gint64 score; /* of that goal */
  guint64 n_states;
  guint64 n_transitions;   /* out of the states that were expanded */
  guint64 max_transitions; /* for a caller that will keep them: more is a lack of memory */

  /* Private. */
  FmArray order;
  FmArray labels;
  FmArray times;
  FmArray settled; /* a bit for each state that a lowest-cost search has expanded */
  FmArray marks;
} FmShortestPaths;

void fm_shortest_paths_init (FmShortestPaths *self, FmSpace *space);
void fm_shortest_paths_clear (FmShortestPaths *self);

/* Reaches nothing from a start that is not safe. Fails once it has seen more than @max_states,
 * unless that is 0. */
gboolean fm_shortest_paths_run (FmShortestPaths *self, FmSearchExtent extent, guint64 max_states);

guint fm_shortest_paths_get_crossings (const FmShortestPaths *self, guint32 state);
gint64 fm_shortest_paths_get_time (const FmShortestPaths *self, guint32 state);

/* Finds the states on optimal solutions, for the two calls below. */
gboolean fm_shortest_paths_mark_optimal (FmShortestPaths *self);
gboolean fm_shortest_paths_is_optimal (const FmShortestPaths *self, guint32 state);
gboolean fm_shortest_paths_is_optimal_step (const FmShortestPaths *self, guint32 state,
                                            const FmStep *step);

/* Searches @space for an optimal solution: the first, unless it sees more than FM_ORDERED_STATES.
 * NULL if there is none, or on failure. @max_states is as for fm_shortest_paths_run(). */
FmPath *fm_shortest_paths_solve (FmSpace *space, guint64 max_states);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmShortestPaths, fm_shortest_paths_clear)

G_END_DECLS
