/* The puzzles of the collection in play, with their stars. Each activates win.level. */

#pragma once

#include <gtk/gtk.h>

#include "fm-levels.h"

G_BEGIN_DECLS

/* Gives @button a popover, which is filled afresh each time that it opens. */
void fm_level_map_attach (GtkMenuButton *button, FmLevels *levels);
/* A button with the number and the stars of a @level, and no action yet. */
GtkWidget *fm_level_button_new (FmLevels *levels, const FmCollection *collection, guint level,
                                int star_size);

G_END_DECLS
