/* All of a scene that never moves, at one time of day. It is drawn once and kept: as a bitmap, or
 * for vector formats as a recording. */

#pragma once

#include "fm-scene-kit.h"

G_BEGIN_DECLS

typedef struct
{
  const FmSceneKit *kit;
  gboolean has_sky;

  /* Private. */
  cairo_surface_t *bitmap;
  double bitmap_scale;
  cairo_surface_t *recording;
} FmBackdrop;

void fm_backdrop_clear (FmBackdrop *self);
/* Afresh, and without keeping it. */
void fm_backdrop_draw (const FmBackdrop *self, cairo_t *cr);
void fm_backdrop_paint (FmBackdrop *self, cairo_t *cr, double alpha);

G_END_DECLS
