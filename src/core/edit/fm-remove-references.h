/* Clears away the uses of names that an edit has removed. */

#pragma once

#include "fm-edit-names.h"

G_BEGIN_DECLS

/* An array of FmLoss. A loss that repeats the last one is not added. */
GArray *fm_losses_new (void);
void fm_losses_add (GArray *losses, FmLossKind kind, const char *path, const char *name,
                    guint rule);

/* @before is the index from before the removal. Adds what it changes to @losses. */
void fm_remove_references (FmEdit *self, const FmNameIndex *before, GArray *losses);

G_END_DECLS
