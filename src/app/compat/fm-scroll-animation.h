/* GTK 4.8 animates scrolling, and warns if the content changes under it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call this before a list's rows are replaced. It stops scrolling until the new ones are laid out.
 */
void fm_hold_list_still (GtkListView *list);
/* Call this before a source view is drawn. It highlights lines as it draws them, which can resize
 * the text, and a scrollbar that hears of that in mid-frame warns, and goes undrawn. */
void fm_hold_scrollbars_still (GtkScrollable *view);
/* Has every view stop scrolling when it is hidden. Call it once. */
void fm_stop_scrolling_on_unmap (void);

G_END_DECLS
