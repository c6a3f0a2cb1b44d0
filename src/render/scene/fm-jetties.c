#include "fm-jetties.h"

#define BRIDGE_DECK (89 / 128.0) /* in its picture */
#define SIGN_FONT 0.66
#define CABLE_CLEARANCE 0.13 /* in berths, under the top of what hangs from it */
#define STEEL 0x98a2b5
#define ROPE 0xf6e3bd

static void
paint_post (const FmSceneKit *self, cairo_t *cr, double x, double top, double bottom)
{
  const double half = 0.048 * self->layout->berth_size;

  fm_trace_rounded (cr, (FmBox){ x - half, top, x + half, bottom }, 0.6 * half);
  fm_scene_kit_fill (self, cr, self->palette->wood[1]);
}

static void
paint_pile (const FmSceneKit *self, cairo_t *cr, double x, double deck)
{
  const double size = self->layout->berth_size;

  if (self->layout->terrain == FM_TERRAIN_WATER)
    fm_trace_ellipse (cr, (FmPoint){ x, deck + 0.25 * size }, 0.13 * size, 0.04 * size);
  fm_fill (cr, self->palette->mark, 0.55);
  paint_post (self, cr, x, deck - 0.13 * size, deck + 0.25 * size);
}

/* Its planks lie across the way from the land to the tip. */
static void
paint_jetty (const FmSceneKit *self, cairo_t *cr, const FmGround *ground, const FmMooring *mooring)
{
  const double size = self->layout->berth_size;
  const FmPoint root = { mooring->jetty.x - (ground->is_island ? 0 : ground->facing * 0.2 * size),
                         mooring->jetty.y };
  const double width = ground->is_island ? 0.46 * size : 0;
  const double depth = ground->is_island ? 0 : 0.3 * size;
  const FmBox deck =
      fm_box_union (fm_box_around (root, width, depth), fm_box_around (mooring->tip, width, depth));
  const guint n_planks = (guint) MAX (2, fm_point_distance (root, mooring->tip) / (0.16 * size));

  fm_trace_rounded (
      cr, (FmBox){ deck.left, deck.top + 0.1 * size, deck.right, deck.bottom + 0.2 * size },
      0.05 * size);
  fm_fill (cr, self->palette->shadow, 0.18);
  if (!ground->is_island)
    paint_post (self, cr, mooring->tip.x - ground->facing * 0.12 * size, deck.top - 0.17 * size,
                deck.bottom);
  fm_trace_rounded (cr, (FmBox){ deck.left, deck.top, deck.right, deck.bottom + 0.07 * size },
                    0.03 * size);
  fm_scene_kit_fill (self, cr, self->palette->wood[1]);
  fm_trace_rounded (cr, deck, 0.03 * size);
  fm_scene_kit_fill (self, cr, self->palette->wood[0]);
  for (guint i = 1; i < n_planks; i++)
    {
      const FmPoint joint = fm_point_mix (root, mooring->tip, (double) i / n_planks);

      cairo_move_to (cr, joint.x - width / 2, joint.y - depth / 2);
      cairo_rel_line_to (cr, width, depth);
    }
  fm_stroke (cr, self->palette->wood[2], 0.8, size / 60);

  if (!ground->is_island)
    paint_pile (self, cr, mooring->tip.x - ground->facing * 0.12 * size, deck.bottom);
  for (int side = -1; ground->is_island && side <= 1; side += 2)
    paint_pile (self, cr, mooring->tip.x + side * width / 2, mooring->tip.y);
}

FmBox
fm_jetties_get_sign (const FmSceneKit *self, guint place)
{
  const FmGround *ground = &self->layout->places[place];
  const FmBox room = ground->sign;
  const double height = room.bottom - room.top;
  const double text =
      fm_typesetter_measure_sign (self->typesetter, self->layout->puzzle->places[place]);
  const double width = MIN (room.right - room.left, (SIGN_FONT * text + 0.9) * height);
  FmPoint center = fm_box_get_center (room);

  if (self->layout->is_upright)
    center.x = room.right - width / 2;
  else if (ground->is_island)
    center.x =
        CLAMP (fm_box_get_center (ground->yard).x, room.left + width / 2, room.right - width / 2);
  return fm_box_around (center, width, height);
}

