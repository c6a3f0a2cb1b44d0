/* Renames as the form does, which leaves nobody without the picture that they had. */

#pragma once

#include "fm-form-model.h"

G_BEGIN_DECLS

/* @edit has just begun at the outline of @model, whose @declaration it is. */
void fm_renaming_make (FmEdit *edit, FmFormModel *model, const FmDeclaration *declaration,
                       const char *name);

G_END_DECLS
