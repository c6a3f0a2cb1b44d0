/* A house cut open, with a room on each floor. Its rooms stay lit by night. */

#include "fm-land-private.h"

#define BRICK 0xcf7a5c
#define STONE 0xf1e6d2
#define STEEL 0x69728b

static const FmColor wallpapers[] = { 0xfbe9c6, 0xd5ece2, 0xf9dcd6, 0xdbe4f7 };

static void
fill_box (const FmLand *land, FmBox box, FmColor color)
{
  cairo_rectangle (land->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  fm_fill (land->cr, color, 1);
}

static FmColor
light_indoors (const FmLand *land, FmColor color)
{
  return land->palette->is_night ? fm_color_mix (color, 0x7a4a34, 0.36) : color;
}

static void
paint_sky (const FmLand *land)
{
  fm_sky_paint_clear (land);
  fm_sky_paint_sun (land);
  fm_sky_paint_cloud (land, 0.05, 0.25, 0.8);
  fm_sky_paint_cloud (land, 0.58, 0.09, 0.6);
  fm_sky_paint_cloud (land, 0.96, 0.36, 0.7);
}

static void
paint_street (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;

  fm_sky_paint_towers (land, 1.9, land->palette->mountain[0], 2);
  fm_sky_paint_towers (land, 1.1, land->palette->mountain[1], 5);
  fill_box (land, (FmBox){ 0, layout->horizon, layout->width, layout->height },
            land->palette->gap[1]);
  fill_box (land, (FmBox){ 0, layout->horizon, layout->width, layout->horizon + 7 * layout->unit },
            land->palette->rim);
  fm_sky_paint_prop (land, (FmProp){ "tree", 70 }, 0.975, 1);
  fm_sky_paint_prop (land, (FmProp){ "bush", 18 }, 0.1, 1);
  fm_sky_paint_prop (land, (FmProp){ "street-lamp", 56 }, 0.025, 1);
}

static void
paint_walls (const FmLand *land, FmBox walls)
{
  const double unit = land->layout->unit;
  const FmBox cornice = { walls.left - 6 * unit, walls.top - 5 * unit, walls.right + 6 * unit,
                          walls.top + 2 * unit };
  const double chimney = walls.left + 0.4 * (walls.right - walls.left);

  fill_box (land, (FmBox){ chimney, walls.top - 19 * unit, chimney + 16 * unit, walls.top },
            land->palette->side);
  fill_box (land,
            (FmBox){ chimney - 2 * unit, walls.top - 23 * unit, chimney + 18 * unit,
                     walls.top - 19 * unit },
            land->palette->rim);
  fill_box (land, walls, land->palette->side);
  for (int course = 1; course * 7 * unit < walls.bottom - walls.top; course++)
    {
      cairo_move_to (land->cr, walls.left, walls.top + course * 7 * unit);
      cairo_line_to (land->cr, walls.right, walls.top + course * 7 * unit);
    }
  fm_stroke (land->cr, land->palette->rim, 0.35, 0.8 * unit);
  fill_box (land, cornice, land->palette->rim);
}

static void
paint_window (const FmLand *land, FmPoint center, double height)
{
  const FmBox glass = fm_box_around (center, 0.8 * height, height);
  const FmColor frame = light_indoors (land, 0xffffff);

  fill_box (land, fm_box_grow (glass, 0.07 * height), frame);
  fill_box (land, glass, fm_color_mix (land->palette->sky[0], land->palette->sky[1], 0.35));
  fill_box (land, fm_box_around (center, 0.05 * height, height), frame);
  fill_box (land, fm_box_around (center, 0.8 * height, 0.05 * height), frame);
  fill_box (land,
            fm_box_around ((FmPoint){ center.x, glass.bottom + 0.1 * height }, 1.1 * height,
                           0.08 * height),
            frame);
}

/* Windows alternate with lamps and paintings. */
static void
furnish (const FmLand *land, FmBox wall, guint place, FmProps *props)
{
  const double height = MIN (wall.bottom - wall.top, 110 * land->layout->unit);
  const int n_bays =
      (int) CLAMP ((wall.right - wall.left) / MAX (0.85 * height, 50 * land->layout->unit), 1, 9);
  const double bay = (wall.right - wall.left) / n_bays;

  for (int i = 0; i < n_bays; i++)
    {
      const FmPoint center = { wall.left + (i + 0.5) * bay, wall.bottom - 0.56 * height };

      if (i % 2 == 0)
        paint_window (land, center, 0.44 * height);
      else if ((i / 2 + place) % 2 == 0)
        fm_props_paint (props, land->cr, "ceiling-lamp",
                        (FmPoint){ center.x, wall.top + 0.36 * height }, 0.36 * height);
      else
        fm_props_paint (props, land->cr, "painting",
                        (FmPoint){ center.x, center.y + 0.05 * height }, 0.25 * height);
    }
  fm_props_paint (props, land->cr, "pot-plant",
                  (FmPoint){ wall.left + 0.17 * height, wall.bottom + 0.04 * height },
                  0.4 * height);
}

static void
paint_room (const FmLand *land, guint place, FmProps *props)
{
  const FmGround *ground = &land->layout->places[place];
  const FmBox room = ground->room;
  const double height = room.bottom - room.top;
  const FmBox wall = { room.left, room.top, room.right, ground->yard.top - 0.1 * height };
  const double board = MAX (0.07 * height, 5 * land->layout->unit);

  fill_box (land, room, light_indoors (land, wallpapers[place % G_N_ELEMENTS (wallpapers)]));
  fill_box (land, (FmBox){ room.left, wall.bottom - 0.03 * height, room.right, room.bottom },
            light_indoors (land, 0xffffff));
  fill_box (land, (FmBox){ room.left, wall.bottom, room.right, room.bottom },
            light_indoors (land, 0xe6bb84));
  for (int i = 1; wall.bottom + i * board < room.bottom; i++)
    cairo_rectangle (land->cr, room.left, wall.bottom + i * board, room.right - room.left,
                     0.1 * board);
  cairo_rectangle (land->cr, room.left, room.top, room.right - room.left, 0.035 * height);
  fm_fill (land->cr, land->palette->shadow, 0.1);
  furnish (land, wall, place, props);
}

static void
paint_shaft (const FmLand *land, FmBox shaft)
{
  const FmSceneLayout *layout = land->layout;

  fill_box (land, shaft, fm_palette_light (land->palette, 0x8a93a8));
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    {
      const FmBox room = layout->places[place].room;

      cairo_move_to (land->cr, shaft.left, room.top);
      cairo_line_to (land->cr, shaft.right, room.bottom);
      cairo_line_to (land->cr, shaft.left, room.bottom);
      cairo_line_to (land->cr, shaft.right, room.top);
    }
  fm_stroke (land->cr, fm_palette_light (land->palette, STEEL), 0.5, 2 * layout->unit);
}

static void
paint (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  g_autoptr (FmProps) indoors = fm_props_new (&fm_building_landscape.day);
  FmBox inside = FM_BOX_EMPTY;

  for (guint place = 0; place < layout->puzzle->n_places; place++)
    inside = fm_box_union (inside, layout->places[place].room);

  FmBox walls = fm_box_grow (fm_box_union (inside, layout->shaft), 9 * layout->unit);
  walls.bottom = layout->horizon;
  paint_street (land);
  paint_walls (land, walls);
  if (!fm_box_is_empty (layout->shaft))
    paint_shaft (land, layout->shaft);
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    paint_room (land, place, indoors);
}

const FmLandscape fm_building_landscape = {
  .day = {
    .sky = { 0x6fc0f0, 0xe9f4f6 },
    .gap = { 0xa4adbf, 0x8a93a8 },
    .cloud = 0xffffff,
    .mountain = { 0xc0dbee, 0xa6c4de },
    .mark = 0xffffff,
    .rim = STONE,
    .side = BRICK,
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x43281c,
  },
  .night = { .sky = { 0x111a40, 0x4b4f8f }, .gap = { 0x3d446b, 0x2c3152 } },
  .paint_sky = paint_sky,
  .paint = paint,
};
