/* Paved squares with houses behind them, along a street. */

#include "fm-land-private.h"

#define N_STRIPES 5

static const struct
{
  FmProp prop;
  double width;
} houses[] = {
  { { "flats", 74 }, 47 }, { { "house", 46 }, 42 },     { { "shop", 56 }, 47 },
  { { "tree", 40 }, 28 },  { { "town-hall", 78 }, 70 }, { { "house", 42 }, 39 },
  { { "flats", 62 }, 40 }, { { "shop", 50 }, 43 },      { { "tree", 36 }, 26 },
};

static FmPoint
get_corner (const FmGround *block, int side, gboolean is_near)
{
  if (side > 0 || !block->is_island)
    return block->shore[is_near ? 1 : 0];
  return block->shore[FM_SHORE_POINTS - (is_near ? 2 : 1)];
}

/* Between a place and the next, from the horizon to the kerb, where it has a zebra crossing. */
static void
paint_side_street (const FmLand *land, guint place)
{
  cairo_t *cr = land->cr;
  const FmGround *left = &land->layout->places[place];
  const FmPoint far[] = { get_corner (left, 1, FALSE), get_corner (left + 1, -1, FALSE) };
  const FmPoint near[] = { get_corner (left, 1, TRUE), get_corner (left + 1, -1, TRUE) };

  for (int i = 0; i < 4 + N_STRIPES; i++)
    {
      const gboolean is_zebra = i >= 4;
      const double across = is_zebra ? 0.16 + 0.68 * (i - 4) / (N_STRIPES - 1) : 0.5;
      const double half = is_zebra ? 0.048 : 0.014;
      const double from = is_zebra ? 0.84 : 0.04 + 0.035 * i * (i + 2.4);
      const double to = is_zebra ? 0.98 : from + 0.05 + 0.025 * i;

      for (int corner = 0; corner < 4; corner++)
        {
          const double x = across + (corner < 2 ? -half : half);
          const FmPoint point =
              fm_point_mix (fm_point_mix (far[0], far[1], x), fm_point_mix (near[0], near[1], x),
                            corner == 1 || corner == 2 ? to : from);

          cairo_line_to (cr, point.x, point.y);
        }
      fm_fill (cr, land->palette->mark, 0.85);
    }
}

/* A line runs under each lane. */
static void
paint_main_street (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;

  for (guint boat = 0; boat < layout->n_boats; boat++)
    {
      cairo_move_to (land->cr, 0,
                     layout->places[0].moorings[boat].dock.y + 0.22 * layout->berth_size);
      cairo_rel_line_to (land->cr, layout->width, 0);
    }
  cairo_set_dash (land->cr, (const double[]){ 22 * layout->unit, 20 * layout->unit }, 2, 0);
  fm_stroke (land->cr, land->palette->mark, 0.7, 2.6 * layout->unit);
  cairo_set_dash (land->cr, NULL, 0, 0);
}

static void
draw_flagstones (cairo_t *cr, const FmPalette *palette)
{
  fm_trace_rounded (cr, (FmBox){ -1.7, -0.7, -0.1, -0.1 }, 0.15);
  fm_trace_rounded (cr, (FmBox){ 0.1, -0.7, 1.7, -0.1 }, 0.15);
  fm_trace_rounded (cr, (FmBox){ -0.9, 0.1, 0.7, 0.7 }, 0.15);
  fm_fill (cr, palette->litter, 0.22);
}

/* As many as there is room for, evenly. Returns the one to go on with. */
static guint
build_houses (const FmLand *land, double left, double right, guint first)
{
  const FmSceneLayout *layout = land->layout;
  const double growth = fm_land_get_growth (layout);
  double taken = 0;
  guint end = first;

  while (taken + growth * houses[end % G_N_ELEMENTS (houses)].width < right - left)
    taken += growth * houses[end++ % G_N_ELEMENTS (houses)].width;

  double x = left;
  for (guint i = first; i < end; i++)
    {
      const FmProp prop = houses[i % G_N_ELEMENTS (houses)].prop;
      const double width =
          growth * houses[i % G_N_ELEMENTS (houses)].width * (right - left) / taken;

      fm_props_paint (land->props, land->cr, prop.name,
                      (FmPoint){ x + width / 2, layout->horizon + 5 * growth }, prop.size * growth);
      x += width;
    }
  return end;
}

