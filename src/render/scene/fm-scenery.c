/* Scenery has no outlines, so that the actors, who do, stand out from it. */

#include "fm-scenery.h"

const FmPalette *
fm_palette_get (gboolean is_night)
{
  static const FmPalette day = {
    .sky = { 0x6fc0f0, 0xe4f5f4 },
    .cloud = 0xffffff,
    .mountain = { 0xb4d4e8, 0x9bc0dd },
    .hill = { 0x9ed0a6, 0x7fbf7e },
    .water = { 0xa5e0ee, 0x2c93d1 },
    .shallows = 0xa8ecea,
    .foam = 0xffffff,
    .grass = { 0xb9df7c, 0x7cc156 },
    .sand = 0xf3e0a9,
    .earth = 0xc99a62,
    .leaves = { 0x74bd5c, 0x4fa354, 0x38874f },
    .rock = { 0xc3c9d4, 0x98a2b5 },
    .wood = { 0xe0aa6a, 0xb57746, 0x77503a },
    .shadow = 0x1d4a35,
  };
  static const FmPalette night = {
    .is_night = TRUE,
    .sky = { 0x111a40, 0x4b4f8f },
    .cloud = 0x555d9b,
    .mountain = { 0x3b437e, 0x2f376d },
    .hill = { 0x2a4468, 0x234257 },
    .water = { 0x4b61a3, 0x17306a },
    .shallows = 0x4f86b8,
    .foam = 0xc5d9fb,
    .grass = { 0x4b8580, 0x2f6d5c },
    .sand = 0x8b93a0,
    .earth = 0x585670,
    .leaves = { 0x356f68, 0x275957, 0x1c444b },
    .rock = { 0x7883a3, 0x565f80 },
    .wood = { 0xa98764, 0x7d5d4b, 0x4e3a3a },
    .shadow = 0x0a1428,
  };

  return is_night ? &night : &day;
}

/* A prop is drawn with its foot at the origin and its top at -100. */
static void
begin_prop (cairo_t *cr, FmPoint foot, double size)
{
  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, size / 100, size / 100);
}

static void
cast_shadow (cairo_t *cr, const FmPalette *palette, double radius)
{
  fm_trace_ellipse (cr, (FmPoint){ 0, 0 }, radius, radius / 5);
  fm_fill (cr, palette->shadow, 0.16);
}

static void
trace_disc (cairo_t *cr, double x, double y, double radius)
{
  fm_trace_ellipse (cr, (FmPoint){ x, y }, radius, radius);
}

void
fm_paint_tree (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  begin_prop (cr, foot, size);
  cast_shadow (cr, palette, 30);
  fm_trace_rounded (cr, (FmBox){ -5, -45, 5, 1 }, 3);
  fm_fill (cr, palette->wood[2], 1);
  trace_disc (cr, -20, -47, 21);
  trace_disc (cr, 20, -48, 22);
  trace_disc (cr, 0, -69, 30);
  trace_disc (cr, 0, -44, 20);
  fm_fill (cr, palette->leaves[1], 1);
  trace_disc (cr, 6, -75, 21);
  trace_disc (cr, 24, -53, 15);
  trace_disc (cr, 3, -56, 13);
  fm_fill (cr, palette->leaves[0], 1);
  cairo_restore (cr);
}

void
fm_paint_pine (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  begin_prop (cr, foot, size);
  cast_shadow (cr, palette, 24);
  cairo_rectangle (cr, -4, -20, 8, 21);
  fm_fill (cr, palette->wood[2], 1);
  for (int side = -1; side <= 1; side += 2)
    {
      for (int tier = 0; tier < 3; tier++)
        {
          cairo_move_to (cr, -side, -58 - 21 * tier);
          cairo_line_to (cr, side * (28 - 6 * tier), -15 - 24 * tier);
          cairo_line_to (cr, -side, -11 - 24 * tier);
        }
      fm_fill (cr, palette->leaves[side < 0 ? 2 : 1], 1);
    }
  cairo_restore (cr);
}

