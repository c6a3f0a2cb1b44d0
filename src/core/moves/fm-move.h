/* One crossing, with a crew of named individuals. Immutable and reference-counted. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Those aboard of one member of one copy of its group. */
typedef struct
{
  guint member;
  guint copy; /* from 0; people read it from 1 */
  guint count;
} FmSeat;

typedef struct
{
  guint from;
  guint to;
  guint n_seats;
  FmSeat seats[]; /* by group, then copy, then member; each once, and none empty */
} FmMove;

/* About what a move takes from the heap, for those who count memory. */
#define FM_MOVE_SIZE(n_seats) (80 + (n_seats) * sizeof (FmSeat))

/* @seats may be in any order, and may repeat or be empty. */
FmMove *fm_move_new (const FmPuzzle *puzzle, guint from, guint to, const FmSeat *seats,
                     guint n_seats);
FmMove *fm_move_ref (FmMove *self);
void fm_move_unref (FmMove *self);

/* How many are aboard. */
guint64 fm_move_get_size (const FmMove *self);
guint fm_move_count (const FmMove *self, guint member, guint copy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmMove, fm_move_unref)

G_END_DECLS
