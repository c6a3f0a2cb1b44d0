/* What each part of a scene is painted with. It borrows all of these. */

#pragma once

#include "fm-palette.h"
#include "fm-scene-layout.h"
#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

typedef struct
{
  const FmSceneLayout *layout;
  const FmPalette *palette;
  FmSpriteCache *sprites;
  FmTypesetter *typesetter;
} FmSceneKit;

void fm_scene_kit_reset_pen (cairo_t *cr);
/* Fills the path, and outlines it like the sprites. */
void fm_scene_kit_fill (const FmSceneKit *self, cairo_t *cr, FmColor color);
/* A few words on a slip of paper, at most @room wide. */
void fm_scene_kit_paint_label (const FmSceneKit *self, cairo_t *cr, FmPoint center, double room,
                               const char *text);

G_END_DECLS
