/* The least time that is left where a crew goes at the pace of its slowest, whatever the rules
 * say. */

#pragma once

#include "fm-cost.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct FmPace FmPace;

/* Borrows @query. NULL unless there is one rowed boat with such a trip time and few seats, and a
 * few hundred at most, all bound for one place. */
FmPace *fm_pace_new (const FmQuery *query);
void fm_pace_free (FmPace *self);

/* Adds what it took to @work. */
FmCost fm_pace_estimate (FmPace *self, const FmState *state, guint64 *work);

/* The least that any crossing of @puzzle takes. */
gint64 fm_pace_get_least (const FmPuzzle *puzzle);

G_END_DECLS
