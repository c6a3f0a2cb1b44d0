/* The faults of the About and Shortcuts windows. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Goes through all within @widget. Where the version's own button would queue toasts and crash, it
 * calls @copy_version in their place. */
void fm_mend_stock_window (GtkWidget *widget, GCallback copy_version);

G_END_DECLS
