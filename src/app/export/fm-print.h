/* Sends the pages of an export to a printer. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @sheets are as an FmExport gives them. They shrink to fit a smaller paper. */
GtkPrintOperation *fm_print_operation_new (GPtrArray *sheets, const char *title);

G_END_DECLS