/* Returns the house to go on with. */
static guint
build_block (const FmLand *land, const FmGround *block, guint house)
{
  const FmSceneLayout *layout = land->layout;
  const double unit = layout->unit;
  const double left = block == layout->places ? 0 : get_corner (block, -1, FALSE).x;
  const double right = block->facing < 0 ? layout->width : get_corner (block, 1, FALSE).x;
  const FmPoint corner = get_corner (block, 1, TRUE);
  const FmPoint lamp = fm_point_mix (get_corner (block, 1, FALSE), corner, 0.3);
  const FmPoint light = { corner.x - block->facing * 9 * unit, corner.y - 5 * unit };

  house = build_houses (land, left, right, house);
  fm_props_paint (land->props, land->cr, "street-lamp",
                  (FmPoint){ lamp.x - block->facing * 7 * unit, lamp.y }, 44 * unit);
  if (block->is_island)
    return house;
  fm_props_paint (land->props, land->cr, "traffic-light", light, 44 * unit);
  if (layout->puzzle->n_places == 2)
    fm_props_paint (land->props, land->cr, "bench",
                    (FmPoint){ light.x - block->facing * 70 * unit, light.y - 2 * unit },
                    19 * unit);
  return house;
}

/* Among many places there are no blocks, only traffic islands before one row of houses. */
static void
build_square (const FmLand *land)
{
  static const FmPlanting planting = { .front = { { "street-lamp", 40 }, [2] = { "bush", 16 } },
                                       .tall = { "tree", "street-lamp" },
                                       .low = { "bench", "bush" } };

  build_houses (land, 0, land->layout->width, 0);
  fm_land_plant (land, &planting);
}

static void
paint (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  const guint n_places = layout->puzzle->n_places;
  const gboolean has_blocks = layout->places[0].is_angular;
  guint house = 0;

  fm_sky_paint_towers (land, 0.74, land->palette->mountain[0], 2);
  fm_sky_paint_towers (land, 0.5, land->palette->mountain[1], 5);
  fm_land_fill_gap (land);
  paint_main_street (land);
  for (guint place = 0; place + 1 < n_places && has_blocks; place++)
    paint_side_street (land, place);
  for (guint place = 0; place < n_places; place++)
    {
      fm_land_fill_shore (land, place, 4, 6, land->palette->side, 1);
      fm_land_fill_shore (land, place, 4, 2, land->palette->rim, 1);
      fm_land_fill_ground (land, place);
      fm_land_scatter (land, place, draw_flagstones, 52, 9);
    }
  for (guint place = 0; place < n_places && has_blocks; place++)
    house = build_block (land, &layout->places[place], house);
  if (!has_blocks)
    build_square (land);
}

const FmLandscape fm_town_landscape = {
  .day = {
    .sky = { 0x6fc0f0, 0xe9f4f6 },
    .gap = { 0xa4adbf, 0x69728b },
    .ground = { 0xefe6d6, 0xe2d3bb },
    .cloud = 0xffffff,
    .mountain = { 0xc0dbee, 0xa6c4de },
    .mark = 0xfffaf0,
    .rim = 0xf7f5f0,
    .side = 0xb6bcc9,
    .litter = 0xab8f6d,
    .wood = { 0xd0d5de, 0x98a2b5, 0x69728b },
    .shadow = 0x2c2a3d,
  },
  .night = { { 0x111a40, 0x564f8f }, { 0x3d446b, 0x252a48 }, { 0x7d7f9f, 0x6b6a8a } },
  .paint_sky = fm_sky_paint,
  .paint = paint,
};
