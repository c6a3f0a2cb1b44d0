#include "fm-land-private.h"

#define MAX_LITTER 120

static const FmLandscape *const landscapes[FM_N_SCENERIES] = {
  [FM_SCENERY_RIVER] = &fm_river_landscape, [FM_SCENERY_SEA] = &fm_sea_landscape,
  [FM_SCENERY_GORGE] = &fm_gorge_landscape, [FM_SCENERY_DESERT] = &fm_desert_landscape,
  [FM_SCENERY_SNOW] = &fm_snow_landscape,   [FM_SCENERY_SPACE] = &fm_space_landscape,
  [FM_SCENERY_TOWN] = &fm_town_landscape,   [FM_SCENERY_BUILDING] = &fm_building_landscape,
};

FmPalette
fm_land_get_palette (FmSceneryKind scenery, gboolean is_night)
{
  const FmLandscape *landscape = landscapes[scenery];

  return is_night ? fm_palette_darken (&landscape->day, &landscape->night) : landscape->day;
}

void
fm_land_paint_sky (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette)
{
  g_autoptr (FmProps) props = fm_props_new (palette);

  landscapes[layout->puzzle->scenery]->paint_sky (&(FmLand){ cr, layout, palette, props });
}

void
fm_land_paint (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette)
{
  g_autoptr (FmProps) props = fm_props_new (palette);

  landscapes[layout->puzzle->scenery]->paint (&(FmLand){ cr, layout, palette, props });
}

double
fm_land_get_nearness (const FmSceneLayout *layout, double y)
{
  return layout->unit * (0.4 + 0.8 * (y - layout->horizon) / (layout->height - layout->horizon));
}

double
fm_land_get_growth (const FmSceneLayout *layout)
{
  return MIN (layout->unit, layout->horizon / 85);
}

FmPoint
fm_land_spread (FmBox box, guint index)
{
  return (FmPoint){ box.left + fmod (index * 0.7548777, 1) * (box.right - box.left),
                    box.top + fmod (index * 0.5698403, 1) * (box.bottom - box.top) };
}

static void
trace_ground (cairo_t *cr, const FmSceneLayout *layout, const FmGround *ground)
{
  const FmPoint last = ground->shore[FM_SHORE_POINTS - 1];
  const double beyond = 40 * layout->unit;
  const double edge = ground->facing > 0 ? -beyond : layout->width + beyond;

  cairo_new_sub_path (cr);
  if (ground->is_angular)
    for (guint i = 0; i < FM_SHORE_POINTS; i++)
      cairo_line_to (cr, ground->shore[i].x, ground->shore[i].y);
  else
    fm_trace_spline (cr, ground->shore, FM_SHORE_POINTS, ground->is_island);
  if (!ground->is_island)
    {
      cairo_line_to (cr, edge, last.y);
      cairo_line_to (cr, edge, ground->shore[0].y);
    }
  cairo_close_path (cr);
}

void
fm_land_trace (cairo_t *cr, const FmSceneLayout *layout, guint place)
{
  const FmBox room = layout->places[place].room;

  if (layout->is_upright)
    cairo_rectangle (cr, room.left, room.top, room.right - room.left, room.bottom - room.top);
  else
    trace_ground (cr, layout, &layout->places[place]);
}

/* Which way the gap lies from a point of the shore, foreshortened. */
static FmPoint
look_out (const FmGround *ground, guint index)
{
  const guint last = FM_SHORE_POINTS - 1;
  const guint before = ground->is_island ? (index + last) % FM_SHORE_POINTS : MAX (index, 1) - 1;
  const guint after = ground->is_island ? (index + 1) % FM_SHORE_POINTS : MIN (index + 1, last);
  const FmPoint along = fm_point_toward (ground->shore[before], ground->shore[after]);

  return (FmPoint){ ground->facing * along.y, -0.55 * ground->facing * along.x };
}

static void
trace_shore (const FmLand *self, guint place, double margin, double drop)
{
  const FmGround *ground = &self->layout->places[place];
  FmGround grown = *ground;

  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    {
      const FmPoint point = ground->shore[i];
      const double scale =
          point.y > self->layout->horizon ? fm_land_get_nearness (self->layout, point.y) : 0;

      grown.shore[i] = fm_point_advance (point, look_out (ground, i), scale * margin);
      grown.shore[i].y += scale * drop;
    }
  trace_ground (self->cr, self->layout, &grown);
}

void
fm_land_fill_shore (const FmLand *self, guint place, double margin, double drop, FmColor color,
                    double alpha)
{
  trace_shore (self, place, margin, drop);
  fm_fill (self->cr, color, alpha);
}

