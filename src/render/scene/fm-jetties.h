/* What has been built on a stage: jetties, signs, the marks of the routes, and the vessel. */

#pragma once

#include "fm-scene-frame.h"
#include "fm-lettering.h"
#include "fm-scenery.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

/* It borrows all of these. */
typedef struct
{
  const FmStage *stage;
  const FmPalette *palette;
  FmSprites *sprites;
  FmLettering *lettering;
} FmHarbour;

/* All that never moves. */
void fm_harbour_paint (const FmHarbour *self, cairo_t *cr);
/* The parts of the vessel that lie behind its crew, and those before it. */
void fm_harbour_paint_behind (const FmHarbour *self, cairo_t *cr, const FmFrame *frame);
void fm_harbour_paint_before (const FmHarbour *self, cairo_t *cr, const FmFrame *frame);

FmSprite *fm_harbour_get_sprite (const FmHarbour *self);
/* The board that has a place's name on it. */
FmBox fm_harbour_get_sign (const FmHarbour *self, guint place);

G_END_DECLS
