/* Snowfields on a frozen lake, with the northern lights by night. */

#include "fm-land-private.h"

#define N_CRACK_TRIES 70
#define N_FLAKES 110

static const FmPlanting planting = {
  .back = {
    { { "snowy-pine", 20 }, { 0.86, 0.88 }, 2 },
    { { "igloo", 22 }, { 0, 0.72 }, 10 },
    { { "snowman", 34 }, { 0.76, 0 }, 14 },
    { { "cabin", 36 }, { 0.52, 0 }, 7 },
    { { "snowy-pine", 38 }, { 0.32, 0.46 }, 5 },
    { { "snowy-pine", 48 }, { 0.16, 0.22 }, 7 },
    { { "snowy-pine", 62 }, { 0.04, 0.05 }, 12 },
  },
  .front = { { "ice", 15 }, [2] = { "snowy-pine", 40 } },
  .tall = { "snowy-pine", "snowman" },
  .low = { "igloo", "ice" },
};

static void
paint_aurora (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  const int n_rays = 160;

  for (int i = 0; i < n_rays; i++)
    {
      const double x = (double) i / n_rays;
      const double foot = (0.5 + 0.12 * sin (11 * x) + 0.06 * sin (23 * x + 1)) * layout->horizon;
      const double top = foot - (0.4 + 0.05 * sin (1.3 * i)) * layout->horizon;
      const FmColor color =
          fm_color_mix (fm_color_mix (0x5ff0b0, 0x8f9cff, x), land->palette->sky[1], 0.45);

      fm_paint_fade (land->cr,
                     (FmBox){ round (x * layout->width), foot,
                              round ((i + 1.0) / n_rays * layout->width), top },
                     color);
    }
}

static void
paint_sky (const FmLand *land)
{
  if (!land->palette->is_night)
    {
      fm_sky_paint (land);
      return;
    }
  fm_sky_paint_clear (land);
  paint_aurora (land);
  fm_sky_paint_sun (land);
}

static void
paint_ice (const FmLand *land)
{
  g_autoptr (GArray) cracks = fm_land_find_clearings (land->layout, N_CRACK_TRIES);

  fm_land_fill_gap (land);
  for (guint i = 0; i < cracks->len; i++)
    {
      const FmPoint point = g_array_index (cracks, FmPoint, i);
      const double scale = fm_land_get_nearness (land->layout, point.y);
      const double across = i % 4 < 2 ? scale : -scale;

      if (i % 2 == 0)
        {
          fm_trace_ellipse (land->cr, point, 34 * scale, 4 * scale);
          fm_fill (land->cr, land->palette->rim, 0.4);
          continue;
        }
      cairo_move_to (land->cr, point.x - 24 * across, point.y + 2 * scale);
      cairo_rel_line_to (land->cr, 14 * across, -4 * scale);
      cairo_rel_line_to (land->cr, 10 * across, 4 * scale);
      cairo_rel_line_to (land->cr, 20 * across, -6 * scale);
      cairo_move_to (land->cr, point.x, point.y + 2 * scale);
      cairo_rel_line_to (land->cr, 9 * across, 5 * scale);
      fm_stroke (land->cr, land->palette->rim, 0.75, 1.2 * scale);
    }
}

static void
draw_drift (cairo_t *cr, const FmPalette *palette)
{
  cairo_move_to (cr, -2.2, 0);
  cairo_curve_to (cr, -0.8, -0.9, 0.6, -0.9, 2.2, 0);
  cairo_curve_to (cr, 0.6, -0.5, -0.8, -0.5, -2.2, 0);
  fm_fill (cr, palette->litter, 0.4);
}

static void
paint (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;

  fm_sky_paint_mountains (land, 0);
  fm_sky_paint_hills (land);
  paint_ice (land);
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    {
      fm_land_fill_shore (land, place, 24, 9, land->palette->rim, 0.3);
      fm_land_fill_shore (land, place, 7, 8, land->palette->side, 1);
      fm_land_fill_shore (land, place, 6, 1.5, land->palette->rim, 1);
      fm_land_fill_ground (land, place);
      fm_land_scatter (land, place, fm_land_draw_patch, 85, 11);
      fm_land_scatter (land, place, draw_drift, 58, 8);
    }
  fm_land_plant (land, &planting);
  for (guint i = 1; i <= N_FLAKES; i++)
    {
      const double radius = (1 + 0.45 * (i % 4)) * layout->unit;
      const FmPoint flake = fm_land_spread ((FmBox){ 0, 0, layout->width, layout->height }, i * i);

      fm_trace_ellipse (land->cr, flake, radius, radius);
    }
  fm_fill (land->cr, 0xffffff, land->palette->is_night ? 0.6 : 0.9);
}

const FmLandscape fm_snow_landscape = {
  .day = {
    .sky = { 0x8ab9e6, 0xe3eef9 },
    .gap = { 0xcfe8f7, 0x9ccdec },
    .ground = { 0xf0f6fd, 0xffffff },
    .cloud = 0xffffff,
    .mountain = { 0xa9c0e0, 0x8ea8d1 },
    .hill = { 0xd3e2f5, 0xe4eefa },
    .mark = 0xffffff,
    .rim = 0xffffff,
    .side = 0x8fb7e0,
    .litter = 0x8fb0dc,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x2f4f86,
  },
  .night = { { 0x0d1838, 0x33487f }, { 0x51699f, 0x35548f }, { 0x8191c0, 0x8d9ecb } },
  .paint_sky = paint_sky,
  .paint = paint,
};
