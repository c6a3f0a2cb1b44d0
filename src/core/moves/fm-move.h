/* One crossing, with a crew of named individuals. Immutable and reference-counted, though a
 * search may show the judge one on its stack. */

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
  guint boat;
  guint from;
  guint to;
  guint n_seats;
  const FmSeat *seats; /* by group, then copy, then member; each once, and none empty */
  FmSeat pilot;        /* one of the crew, with a count of 1; or all zeros, for none */
} FmMove;

/* About what a move takes from the heap, for those who count memory. */
#define FM_MOVE_SIZE(n_seats) (104 + (n_seats) * sizeof (FmSeat))

/* Copies @fields, whose seats may be in any order, and may repeat or be empty. Where the crossing
 * needs a pilot and none is given, it is the first aboard who rows; where it needs none, it has
 * none. */
FmMove *fm_move_new_full (const FmPuzzle *puzzle, const FmMove *fields);
/* The same for the first boat. */
FmMove *fm_move_new (const FmPuzzle *puzzle, guint from, guint to, const FmSeat *seats,
                     guint n_seats);
FmMove *fm_move_ref (FmMove *self);
void fm_move_unref (FmMove *self);

/* How many are aboard. */
guint64 fm_move_get_size (const FmMove *self);
guint fm_move_count (const FmMove *self, guint member, guint copy);
/* The seat of the rower who comes next after the seat @after, or first if that is NULL, in the
 * order of the file and then of copies; NULL after the last. */
const FmSeat *fm_move_find_rower (const FmMove *self, const FmPuzzle *puzzle, const FmSeat *after);

/* Whether a crossing of @boat chooses a pilot. */
static inline gboolean
fm_move_needs_pilot (const FmPuzzle *puzzle, guint boat)
{
  return puzzle->uses_pilot && puzzle->boats[boat].rowed;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmMove, fm_move_unref)

G_END_DECLS
