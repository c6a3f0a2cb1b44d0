/* A list model that holds nothing but its length, however great. Its items are blank objects, made
 * when asked for: a row knows what to show by its position. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_TYPE_ROWS (fm_rows_get_type ())
G_DECLARE_FINAL_TYPE (FmRows, fm_rows, FM, ROWS, GObject)

/* Replaces every item. A long list begins with @n_first, and fills by half as many a frame, so that
 * its rows stall none. */
void fm_rows_reset (FmRows *self, guint length, guint n_first);
/* The same, but those of the first that it has are kept, and their rows are not bound anew. */
void fm_rows_resize (FmRows *self, guint length, guint n_first);
/* From now on it fills only as far as is about to be seen, for a list that is often replaced. */
void fm_rows_follow (FmRows *self, GtkAdjustment *scrolling);
/* Fills it at once, if it has not yet reached @position. */
void fm_rows_require (FmRows *self, guint position);

G_END_DECLS
