/* A button for each built-in sprite. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

/* The popover of @layout with the grid at its top; for the boat's picture, a grid of the vessels. A
 * button activates @action with the sprite's name after @prefix. */
GtkWidget *fm_sprite_grid_new_popover (FmPart *part, const char *layout, const char *action,
                                       const char *prefix);

G_END_DECLS
