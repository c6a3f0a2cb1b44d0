/* Keeps what the user works on in view. Each widget lies within a GtkViewport. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Scrolls to @widget once it has been laid out; to its top, if it is too tall. */
void fm_scrolling_reveal (GtkWidget *widget);
/* Scrolls to the focus from now on. A viewport's own way also chases it into popovers, and so
 * moves the page under a drop-down. */
void fm_scrolling_follow_focus (GtkViewport *viewport);

G_END_DECLS
