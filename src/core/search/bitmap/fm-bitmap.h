/* Breadth-first search over a bitmap of all states, for the fewest crossings in a dense space. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

typedef struct FmBitmap FmBitmap;

/* NULL if the puzzle does not suit it. Allocates nothing large. */
FmBitmap *fm_bitmap_new (FmQuery *query, FmStrategies strategies, FmBudget *budget);
void fm_bitmap_free (FmBitmap *self);

/* The start must be safe. NULL if there is no solution, or the budget has stopped. */
FmPath *fm_bitmap_solve (FmBitmap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmBitmap, fm_bitmap_free)

G_END_DECLS
