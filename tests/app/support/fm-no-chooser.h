/* Stands in for the desktop's file chooser, which leads out of a test's own folder, and which in
 * GTK 4.8 leaks even if it is never shown. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, each chooser is cancelled a moment after it is asked for, and never appears. */
void fm_no_chooser_install (void);

G_END_DECLS
