#include "fm-jetties.h"

/* Heights in the vessels' pictures, as fractions; data/sprites/README.md has them in units. */
#define BOAT_FEET (42 / 96.0)
#define RAFT_FEET (56 / 96.0)
#define WATERLINE (77 / 96.0)
#define BRIDGE_DECK (89 / 128.0)

#define SIGN_FONT 0.66

static FmVessel
get_vessel (const FmJetties *self)
{
  return self->layout->puzzle->boats[0].vessel;
}

FmSprite *
fm_jetties_get_sprite (const FmJetties *self)
{
  static const char *const names[] = {
    [FM_VESSEL_BOAT] = "boat", [FM_VESSEL_RAFT] = "raft", [FM_VESSEL_BRIDGE] = "bridge"
  };

  return fm_sprite_cache_lookup_vessel (self->sprites, names[get_vessel (self)]);
}

static void
fill_outlined (const FmJetties *self, cairo_t *cr, FmColor color)
{
  fm_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, MAX (0.7, self->layout->berth_size / 48));
}

static void
paint_post (const FmJetties *self, cairo_t *cr, double x, double top, double bottom)
{
  const double half = 0.048 * self->layout->berth_size;

  fm_trace_rounded (cr, (FmBox){ x - half, top, x + half, bottom }, 0.6 * half);
  fill_outlined (self, cr, self->palette->wood[1]);
}

static void
paint_pile (const FmJetties *self, cairo_t *cr, double x, double deck)
{
  const double size = self->layout->berth_size;

  fm_trace_ellipse (cr, (FmPoint){ x, deck + 0.25 * size }, 0.13 * size, 0.04 * size);
  fm_fill (cr, self->palette->foam, 0.55);
  paint_post (self, cr, x, deck - 0.13 * size, deck + 0.25 * size);
}

/* Its planks lie across the way from the land to the tip. */
static void
paint_jetty (const FmJetties *self, cairo_t *cr, const FmGround *ground)
{
  const double size = self->layout->berth_size;
  const FmPoint root = { ground->jetty.x - (ground->is_island ? 0 : ground->facing * 0.2 * size),
                         ground->jetty.y };
  const double width = ground->is_island ? 0.46 * size : 0;
  const double depth = ground->is_island ? 0 : 0.3 * size;
  const FmBox deck =
      fm_box_union (fm_box_around (root, width, depth), fm_box_around (ground->tip, width, depth));
  const guint n_planks = (guint) MAX (2, fm_point_distance (root, ground->tip) / (0.16 * size));

  fm_trace_rounded (
      cr, (FmBox){ deck.left, deck.top + 0.1 * size, deck.right, deck.bottom + 0.2 * size },
      0.05 * size);
  fm_fill (cr, self->palette->shadow, 0.18);
  if (!ground->is_island)
    paint_post (self, cr, ground->tip.x - ground->facing * 0.12 * size, deck.top - 0.17 * size,
                deck.bottom);
  fm_trace_rounded (cr, (FmBox){ deck.left, deck.top, deck.right, deck.bottom + 0.07 * size },
                    0.03 * size);
  fill_outlined (self, cr, self->palette->wood[1]);
  fm_trace_rounded (cr, deck, 0.03 * size);
  fill_outlined (self, cr, self->palette->wood[0]);
  for (guint i = 1; i < n_planks; i++)
    {
      const FmPoint joint = fm_point_mix (root, ground->tip, (double) i / n_planks);

      cairo_move_to (cr, joint.x - width / 2, joint.y - depth / 2);
      cairo_rel_line_to (cr, width, depth);
    }
  fm_stroke (cr, self->palette->wood[2], 0.8, size / 60);

  if (!ground->is_island)
    paint_pile (self, cr, ground->tip.x - ground->facing * 0.12 * size, deck.bottom);
  for (int side = -1; ground->is_island && side <= 1; side += 2)
    paint_pile (self, cr, ground->tip.x + side * width / 2, ground->tip.y);
}

FmBox
fm_jetties_get_sign (const FmJetties *self, guint place)
{
  const FmGround *ground = &self->layout->places[place];
  const FmBox room = ground->sign;
  const double height = room.bottom - room.top;
  const double text =
      fm_typesetter_measure_sign (self->typesetter, self->layout->puzzle->places[place]);
  const double width = MIN (room.right - room.left, (SIGN_FONT * text + 0.9) * height);
  FmPoint center = fm_box_get_center (room);

  if (ground->is_island)
    center.x =
        CLAMP (fm_box_get_center (ground->yard).x, room.left + width / 2, room.right - width / 2);
  return fm_box_around (center, width, height);
}

