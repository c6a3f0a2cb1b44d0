/* The puzzles of the collection in play, with their stars. Each activates win.level. */

#pragma once

#include <gtk/gtk.h>

#include "fm-levels.h"

G_BEGIN_DECLS

/* A popover. */
GtkWidget *fm_level_map_new (FmLevels *levels);

G_END_DECLS
