/* One actor, rule or the like: a "header" of fields that opens to the rest, and a "body" that is
 * always in sight. "details" names the layout of the rest, which is built only while it is open;
 * "" opens to nothing but the buttons of a list's item.
 *
 * Actions: row.close, row.remove, row.duplicate, row.spell-out, row.move-up and row.move-down. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_ROW (fm_form_row_get_type ())
G_DECLARE_FINAL_TYPE (FmFormRow, fm_form_row, FM, FORM_ROW, FmPart)

gboolean fm_form_row_get_open (FmFormRow *self);
void fm_form_row_set_open (FmFormRow *self, gboolean open);
/* The line that holds the header; and the body, or NULL. */
GtkWidget *fm_form_row_get_top (FmFormRow *self);
GtkWidget *fm_form_row_get_body (FmFormRow *self);
/* The row that has the focus is the selected one. */
void fm_form_row_select (FmFormRow *self);

G_END_DECLS
