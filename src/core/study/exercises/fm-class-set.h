/* Puzzles of one difficulty, so that each student of a class can have another. */

#pragma once

#include "fm-collection.h"
#include "fm-difficulty.h"

G_BEGIN_DECLS

typedef struct
{
  FmLevel easiest;
  FmLevel hardest;
} FmLevelRange;

/* Those @count of its items whose difficulties lie closest together, in their order. All its items
 * must be puzzles, and at least that many. */
GPtrArray *fm_class_set_choose (const FmCollection *collection, guint count, const FmLimits *limits,
                                FmLevelRange *levels);

G_END_DECLS
