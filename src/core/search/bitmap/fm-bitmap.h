/* Breadth-first search over a bitmap of all states, for the fewest crossings in a dense space. It
 * gives the first solution. */

#pragma once

#include "fm-strategy.h"

G_BEGIN_DECLS

gboolean fm_bitmap_is_worthwhile (FmQuery *query, FmBudget *budget);
FmAttempt fm_bitmap_solve (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget);

G_END_DECLS
