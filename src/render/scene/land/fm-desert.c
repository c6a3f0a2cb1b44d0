/* Oases among dunes. */

#include "fm-land-private.h"

#define N_DUNES 6

static const FmPlanting planting = {
  .back = {
    { { "cactus", 30 }, { 0.92, 0.9 }, 8 },
    { { "tent", 30 }, { 0.5, 0 }, 7 },
    { { "sandstone", 10 }, { 0.75, 0.78 }, 6 },
    { { "pond", 30 }, { 0, 0.46 }, 15 },
    { { "palm", 54 }, { 0.2, 0.22 }, 6 },
    { { "palm", 72 }, { 0.05, 0.06 }, 10 },
  },
  .front = { { "cactus", 34 }, { "sandstone", 10 }, { "cactus", 26 } },
  .tall = { "palm", "cactus" },
  .low = { "pond", "sandstone" },
};

static void
paint_sky (const FmLand *land)
{
  fm_sky_paint_clear (land);
  fm_sky_paint_sun (land);
}

/* The lee of a dune is a crescent of shade under its crest. */
static void
paint_dunes (const FmLand *land, guint row)
{
  cairo_t *cr = land->cr;
  const FmSceneLayout *layout = land->layout;
  const double y =
      layout->horizon + pow ((double) row / N_DUNES, 1.4) * (layout->height - layout->horizon);
  const double length = 250 * fm_land_get_nearness (layout, y);
  const double height = 0.1 * length;
  const double start = -length * fmod (0.618 * row + 0.2, 1);

  for (int i = 0; start + i * length < layout->width; i++)
    {
      const double x = start + i * length;
      const FmPoint crest = { x + 0.55 * length, y - height };

      cairo_move_to (cr, x, y + 1);
      cairo_curve_to (cr, x + 0.25 * length, y, x + 0.4 * length, crest.y, crest.x, crest.y);
      cairo_curve_to (cr, x + 0.7 * length, crest.y, x + 0.8 * length, y, x + 1.1 * length, y + 1);
      fm_fill (
          cr,
          fm_color_mix (land->palette->gap[0], land->palette->gap[1], 0.1 + (double) row / N_DUNES),
          1);
      cairo_move_to (cr, crest.x, crest.y);
      cairo_curve_to (cr, x + 0.7 * length, crest.y, x + 0.8 * length, y, x + 1.1 * length, y + 1);
      cairo_curve_to (cr, x + 0.9 * length, y + 0.4 * height, x + 0.7 * length, y + 0.5 * height,
                      x + 0.48 * length, y + 0.4 * height);
      cairo_curve_to (cr, x + 0.7 * length, y - 0.1 * height, x + 0.62 * length, y - 0.7 * height,
                      crest.x, crest.y);
      fm_fill (cr, land->palette->side, 0.38);
    }
}

static void
paint_oasis (const FmLand *land, guint place)
{
  fm_land_fill_shore (land, place, 12, 4, land->palette->rim, 0.55);
  fm_land_fill_shore (land, place, 4, 2, land->palette->rim, 1);
  fm_land_fill_ground (land, place);
  fm_land_scatter (land, place, fm_land_draw_patch, 60, 11);
  fm_land_scatter (land, place, fm_land_draw_tuft, 44, 7.5);
  fm_land_scatter (land, place, fm_land_draw_pebbles, 66, 5);
}

static void
paint (const FmLand *land)
{
  fm_sky_paint_prop (land, (FmProp){ "pyramid", 32 }, 0.745, 1);
  fm_sky_paint_prop (land, (FmProp){ "pyramid", 50 }, 0.655, 1);
  fm_sky_paint_prop (land, (FmProp){ "pyramid", 26 }, 0.39, 1);
  fm_land_fill_gap (land);
  for (guint row = 0; row <= N_DUNES; row++)
    paint_dunes (land, row);
  fm_sky_paint_prop (land, (FmProp){ "camel", 14 }, 0.46, 1.06);
  fm_sky_paint_prop (land, (FmProp){ "camel", 14 }, 0.49, 1.05);
  for (guint place = 0; place < land->layout->puzzle->n_places; place++)
    paint_oasis (land, place);
  fm_land_plant (land, &planting);
}

const FmLandscape fm_desert_landscape = {
  .day = {
    .sky = { 0x6cc3ea, 0xfff0c9 },
    .gap = { 0xf9dc9a, 0xf0b45e },
    .ground = { 0xfaeab8, 0xefe0a0 },
    .mark = 0xfff8e0,
    .rim = 0xfbe9b9,
    .side = 0xcf8443,
    .litter = 0x7fa04c,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x5c3a1c,
  },
  .night = { { 0x14173f, 0x5f5091 }, { 0x8a7896, 0x7d607a }, { 0x9e98ac, 0x928b9e } },
  .paint_sky = paint_sky,
  .paint = paint,
};
