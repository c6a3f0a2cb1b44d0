#include "fm-vessel-pen.h"

#include "fm-english.h"

#define RED 0xde4b3f
#define YELLOW 0xf6c94c
#define BLUE 0x468ad8
#define CREAM 0xf6e3bd
#define WICKER 0xdda462
#define WOOD 0xab6d40
#define SILVER 0xd0d5de
#define STEEL 0x98a2b5
#define IRON 0x69728b

/* Of the boat's and the raft's pictures; data/sprites/README.md has their lines. */
#define HULL_LENGTH 1.3
#define HULL_HEIGHT 80
#define BOAT_FEET (42 / 96.0)
#define RAFT_FEET (56 / 96.0)

#define MOUNT_HEIGHT 160
#define MOUNT_SADDLE 0.24 /* how far down a user's picture the crew's feet are */

static double
get_hull_depth (double half)
{
  return MAX (1, half / 180);
}

static void
paint_hull (const FmVesselPen *pen, const char *name, double feet)
{
  const double height = HULL_HEIGHT * get_hull_depth (pen->half);

  fm_sprite_paint (fm_sprite_cache_lookup_vessel (pen->sprites, name), pen->cr,
                   -HULL_LENGTH * pen->half, -feet * height, 2 * HULL_LENGTH * pen->half, height);
}

static void
paint_boat (const FmVesselPen *pen)
{
  paint_hull (pen, "boat", BOAT_FEET);
}

static void
paint_raft (const FmVesselPen *pen)
{
  paint_hull (pen, "raft", RAFT_FEET);
}

