/* Clears away the uses of names that an edit has removed. */

#pragma once

#include "fm-edit.h"
#include "fm-name-index.h"

G_BEGIN_DECLS

/* @before is the glossary from before the removal. Returns the guint indices of the rules that
 * went. */
GArray *fm_remove_references (FmEdit *self, const FmNameIndex *before);

G_END_DECLS
