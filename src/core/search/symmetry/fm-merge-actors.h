/* Finds the actors and the parties that a puzzle cannot tell apart. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* A puzzle to search, in which the first of each kind has the others' numbers and they have none.
 * Actors and parties keep their indexes, and all else is borrowed from @puzzle. Fills @leaders with
 * the actor that stands for each. */
FmPuzzle *fm_merge_actors (const FmPuzzle *puzzle, guint *leaders);
/* Drops the last reference to it, which fm_puzzle_unref() must not. */
void fm_merge_actors_free (FmPuzzle *merged);

G_END_DECLS