static void
paint_sign (const FmSceneKit *self, cairo_t *cr, guint place)
{
  const FmBox board = fm_jetties_get_sign (self, place);
  const FmPoint center = fm_box_get_center (board);
  const double height = board.bottom - board.top;
  const double foot = board.bottom + 0.7 * height;

  if (self->layout->is_upright)
    {
      fm_trace_rounded (cr,
                        (FmBox){ center.x, center.y - 0.1 * height,
                                 self->layout->places[place].room.left - 6 * self->layout->unit,
                                 center.y + 0.1 * height },
                        0.05 * height);
      fm_scene_kit_fill (self, cr, self->palette->wood[1]);
    }
  else if (!self->layout->places[place].is_island || self->layout->terrain == FM_TERRAIN_GROUND)
    {
      fm_trace_ellipse (cr, (FmPoint){ center.x, foot }, 0.6 * height, 0.15 * height);
      fm_fill (cr, self->palette->shadow, 0.2);
      paint_post (self, cr, center.x, board.top - 0.15 * height, foot);
    }
  fm_trace_rounded (cr, board, 0.22 * height);
  fm_scene_kit_fill (self, cr, self->palette->is_night ? 0xdccdb0 : 0xfbeecf);
  fm_set_color (cr, FM_INK, 1);
  fm_typesetter_paint_sign (self->typesetter, cr, self->layout->puzzle->places[place], center,
                            SIGN_FONT * height, board.right - board.left - 0.3 * height);
}

static void
paint_bridge (const FmSceneKit *self, cairo_t *cr, guint boat)
{
  const FmSceneLayout *layout = self->layout;
  const double height = 1.3 * layout->berth_size;
  const double left = layout->places[0].moorings[boat].tip.x - 0.1 * height;
  const double length = layout->width - 2 * left;
  const double deck = layout->places[0].moorings[boat].dock.y;
  const guint n_spans = (guint) MAX (1, round (length / (4.6 * height)));

  /* Neighbouring spans share a post, which stands 14 units in from the end of 512. */
  const double span = length / (n_spans - (n_spans - 1) * 28 / 512.0);
  const double pitch = span * 484 / 512;

  fm_trace_rounded (cr, (FmBox){ left, deck + 0.24 * height, left + length, deck + 0.34 * height },
                    0.05 * height);
  fm_fill (cr, self->palette->shadow, 0.22);
  for (guint i = 0; i < n_spans; i++)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (self->sprites, "bridge"), cr, left + i * pitch,
                     deck - BRIDGE_DECK * height, span, height);
}

/* A line that shows on anything. */
static void
stroke_rope (const FmSceneKit *self, cairo_t *cr, FmColor color)
{
  const double width = MAX (0.9, self->layout->berth_size / 40);

  fm_set_color (cr, FM_INK, 1);
  cairo_set_line_width (cr, 2.2 * width);
  cairo_stroke_preserve (cr);
  fm_stroke (cr, color, 1, width);
}

static void
paint_pulley (const FmSceneKit *self, cairo_t *cr, FmPoint hub, double radius)
{
  fm_trace_ellipse (cr, hub, radius, radius);
  fm_scene_kit_fill (self, cr, 0xf6c94c);
  fm_trace_ellipse (cr, hub, 0.3 * radius, 0.3 * radius);
  fm_scene_kit_fill (self, cr, STEEL);
}

/* From a pylon on one bank to that on the other: overhead, or low for a ferry that is hauled. */
static void
paint_cable (const FmSceneKit *self, cairo_t *cr, guint boat)
{
  const FmSceneLayout *layout = self->layout;
  const FmVesselArt *vessel = layout->hulls[boat].vessel;
  const FmMooring *ends[] = { &layout->places[0].moorings[boat],
                              &layout->places[layout->puzzle->n_places - 1].moorings[boat] };
  const double size = layout->berth_size;
  const double y =
      ends[0]->dock.y - (vessel->is_hung ? vessel->above - CABLE_CLEARANCE : 0.45) * size;

  cairo_move_to (cr, ends[0]->jetty.x, y);
  cairo_line_to (cr, ends[1]->jetty.x, y);
  stroke_rope (self, cr, vessel->is_hung ? STEEL : ROPE);
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      paint_post (self, cr, ends[i]->jetty.x, y, ends[i]->dock.y - 0.1 * size);
      paint_pulley (self, cr, (FmPoint){ ends[i]->jetty.x, y + 0.11 * size }, 0.13 * size);
    }
}