void
fm_paint_bush (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  begin_prop (cr, foot, size);
  cast_shadow (cr, palette, 100);
  fm_trace_rounded (cr, (FmBox){ -88, -56, 88, 2 }, 28);
  trace_disc (cr, -30, -48, 40);
  trace_disc (cr, 22, -54, 46);
  fm_fill (cr, palette->leaves[1], 1);
  trace_disc (cr, 30, -64, 29);
  trace_disc (cr, -24, -58, 22);
  trace_disc (cr, 62, -36, 17);
  fm_fill (cr, palette->leaves[0], 1);
  cairo_restore (cr);
}

void
fm_paint_rock (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  static const FmPoint stone[] = { { -80, -6 }, { -55, -70 }, { 10, -100 },
                                   { 66, -60 }, { 80, -4 },   { 0, 8 } };
  static const FmPoint top[] = { { -34, -62 }, { 10, -92 }, { 56, -60 }, { 58, -30 }, { 8, -38 } };

  begin_prop (cr, foot, size);
  cast_shadow (cr, palette, 105);
  fm_trace_spline (cr, stone, G_N_ELEMENTS (stone), TRUE);
  fm_fill (cr, palette->rock[1], 1);
  fm_trace_spline (cr, top, G_N_ELEMENTS (top), TRUE);
  fm_fill (cr, palette->rock[0], 1);
  cairo_restore (cr);
}

static void
trace_blade (cairo_t *cr, double x, double width, FmPoint tip)
{
  cairo_move_to (cr, x - width, 0);
  cairo_curve_to (cr, x - width, tip.y / 2, (x + tip.x) / 2, 0.8 * tip.y, tip.x, tip.y);
  cairo_curve_to (cr, (x + tip.x) / 2 + width, 0.7 * tip.y, x + width, tip.y / 2, x + width, 0);
}

void
fm_paint_reeds (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  static const FmPoint heads[] = { { -13, -84 }, { 4, -100 }, { 20, -74 } };

  begin_prop (cr, foot, size);
  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    {
      const FmPoint root = { heads[i].x / 3, 0 };
      const FmPoint neck = fm_point_mix (root, heads[i], 0.74);
      const FmPoint crown = fm_point_mix (root, heads[i], 0.92);

      cairo_move_to (cr, root.x, root.y);
      cairo_line_to (cr, heads[i].x, heads[i].y);
      fm_stroke (cr, palette->leaves[2], 1, 2.6);
      cairo_move_to (cr, neck.x, neck.y);
      cairo_line_to (cr, crown.x, crown.y);
      fm_stroke (cr, palette->wood[2], 1, 8);
    }
  for (int i = -2; i <= 2; i++)
    {
      trace_blade (cr, 5 * i, 3.5, (FmPoint){ 19 * i - 3, -64 + 9 * abs (i) });
      fm_fill (cr, palette->leaves[i % 2 == 0 ? 2 : 1], 1);
    }
  cairo_restore (cr);
}

void
fm_paint_tuft (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  begin_prop (cr, foot, size);
  for (int i = -1; i <= 1; i++)
    trace_blade (cr, 24 * i, 13, (FmPoint){ 62 * i + 6, -100 + 28 * abs (i) });
  fm_fill (cr, palette->leaves[1], 0.55);
  cairo_restore (cr);
}

void
fm_paint_flower (cairo_t *cr, const FmPalette *palette, FmPoint foot, double size)
{
  begin_prop (cr, foot, size);
  if (palette->is_night)
    fm_paint_glow (cr, (FmPoint){ 0, -50 }, 90, 0xf4f08a, 0.45);
  else
    {
      for (int i = 0; i < 5; i++)
        trace_disc (cr, 28 * sin (0.4 * G_PI * i), -50 - 28 * cos (0.4 * G_PI * i), 21);
      fm_fill (cr, 0xfffaf0, 1);
    }
  trace_disc (cr, 0, -50, 16);
  fm_fill (cr, palette->is_night ? 0xfbf7b5 : 0xf6b93c, 1);
  cairo_restore (cr);
}
