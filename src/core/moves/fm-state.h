/* Where the boats are and who is where, between crossings. Immutable and reference-counted.
 *
 * A state knows each copy of a group by its number, so that husband#2 stays husband#2 through a
 * solution. The searches do not: to them, states that differ only by swapping interchangeable
 * copies are one, and the canonical state stands for them all. Neighbouring copies that are
 * placed alike share a run, so a thousand couples take a few runs. */

#pragma once

#include "fm-census.h"
#include "fm-move.h"

G_BEGIN_DECLS

typedef struct
{
  FmPuzzle *puzzle;
  guint boats[FM_MAX_BOATS]; /* the place of each; 0 beyond the puzzle's */
  guint turn;
  const gint64
      *previous;     /* by the puzzle's remembered; NULL if it has none, or before a crossing */
  const FmRun *runs; /* by group, then copy; they cover every copy */
  guint n_runs;
  gint64 elapsed;                    /* 0 without a deadline */
  guint32 counters[FM_MAX_COUNTERS]; /* by the puzzle's counters; 0 but for the shared ones */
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

/* What @expr comes to at all the places together, which is the site of `goal` and `most`. */
gint64 fm_state_evaluate (const FmState *self, const FmExpr *expr);
/* What `most` comes to, with that expression's decimals; 0 for a puzzle without it. */
gint64 fm_state_get_score (const FmState *self);

/* Whether those of @seat are at @place. */
gboolean fm_state_has_seat (const FmState *self, const FmSeat *seat, guint place);
/* Whether @move starts at its boat's place, with everybody in its crew there. */
gboolean fm_state_has_crew (const FmState *self, const FmMove *move);
/* The state after @move, which may break any rule or limit so long as the state has its crew. A
 * counter then stops at the end of its range, and the time elapsed goes past the deadline. */
FmState *fm_state_apply (const FmState *self, const FmMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmState, fm_state_unref)

G_END_DECLS