static double
get_pulley_radius (const FmSceneLayout *layout)
{
  return 9 * layout->unit;
}

/* A beam on the roof, with a pulley over each lane. */
static void
paint_hoist (const FmSceneKit *self, cairo_t *cr)
{
  const FmSceneLayout *layout = self->layout;
  const FmGround *floor = &layout->places[0];
  const double radius = get_pulley_radius (layout);
  const double left = floor->room.right - 3 * radius;
  const double right = floor->moorings[layout->n_boats - 1].dock.x + radius;

  for (int i = 0; i < 2; i++)
    {
      const double x = left + (0.6 + 2 * i) * radius;

      cairo_rectangle (cr, x - 0.3 * radius, layout->roof, 0.6 * radius, 1.5 * radius);
      fm_scene_kit_fill (self, cr, self->palette->wood[1]);
    }
  fm_trace_rounded (
      cr, (FmBox){ left, layout->roof - 0.4 * radius, right, layout->roof + 0.4 * radius },
      0.2 * radius);
  fm_scene_kit_fill (self, cr, self->palette->wood[0]);
  for (guint boat = 0; boat < layout->n_boats; boat++)
    if (!layout->hulls[boat].vessel->is_walked)
      paint_pulley (self, cr, (FmPoint){ floor->moorings[boat].dock.x - radius, layout->roof },
                    radius);
}

/* What a bridge becomes in a building. */
static void
paint_ladder (const FmSceneKit *self, cairo_t *cr, guint boat)
{
  const FmSceneLayout *layout = self->layout;
  const double x = layout->places[0].moorings[boat].dock.x;
  const double half = 0.42 * layout->hulls[boat].length;
  const double rung = MAX (4, 0.3 * layout->berth_size);

  for (int i = 1; layout->roof + i * rung < layout->horizon; i++)
    {
      cairo_move_to (cr, x - half, layout->roof + i * rung);
      cairo_rel_line_to (cr, 2 * half, 0);
    }
  stroke_rope (self, cr, self->palette->wood[0]);
  paint_post (self, cr, x - half, layout->roof, layout->horizon);
  paint_post (self, cr, x + half, layout->roof, layout->horizon);
}

void
fm_jetties_paint_rope (const FmSceneKit *self, cairo_t *cr, guint boat, FmPoint feet)
{
  const FmSceneLayout *layout = self->layout;
  const FmVesselArt *vessel = layout->hulls[boat].vessel;

  if (!layout->is_upright || vessel->is_walked)
    return;
  cairo_move_to (cr, feet.x, layout->roof);
  cairo_line_to (
      cr, feet.x,
      feet.y - (vessel->is_hung ? vessel->above - CABLE_CLEARANCE : 0) * layout->berth_size);
  stroke_rope (self, cr, vessel->has_shaft ? STEEL : ROPE);
}

static void
paint_lane (const FmSceneKit *self, cairo_t *cr, guint boat)
{
  const FmSceneLayout *layout = self->layout;
  const FmVesselArt *vessel = layout->hulls[boat].vessel;
  const gboolean is_hauled = vessel->is_wooden && !layout->puzzle->boats[boat].rowed;
  const gboolean needs_jetty = layout->terrain != FM_TERRAIN_GROUND || vessel->is_hung;

  if (vessel->is_hung || is_hauled)
    paint_cable (self, cr, boat);
  for (guint place = 0; place < layout->puzzle->n_places && needs_jetty; place++)
    if (layout->places[place].is_island ? boat == 0 : !vessel->is_walked)
      paint_jetty (self, cr, &layout->places[place], &layout->places[place].moorings[boat]);
  if (vessel->is_walked)
    paint_bridge (self, cr, boat);
}

void
fm_jetties_paint (const FmSceneKit *self, cairo_t *cr)
{
  const FmSceneLayout *layout = self->layout;

  for (guint boat = 0; boat < layout->n_boats; boat++)
    if (!layout->is_upright)
      paint_lane (self, cr, boat);
    else if (layout->hulls[boat].vessel->is_walked)
      paint_ladder (self, cr, boat);
  if (layout->is_upright)
    paint_hoist (self, cr);
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    paint_sign (self, cr, place);
}
