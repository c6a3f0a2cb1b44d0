/* How far a state is from the goal of a query. */

#pragma once

#include "fm-query.h"

G_BEGIN_DECLS

/* The fewest individuals who would have to move for everybody to be where @query asks. */
guint64 fm_count_misplaced (const FmQuery *query, const FmState *state);

G_END_DECLS
