/* All that lies above the horizon. Sizes follow the height of the sky, up to a point. */

#include "fm-land-private.h"

#define MAX_STARS 400

double
fm_sky_get_relief (const FmSceneLayout *layout)
{
  return MIN (0.7 * layout->horizon, 100 * layout->unit);
}

void
fm_sky_paint_stars (const FmLand *land, double bottom)
{
  const FmSceneLayout *layout = land->layout;
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  const guint n_stars =
      (guint) MIN (MAX_STARS, layout->width * bottom / pow (30 * layout->unit, 2));

  for (guint i = 0; i < n_stars; i++)
    {
      const double x = g_rand_double (rand) * layout->width;
      const double y = g_rand_double (rand) * bottom;
      const double radius = (0.45 + pow (g_rand_double (rand), 4)) * layout->unit;

      fm_trace_ellipse (land->cr, (FmPoint){ x, y }, radius, radius);
      fm_fill (land->cr, 0xfff7dc, 0.95 - 0.7 * y / bottom);
    }
}

static FmPoint
find_sun (const FmSceneLayout *layout)
{
  if (layout->is_upright)
    return (FmPoint){ 0.955 * layout->width, 0.09 * layout->horizon };
  return (FmPoint){ (layout->puzzle->scenery == FM_SCENERY_SPACE ? 0.93 : FM_SUN_X) * layout->width,
                    0.36 * layout->horizon };
}

/* By night, the moon. */
void
fm_sky_paint_sun (const FmLand *land)
{
  static const double craters[][3] = { { -0.3, -0.3, 0.22 },
                                       { 0.35, 0.1, 0.16 },
                                       { -0.1, 0.48, 0.13 } };
  cairo_t *cr = land->cr;
  const FmPoint center = find_sun (land->layout);
  const double radius = MIN (17 * land->layout->unit, 0.55 * center.y);
  const gboolean is_night = land->palette->is_night;

  fm_paint_glow (cr, center, 5 * radius, is_night ? 0xb9c6ff : 0xfff8d0, is_night ? 0.4 : 0.9);
  fm_trace_ellipse (cr, center, 1.3 * radius, 1.3 * radius);
  fm_fill (cr, 0xfff8d8, is_night ? 0.1 : 0.5);
  fm_trace_ellipse (cr, center, radius, radius);
  fm_fill (cr, is_night ? 0xf8f3da : 0xffe27a, 1);
  for (guint i = 0; is_night && i < G_N_ELEMENTS (craters); i++)
    fm_trace_ellipse (
        cr, (FmPoint){ center.x + craters[i][0] * radius, center.y + craters[i][1] * radius },
        craters[i][2] * radius, craters[i][2] * radius);
  fm_fill (cr, 0xdcd8c4, 1);
}

void
fm_sky_paint_cloud (const FmLand *land, double x, double y, double size)
{
  cairo_t *cr = land->cr;
  const FmSceneLayout *layout = land->layout;
  const double scale = size * MIN (layout->unit, layout->horizon / 95);

  cairo_save (cr);
  cairo_translate (cr, x * layout->width, y * layout->horizon);
  cairo_scale (cr, scale, scale);
  fm_trace_rounded (cr, (FmBox){ -42, -13, 42, 0 }, 6.5);
  fm_trace_ellipse (cr, (FmPoint){ -19, -12 }, 12, 11);
  fm_trace_ellipse (cr, (FmPoint){ 0, -17 }, 16, 15);
  fm_trace_ellipse (cr, (FmPoint){ 21, -11 }, 11, 10);
  fm_fill (cr, land->palette->cloud, land->palette->is_night ? 0.5 : 0.92);
  cairo_restore (cr);
}

void
fm_sky_paint_prop (const FmLand *land, FmProp prop, double x, double y)
{
  fm_props_paint (land->props, land->cr, prop.name,
                  (FmPoint){ x * land->layout->width, y * land->layout->horizon },
                  prop.size * fm_land_get_growth (land->layout));
}

void
fm_sky_paint_clear (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;

  fm_set_gradient (land->cr, land->palette->sky, 0, layout->horizon);
  cairo_rectangle (land->cr, 0, 0, layout->width, layout->horizon + 1);
  cairo_fill (land->cr);
  if (land->palette->is_night)
    fm_sky_paint_stars (land, layout->horizon);
}

void
fm_sky_paint (const FmLand *land)
{
  fm_sky_paint_clear (land);
  fm_sky_paint_sun (land);
  fm_sky_paint_cloud (land, 0.09, 0.33, 0.85);
  fm_sky_paint_cloud (land, 0.39, 0.36, 0.7);
  fm_sky_paint_cloud (land, 0.66, 0.27, 0.5);
  fm_sky_paint_cloud (land, 0.9, 0.37, 0.95);
}

