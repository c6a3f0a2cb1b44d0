/* Text that wraps. An expression also completes names. */

#pragma once

#include "fm-typed-field.h"

G_BEGIN_DECLS

#define FM_TYPE_LONG_FIELD (fm_long_field_get_type ())
G_DECLARE_FINAL_TYPE (FmLongField, fm_long_field, FM, LONG_FIELD, FmTypedField)

G_END_DECLS
