#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

/* The space that can hold any puzzle. */
FmSpace *fm_general_space_new (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget);

G_END_DECLS
