/* A button for each built-in sprite, or for each of the "vessels". A button activates "action" with
 * the sprite's name after "prefix". It must lie inside a part. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_SPRITE_GRID (fm_sprite_grid_get_type ())
G_DECLARE_FINAL_TYPE (FmSpriteGrid, fm_sprite_grid, FM, SPRITE_GRID, GtkGrid)

G_END_DECLS
