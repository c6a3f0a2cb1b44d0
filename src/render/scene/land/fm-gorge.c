/* Cliffs of layered rock, with a thread of river far below. */

#include "fm-land-private.h"

#define STRATUM 21 /* the thickness of one layer */

static const FmColor strata[] = { 0xe09a5f, 0xc9784a, 0xe8ae78, 0xb9653f,
                                  0xd48a55, 0xa85a3c, 0xc07449, 0x96503a };

static const FmPlanting planting = {
  .back = {
    { { "pine", 18 }, { 0.8, 0.84 }, 3 },
    { { "sandstone", 10 }, { 0.62, 0.6 }, 5 },
    { { "pine", 30 }, { 0.42, 0.7 }, 5 },
    { { "pine", 44 }, { 0.15, 0.2 }, 7 },
    { { "sandstone", 17 }, { 0.27, 0.34 }, 9 },
    { { "pine", 58 }, { 0.04, 0.05 }, 12 },
  },
  .front = { [1] = { "sandstone", 12 }, { "bush", 20 } },
  .tall = { "pine", "pine" },
  .low = { "bush", "sandstone" },
};

static void
paint_sky (const FmLand *land)
{
  fm_sky_paint (land);
  if (!land->palette->is_night)
    fm_sky_paint_prop (land, (FmProp){ "gull", 11 }, 0.46, 0.62);
}

static void
paint_butte (const FmLand *land, double x, double half, double height)
{
  cairo_t *cr = land->cr;
  const double relief = fm_sky_get_relief (land->layout);

  cairo_save (cr);
  cairo_translate (cr, x * land->layout->width, land->layout->horizon + 1);
  cairo_scale (cr, x < FM_SUN_X ? -relief : relief, relief);
  for (int is_shade = 0; is_shade < 2; is_shade++)
    {
      const double left = is_shade ? 0.4 * half : -half;

      cairo_move_to (cr, is_shade ? left + 0.15 : left - 0.5, 0);
      cairo_line_to (cr, left - 0.07, -0.42 * height);
      cairo_line_to (cr, left, -height);
      cairo_line_to (cr, half, -height);
      cairo_line_to (cr, half + 0.07, -0.42 * height);
      cairo_line_to (cr, half + 0.5, 0);
      fm_fill (cr, land->palette->mountain[is_shade], 1);
    }
  cairo_restore (cr);
}

static void
paint_stream (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  FmPoint banks[2][8];
  const guint last = G_N_ELEMENTS (banks[0]) - 1;

  for (guint i = 0; i <= last; i++)
    {
      const double y =
          layout->horizon + (layout->height - layout->horizon) * (0.02 + 1.05 * i / last);
      const double x = 0.51 * layout->width + (6 + 2.5 * i) * layout->unit * sin (2.1 * i + 1);
      const double half = (0.5 + 1.1 * i) * layout->unit;

      banks[0][i] = (FmPoint){ x - half, y };
      banks[1][last - i] = (FmPoint){ x + half, y };
    }
  fm_trace_spline (land->cr, banks[0], last + 1, FALSE);
  fm_trace_spline (land->cr, banks[1], last + 1, FALSE);
  fm_fill (land->cr, land->palette->shallows, 0.75);
}

static FmPoint
sink (const FmSceneLayout *layout, FmPoint point, double depth)
{
  return (FmPoint){ point.x, point.y + depth * STRATUM * fm_land_get_nearness (layout, point.y) };
}

/* One layer of the cliff under a place. It fades into the depths, and its faces catch the light by
 * turns. */
static void
paint_stratum (const FmLand *land, const FmGround *ground, guint depth)
{
  const FmSceneLayout *layout = land->layout;
  const FmColor rock =
      fm_color_mix (fm_palette_light (land->palette, strata[depth]), land->palette->gap[1],
                    pow ((depth + 0.5) / G_N_ELEMENTS (strata), 1.3));

  for (guint i = 0; i < (ground->is_island ? FM_SHORE_POINTS / 2 : FM_SHORE_POINTS - 1); i++)
    {
      const FmPoint a = ground->shore[i];
      const FmPoint b = ground->shore[i + 1];
      const FmPoint corners[] = { sink (layout, a, depth), sink (layout, b, depth),
                                  sink (layout, b, depth + 1), sink (layout, a, depth + 1) };

      for (guint j = 0; j < G_N_ELEMENTS (corners); j++)
        cairo_line_to (land->cr, corners[j].x, corners[j].y);
      cairo_close_path (land->cr);
      fm_set_color (land->cr,
                    fm_color_mix (rock, land->palette->gap[1],
                                  0.2 * (i % 2) + (ground->facing > 0 ? 0 : 0.1)),
                    1);
      cairo_set_line_width (land->cr, 0.7);
      cairo_stroke_preserve (land->cr);
      cairo_fill (land->cr);
    }
}

static void
paint_cliff (const FmLand *land, const FmGround *ground)
{
  for (guint depth = G_N_ELEMENTS (strata); depth-- > 0;)
    paint_stratum (land, ground, depth);
}

/* Where the gorge bends out of sight. */
static void
paint_far_wall (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  FmGround wall = { .facing = -1 };

  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    wall.shore[i] = (FmPoint){ layout->width * i / (FM_SHORE_POINTS - 1), layout->horizon };
  paint_cliff (land, &wall);
}

static void
paint_plateau (const FmLand *land, guint place)
{
  fm_land_fill_shore (land, place, 1.5, 3.5, land->palette->side, 1);
  fm_land_fill_ground (land, place);
  fm_land_scatter (land, place, fm_land_draw_patch, 85, 11);
  fm_land_scatter (land, place, fm_land_draw_tuft, 55, 7.5);
  fm_land_scatter (land, place, fm_land_draw_pebbles, 66, 5);
}

static void
paint (const FmLand *land)
{
  static const double buttes[][3] = {
    { 0.1, 0.6, 0.62 }, { 0.27, 0.16, 0.85 }, { 0.37, 0.3, 0.4 },
    { 0.68, 0.1, 0.6 }, { 0.83, 0.5, 0.75 },  { 0.98, 0.3, 0.45 }
  };
  const guint last = land->layout->puzzle->n_places - 1;

  for (guint i = 0; i < G_N_ELEMENTS (buttes); i++)
    paint_butte (land, buttes[i][0], buttes[i][1], buttes[i][2]);
  fm_land_fill_gap (land);
  paint_stream (land);
  paint_far_wall (land);
  paint_cliff (land, &land->layout->places[0]);
  paint_cliff (land, &land->layout->places[last]);
  for (guint first = 1; first <= 2; first++) /* the islands behind, and then those in front */
    for (guint place = first; place < last; place += 2)
      {
        paint_cliff (land, &land->layout->places[place]);
        paint_plateau (land, place);
      }
  paint_plateau (land, 0);
  paint_plateau (land, last);
  fm_land_plant (land, &planting);
}

const FmLandscape fm_gorge_landscape = {
  .day = {
    .sky = { 0x6fbcec, 0xfdeed3 },
    .gap = { 0x5d4258, 0x3f2c44 },
    .ground = { 0xe6dc96, 0xbccb6c },
    .cloud = 0xffffff,
    .mountain = { 0xe9b996, 0xd39c82 },
    .shallows = 0x6fc0e6,
    .mark = 0xffffff,
    .side = 0x8f9150,
    .litter = 0x7d8a45,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x43381f,
  },
  .night = { { 0x111a40, 0x54508f }, { 0x1b1838, 0x120f2a }, { 0x6f8590, 0x58736f } },
  .paint_sky = paint_sky,
  .paint = paint,
};