static void
paint_sign (const FmJetties *self, cairo_t *cr, guint place)
{
  const FmBox board = fm_jetties_get_sign (self, place);
  const FmPoint center = fm_box_get_center (board);
  const double height = board.bottom - board.top;
  const double foot = board.bottom + 0.7 * height;

  if (!self->layout->places[place].is_island)
    {
      fm_trace_ellipse (cr, (FmPoint){ center.x, foot }, 0.6 * height, 0.15 * height);
      fm_fill (cr, self->palette->shadow, 0.2);
      paint_post (self, cr, center.x, board.top - 0.15 * height, foot);
    }
  fm_trace_rounded (cr, board, 0.22 * height);
  fill_outlined (self, cr, self->palette->is_night ? 0xdccdb0 : 0xfbeecf);
  fm_set_color (cr, FM_INK, 1);
  fm_typesetter_paint_sign (self->typesetter, cr, self->layout->puzzle->places[place], center,
                            SIGN_FONT * height, board.right - board.left - 0.3 * height);
}

static void
trace_route (const FmSceneLayout *layout, cairo_t *cr, guint from, guint to)
{
  const double keel = 0.3 * layout->berth_size;
  const FmPoint a = layout->places[from].tip;
  const FmPoint b = layout->places[to].tip;
  const double reach = (double) (to - from) / (layout->puzzle->n_places - 1);
  const double lane = layout->places[from].dock.y;
  const double bend = layout->sag > 0 ? lane + keel + 1.3 * layout->sag * reach * reach
                                      : lane + (to - from - 1) * 0.12 * keel;
  const double slack = layout->sag > 0 ? 0.6 * keel : 0;

  cairo_move_to (cr, a.x, a.y + slack);
  cairo_curve_to (cr, a.x + (b.x - a.x) / 4, bend, b.x - (b.x - a.x) / 4, bend, b.x, b.y + slack);
}

/* Among many places, a line for every pair would say nothing and hide the water. */
static void
paint_routes (const FmJetties *self, cairo_t *cr)
{
  const FmPuzzle *puzzle = self->layout->puzzle;
  const double unit = self->layout->unit;
  guint n_ends = 0;

  for (guint place = 0; place < puzzle->n_places; place++)
    n_ends += __builtin_popcount (puzzle->routes[place]);
  if (puzzle->n_places == 2
      || (puzzle->n_places > 4 && n_ends == puzzle->n_places * (puzzle->n_places - 1)))
    return;

  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = from + 1; to < puzzle->n_places; to++)
      if (puzzle->routes[from] >> to & 1)
        trace_route (self->layout, cr, from, to);
  cairo_set_dash (cr, (const double[]){ 0.01, 7 * unit }, 2, 0);
  fm_stroke (cr, self->palette->foam, 0.8, 3 * unit);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_bridge (const FmJetties *self, cairo_t *cr)
{
  const FmSceneLayout *layout = self->layout;
  const double height = 1.3 * layout->berth_size;
  const double left = layout->places[0].tip.x - 0.1 * height;
  const double length = layout->width - 2 * left;
  const double deck = layout->places[0].dock.y;
  const guint n_spans = (guint) MAX (1, round (length / (4.6 * height)));

  /* Neighbouring spans share a post, which stands 14 units in from the end of 512. */
  const double span = length / (n_spans - (n_spans - 1) * 28 / 512.0);
  const double pitch = span * 484 / 512;

  fm_trace_rounded (cr, (FmBox){ left, deck + 0.24 * height, left + length, deck + 0.34 * height },
                    0.05 * height);
  fm_fill (cr, self->palette->shadow, 0.22);
  for (guint i = 0; i < n_spans; i++)
    fm_sprite_paint (fm_jetties_get_sprite (self), cr, left + i * pitch,
                     deck - BRIDGE_DECK * height, span, height);
}

void
fm_jetties_paint (const FmJetties *self, cairo_t *cr)
{
  const gboolean is_bridge = get_vessel (self) == FM_VESSEL_BRIDGE;

  paint_routes (self, cr);
  for (guint place = 0; place < self->layout->puzzle->n_places; place++)
    {
      if (!is_bridge || self->layout->places[place].is_island)
        paint_jetty (self, cr, &self->layout->places[place]);
      paint_sign (self, cr, place);
    }
  if (is_bridge)
    paint_bridge (self, cr);
}

