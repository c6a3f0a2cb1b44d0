#include "fm-scenery.h"

/* Sizes above the horizon follow the height of the sky, up to a point. */
typedef struct
{
  cairo_t *cr;
  const FmPalette *palette;
  double width;
  double horizon;
  double unit;
} Sky;

/* The height of the tallest mountain. */
static double
get_relief (const Sky *self)
{
  return MIN (0.7 * self->horizon, 100 * self->unit);
}

static void
paint_stars (const Sky *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  const guint n_stars = (guint) MIN (400, self->width * self->horizon / pow (30 * self->unit, 2));

  for (guint i = 0; i < n_stars; i++)
    {
      const double x = g_rand_double (rand) * self->width;
      const double y = g_rand_double (rand) * self->horizon;
      const double radius = (0.45 + pow (g_rand_double (rand), 4)) * self->unit;

      fm_trace_ellipse (self->cr, (FmPoint){ x, y }, radius, radius);
      fm_fill (self->cr, 0xfff7dc, 0.95 - 0.75 * y / self->horizon);
    }
}

static void
paint_sun_or_moon (const Sky *self)
{
  static const double craters[][3] = { { -0.3, -0.3, 0.22 },
                                       { 0.35, 0.1, 0.16 },
                                       { -0.1, 0.48, 0.13 } };
  const double radius = MIN (17 * self->unit, 0.19 * self->horizon);
  const FmPoint center = { 0.545 * self->width, 0.36 * self->horizon };
  const gboolean is_night = self->palette->is_night;

  fm_paint_glow (self->cr, center, 5 * radius, is_night ? 0xb9c6ff : 0xfff8d0,
                 is_night ? 0.4 : 0.9);
  fm_trace_ellipse (self->cr, center, 1.3 * radius, 1.3 * radius);
  fm_fill (self->cr, 0xfff8d8, is_night ? 0.1 : 0.5);
  fm_trace_ellipse (self->cr, center, radius, radius);
  fm_fill (self->cr, is_night ? 0xf8f3da : 0xffe27a, 1);
  for (guint i = 0; is_night && i < G_N_ELEMENTS (craters); i++)
    fm_trace_ellipse (
        self->cr, (FmPoint){ center.x + craters[i][0] * radius, center.y + craters[i][1] * radius },
        craters[i][2] * radius, craters[i][2] * radius);
  fm_fill (self->cr, 0xdcd8c4, 1);
}

static void
paint_cloud (const Sky *self, double x, double y, double size)
{
  cairo_t *cr = self->cr;
  const double scale = size * MIN (self->unit, self->horizon / 95);

  cairo_save (cr);
  cairo_translate (cr, x * self->width, y * self->horizon);
  cairo_scale (cr, scale, scale);
  fm_trace_rounded (cr, (FmBox){ -42, -13, 42, 0 }, 6.5);
  fm_trace_ellipse (cr, (FmPoint){ -19, -12 }, 12, 11);
  fm_trace_ellipse (cr, (FmPoint){ 0, -17 }, 16, 15);
  fm_trace_ellipse (cr, (FmPoint){ 21, -11 }, 11, 10);
  fm_fill (cr, self->palette->cloud, self->palette->is_night ? 0.5 : 0.92);
  cairo_restore (cr);
}

/* The side away from the sun is in shade, and the tall ones have snow. */
static void
paint_mountain (const Sky *self, double x, double height)
{
  static const FmPoint snow[] = { { 0, -1 },        { 0.42, -0.72 },  { 0.22, -0.77 },
                                  { 0.1, -0.66 },   { -0.06, -0.76 }, { -0.24, -0.68 },
                                  { -0.405, -0.73 } };
  cairo_t *cr = self->cr;
  const double away = x < 0.545 ? -1 : 1;

  cairo_save (cr);
  cairo_translate (cr, x * self->width, self->horizon);
  cairo_scale (cr, away * height * get_relief (self), height * get_relief (self));
  cairo_move_to (cr, -1.5, 0);
  cairo_line_to (cr, 0, -1);
  cairo_line_to (cr, 1.5, 0);
  fm_fill (cr, self->palette->mountain[0], 1);
  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, 0.12, -0.6);
  cairo_line_to (cr, -0.04, -0.4);
  cairo_line_to (cr, 0.3, 0);
  cairo_line_to (cr, 1.5, 0);
  fm_fill (cr, self->palette->mountain[1], 1);
  for (guint i = 0; height > 0.75 && i < G_N_ELEMENTS (snow); i++)
    cairo_line_to (cr, snow[i].x, snow[i].y);
  fm_fill (cr, self->palette->foam, self->palette->is_night ? 0.3 : 0.8);
  cairo_restore (cr);
}

static void
paint_ridge (const Sky *self, const double heights[9], FmColor color)
{
  FmPoint ridge[9];

  for (guint i = 0; i < G_N_ELEMENTS (ridge); i++)
    ridge[i] = (FmPoint){ self->width * i / 8, self->horizon - heights[i] * get_relief (self) };
  cairo_move_to (self->cr, 0, self->horizon + 1);
  fm_trace_spline (self->cr, ridge, G_N_ELEMENTS (ridge), FALSE);
  cairo_line_to (self->cr, self->width, self->horizon + 1);
  fm_fill (self->cr, color, 1);
}

void
fm_paint_sky (cairo_t *cr, const FmPalette *palette, double width, double horizon, double unit)
{
  const Sky sky = { cr, palette, width, horizon, unit };

  fm_set_gradient (cr, palette->sky, 0, horizon);
  cairo_rectangle (cr, 0, 0, width, horizon + 1);
  cairo_fill (cr);
  if (palette->is_night)
    paint_stars (&sky);
  paint_sun_or_moon (&sky);
  paint_cloud (&sky, 0.09, 0.33, 0.85);
  paint_cloud (&sky, 0.39, 0.36, 0.7);
  paint_cloud (&sky, 0.66, 0.27, 0.5);
  paint_cloud (&sky, 0.9, 0.37, 0.95);
}

void
fm_paint_hills (cairo_t *cr, const FmPalette *palette, double width, double horizon, double unit)
{
  static const double mountains[][2] = { { 0.05, 0.7 },  { 0.33, 0.72 }, { 0.2, 1 },
                                         { 0.44, 0.45 }, { 0.66, 0.58 }, { 0.92, 0.7 },
                                         { 0.79, 0.92 } };
  static const double far_hills[] = { 0.3, 0.42, 0.27, 0.3, 0.13, 0.2, 0.38, 0.3, 0.44 };
  static const double near_hills[] = { 0.34, 0.2, 0.24, 0.1, 0.01, 0.07, 0.15, 0.28, 0.2 };
  const Sky sky = { cr, palette, width, horizon, unit };

  for (guint i = 0; i < G_N_ELEMENTS (mountains); i++)
    paint_mountain (&sky, mountains[i][0], mountains[i][1]);
  paint_ridge (&sky, far_hills, palette->hill[0]);
  paint_ridge (&sky, near_hills, palette->hill[1]);
}
