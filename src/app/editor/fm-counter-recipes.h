/* Counters by what they are for, each with the changes that make it work. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

/* @recipe is "fuel", "tiredness", "spreading", "score" or "counter". A limit begins where a
 * solution of @n_crossings still keeps to it. */
void fm_counter_recipes_add (FmEdit *edit, const char *recipe, guint n_crossings);
/* One more change, to the last counter. */
void fm_counter_recipes_add_change (FmEdit *edit);

G_END_DECLS
