/* Finds the actors and the parties that a puzzle cannot tell apart. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* A puzzle to search, without its words, in which the first of each kind has the others' numbers
 * and they have none. Actors and parties keep their indexes. Fills @leaders with the actor that
 * stands for each. */
FmPuzzle *fm_merge_actors (const FmPuzzle *puzzle, guint *leaders);

G_END_DECLS
