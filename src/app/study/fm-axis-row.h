/* Chooses one axis of a sweep, and its range. Emits "changed". */

#pragma once

#include <gtk/gtk.h>

#include "fm-axis.h"

G_BEGIN_DECLS

#define FM_TYPE_AXIS_ROW (fm_axis_row_get_type ())
G_DECLARE_FINAL_TYPE (FmAxisRow, fm_axis_row, FM, AXIS_ROW, GtkBox)

/* @axes is an array of FmAxis. A row that @is_optional offers none at all too. */
void fm_axis_row_set_choices (FmAxisRow *self, GArray *axes, gboolean is_optional);
/* Shows the choice with the path of @axis, at its range; FALSE if there is none. */
gboolean fm_axis_row_set_axis (FmAxisRow *self, const FmAxis *axis);
/* The @axis borrows from the choices. FALSE if none is chosen. */
gboolean fm_axis_row_get_axis (FmAxisRow *self, FmAxis *axis);

G_END_DECLS
