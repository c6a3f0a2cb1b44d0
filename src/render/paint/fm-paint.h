/* The colours, shapes and strokes that every painter draws with. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

/* In both, @t runs from 0 to 1. */
FmColor fm_color_mix (FmColor a, FmColor b, double t);
FmColor fm_color_ramp (const FmColor stops[3], double t);

/* Each adds to the path. */
void fm_trace_ellipse (cairo_t *cr, FmPoint center, double x_radius, double y_radius);
/* The corners take at most half of the shorter side. */
void fm_trace_rounded (cairo_t *cr, FmBox box, double radius);
/* Continues the path smoothly through @points, and back round to the first if it @is_loop. */
void fm_trace_spline (cairo_t *cr, const FmPoint *points, guint n_points, gboolean is_loop);

void fm_fill (cairo_t *cr, FmColor color, double alpha);
void fm_stroke (cairo_t *cr, FmColor color, double alpha, double width);
void fm_set_gradient (cairo_t *cr, const FmColor colors[2], double top, double bottom);
void fm_set_ramp (cairo_t *cr, const FmColor stops[3], double left, double right);
void fm_paint_glow (cairo_t *cr, FmPoint center, double radius, FmColor color, double alpha);
/* @color is solid at the top of @box and clear at its bottom, which may lie above the top. */
void fm_paint_fade (cairo_t *cr, FmBox box, FmColor color);

G_END_DECLS
