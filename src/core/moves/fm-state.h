/* Where the boat is and who is where, between crossings. Immutable and reference-counted.
 *
 * A state knows each copy of a group by its number, so that husband#2 stays husband#2 through a
 * solution. The searches do not: to them, states that differ only by swapping interchangeable
 * copies are one, and the canonical state stands for them all. Neighbouring copies that are
 * placed alike share a run, so a thousand couples take a few runs. */

#pragma once

#include "fm-move.h"

G_BEGIN_DECLS

/* Where one member of one copy is. */
typedef struct
{
  guint32 at[FM_MAX_PLACES]; /* how many at each place; together, the member's size */
  guint32 trips;             /* used so far; 0 for an actor without max-trips */
} FmSpread;

typedef struct
{
  guint group;
  guint first_copy;
  guint n_copies;
  const FmSpread *spreads; /* one for each member of the group */
} FmRun;

typedef struct
{
  FmPuzzle *puzzle;
  guint boat;
  guint turn;
  const gint64
      *previous;     /* by the puzzle's remembered; NULL if it has none, or before a crossing */
  const FmRun *runs; /* by group, then copy; they cover every copy */
  guint n_runs;
} FmState;

/* Copies everything that @fields points to. Its runs' first_copy is worked out here, and runs of
 * no copies are dropped. */
FmState *fm_state_new (const FmState *fields);
FmState *fm_state_new_start (FmPuzzle *puzzle);
FmState *fm_state_ref (FmState *self);
void fm_state_unref (FmState *self);

/* The same state with each group's interchangeable copies sorted, those with more at an earlier
 * place first, so that no two runs are alike. In a distinct puzzle, @self again. */
FmState *fm_state_to_canonical (FmState *self);
/* Whether the searches see them as one state. */
gboolean fm_state_equal (const FmState *a, const FmState *b);

const FmSpread *fm_state_get_spread (const FmState *self, guint member, guint copy);
guint64 fm_state_count (const FmState *self, guint actor, guint place);
/* In all of its runs. */
gsize fm_state_count_spreads (const FmState *self);
/* The bytes that it takes, for those who count memory. */
gsize fm_state_get_size (const FmState *self);

/* Whether those of @seat are at the boat's place. */
gboolean fm_state_has_seat (const FmState *self, const FmSeat *seat);
/* Whether @move starts at the boat's place, with everybody in its crew there. */
gboolean fm_state_has_crew (const FmState *self, const FmMove *move);
/* The state after @move, which may break any rule or limit so long as the state has its crew. */
FmState *fm_state_apply (const FmState *self, const FmMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmState, fm_state_unref)

G_END_DECLS