void
fm_land_paint_outlines (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette)
{
  fm_set_color (cr, FM_PAPER, 1);
  cairo_paint (cr);
  cairo_move_to (cr, 0, layout->horizon);
  cairo_line_to (cr, layout->width, layout->horizon);
  fm_stroke (cr, FM_INK, 1, 0.7 * layout->unit);
  if (layout->is_upright)
    {
      fm_trace_rounded (cr, layout->shaft, 0);
      fm_stroke (cr, FM_INK, 1, 0.7 * layout->unit);
    }
  for (guint place = 0; place < layout->puzzle->n_places; place++)
    {
      fm_land_trace (cr, layout, place);
      fm_set_color (cr, FM_PAPER, 1);
      cairo_fill_preserve (cr);
      fm_stroke (cr, FM_INK, 1, 1.2 * layout->unit);
    }
}

void
fm_land_fill_gap (const FmLand *self)
{
  const FmSceneLayout *layout = self->layout;

  fm_set_gradient (self->cr, self->palette->gap, layout->horizon - 20 * layout->unit,
                   layout->horizon + 0.85 * (layout->height - layout->horizon));
  cairo_rectangle (self->cr, 0, layout->horizon, layout->width, layout->height - layout->horizon);
  cairo_fill (self->cr);
}

void
fm_land_fill_ground (const FmLand *self, guint place)
{
  fm_land_trace (self->cr, self->layout, place);
  fm_set_gradient (self->cr, self->palette->ground, self->layout->horizon, self->layout->height);
  cairo_fill (self->cr);
}

static gboolean
is_covered (cairo_t *cr, FmBox box, gboolean is_wholly)
{
  const int n_corners =
      cairo_in_fill (cr, box.left, box.top) + cairo_in_fill (cr, box.right, box.top)
      + cairo_in_fill (cr, box.left, box.bottom) + cairo_in_fill (cr, box.right, box.bottom);

  return is_wholly ? n_corners == 4 : n_corners > 0;
}