static double
get_feet (const FmJetties *self)
{
  return get_vessel (self) == FM_VESSEL_RAFT ? RAFT_FEET : BOAT_FEET;
}

static double
get_waterline (const FmJetties *self, const FmSceneFrame *frame)
{
  return frame->boat.y + (WATERLINE - get_feet (self)) * self->layout->boat_height;
}

static void
paint_wake (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double length = self->layout->boat_length;
  const double size = self->layout->berth_size;
  const double y = get_waterline (self, frame);

  fm_trace_ellipse (cr, (FmPoint){ frame->boat.x, y + 0.09 * size }, 0.47 * length, 0.13 * size);
  fm_fill (cr, self->palette->is_night ? self->palette->shadow : 0x14538f, 0.3);
  for (int i = 0; i < 6 && frame->speed > 0; i++)
    {
      const double age = fmod (5 * frame->tide + i / 6.0, 1);
      const double x =
          frame->boat.x - frame->heading * (0.4 * length + age * frame->speed * 0.8 * size);

      cairo_move_to (cr, x, y + (i % 3 - 1) * (0.03 + 0.11 * age) * size);
      cairo_rel_line_to (cr, frame->heading * 0.22 * size * (1 - age), 0);
      fm_stroke (cr, self->palette->foam, 0.85 * frame->speed * (1 - age), 0.045 * size);
    }
}

/* The hull stops at the waterline, where a frill of foam hides the cut. */
static void
paint_hull (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const gboolean is_raft = get_vessel (self) == FM_VESSEL_RAFT;
  const double length = self->layout->boat_length;
  const double height = self->layout->boat_height;
  const double y = get_waterline (self, frame) + 0.04 * height;
  const double half = (is_raft ? 0.5 : 0.385) * length;
  const guint n_waves = 3 * self->layout->n_berths + 1;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, ceil (self->layout->width), round (y));
  cairo_clip (cr);
  cairo_translate (cr, frame->boat.x, frame->boat.y);
  cairo_rotate (cr, frame->boat_tilt);
  fm_sprite_paint (fm_jetties_get_sprite (self), cr, -length / 2, -get_feet (self) * height, length,
                   height);
  cairo_restore (cr);

  for (guint i = 0; i <= 6 * n_waves; i++)
    cairo_line_to (cr, frame->boat.x + half * (i / (3.0 * n_waves) - 1),
                   y + 0.016 * height * sin (G_PI * (i / 3.0 + frame->heading * 12 * frame->tide)));
  fm_stroke (cr, self->palette->foam, 1, 0.06 * height);
}

/* It trails while the boat lies still, and pulls while it moves. */
static void
paint_oar (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double size = self->layout->boat_height;
  const double pull = frame->heading * frame->speed * sin (2 * G_PI * 7.5 * frame->tide);

  cairo_save (cr);
  cairo_translate (cr, frame->boat.x, frame->boat.y - 0.11 * size);
  cairo_rotate (cr, 0.55 * (1 - frame->speed) + 0.65 * pull);
  fm_trace_rounded (cr, (FmBox){ -0.03 * size, -0.2 * size, 0.03 * size, 0.4 * size }, 0.03 * size);
  fill_outlined (self, cr, 0xf6e3bd);
  fm_trace_rounded (cr, (FmBox){ -0.08 * size, 0.32 * size, 0.08 * size, 0.68 * size },
                    0.07 * size);
  fill_outlined (self, cr, 0xf6e3bd);
  cairo_restore (cr);
}

void
fm_jetties_paint_behind (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double size = self->layout->berth_size;

  if (get_vessel (self) == FM_VESSEL_BRIDGE)
    fm_paint_glow (cr, (FmPoint){ frame->torch.x, frame->torch.y - 0.5 * size },
                   (1.7 + 0.06 * sin (26 * G_PI * frame->tide)) * size, 0xffc560, 0.62);
  else
    paint_wake (self, cr, frame);
  if (get_vessel (self) == FM_VESSEL_RAFT)
    paint_hull (self, cr, frame);
}

void
fm_jetties_paint_before (const FmJetties *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double size = 0.68 * self->layout->berth_size;

  if (get_vessel (self) == FM_VESSEL_BOAT)
    {
      paint_hull (self, cr, frame);
      paint_oar (self, cr, frame);
    }
  else if (get_vessel (self) == FM_VESSEL_BRIDGE)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (self->sprites, "torch"), cr,
                     frame->torch.x - size / 2, frame->torch.y - 0.96 * size, size, size);
}
