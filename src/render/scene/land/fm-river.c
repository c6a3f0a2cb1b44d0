/* Meadows on a winding river, under mountains. */

#include "fm-land-private.h"

static const FmPlanting planting = {
  .back = {
    { { "pine", 17 }, { 0.83, 0.86 }, 2 },
    { { "pine", 23 }, { 0.77, 0.74 }, 3 },
    { { "tree", 27 }, { 0.66, 0.53 }, 4 },
    { { "bush", 9 }, { 0.55, 0.65 }, 5 },
    { { "pine", 38 }, { 0.38, 0.27 }, 5 },
    { { "pine", 46 }, { 0.13, 0.36 }, 6 },
    { { "tree", 42 }, { 0.27, 0.15 }, 8 },
    { { "tree", 58 }, { 0.03, 0.01 }, 12 },
    { { "bush", 13 }, { 0.17, 0.22 }, 12 },
  },
  .front = { { "reeds", 34 }, { "rock", 11 }, { "bush", 24 } },
  .tall = { "tree", "pine" },
  .low = { "bush", "rock" },
};

/* By night, a firefly. */
static void
draw_flower (cairo_t *cr, const FmPalette *palette)
{
  const FmPoint heart = { 0, -0.5 };

  if (palette->is_night)
    fm_paint_glow (cr, heart, 0.9, 0xf4f08a, 0.45);
  for (int i = 0; !palette->is_night && i < 5; i++)
    fm_trace_ellipse (
        cr, (FmPoint){ 0.28 * sin (0.4 * G_PI * i), heart.y - 0.28 * cos (0.4 * G_PI * i) }, 0.21,
        0.21);
  fm_fill (cr, 0xfffaf0, 1);
  fm_trace_ellipse (cr, heart, 0.16, 0.16);
  fm_fill (cr, palette->is_night ? 0xfbf7b5 : 0xf6b93c, 1);
}

static void
paint (const FmLand *land)
{
  fm_sky_paint_mountains (land, 0.75);
  fm_sky_paint_hills (land);
  fm_land_paint_water (land);
  for (guint place = 0; place < land->layout->puzzle->n_places; place++)
    {
      fm_land_paint_beach (land, place);
      fm_land_fill_shore (land, place, 0, 2.2, land->palette->litter, 1);
      fm_land_fill_ground (land, place);
      fm_land_scatter (land, place, fm_land_draw_patch, 85, 11);
      fm_land_scatter (land, place, fm_land_draw_tuft, 41, 7.5);
      fm_land_scatter (land, place, draw_flower, 62, 6.5);
    }
  fm_land_plant (land, &planting);
}

const FmLandscape fm_river_landscape = {
  .day = {
    .sky = { 0x6fc0f0, 0xe4f5f4 },
    .gap = { 0xa5e0ee, 0x2c93d1 },
    .ground = { 0xb9df7c, 0x7cc156 },
    .cloud = 0xffffff,
    .mountain = { 0xb4d4e8, 0x9bc0dd },
    .hill = { 0x9ed0a6, 0x7fbf7e },
    .shallows = 0xa8ecea,
    .mark = 0xffffff,
    .rim = 0xf3e0a9,
    .side = 0xc99a62,
    .litter = 0x4fa354,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x1d4a35,
  },
  .night = { { 0x111a40, 0x4b4f8f }, { 0x4b61a3, 0x17306a }, { 0x4b8580, 0x2f6d5c } },
  .paint_sky = fm_sky_paint,
  .paint = paint,
};
