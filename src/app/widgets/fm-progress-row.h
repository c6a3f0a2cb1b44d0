/* What a dialog is working on, how far it is, and Cancel, which activates "dialog.cancel". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_TYPE_PROGRESS_ROW (fm_progress_row_get_type ())
G_DECLARE_FINAL_TYPE (FmProgressRow, fm_progress_row, FM, PROGRESS_ROW, GtkBox)

/* Both show or hide the row. */
void fm_progress_row_start (FmProgressRow *self, const char *activity);
void fm_progress_row_stop (FmProgressRow *self);
/* A @total of 0 is unknown. */
void fm_progress_row_advance (FmProgressRow *self, guint64 done, guint64 total);

G_END_DECLS
