/* What has been built in a scene: jetties, signs, the marks of the routes, and the vessel. */

#pragma once

#include "fm-scene-frame.h"
#include "fm-scenery.h"
#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

/* It borrows all of these. */
typedef struct
{
  const FmSceneLayout *layout;
  const FmPalette *palette;
  FmSpriteCache *sprites;
  FmTypesetter *typesetter;
} FmJetties;

/* All that never moves. */
void fm_jetties_paint (const FmJetties *self, cairo_t *cr);
/* The parts of the vessel that lie behind its crew, and those before it. */
void fm_jetties_paint_behind (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame);
void fm_jetties_paint_before (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame);

FmSprite *fm_jetties_get_sprite (const FmJetties *self);
/* The board that has a place's name on it. */
FmBox fm_jetties_get_sign (const FmJetties *self, guint place);

G_END_DECLS
