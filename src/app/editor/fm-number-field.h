/* A constant, between − and +. One that follows a parameter shows the parameter's name, and
 * stepping it changes the parameter.
 *
 * Actions: number.step(BY), number.link::NAME, number.new-parameter, number.unlink,
 * number.edit-formula and number.clear. */

#pragma once

#include "fm-typed-field.h"

G_BEGIN_DECLS

#define FM_TYPE_NUMBER_FIELD (fm_number_field_get_type ())
G_DECLARE_FINAL_TYPE (FmNumberField, fm_number_field, FM, NUMBER_FIELD, FmTypedField)

G_END_DECLS
