/* Merges the actors and parties that a puzzle cannot tell apart, and the rules that say the same
 * thing of them. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* A puzzle to search, in which the first of each kind has the others' numbers and they have none.
 * Actors and parties keep their indexes, and all else is borrowed from @puzzle. Fills @leaders with
 * the actor that stands for each. */
FmPuzzle *fm_merge_actors (const FmPuzzle *puzzle, guint *leaders);
/* Drops the last reference to it, which fm_puzzle_unref() must not. */
void fm_merge_actors_free (FmPuzzle *merged);

/* Rewrites the rules of a puzzle that is not yet shared. It leaves their old expressions alone, and
 * the new ones are the caller's. The same sites break some rule as before, but the rules' numbers
 * and words mean nothing afterwards. */
void fm_merge_rules (FmPuzzle *puzzle);

G_END_DECLS
