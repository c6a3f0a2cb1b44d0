/* A depth-first search for a solution that costs just what the chart says the start does. Where
 * there is none, it leaves that cost higher. It goes a step at a time, and several may share a
 * chart. */

#pragma once

#include "fm-chart.h"
#include "fm-path.h"

G_BEGIN_DECLS

typedef struct FmDescent FmDescent;

typedef enum
{
  FM_DESCENT_IN_ORDER, /* finds the first solution */
  FM_DESCENT_ROVING,   /* tries the likeliest crews first, and starts afresh where it is stuck */
} FmDescentKind;

FmDescent *fm_descent_new (FmChart *chart, FmDescentKind kind);
void fm_descent_free (FmDescent *self);

/* Tries one more move. Returns whether it is at a goal. The start's cost must be finite. */
gboolean fm_descent_step (FmDescent *self);
/* Makes it begin again as if it were new. */
void fm_descent_abandon (FmDescent *self);
/* The way to that goal. NULL once @budget, which pays for it, has stopped. */
FmPath *fm_descent_make_path (FmDescent *self, FmBudget *budget);

G_END_DECLS
