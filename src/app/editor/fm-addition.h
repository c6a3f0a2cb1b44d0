/* What the form's Add buttons write: something that works as it is, to be changed from there. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

/* Adds to the list at @path, and returns the new item's index. @recipe is "actor", "sprite:NAME",
 * "party", "tag", "value", "place", "route", "boat", "change", "parameter", the key of a kind of
 * rule, or one for a counter, which is made to suit a solution of @n_crossings. */
guint fm_addition_make (FmEdit *edit, const char *path, const char *recipe, guint n_crossings);
/* Adds a parameter, and returns its name. */
char *fm_addition_make_parameter (FmEdit *edit, gint64 value);

G_END_DECLS
