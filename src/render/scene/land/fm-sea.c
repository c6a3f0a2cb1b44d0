/* Sandy islands in the open sea. */

#include "fm-land-private.h"

static const FmPlanting planting = {
  .back = {
    { { "lighthouse", 84 }, { 0, 0.72 }, 6 },
    { { "rock", 9 }, { 0.88, 0.56 }, 7 },
    { { "palm", 50 }, { 0.74, 0 }, 6 },
    { { "bush", 11 }, { 0.3, 0.3 }, 5 },
    { { "palm", 56 }, { 0.22, 0.2 }, 6 },
    { { "parasol", 26 }, { 0.52, 0 }, 8 },
    { { "palm", 74 }, { 0.05, 0.05 }, 10 },
  },
  .front = { { "rock", 12 }, { "starfish", 13 }, { "rock", 18 } },
  .tall = { "palm", "palm" },
  .low = { "bush", "starfish" },
};

static void
paint_sky (const FmLand *land)
{
  fm_sky_paint (land);
  if (land->palette->is_night)
    return;
  fm_sky_paint_prop (land, (FmProp){ "gull", 10 }, 0.44, 0.62);
  fm_sky_paint_prop (land, (FmProp){ "gull", 7 }, 0.475, 0.5);
  fm_sky_paint_prop (land, (FmProp){ "gull", 8 }, 0.65, 0.6);
}

static void
paint (const FmLand *land)
{
  fm_land_paint_water (land);
  fm_sky_paint_prop (land, (FmProp){ "yacht", 17 }, 0.625, 1.05);
  fm_sky_paint_prop (land, (FmProp){ "whale", 17 }, 0.43, 1.17);
  for (guint place = 0; place < land->layout->puzzle->n_places; place++)
    {
      fm_land_fill_shore (land, place, 17, 7, land->palette->shallows, 0.6);
      fm_land_paint_beach (land, place);
      fm_land_fill_ground (land, place);
      fm_land_scatter (land, place, fm_land_draw_patch, 85, 11);
      fm_land_scatter (land, place, fm_land_draw_pebbles, 47, 4.5);
    }
  fm_land_plant (land, &planting);
}

const FmLandscape fm_sea_landscape = {
  .day = {
    .sky = { 0x58b7f0, 0xdff4fb },
    .gap = { 0x2a7fd0, 0x1fb0cf },
    .ground = { 0xfcefc4, 0xf7dd9c },
    .cloud = 0xffffff,
    .shallows = 0x8ff0e0,
    .mark = 0xffffff,
    .rim = 0xefd392,
    .side = 0xddb877,
    .litter = 0xc99a62,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x4f4028,
  },
  .night = { { 0x111a40, 0x4b4f8f }, { 0x16275e, 0x174a7c }, { 0x9797ab, 0x85839a } },
  .paint_sky = paint_sky,
  .paint = paint,
};
