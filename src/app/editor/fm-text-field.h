/* One line of text. If it declares a name, changing it renames all its uses. */

#pragma once

#include "fm-typed-field.h"

G_BEGIN_DECLS

#define FM_TYPE_TEXT_FIELD (fm_text_field_get_type ())
G_DECLARE_FINAL_TYPE (FmTextField, fm_text_field, FM, TEXT_FIELD, FmTypedField)

G_END_DECLS
