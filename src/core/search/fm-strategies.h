/* The table of strategies. */

#pragma once

#include "fm-strategy.h"

G_BEGIN_DECLS

/* In order of preference, up to a row without a name. */
extern const FmStrategy fm_strategies[];

/* The first space that suits the puzzle. The arguments are those of an FmStrategy's new_space. */
FmSpace *fm_strategies_new_space (FmQuery *query, FmSteps steps, gboolean is_sparse,
                                  FmBudget *budget);

G_END_DECLS
