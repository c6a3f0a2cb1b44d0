#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

/* The space in which a state is one number. NULL if the puzzle does not pack. */
FmSpace *fm_packed_space_new (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget);

G_END_DECLS
