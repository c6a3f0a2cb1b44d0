/* Goes through the moves that can be made from a state: each boat, route, crew and pilot within the
 * boat's limits and the trips. It asks no rule, counter or deadline. They come in the order of the
 * solutions, and of moves that differ only by interchangeable copies, one comes. */

#pragma once

#include "fm-crews.h"

G_BEGIN_DECLS

typedef struct
{
  FmMove move;          /* the current one, whose seats last until the next */
  gboolean is_new_crew; /* otherwise it has the seats of the move before */

  /* Private. The masks have a bit for each boat. */
  const FmState *state;
  FmCrews crews[FM_MAX_BOATS];
  guint going;   /* those that have a crew at hand */
  guint leading; /* those whose crew is the current one */
  guint32 ways;  /* that are left to the current crew: a mask for each destination */
  const FmSeat *pilot;
} FmMoves;

void fm_moves_init (FmMoves *self, const FmPuzzle *puzzle, FmBudget *budget);
void fm_moves_clear (FmMoves *self);

/* Holds from the next beginning on. */
void fm_moves_choose (FmMoves *self, FmCrewChoice choice);
/* @state should be canonical, and must last while its moves are gone through. */
void fm_moves_begin (FmMoves *self, const FmState *state);
/* The same, but only for one @boat, and the crews with just so many of each actor. */
void fm_moves_begin_exact (FmMoves *self, const FmState *state, guint boat, const gint64 *heads);
/* FALSE after the last move, and once the budget has stopped. */
gboolean fm_moves_next (FmMoves *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmMoves, fm_moves_clear)

G_END_DECLS