static void
paint_sails (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_PAPER, 3, .points = { { -6, -140 }, { -6, -30 }, { -72, -30 } } },
    { FM_PAPER, 3, .points = { { 7, -132 }, { 84, -34 }, { 7, -28 } } },
    { RED, 1, .points = { { -2, -156 }, { -2, -142 }, { -19, -149 } } },
    { WOOD, 0, .points = { { 0, -155 }, { 0, -10 } }, 4 },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_funnel (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { YELLOW, 2, .points = { { -79, -78 }, { -57, -78 }, { -53, -10 }, { -75, -10 } } },
    { IRON, 3, .points = { { -82, -86 }, { -54, -73 } } },
    { FM_GLASS, 4, .points = { { 54, -58 }, { 62, -58 }, { 80, -16 }, { 54, -16 } } },
  };

  for (int i = 0; i < 3; i++)
    {
      const double age = fmod (6 * pen->tide + i / 3.0, 1);

      fm_trace_ellipse (pen->cr,
                        (FmPoint){ fm_vessel_pen_stretch (pen, -70) - 40 * age, -94 - 22 * age },
                        7 + 9 * age, 6 + 7 * age);
      fm_fill (pen->cr, FM_PAPER, pen->speed * (1 - age));
    }
  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_ship (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_LIVERY, 12, .points = { { -88, -14 }, { 98, -16 }, { 62, 44 }, { -68, 44 } } },
    { FM_SHADE, 4, .points = { { -75, 21 }, { 75, 21 }, { 62, 43 }, { -68, 43 } } },
    { FM_PAPER, 60, .points = { { -86, -17 }, { 0, -10 }, { 96, -20 } }, 7 },
    { 0x93d3f0, 7, .points = { { -56, 1 }, { -42, 15 } } },
    { 0x93d3f0, 7, .points = { { -7, 2 }, { 7, 16 } } },
    { 0x93d3f0, 7, .points = { { 42, 1 }, { 56, 15 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_cabin (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { IRON, 6, .points = { { 0, -114 }, { -9, -130 }, { 0, -146 } }, 4 },
    { FM_GLASS, 8, .points = { { -58, -108 }, { 58, 4 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
  fm_vessel_pen_paint_pillars (pen, -106, 0, FM_LIVERY);
}

static void
paint_cable_car (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_LIVERY, 0, .points = { { -59, -104 }, { -61, -10 } }, 5 },
    { FM_LIVERY, 0, .points = { { 59, -104 }, { 61, -10 } }, 5 },
    { FM_LIVERY, 8, .points = { { -67, -18 }, { 67, -18 }, { 60, 22 }, { -60, 22 } } },
    { FM_PAPER, 2, .points = { { -62, -5 }, { 62, 3 } } },
    { FM_LIVERY, 8, .points = { { -52, -120 }, { 52, -120 }, { 70, -101 }, { -70, -101 } } },
    { YELLOW, 7, .points = { { -19, -157 }, { -5, -143 } } },
    { YELLOW, 7, .points = { { 5, -157 }, { 19, -143 } } },
    { IRON, 0, .points = { { -12, -148 }, { 12, -148 } }, 2 },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_jeep_frame (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { 0x4a4d60, 7, .points = { { -84, -42 }, { -62, 6 } } },
    { IRON, 12, .points = { { -60, -14 }, { -56, -84 }, { -30, -84 } }, 4 },
    { FM_GLASS, 3, .points = { { 44, -76 }, { 54, -76 }, { 68, -24 }, { 50, -24 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_jeep (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_LIVERY, 7,
      .points = { { -70, -26 },
                  { -52, -26 },
                  { -44, -12 },
                  { 42, -12 },
                  { 52, -30 },
                  { 102, -26 },
                  { 104, 24 },
                  { -70, 24 } } },
    { FM_SHADE, 4, .points = { { -69, 10 }, { 103, 23 } } },
    { 0xfff3c4, 5, .points = { { 96, -20 }, { 108, -5 } } },
    { SILVER, 4, .points = { { 92, 13 }, { 112, 24 } } },
    { IRON, 9, .points = { { -66, 18 }, { -58, -4 }, { -20, -4 } }, 3 },
    { IRON, 9, .points = { { 38, 18 }, { 47, -4 }, { 85, -4 }, { 92, 12 } }, 3 },
  };

  fm_vessel_pen_paint_all (pen, panels);
  fm_vessel_pen_paint_wheel (pen, (FmPoint){ -38, 24 }, 22);
  fm_vessel_pen_paint_wheel (pen, (FmPoint){ 66, 24 }, 22);
}

static void
paint_sledge (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { WICKER, 0, .points = { { -34, 14 }, { -42, 36 } }, 4 },
    { WICKER, 0, .points = { { 30, 14 }, { 38, 36 } }, 4 },
    { WICKER, 26, .points = { { -80, 38 }, { 92, 38 }, { 96, -2 }, { 80, 0 } }, 5 },
    { FM_LIVERY, 16,
      .points = { { -82, -62 },
                  { -56, -58 },
                  { -46, -10 },
                  { 46, -10 },
                  { 58, -40 },
                  { 80, -42 },
                  { 62, 22 },
                  { -62, 22 } } },
    { YELLOW, 14,
      .points = { { -76, -56 }, { -58, -54 }, { -47, -9 }, { 47, -9 }, { 59, -37 }, { 74, -38 } },
      3.5 },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_flame (const FmVesselPen *pen)
{
  const double nozzle = fm_vessel_pen_stretch (pen, -88);
  const double length = pen->speed * (70 + 12 * sin (90 * G_PI * pen->tide));

  for (int is_core = 0; is_core < 2 && length > 1; is_core++)
    {
      const double scale = is_core ? 0.55 : 1;

      cairo_move_to (pen->cr, nozzle, 10 - 15 * scale);
      cairo_rel_curve_to (pen->cr, -0.4 * length * scale, -8 * scale, -0.7 * length * scale,
                          8 * scale, -length * scale, 15 * scale);
      cairo_rel_curve_to (pen->cr, 0.3 * length * scale, 7 * scale, 0.6 * length * scale,
                          23 * scale, length * scale, 15 * scale);
      fm_fill (pen->cr, is_core ? 0xfff3c4 : 0xf0822f, 1);
    }
}

static void
paint_canopy (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { IRON, 3, .points = { { -92, -9 }, { -68, -2 }, { -68, 22 }, { -92, 29 } } },
    { FM_LIVERY, 5, .points = { { -96, -76 }, { -76, -76 }, { -40, -8 }, { -74, -8 } } },
    { FM_GLASS, 46, .points = { { -62, 20 }, { -58, -112 }, { 56, -112 }, { 70, 20 } } },
  };

  paint_flame (pen);
  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_shuttle (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_PAPER, 12, .points = { { -76, -16 }, { 74, -16 }, { 84, 10 }, { 74, 35 }, { -76, 35 } } },
    { FM_SHADE, 9, .points = { { -75, 22 }, { 74, 34 } } },
    { FM_LIVERY, 7, .points = { { 66, -16 }, { 92, -8 }, { 116, 12 }, { 92, 29 }, { 66, 35 } } },
    { FM_LIVERY, 4, .points = { { -56, 16 }, { -20, 16 }, { -52, 48 }, { -84, 48 } } },
    { 0x93d3f0, 8, .points = { { 36, -4 }, { 52, 12 } } },
    { 0x93d3f0, 8, .points = { { -8, -4 }, { 8, 12 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_bus_windows (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_GLASS, 8, .points = { { -62, -106 }, { 74, -106 }, { 88, -10 }, { -62, -10 } } },
    { FM_LIVERY, 0, .points = { { 54, -104 }, { 54, -10 } }, 3 },
  };

  fm_vessel_pen_paint_all (pen, panels);
  fm_vessel_pen_paint_pillars (pen, -106, -10, FM_LIVERY);
}

static void
paint_bus (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_LIVERY, 0, .points = { { -61, -104 }, { -61, -14 } }, 9 },
    { FM_LIVERY, 8, .points = { { -69, -118 }, { 80, -100 } } },
    { FM_LIVERY, 7, .points = { { -69, -20 }, { 92, 27 } } },
    { FM_PAPER, 2, .points = { { -69, -9 }, { 76, -1 } } },
    { FM_SHADE, 5, .points = { { -68, 15 }, { 91, 26 } } },
    { 0xfff3c4, 5, .points = { { 83, -9 }, { 95, 5 } } },
    { SILVER, 4, .points = { { 78, 17 }, { 97, 28 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
  fm_vessel_pen_paint_wheel (pen, (FmPoint){ -36, 26 }, 19);
  fm_vessel_pen_paint_wheel (pen, (FmPoint){ 52, 26 }, 19);
}

static void
paint_lift_inside (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { 0xfff0c2, 2, .points = { { -57, -108 }, { 57, 4 } } },
    { FM_SHADE, 0, .points = { { -56, -12 }, { 56, 3 } } },
    { WICKER, 0, .points = { { -52, -42 }, { 52, -42 } }, 2 },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_lift (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { FM_LIVERY, 0, .points = { { -57, -106 }, { -57, 6 } }, 4 },
    { FM_LIVERY, 0, .points = { { 57, -106 }, { 57, 6 } }, 4 },
    { FM_LIVERY, 3, .points = { { -62, 2 }, { 62, 12 } } },
    { FM_LIVERY, 3, .points = { { -62, -118 }, { 62, -103 } } },
    { SILVER, 5, .points = { { -19, -125 }, { 19, -103 } } },
    { 0x84c65a, 0, .points = { { -15, -108 }, { -9, -120 }, { -3, -108 } } },
    { RED, 0, .points = { { 3, -120 }, { 9, -108 }, { 15, -120 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_basket_ropes (const FmVesselPen *pen)
{
  static const FmPanel panels[] = {
    { CREAM, 0, .points = { { -54, -18 }, { -46, -104 }, { 0, -124 }, { 46, -104 }, { 54, -18 } },
      1.5 },
    { WOOD, 0, .points = { { -48, -104 }, { 48, -104 } }, 3 },
    { STEEL, 6, .points = { { -6, -132 }, { 6, -120 } } },
  };

  fm_vessel_pen_paint_all (pen, panels);
}

static void
paint_basket (const FmVesselPen *pen)
{
  static const FmPanel body[] = {
    { WICKER, 9, .points = { { -59, -20 }, { 59, -20 }, { 52, 18 }, { -52, 18 } } }
  };
  static const FmPanel rim[] = { { FM_LIVERY, 5, .points = { { -62, -25 }, { 62, -15 } } } };

  fm_vessel_pen_paint_all (pen, body);
  for (int i = 0; 12 * (i + 1) < 2 * pen->half; i++)
    for (int row = i % 2; row < 4; row += 2)
      {
        cairo_move_to (pen->cr, 12 * i + 4 - pen->half, 7 * row - 9);
        cairo_rel_line_to (pen->cr, 10, 0);
      }
  fm_stroke (pen->cr, WOOD, 1, 3);
  fm_vessel_pen_paint_all (pen, rim);
}

static void
paint_deck (const FmVesselPen *pen)
{
  static const FmPanel panels[] = { { FM_LIVERY, 5, .points = { { -44, -5 }, { 44, 7 } } } };

  fm_vessel_pen_paint_all (pen, panels);
}

/* The user's picture, as large as there is room for, with the crew riding on it. */
static void
paint_mount (const FmVesselPen *pen)
{
  const FmBox ink = fm_sprite_get_ink (pen->picture);
  const double side = MIN (MOUNT_HEIGHT / (ink.bottom - ink.top),
                           (2 * pen->half + FM_BERTH) / (ink.right - ink.left));

  cairo_save (pen->cr);
  cairo_scale (pen->cr, pen->picture_facing, 1);
  fm_sprite_paint (pen->picture, pen->cr, -side / 2,
                   -side * (ink.top + MOUNT_SADDLE * (ink.bottom - ink.top)), side, side);
  cairo_restore (pen->cr);
}

/* clang-format off */
static const FmVesselArt vessels[] = {
  { "boat", "rowboat dinghy canoe", RED, 1, 0.55, 0.3, 0.33, 2, .is_wooden = TRUE, .helm = FM_HELM_OAR,
    .paint_before = paint_boat },
  { "raft", "", RED, 1, 0.45, 0.3, 0.21, 2, .is_wooden = TRUE, .helm = FM_HELM_POLE,
    .paint_behind = paint_raft },
  { "bridge", "", RED, 1, 0.45, 0.3, 0, 2, .is_walked = TRUE },
  { "ship", "yacht sailboat", BLUE, 1.58, 0.55, 0.48, 0.32, 2, .has_front = TRUE,
    .helm = FM_HELM_WHEEL, .paint_behind = paint_sails, .paint_before = paint_ship },
  { "launch", "motorboat steamer tug", 0x2fada3, 1, 0.5, 0.48, 0.32, 1, .has_front = TRUE,
    .helm = FM_HELM_WHEEL, .paint_behind = paint_funnel, .paint_before = paint_ship },
  { "cable car", "gondola", RED, 1.58, 0.45, 0.2, 0.3, 1, .has_roof = TRUE, .is_hung = TRUE,
    .paint_behind = paint_cabin, .paint_before = paint_cable_car },
  { "jeep", "car truck", 0x2fada3, 1, 0.6, 0.62, 0.4, 1, .has_front = TRUE, .helm = FM_HELM_WHEEL,
    .paint_behind = paint_jeep_frame, .paint_before = paint_jeep },
  { "sledge", "sled sleigh", RED, 1, 0.55, 0.46, 0.36, 1, .has_front = TRUE,
    .paint_before = paint_sledge },
  { "shuttle", "rocket spaceship", RED, 1.14, 0.66, 0.64, 0.3, 1, .has_front = TRUE,
    .has_roof = TRUE, .helm = FM_HELM_WHEEL, .paint_behind = paint_canopy,
    .paint_before = paint_shuttle },
  { "bus", "minibus van", YELLOW, 1.2, 0.62, 0.47, 0.4, 2, .has_front = TRUE, .has_roof = TRUE,
    .helm = FM_HELM_WHEEL, .paint_behind = paint_bus_windows, .paint_before = paint_bus },
  { "lift", "elevator", BLUE, 1.25, 0.3, 0.13, 0.2, 1, .has_roof = TRUE, .is_hung = TRUE,
    .has_shaft = TRUE, .paint_behind = paint_lift_inside, .paint_before = paint_lift },
  { "basket", "pulley hoist", WOOD, 1.32, 0.3, 0.13, 0.2, 1, .has_roof = TRUE, .is_hung = TRUE,
    .paint_behind = paint_basket_ropes, .paint_before = paint_basket },
};

static const FmVesselArt mount = {
  "", "", WICKER, 1, 1.32, 0.5, 1.15, 1, .has_front = TRUE, .has_roof = TRUE,
  .paint_behind = paint_mount, .paint_before = paint_deck,
};
/* clang-format on */

const FmVesselArt *
fm_vessel_art_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (vessels); i++)
    if (g_ascii_strcasecmp (name, vessels[i].name) == 0)
      return &vessels[i];
  return NULL;
}

/* A mere "boat" is whatever the scenery has, and only a picture makes a bridge. */
static const FmVesselArt *
find_implied (const char *name)
{
  const FmVesselArt *named = fm_vessel_art_find (name);

  for (guint i = 0; named == NULL && i < G_N_ELEMENTS (vessels); i++)
    if (fm_english_ends_in (name, vessels[i].aliases)
        || (i > 0 && fm_english_ends_in (name, vessels[i].name)))
      named = &vessels[i];
  return named == NULL || named->is_walked || fm_english_ends_in (name, "boat") ? NULL : named;
}

gboolean
fm_vessel_art_is_foreign (const FmBoat *boat)
{
  return boat->picture != NULL && fm_vessel_art_find (boat->picture) == NULL;
}

const FmVesselArt *
fm_vessel_art_get_usual (FmSceneryKind scenery)
{
  return fm_vessel_art_find (scenery == FM_SCENERY_SEA ? "ship"
                                                       : fm_scenery_get_words (scenery)->vessel);
}

const FmVesselArt *
fm_vessel_art_choose (FmSceneryKind scenery, const char *name, const char *picture)
{
  const FmVesselArt *vessel = picture != NULL ? fm_vessel_art_find (picture) : find_implied (name);

  if (vessel != NULL)
    return vessel;
  return picture != NULL ? &mount : fm_vessel_art_get_usual (scenery);
}

GStrv
fm_vessel_art_list (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (vessels); i++)
    g_strv_builder_add (names, vessels[i].name);
  return g_strv_builder_end (names);
}

void
fm_vessel_art_paint_icon (const FmVesselArt *self, cairo_t *cr, FmSpriteCache *sprites, FmBox box)
{
  const FmVesselPen pen = { cr, sprites, .half = FM_BERTH * (self->least_berths > 1 ? 0.85 : 0.65),
                            .livery = self->livery };
  const double above = self->has_roof || self->above > 1 ? self->above : 0.5;
  const FmPoint middle = fm_box_get_center (box);
  const double scale =
      MIN ((box.right - box.left) / (2 * (pen.half + self->overhang * FM_BERTH) + 10),
           (box.bottom - box.top) / ((above + self->below) * FM_BERTH));

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_translate (cr, middle.x, middle.y + scale * FM_BERTH * (above - self->below) / 2);
  cairo_scale (cr, scale, scale);
  if (self->is_walked)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (sprites, "bridge"), cr, -115, -50, 230, 90);
  if (self->paint_behind != NULL)
    self->paint_behind (&pen);
  if (self->paint_before != NULL)
    self->paint_before (&pen);
  cairo_restore (cr);
}

double
fm_vessel_art_get_depth (const FmVesselArt *self, guint n_berths)
{
  return self->is_wooden ? get_hull_depth (n_berths * FM_BERTH / 2) : 1;
}

/* An oar trails while the boat lies still, and pulls while it moves. */
void
fm_vessel_art_paint_helm (const FmVesselPen *pen, FmHelm helm, double x)
{
  static const FmPanel oar[] = { { CREAM, 0, .points = { { 0, -20 }, { 0, 30 } }, 3 },
                                 { CREAM, 6, .points = { { -6.5, 26 }, { 6.5, 54 } } } };
  static const FmPanel pole[] = { { CREAM, 0, .points = { { 0, -58 }, { 0, 56 } }, 2.5 } };
  static const FmPanel wheel[] = {
    { IRON, 0, .points = { { 9, 18 }, { 0, -8 } }, 2.5 },
    { 0x4a4d60, 0, .points = { { -11, -2 }, { 9, -17 } }, 4 },
  };
  const double pull = pen->speed * sin (2 * G_PI * 7.5 * pen->tide);

  cairo_save (pen->cr);
  cairo_translate (pen->cr,
                   helm == FM_HELM_WHEEL ? pen->half - 12 : x + (helm == FM_HELM_OAR ? 8 : 30),
                   helm == FM_HELM_OAR ? -10 : -28);
  if (helm != FM_HELM_WHEEL)
    cairo_rotate (pen->cr,
                  helm == FM_HELM_OAR ? 0.55 * (1 - pen->speed) + 0.65 * pull : 0.2 + 0.25 * pull);
  if (helm == FM_HELM_OAR)
    fm_vessel_pen_paint_all (pen, oar);
  else if (helm == FM_HELM_POLE)
    fm_vessel_pen_paint_all (pen, pole);
  else if (helm == FM_HELM_WHEEL)
    fm_vessel_pen_paint_all (pen, wheel);
  cairo_restore (pen->cr);
}
