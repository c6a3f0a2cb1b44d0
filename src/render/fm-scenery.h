/* The colours of the landscape, and the things that grow in it or hang over it. A prop stands on
 * @foot, and is about @size high. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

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

/* Paths. */
void fm_trace_ellipse (cairo_t *cr, FmPoint center, double x_radius, double y_radius);
void fm_trace_rounded (cairo_t *cr, FmBox box, double radius);
/* Continues the path smoothly through @points, and back round to the first if it @is_loop. */
void fm_trace_spline (cairo_t *cr, const FmPoint *points, guint n_points, gboolean is_loop);

void fm_fill (cairo_t *cr, FmColor color, double alpha);
void fm_stroke (cairo_t *cr, FmColor color, double alpha, double width);
void fm_set_gradient (cairo_t *cr, const FmColor colors[2], double top, double bottom);
void fm_paint_glow (cairo_t *cr, FmPoint center, double radius, FmColor color, double alpha);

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
