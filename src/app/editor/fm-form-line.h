/* A "field" in a row's details, with its label beside it and its problems below. A "stacked" line
 * has the label above. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_LINE (fm_form_line_get_type ())
G_DECLARE_FINAL_TYPE (FmFormLine, fm_form_line, FM, FORM_LINE, FmPart)

G_END_DECLS
