/* One puzzle of a collection's page. */

#pragma once

#include "fm-collection.h"
#include "fm-thumbnails.h"

G_BEGIN_DECLS

/* It activates "collection.open" and "collection.trash" with its @index, and "collection.move"
 * with that and where it is to go, from its buttons and when another is dropped on it. */
GtkWidget *fm_puzzle_row_new (const FmCollection *collection, guint index,
                              FmThumbnails *thumbnails);
/* Of the button that moves it up or down; or of the row, where it can go no further. */
void fm_puzzle_row_take_focus (GtkWidget *row, gboolean is_up);

G_END_DECLS
