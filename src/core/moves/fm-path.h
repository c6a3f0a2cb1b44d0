/* A start and the moves from it: a solution, a typed answer or a game in play. It keeps few
 * states and replays the rest. Reference-counted, and immutable once it is shared. */

#pragma once

#include "fm-budget.h"
#include "fm-state.h"

G_BEGIN_DECLS

typedef struct FmPath FmPath;

FmPath *fm_path_new (FmState *start);
/* A new path with the first @n_moves of @self. */
FmPath *fm_path_new_prefix (const FmPath *self, guint n_moves);
FmPath *fm_path_ref (FmPath *self);
void fm_path_unref (FmPath *self);

/* The last state must have the crew; the move may break a rule. */
void fm_path_append (FmPath *self, FmMove *move);
/* Appends the move that fm_judge_find_move() finds to @next, which some crew must lead to, and
 * lends it. */
FmMove *fm_path_append_move_to (FmPath *self, const FmState *next);

/* The same, for a search that has the crossing's @time at hand and so saves the replay. It gives
 * the state @after the move where fm_path_wants_state() says so, and otherwise NULL. */
void fm_path_append_known (FmPath *self, FmMove *move, gint64 time, FmState *after);
gboolean fm_path_wants_state (const FmPath *self);

/* The bytes that it takes, but for the moves that fm_path_append_known() shares. */
gsize fm_path_get_size (const FmPath *self);
/* Takes from @budget what the path has grown by since the last call. FALSE once that has stopped.
 */
gboolean fm_path_pay (FmPath *self, FmBudget *budget);

FmPuzzle *fm_path_get_puzzle (const FmPath *self);
guint fm_path_get_length (const FmPath *self);
/* The move that leaves the state at @step. */
FmMove *fm_path_get_move (const FmPath *self, guint step);
/* The state after @step moves, from 0 to the length. */
FmState *fm_path_dup_state (const FmPath *self, guint step);
/* The time that the first @step moves take, or G_MAXINT64 if that is more. */
gint64 fm_path_get_elapsed (const FmPath *self, guint step);
/* That of its last state. */
gint64 fm_path_get_score (const FmPath *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPath, fm_path_unref)

G_END_DECLS
