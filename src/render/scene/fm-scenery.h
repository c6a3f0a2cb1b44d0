/* The colours of the landscape, and the things that grow in it or hang over it. A prop stands on
 * @foot, and is about @size high. */

#pragma once

#include "fm-paint.h"

G_BEGIN_DECLS

/* Each pair runs from far to near, or from light to shade. */
typedef struct
{
  gboolean is_night;
  FmColor sky[2];
  FmColor cloud;
  FmColor mountain[2];
  FmColor hill[2];
  FmColor water[2];
  FmColor shallows;
  FmColor foam;
  FmColor grass[2];
  FmColor sand;
  FmColor earth;
  FmColor leaves[3];
  FmColor rock[2];
  FmColor wood[3];
  FmColor shadow;
} FmPalette;

const FmPalette *fm_palette_get (gboolean is_night);

/* All that lies above the horizon, in two layers. */
void fm_paint_hills (cairo_t *cr, const FmPalette *palette, double width, double horizon,
                     double unit);
void fm_paint_sky (cairo_t *cr, const FmPalette *palette, double width, double horizon,
                   double unit);

void fm_paint_tree (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
void fm_paint_pine (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
void fm_paint_bush (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
void fm_paint_rock (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
void fm_paint_reeds (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
void fm_paint_tuft (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);
/* By night, a firefly. */
void fm_paint_flower (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);

G_END_DECLS
