/* Joins rules that say the same thing of different actors or parties. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Rewrites the rules of a puzzle that is not yet shared. It leaves their old expressions alone, and
 * the new ones are the caller's. The same sites break some rule as before, but the rules' numbers
 * and words mean nothing afterwards. */
void fm_merge_rules (FmPuzzle *puzzle);

G_END_DECLS
