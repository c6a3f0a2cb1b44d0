/* Small random puzzles over the whole language. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* The text of a puzzle that reads without a problem, and that is small enough for the plain solver
 * even when it is distinct. Most take several crossings; some are unsolvable or trivial. */
char *fm_random_puzzle (GRand *rand);
/* The same, with the additions of format 2, which that leaves out. */
char *fm_random_puzzle_with_additions (GRand *rand);

G_END_DECLS
