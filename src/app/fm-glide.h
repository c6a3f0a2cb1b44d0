/* GTK 4.8 animates scrolling, and warns if the content changes under it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call this before a list loses rows, or it would go on scrolling to where they were. */
void fm_stop_gliding (gpointer scrollable);
/* Has every view do so when it is hidden. Call it once. */
void fm_stop_gliding_on_unmap (void);

G_END_DECLS
