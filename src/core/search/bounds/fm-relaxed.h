/* The distances to the goal in a relaxed and merged puzzle. A solution of the puzzle is one of
 * that too, so it costs no less. */

#pragma once

#include "fm-cost.h"
#include "fm-limits.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct FmRelaxed FmRelaxed;

/* NULL if relaxing makes the puzzle no smaller. */
FmRelaxed *fm_relaxed_new (FmQuery *query, gsize max_memory);
void fm_relaxed_free (FmRelaxed *self);

/* Does a little more of the search, and adds that to @work. FALSE once there is no more to do. */
gboolean fm_relaxed_advance (FmRelaxed *self, guint64 *work);
/* Whether it has its distances. It has none if the relaxed puzzle has proved too large. */
gboolean fm_relaxed_is_ready (const FmRelaxed *self);
/* No cost for a state that the start does not lead to. */
FmCost fm_relaxed_estimate (FmRelaxed *self, const FmState *state);

G_END_DECLS
