/* Judges the 64 states of a bitmap's word together. */

#pragma once

#include "fm-packing.h"

G_BEGIN_DECLS

typedef struct FmBitmapRules FmBitmapRules;

/* @lanes holds the placement of the low units for each bit of a word. It borrows both. */
FmBitmapRules *fm_bitmap_rules_new (const FmPacking *packing, const FmUnpacked *lanes,
                                    guint64 real);
void fm_bitmap_rules_free (FmBitmapRules *self);

/* The bits of the states that break a rule, in the word whose high units and boat are as in @word.
 * It may stop the budget. */
guint64 fm_bitmap_rules_find_unsafe (FmBitmapRules *self, const FmUnpacked *word);

G_END_DECLS
