#include "fm-land.h"

#define N_RIPPLE_TRIES 220

typedef void (*PropFunc) (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size);

typedef struct
{
  cairo_t *cr;
  const FmSceneLayout *layout;
  const FmPalette *palette;
} Land;

/* How large something at height @y is drawn. */
static double
get_nearness (const FmSceneLayout *layout, double y)
{
  return layout->unit * (0.4 + 0.8 * (y - layout->horizon) / (layout->height - layout->horizon));
}

void
fm_land_trace (cairo_t *cr, const FmSceneLayout *layout, guint place)
{
  const FmGround *ground = &layout->places[place];
  const double beyond = 40 * layout->unit;
  const double edge = ground->facing > 0 ? -beyond : layout->width + beyond;

  cairo_new_sub_path (cr);
  fm_trace_spline (cr, ground->shore, FM_SHORE_POINTS, ground->is_island);
  if (!ground->is_island)
    {
      cairo_line_to (cr, ground->shore[FM_SHORE_POINTS - 1].x, layout->height + beyond);
      cairo_line_to (cr, edge, layout->height + beyond);
      cairo_line_to (cr, edge, layout->horizon);
    }
  cairo_close_path (cr);
}

/* The place's outline, grown by @margin and lowered by @drop; both shrink into the distance. */
static void
fill_shore (const Land *self, guint place, double margin, double drop, FmColor color, double alpha)
{
  FmSceneLayout grown = *self->layout;
  const FmGround *ground = &self->layout->places[place];
  const FmPoint center = fm_box_get_center (ground->yard);

  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    {
      FmPoint *point = &grown.places[place].shore[i];
      const double scale = i == 0 && !ground->is_island ? 0 : get_nearness (self->layout, point->y);
      FmPoint out = { ground->facing, 0.25 };

      if (ground->is_island)
        out = (FmPoint){ (point->x - center.x) / (ground->shore[0].x - center.x),
                         0.55 * sin (2 * G_PI * i / FM_SHORE_POINTS) };
      point->x += scale * margin * out.x;
      point->y += scale * (margin * out.y + drop);
    }
  fm_land_trace (self->cr, &grown, place);
  fm_fill (self->cr, color, alpha);
}

static void
paint_water (const Land *self)
{
  const FmSceneLayout *layout = self->layout;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  fm_set_gradient (self->cr, self->palette->water, layout->horizon - 20 * layout->unit,
                   layout->horizon + 0.85 * (layout->height - layout->horizon));
  cairo_rectangle (self->cr, 0, layout->horizon, layout->width, layout->height - layout->horizon);
  cairo_fill (self->cr);

  /* The glitter under the sun or the moon. */
  for (int i = 0; i < 12; i++)
    {
      const double y = layout->horizon + (2 + i * (2.6 + 0.42 * i)) * layout->unit;
      const double x =
          0.53 * layout->width + g_rand_double_range (rand, -1, 1) * (4 + i) * layout->unit;

      fm_trace_ellipse (self->cr, (FmPoint){ x, y },
                        g_rand_double_range (rand, 7, 13 + 1.5 * i) * layout->unit,
                        (0.7 + 0.07 * i) * layout->unit);
      fm_fill (self->cr, 0xfffbe2, 0.55 - 0.042 * i);
    }
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    {
      fill_shore (self, place, 34, 9, self->palette->shallows, 0.18);
      fill_shore (self, place, 19, 8, self->palette->shallows, 0.3);
    }
}

static FmBox
get_bounds (const Land *self, guint place)
{
  FmBox box;

  fm_land_trace (self->cr, self->layout, place);
  cairo_path_extents (self->cr, &box.left, &box.top, &box.right, &box.bottom);
  cairo_new_path (self->cr);
  return box;
}