/* The side away from the sun is in shade. */
static void
paint_mountain (const FmLand *land, double x, double height, gboolean has_snow)
{
  static const FmPoint snow[] = { { 0, -1 },        { 0.42, -0.72 },  { 0.22, -0.77 },
                                  { 0.1, -0.66 },   { -0.06, -0.76 }, { -0.24, -0.68 },
                                  { -0.405, -0.73 } };
  cairo_t *cr = land->cr;
  const double size = height * fm_sky_get_relief (land->layout);

  cairo_save (cr);
  cairo_translate (cr, x * land->layout->width, land->layout->horizon);
  cairo_scale (cr, x < FM_SUN_X ? -size : size, size);
  cairo_move_to (cr, -1.5, 0);
  cairo_line_to (cr, 0, -1);
  cairo_line_to (cr, 1.5, 0);
  fm_fill (cr, land->palette->mountain[0], 1);
  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, 0.12, -0.6);
  cairo_line_to (cr, -0.04, -0.4);
  cairo_line_to (cr, 0.3, 0);
  cairo_line_to (cr, 1.5, 0);
  fm_fill (cr, land->palette->mountain[1], 1);
  for (guint i = 0; has_snow && i < G_N_ELEMENTS (snow); i++)
    cairo_line_to (cr, snow[i].x, snow[i].y);
  fm_fill (cr, fm_palette_light (land->palette, 0xffffff), 0.85);
  cairo_restore (cr);
}

void
fm_sky_paint_mountains (const FmLand *land, double snow_from)
{
  static const double mountains[][2] = { { 0.05, 0.7 },  { 0.33, 0.72 }, { 0.2, 1 },
                                         { 0.44, 0.45 }, { 0.66, 0.58 }, { 0.92, 0.7 },
                                         { 0.79, 0.92 } };

  for (guint i = 0; i < G_N_ELEMENTS (mountains); i++)
    paint_mountain (land, mountains[i][0], mountains[i][1], mountains[i][1] > snow_from);
}

void
fm_sky_paint_hills (const FmLand *land)
{
  static const double heights[2][9] = { { 0.3, 0.42, 0.27, 0.3, 0.13, 0.2, 0.38, 0.3, 0.44 },
                                        { 0.34, 0.2, 0.24, 0.1, 0.01, 0.07, 0.15, 0.28, 0.2 } };
  const FmSceneLayout *layout = land->layout;

  for (guint row = 0; row < G_N_ELEMENTS (heights); row++)
    {
      FmPoint ridge[G_N_ELEMENTS (heights[0])];

      for (guint i = 0; i < G_N_ELEMENTS (ridge); i++)
        ridge[i] = (FmPoint){ layout->width * i / 8,
                              layout->horizon - heights[row][i] * fm_sky_get_relief (layout) };
      cairo_move_to (land->cr, 0, layout->horizon + 1);
      fm_trace_spline (land->cr, ridge, G_N_ELEMENTS (ridge), FALSE);
      cairo_line_to (land->cr, layout->width, layout->horizon + 1);
      fm_fill (land->cr, land->palette->hill[row], 1);
    }
}

static void
paint_tower (const FmLand *land, FmBox box, FmColor color, GRand *rand)
{
  const double pane = (box.right - box.left) / 7;
  const int n_floors = (int) ((box.bottom - box.top) / (2.2 * pane));

  cairo_rectangle (land->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  cairo_rectangle (land->cr, box.left + 2 * pane, box.top - pane, 2 * pane, pane);
  fm_fill (land->cr, color, 1);
  for (int floor = 0; floor < n_floors; floor++)
    for (int i = 0; i < 3; i++)
      if (g_rand_double (rand) < 0.55)
        cairo_rectangle (land->cr, box.left + (1 + 2 * i) * pane,
                         box.top + (1 + 2.2 * floor) * pane, pane, 1.2 * pane);
  fm_fill (land->cr, land->palette->is_night ? FM_LAMPLIGHT : 0xffffff, 0.4);
}

void
fm_sky_paint_towers (const FmLand *land, double height, FmColor color, guint32 seed)
{
  const FmSceneLayout *layout = land->layout;
  const double relief = fm_sky_get_relief (layout);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  FmBox box = { .right = -0.2 * relief, .bottom = layout->horizon + 1 };

  while (box.right < layout->width)
    {
      box.left = box.right + g_rand_double_range (rand, 0, 0.2) * relief;
      box.right = box.left + g_rand_double_range (rand, 0.3, 0.5) * relief;
      box.top = box.bottom - g_rand_double_range (rand, 0.45, 1) * height * relief;
      paint_tower (land, box, color, rand);
    }
}
