/* Charts as many states as it can, wherever they lie, to show that a puzzle has many. A flood meets
 * each state again and again from its neighbours; the scout keeps to new ground. */

#pragma once

#include "fm-chart.h"

G_BEGIN_DECLS

typedef struct FmScout FmScout;

FmScout *fm_scout_new (FmChart *chart);
void fm_scout_free (FmScout *self);

/* Tries one more move. */
void fm_scout_step (FmScout *self);
/* What each state that it found has taken; 0 until it has had a fair try. */
guint64 fm_scout_get_work_per_state (const FmScout *self);

G_END_DECLS
