/* Dragging a row to another place in its list, and an actor into or out of a party. */

#pragma once

#include "fm-form-row.h"

G_BEGIN_DECLS

void fm_row_drag_attach (FmFormRow *row, GtkWidget *handle);

G_END_DECLS
