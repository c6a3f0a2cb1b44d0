/* A state under construction, in memory that is used again for the next one. The searches make
 * millions of successors and keep few, so they make them in a builder. */

#pragma once

#include "fm-site.h"
#include "fm-state.h"

G_BEGIN_DECLS

typedef struct
{
  FmState state; /* holds no reference; its runs may borrow the spreads of another state */
  FmRun *runs;
  gsize max_runs;
  FmSpread *spreads;
  gsize n_spreads;
  gsize max_spreads;
  gint64 *previous;
} FmStateBuilder;

void fm_state_builder_init (FmStateBuilder *self, FmPuzzle *puzzle);
void fm_state_builder_clear (FmStateBuilder *self);

/* Starts again, with room for so many runs and spreads. */
void fm_state_builder_begin (FmStateBuilder *self, gsize n_runs, gsize n_spreads);
/* Room for one run's spreads, which holds anything. */
FmSpread *fm_state_builder_take_spreads (FmStateBuilder *self, guint group);
/* Appends copies, to the last run where they are like it. */
void fm_state_builder_add_run (FmStateBuilder *self, guint group, guint n_copies,
                               const FmSpread *spreads);

/* Makes it @state again, with the spreads borrowed. */
void fm_state_builder_borrow (FmStateBuilder *self, const FmState *state);
/* Makes it @state with the crew and the boat of @move landed, and their trips and the turn counted.
 * The rest of a crossing is the judge's. */
void fm_state_builder_cross (FmStateBuilder *self, const FmState *state, const FmMove *move);
/* Makes it canonical. */
void fm_state_builder_sort (FmStateBuilder *self);

/* The order of a canonical state's runs. */
int fm_spreads_compare (const FmPuzzle *puzzle, guint group, const FmSpread *a, const FmSpread *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmStateBuilder, fm_state_builder_clear)

G_END_DECLS
