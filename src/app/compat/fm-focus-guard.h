/* Keeps the focus out of closed popovers, where a window's shortcuts do not hear the keys. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For as long as @window lives, a popover that closes gives the focus back to whoever had it. */
void fm_focus_guard_attach (GtkWindow *window);
/* Call this before hiding @widget. GTK 4.8 leaks one that is hidden with the focus in it, if its
 * parent is hidden next. */
void fm_focus_guard_leave (GtkWidget *widget);

G_END_DECLS
