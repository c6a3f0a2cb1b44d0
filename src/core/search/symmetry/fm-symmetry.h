/* Solves a smaller puzzle with the same optimum, in which those whom the rules cannot tell apart
 * are copies of one actor or party, whatever their names and wherever they start. */

#pragma once

#include "fm-strategy.h"

G_BEGIN_DECLS

gboolean fm_symmetry_is_worthwhile (FmQuery *query, FmBudget *budget);
FmAttempt fm_symmetry_solve (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget);

G_END_DECLS
