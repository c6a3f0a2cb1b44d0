/* A boolean. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_SWITCH_FIELD (fm_switch_field_get_type ())
G_DECLARE_FINAL_TYPE (FmSwitchField, fm_switch_field, FM, SWITCH_FIELD, FmPart)

G_END_DECLS
