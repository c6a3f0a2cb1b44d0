/* Goes through the crews that can sail one boat from a state: within the seats, the least crew, the
 * weight and the trips, and with a rower if it is rowed. It asks no rule. They come in the order of
 * the solutions, and of crews that differ only by interchangeable copies, one comes. */

#pragma once

#include "fm-array.h"
#include "fm-state.h"

G_BEGIN_DECLS

typedef struct
{
  /* The current crew, in a move's order. */
  const FmSeat *seats;
  guint n_seats;

  /* Private. */
  const FmPuzzle *puzzle;
  const FmBoat *boat;
  FmBudget *budget;
  FmArray stocks;
  FmArray picks;
  FmArray seat_room;
  gsize paid_seats;
  gint64 least; /* aboard */
  gint64 most;
  gint64 allowance[FM_MAX_ACTORS]; /* how many more of each actor may board */
  gboolean has_begun;
  gboolean may_go_empty; /* and has yet to */
  gsize work_left;
} FmCrews;

void fm_crews_init (FmCrews *self, const FmPuzzle *puzzle, FmBudget *budget);
void fm_crews_clear (FmCrews *self);

/* Starts on the crews at @boat's place in @state, which should be canonical. */
void fm_crews_begin (FmCrews *self, const FmState *state, guint boat);
/* The same, but only for the crews with just so many of each actor. */
void fm_crews_begin_exact (FmCrews *self, const FmState *state, guint boat, const gint64 *heads);
/* FALSE after the last crew, and once the budget has stopped. */
gboolean fm_crews_next (FmCrews *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmCrews, fm_crews_clear)

G_END_DECLS
