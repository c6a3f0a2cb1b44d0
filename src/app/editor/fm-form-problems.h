/* Puts each problem on the innermost part in sight that holds its field. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

/* For the parts at or inside @root, whose outermost has the path "". */
void fm_form_problems_show (GtkWidget *root, FmFormModel *model);
/* Scrolls to where the problems of @part are told, as far as that leaves it in sight. */
void fm_form_problems_reveal (FmPart *part);

G_END_DECLS
