/* Runs one row of the table of strategies by itself, however small the puzzle. */

#pragma once

#include "fm-solve.h"
#include "fm-strategies.h"

G_BEGIN_DECLS

const FmStrategy *fm_test_find_strategy (const char *name);
/* NULL if it does not apply. A space is made as @is_sparse says. A short cut's smaller puzzle goes
 * to the general space if @is_sparse, and otherwise to the first other row that applies. */
FmResult *fm_test_solve_by (const FmStrategy *strategy, gboolean is_sparse, FmQuery *query,
                            const FmLimits *limits);

G_END_DECLS
