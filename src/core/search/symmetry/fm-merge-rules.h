/* Joins rules that say the same thing of different actors or parties. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Rewrites the rules of a puzzle that is not yet shared, and has no words. The same sites break
 * some rule as before, but the rules' numbers mean nothing afterwards. */
void fm_merge_rules (FmPuzzle *puzzle);

G_END_DECLS
