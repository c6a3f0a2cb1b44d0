#include "fm-paint.h"

/* In monochrome, what lies between stays grey, so that white can still be read on it. */
#define DARKEST_GREY 0.25
#define LIGHTEST_GREY 0.65

static const cairo_user_data_key_t monochrome_key;

gboolean
fm_is_monochrome (cairo_t *cr)
{
  return cairo_get_user_data (cr, &monochrome_key) != NULL;
}

gboolean
fm_set_monochrome (cairo_t *cr, gboolean is_monochrome)
{
  const gboolean was = fm_is_monochrome (cr);

  cairo_set_user_data (cr, &monochrome_key, is_monochrome ? cr : NULL, NULL);
  return was;
}

void
fm_set_color (cairo_t *cr, FmColor color, double alpha)
{
  const double red = (color >> 16 & 0xff) / 255.0;
  const double green = (color >> 8 & 0xff) / 255.0;
  const double blue = (color & 0xff) / 255.0;
  const double luma = 0.3 * red + 0.59 * green + 0.11 * blue;
  const double grey = luma < DARKEST_GREY || luma > LIGHTEST_GREY ? round (luma) : luma;

  if (fm_is_monochrome (cr))
    cairo_set_source_rgba (cr, grey, grey, grey, alpha);
  else
    cairo_set_source_rgba (cr, red, green, blue, alpha);
}

FmColor
fm_color_mix (FmColor a, FmColor b, double t)
{
  FmColor mixed = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (FmColor) lround ((a >> shift & 0xff) * (1 - t) + (b >> shift & 0xff) * t) << shift;
  return mixed;
}

FmColor
fm_color_ramp (const FmColor stops[3], double t)
{
  return t < 0.5 ? fm_color_mix (stops[0], stops[1], 2 * t)
                 : fm_color_mix (stops[1], stops[2], 2 * t - 1);
}

void
fm_trace_ellipse (cairo_t *cr, FmPoint center, double x_radius, double y_radius)
{
  if (x_radius <= 0 || y_radius <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, 1, y_radius / x_radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, x_radius, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
fm_trace_rounded (cairo_t *cr, FmBox box, double radius)
{
  radius = fmin (radius, fmin (box.right - box.left, box.bottom - box.top) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.left + radius, box.top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* Catmull-Rom. */
void
fm_trace_spline (cairo_t *cr, const FmPoint *points, guint n_points, gboolean is_loop)
{
  cairo_line_to (cr, points[0].x, points[0].y);
  for (guint i = 0; i < (is_loop ? n_points : n_points - 1); i++)
    {
      const FmPoint before = points[is_loop || i > 0 ? (i + n_points - 1) % n_points : 0];
      const FmPoint from = points[i];
      const FmPoint to = points[(i + 1) % n_points];
      const FmPoint after = is_loop || i + 2 < n_points ? points[(i + 2) % n_points] : to;

      cairo_curve_to (cr, from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6,
                      to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6, to.x, to.y);
    }
}

void
fm_fill (cairo_t *cr, FmColor color, double alpha)
{
  fm_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
fm_stroke (cairo_t *cr, FmColor color, double alpha, double width)
{
  fm_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, FmColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, (color >> 16 & 0xff) / 255.0,
                                     (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0, alpha);
}

void
fm_set_gradient (cairo_t *cr, const FmColor colors[2], double top, double bottom)
{
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_linear (0, top, 0, bottom);

  add_stop (gradient, 0, colors[0], 1);
  add_stop (gradient, 1, colors[1], 1);
  cairo_set_source (cr, gradient);
}

void
fm_set_ramp (cairo_t *cr, const FmColor stops[3], double left, double right)
{
  g_autoptr (cairo_pattern_t) ramp = cairo_pattern_create_linear (left, 0, right, 0);

  for (guint i = 0; i < 3; i++)
    add_stop (ramp, i / 2.0, stops[i], 1);
  cairo_set_source (cr, ramp);
}

void
fm_paint_glow (cairo_t *cr, FmPoint center, double radius, FmColor color, double alpha)
{
  g_autoptr (cairo_pattern_t) glow =
      cairo_pattern_create_radial (center.x, center.y, 0, center.x, center.y, radius);

  add_stop (glow, 0, color, alpha);
  add_stop (glow, 0.45, color, 0.35 * alpha);
  add_stop (glow, 1, color, 0);
  cairo_set_source (cr, glow);
  fm_trace_ellipse (cr, center, radius, radius);
  cairo_fill (cr);
}

void
fm_paint_fade (cairo_t *cr, FmBox box, FmColor color)
{
  g_autoptr (cairo_pattern_t) fade = cairo_pattern_create_linear (0, box.top, 0, box.bottom);

  add_stop (fade, 0, color, 1);
  add_stop (fade, 1, color, 0);
  cairo_set_source (cr, fade);
  cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  cairo_fill (cr);
}
