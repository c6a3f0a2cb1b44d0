/* A `keep` rule as the `never` rule that means the same. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

/* Rewrites the rule at @path, and leaves its other keys alone. It refuses while the puzzle has
 * problems, and where no expression can say it. */
void fm_edit_spell_out_rule (FmEdit *self, const char *path);

G_END_DECLS