static void
scatter (const Land *self, guint place, PropFunc prop, double spacing, double size)
{
  const FmBox box = get_bounds (self, place);
  const double area = (box.right - box.left) * (box.bottom - box.top);
  const guint count = (guint) MIN (120, area / pow (spacing * self->layout->unit, 2));
  g_autoptr (GRand) rand = g_rand_new_with_seed (place + (guint) spacing);

  for (guint i = 0; i < count; i++)
    {
      const double x = box.left + g_rand_double (rand) * (box.right - box.left);
      const double y = box.top + (0.08 + 0.92 * g_rand_double (rand)) * (box.bottom - box.top);
      const double height = size * get_nearness (self->layout, y);

      fm_land_trace (self->cr, self->layout, place);

      const gboolean is_dry = cairo_in_fill (self->cr, x - height, y + height / 2)
                              && cairo_in_fill (self->cr, x + height, y + height / 2)
                              && cairo_in_fill (self->cr, x, y - height);
      cairo_new_path (self->cr);
      if (is_dry)
        prop (self->cr, self->palette, (FmPoint){ x, y }, height);
    }
}

static void
paint_patch (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  fm_trace_ellipse (cr, foot, 4.5 * size, 0.8 * size);
  fm_trace_ellipse (cr, (FmPoint){ foot.x + 2.5 * size, foot.y + 0.7 * size }, 3.5 * size,
                    0.6 * size);
  fm_fill (cr, palette->leaves[1], 0.1);
}

static void
paint_ground (const Land *self, guint place)
{
  const FmPalette *palette = self->palette;

  fill_shore (self, place, 10.5, 8, palette->foam, 0.7);
  fill_shore (self, place, 7, 6.5, palette->earth, 1);
  fill_shore (self, place, 7, 2.5, palette->sand, 1);
  fill_shore (self, place, 0, 2.2, palette->leaves[1], 1);

  cairo_save (self->cr);
  fm_land_trace (self->cr, self->layout, place);
  fm_set_gradient (self->cr, palette->grass, self->layout->horizon, self->layout->height);
  cairo_fill_preserve (self->cr);
  cairo_clip (self->cr);
  scatter (self, place, paint_patch, 85, 11);
  scatter (self, place, fm_paint_tuft, 41, 7.5);
  scatter (self, place, fm_paint_flower, 62, 6.5);
  cairo_restore (self->cr);
}

static void
plant_bank (const Land *self, const FmGround *bank)
{
  /* How far along the skyline, how far down from it, and how tall. */
  static const struct
  {
    PropFunc prop;
    double along[2];
    double down;
    double size;
  } wood[] = {
    { fm_paint_pine, { 0.83, 0.86 }, 2, 17 },  { fm_paint_pine, { 0.77, 0.74 }, 3, 23 },
    { fm_paint_tree, { 0.66, 0.53 }, 4, 27 },  { fm_paint_bush, { 0.55, 0.65 }, 5, 9 },
    { fm_paint_pine, { 0.38, 0.27 }, 5, 38 },  { fm_paint_pine, { 0.13, 0.36 }, 6, 46 },
    { fm_paint_tree, { 0.27, 0.15 }, 8, 42 },  { fm_paint_tree, { 0.03, 0.01 }, 12, 58 },
    { fm_paint_bush, { 0.17, 0.22 }, 12, 13 },
  };
  const FmSceneLayout *layout = self->layout;
  const double edge = bank->facing > 0 ? 0 : layout->width;
  const double unit = layout->unit;
  const double growth = MIN (unit, layout->horizon / 85);
  const FmPoint corner = { bank->shore[FM_SHORE_POINTS - 1].x, layout->height };

  for (guint i = 0; i < G_N_ELEMENTS (wood); i++)
    wood[i].prop (self->cr, self->palette,
                  (FmPoint){ edge + wood[i].along[bank->facing < 0] * (bank->shore[1].x - edge),
                             layout->horizon + wood[i].down * growth },
                  wood[i].size * growth);

  fm_paint_reeds (self->cr, self->palette,
                  (FmPoint){ corner.x + bank->facing * 2 * unit, corner.y + 2 * unit }, 34 * unit);
  fm_paint_rock (self->cr, self->palette,
                 (FmPoint){ corner.x - bank->facing * 22 * unit, corner.y - 3 * unit }, 11 * unit);
  fm_paint_bush (self->cr, self->palette,
                 (FmPoint){ edge + bank->facing * 10 * unit, corner.y + 5 * unit }, 27 * unit);
}