void
fm_land_scatter (const FmLand *self, guint place, FmLitterFunc litter, double spacing, double size)
{
  cairo_t *cr = self->cr;
  g_autoptr (GRand) rand = g_rand_new_with_seed (place + (guint) spacing);
  FmBox box;

  cairo_save (cr);
  fm_land_trace (cr, self->layout, place);
  cairo_path_extents (cr, &box.left, &box.top, &box.right, &box.bottom);
  cairo_clip (cr);

  const double area = (box.right - box.left) * (box.bottom - box.top);
  for (guint i = 0; i < MIN (MAX_LITTER, area / pow (spacing * self->layout->unit, 2)); i++)
    {
      const double x = box.left + g_rand_double (rand) * (box.right - box.left);
      const double y = box.top + (0.08 + 0.92 * g_rand_double (rand)) * (box.bottom - box.top);
      const double height =
          g_rand_double_range (rand, 0.75, 1.2) * size * fm_land_get_nearness (self->layout, y);

      fm_land_trace (cr, self->layout, place);

      const gboolean is_dry =
          is_covered (cr, (FmBox){ x - height, y - height, x + height, y + height / 2 }, TRUE);
      cairo_new_path (cr);
      if (!is_dry)
        continue;
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_scale (cr, height, height);
      litter (cr, self->palette);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

void
fm_land_draw_patch (cairo_t *cr, const FmPalette *palette)
{
  fm_trace_ellipse (cr, (FmPoint){ 0, 0 }, 4.5, 0.8);
  fm_trace_ellipse (cr, (FmPoint){ 2.5, 0.7 }, 3.5, 0.6);
  fm_fill (cr, palette->litter, 0.1);
}

void
fm_land_draw_tuft (cairo_t *cr, const FmPalette *palette)
{
  for (int i = -1; i <= 1; i++)
    {
      const double x = 0.24 * i;
      const FmPoint tip = { 0.62 * i + 0.06, 0.28 * abs (i) - 1 };

      cairo_move_to (cr, x - 0.13, 0);
      cairo_curve_to (cr, x - 0.13, tip.y / 2, (x + tip.x) / 2, 0.8 * tip.y, tip.x, tip.y);
      cairo_curve_to (cr, (x + tip.x) / 2 + 0.13, 0.7 * tip.y, x + 0.13, tip.y / 2, x + 0.13, 0);
    }
  fm_fill (cr, palette->litter, 0.55);
}

void
fm_land_draw_pebbles (cairo_t *cr, const FmPalette *palette)
{
  fm_trace_ellipse (cr, (FmPoint){ -0.4, -0.2 }, 0.5, 0.28);
  fm_trace_ellipse (cr, (FmPoint){ 0.6, 0.1 }, 0.28, 0.17);
  fm_fill (cr, palette->litter, 0.4);
}

static void
plant_bank (const FmLand *self, const FmGround *bank, const FmPlanting *planting)
{
  const FmSceneLayout *layout = self->layout;
  const double edge = bank->facing > 0 ? 0 : layout->width;
  const double growth = fm_land_get_growth (layout);
  const double unit = layout->unit;
  const double shore = bank->shore[FM_SHORE_POINTS - 1].x;
  const FmPoint feet[] = { { shore + bank->facing * 2 * unit, layout->height + unit },
                           { shore - bank->facing * 22 * unit, layout->height - 3 * unit },
                           { edge + bank->facing * 12 * unit, layout->height + unit } };

  for (guint i = 0; i < G_N_ELEMENTS (planting->back); i++)
    {
      const double along = planting->back[i].along[bank->facing < 0];

      if (along > 0)
        fm_props_paint (self->props, self->cr, planting->back[i].prop.name,
                        (FmPoint){ edge + along * (bank->back.x - edge),
                                   bank->back.y + planting->back[i].down * growth },
                        planting->back[i].prop.size * growth);
    }
  for (guint i = 0; i < G_N_ELEMENTS (feet); i++)
    if (planting->front[i].name != NULL)
      fm_props_paint (self->props, self->cr, planting->front[i].name, feet[i],
                      planting->front[i].size * unit);
}

static void
plant_island (const FmLand *self, guint place, const FmPlanting *planting)
{
  const FmGround *island = &self->layout->places[place];
  const FmPoint center = fm_box_get_center (island->yard);
  const double size = 0.75 * (island->yard.bottom - island->yard.top);
  const gboolean is_left = place % 2 == 1;

  /* Nothing tall may stand where a boat would pass behind it. */
  if (island->yard.top < island->moorings[0].dock.y)
    fm_props_paint (self->props, self->cr, planting->tall[!is_left],
                    fm_point_mix (island->shore[is_left ? 6 : 9], center, 0.12), size);
  fm_props_paint (self->props, self->cr, planting->low[0],
                  fm_point_mix (island->shore[is_left ? 8 : 7], center, 0.15), 0.24 * size);
  fm_props_paint (self->props, self->cr, planting->low[1],
                  fm_point_mix (island->shore[is_left ? 0 : 5], center, 0.08), 0.17 * size);
}

void
fm_land_plant (const FmLand *self, const FmPlanting *planting)
{
  for (guint place = 0; place < self->layout->puzzle->n_places; place++)
    if (self->layout->places[place].is_island)
      plant_island (self, place, planting);
    else
      plant_bank (self, &self->layout->places[place], planting);
}

static gboolean
is_built_on (const FmSceneLayout *layout, FmBox reach)
{
  for (guint i = 0; i < layout->puzzle->n_places * layout->n_boats; i++)
    {
      const FmGround *ground = &layout->places[i / layout->n_boats];
      const FmMooring *mooring = &ground->moorings[i % layout->n_boats];
      const double size = layout->berth_size;
      const FmBox bridge = { 0, mooring->dock.y - size, layout->width,
                             mooring->dock.y + 0.3 * size };
      const FmBox jetty = fm_box_union (fm_box_around (mooring->jetty, 0, 0),
                                        fm_box_around (mooring->tip, 0, size));

      if (fm_box_meets (reach, ground->sign)
          || fm_box_meets (reach,
                           layout->hulls[i % layout->n_boats].vessel->is_walked ? bridge : jetty))
        return TRUE;
    }
  return FALSE;
}

GArray *
fm_land_find_clearings (const FmSceneLayout *layout, guint n_tries)
{
  g_autoptr (cairo_surface_t) nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (cairo_t) land = cairo_create (nowhere);
  const FmBox gap = { 0, 0.94 * layout->horizon + 0.06 * layout->height, layout->width,
                      layout->height };
  GArray *clearings = g_array_new (FALSE, FALSE, sizeof (FmPoint));

  for (guint place = 0; place < layout->puzzle->n_places; place++)
    fm_land_trace (land, layout, place);
  for (guint i = 0; i < n_tries; i++)
    {
      const FmPoint point = fm_land_spread (gap, i);
      const double nearness = fm_land_get_nearness (layout, point.y);
      const FmBox reach = fm_box_around (point, 56 * nearness, 26 * nearness);

      if (!is_built_on (layout, reach) && !is_covered (land, reach, FALSE))
        g_array_append_val (clearings, point);
    }
  return clearings;
}
