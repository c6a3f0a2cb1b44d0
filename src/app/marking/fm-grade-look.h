/* How the window shows a mark. */

#pragma once

#include <gtk/gtk.h>

#include "fm-verify.h"

G_BEGIN_DECLS

/* "Optimal", "Step 3 breaks rule 1" */
char *fm_mark_write_heading (const FmMark *mark);
/* @mark may be NULL, for none yet. */
void fm_image_show_mark (GtkImage *image, const FmMark *mark);
/* The style class of its colour. */
const char *fm_grade_get_style (FmGrade grade);

G_END_DECLS