static void
plant_island (const Land *self, guint place)
{
  const FmGround *island = &self->layout->places[place];
  const FmPoint center = fm_box_get_center (island->yard);
  const double size = 0.75 * (island->yard.bottom - island->yard.top);
  const gboolean is_left = place % 2 == 1;
  const FmPoint foot = fm_point_mix (island->shore[is_left ? 6 : 9], center, 0.12);

  /* Nothing tall may stand where the boat would pass behind it. */
  if (island->yard.top < island->dock.y)
    (is_left ? fm_paint_tree : fm_paint_pine) (self->cr, self->palette, foot, size);
  fm_paint_bush (self->cr, self->palette,
                 fm_point_mix (island->shore[is_left ? 8 : 7], center, 0.15), 0.24 * size);
  fm_paint_rock (self->cr, self->palette, island->shore[is_left ? 0 : 5], 0.17 * size);
}

void
fm_land_paint (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette)
{
  const Land land = { cr, layout, palette };

  fm_paint_hills (cr, palette, layout->width, layout->horizon, layout->unit);
  paint_water (&land);
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    paint_ground (&land, place);
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    if (layout->places[place].is_island)
      plant_island (&land, place);
    else
      plant_bank (&land, &layout->places[place]);
}

/* @land has the outlines of all the places as its path. */
static gboolean
is_open_water (const FmSceneLayout *layout, cairo_t *land, FmPoint point)
{
  const double nearness = get_nearness (layout, point.y);
  const FmBox reach = fm_box_around (point, 56 * nearness, 26 * nearness);

  if (layout->puzzle->boats[0].vessel == FM_VESSEL_BRIDGE
      && fabs (point.y + 0.25 * layout->berth_size - layout->places[0].dock.y)
             < 0.8 * layout->berth_size)
    return FALSE;
  for (guint i = 0; i < layout->puzzle->n_places; i++)
    {
      const FmGround *ground = &layout->places[i];
      const FmBox jetty = fm_box_union (fm_box_around (ground->jetty, 0, 0),
                                        fm_box_around (ground->tip, 0, layout->berth_size));

      if (fm_box_meets (reach, ground->sign) || fm_box_meets (reach, jetty))
        return FALSE;
    }
  return !cairo_in_fill (land, reach.left, reach.top)
         && !cairo_in_fill (land, reach.right, reach.top)
         && !cairo_in_fill (land, reach.left, reach.bottom)
         && !cairo_in_fill (land, reach.right, reach.bottom);
}

GArray *
fm_land_find_ripples (const FmSceneLayout *layout)
{
  g_autoptr (cairo_surface_t) nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (cairo_t) land = cairo_create (nowhere);
  GArray *ripples = g_array_new (FALSE, FALSE, sizeof (FmPoint));

  for (guint place = 0; place < layout->puzzle->n_places; place++)
    fm_land_trace (land, layout, place);

  /* Multiples of two irrational numbers spread evenly, with no pattern to be seen. */
  for (guint i = 0; i < N_RIPPLE_TRIES; i++)
    {
      const double depth = 0.06 + 0.94 * fmod (i * 0.5698403, 1);
      const FmPoint point = { fmod (i * 0.7548777, 1) * layout->width,
                              layout->horizon + depth * (layout->height - layout->horizon) };

      if (is_open_water (layout, land, point))
        g_array_append_val (ripples, point);
    }
  return ripples;
}

void
fm_land_paint_ripples (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette,
                       const GArray *ripples, double tide)
{
  for (guint i = 0; i < ripples->len; i++)
    {
      const FmPoint home = g_array_index (ripples, FmPoint, i);
      const double age = fmod (tide + i * 0.381966, 1);
      const double strength = sin (G_PI * age);
      const double scale = get_nearness (layout, home.y);
      const double half = (5 + i % 3 * 1.5 + 4 * strength) * scale;
      const double x = home.x + 9 * scale * (age - 0.5);
      const double y = home.y + 11 * scale * (age - 0.5);
      const double dip = 2.4 * scale;

      cairo_move_to (cr, x - half, y);
      cairo_rel_curve_to (cr, half / 3, dip, 2 * half / 3, dip, half, -dip / 4);
      if (i % 3 != 0)
        cairo_rel_curve_to (cr, half / 3, 1.25 * dip, 2 * half / 3, 1.25 * dip, half, dip / 4);
      fm_stroke (cr, palette->foam, (palette->is_night ? 0.36 : 0.55) * strength * strength,
                 1.5 * scale);
    }
}
