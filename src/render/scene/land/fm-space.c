/* Cratered worlds among the stars. Its day has a sun, and is only less dark. */

#include "fm-land-private.h"

#define N_SPARKLES 14

/* Of the places in turn. The last place has the last. */
static const FmColor tints[] = { 0xc9cde0, 0x9fd6c6, 0xd3b3ea, 0xecd28c, 0xf0a178 };

static const FmPlanting planting = {
  .back = {
    { { "dish", 34 }, { 0.78, 0.16 }, 9 },
    { { "flag", 28 }, { 0.52, 0 }, 6 },
    { { "crystal", 18 }, { 0, 0.84 }, 9 },
    { { "dome", 36 }, { 0.2, 0.52 }, 9 },
  },
  .front = { [1] = { "rock", 9 }, { "crystal", 26 } },
  .tall = { "flag", "dish" },
  .low = { "crystal", "rock" },
};

static void
paint_sparkle (cairo_t *cr, FmPoint center, double radius)
{
  for (int i = 0; i < 8; i++)
    {
      const double reach = i % 2 == 0 ? radius : 0.25 * radius;

      cairo_line_to (cr, center.x + reach * cos (G_PI_4 * i), center.y + reach * sin (G_PI_4 * i));
    }
  fm_fill (cr, 0xfff7dc, 0.9);
}

/* The planets are lit at any hour. */
static void
paint_sky (const FmLand *land)
{
  const FmSceneLayout *layout = land->layout;
  const FmBox all = { 0, 0, layout->width, layout->height };
  g_autoptr (FmProps) sunlit = fm_props_new (&fm_space_landscape.day);
  const FmLand far = { land->cr, layout, land->palette, sunlit };

  fm_set_gradient (land->cr, land->palette->sky, 0, layout->height);
  cairo_rectangle (land->cr, 0, 0, layout->width, layout->height);
  cairo_fill (land->cr);
  fm_paint_glow (land->cr, (FmPoint){ 0.46 * layout->width, 0.6 * layout->height },
                 190 * layout->unit, 0xd66bd0, 0.26);
  fm_paint_glow (land->cr, (FmPoint){ 0.8 * layout->width, 0.1 * layout->height },
                 150 * layout->unit, 0x46b8e8, 0.22);
  fm_sky_paint_stars (land, 1.3 * layout->height);
  for (guint i = 1; i <= N_SPARKLES; i++)
    paint_sparkle (land->cr, fm_land_spread (all, i), (3 + i % 3) * layout->unit);
  if (!land->palette->is_night)
    fm_sky_paint_sun (land);
  fm_sky_paint_prop (&far, (FmProp){ "ringed-planet", 54 }, 0.6, 0.88);
  fm_sky_paint_prop (&far, (FmProp){ "earth", 34 }, 0.42, 0.95);
  fm_sky_paint_prop (&far, (FmProp){ "comet", 26 }, 0.2, 0.5);
}

static void
draw_crater (cairo_t *cr, const FmPalette *palette)
{
  fm_trace_ellipse (cr, (FmPoint){ 0, 0 }, 1.9, 0.72);
  fm_fill (cr, 0xffffff, 0.22);
  fm_trace_ellipse (cr, (FmPoint){ 0, -0.06 }, 1.55, 0.5);
  fm_fill (cr, palette->litter, 0.42);
  fm_trace_ellipse (cr, (FmPoint){ 0.12, 0.1 }, 1.25, 0.33);
  fm_fill (cr, 0xffffff, 0.14);
}

static void
paint_world (const FmLand *land, guint place, FmColor tint)
{
  const FmColor color = fm_color_mix (tint, fm_palette_light (land->palette, tint), 0.8);

  fm_land_fill_shore (land, place, 16, 8, color, 0.14);
  fm_land_fill_shore (land, place, -9, 27, fm_color_mix (color, land->palette->side, 0.7), 1);
  fm_land_fill_shore (land, place, 2, 14, fm_color_mix (color, land->palette->side, 0.45), 1);
  fm_land_fill_shore (land, place, 4, 2, fm_color_mix (color, 0xffffff, 0.25), 1);
  fm_land_fill_shore (land, place, 0, 0, color, 1);
  fm_land_scatter (land, place, draw_crater, 54, 11);
  fm_land_scatter (land, place, fm_land_draw_pebbles, 45, 5);
}

static void
paint (const FmLand *land)
{
  const guint last = land->layout->puzzle->n_places - 1;
  const guint last_tint = G_N_ELEMENTS (tints) - 1;

  for (guint place = 0; place <= last; place++)
    paint_world (land, place, tints[place == last ? last_tint : place % last_tint]);
  fm_land_plant (land, &planting);
}

const FmLandscape fm_space_landscape = {
  .day = {
    .sky = { 0x27307f, 0x5b46a8 },
    .mark = 0xbfeaff,
    .side = 0x3d3566,
    .litter = 0x4a4070,
    .wood = { 0xd0d5de, 0x98a2b5, 0x69728b },
    .shadow = 0x241c4a,
  },
  .night = { .sky = { 0x070a22, 0x1d1848 } },
  .paint_sky = paint_sky,
  .paint = paint,
};
