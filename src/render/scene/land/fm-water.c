/* Water, for the river and the sea. */

#include "fm-land-private.h"

#define N_RIPPLE_TRIES 220

static void
paint_glitter (const FmLand *self)
{
  const FmSceneLayout *layout = self->layout;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 12; i++)
    {
      const double y = layout->horizon + (2 + i * (2.6 + 0.42 * i)) * layout->unit;
      const double x = (FM_SUN_X - 0.01) * layout->width
                       + g_rand_double_range (rand, -1, 1) * (4 + i) * layout->unit;

      fm_trace_ellipse (self->cr, (FmPoint){ x, y },
                        g_rand_double_range (rand, 7, 13 + 1.5 * i) * layout->unit,
                        (0.7 + 0.07 * i) * layout->unit);
      fm_fill (self->cr, 0xfffbe2, 0.55 - 0.042 * i);
    }
}

void
fm_land_paint_water (const FmLand *self)
{
  fm_land_fill_gap (self);
  paint_glitter (self);
  for (guint place = 0; place < self->layout->puzzle->n_places; place++)
    {
      fm_land_fill_shore (self, place, 34, 9, self->palette->shallows, 0.18);
      fm_land_fill_shore (self, place, 19, 8, self->palette->shallows, 0.3);
    }
}

void
fm_land_paint_beach (const FmLand *self, guint place)
{
  fm_land_fill_shore (self, place, 10.5, 8, self->palette->mark, 0.7);
  fm_land_fill_shore (self, place, 7, 6.5, self->palette->side, 1);
  fm_land_fill_shore (self, place, 7, 2.5, self->palette->rim, 1);
}

GArray *
fm_land_find_ripples (const FmSceneLayout *layout)
{
  return fm_land_find_clearings (layout, layout->terrain == FM_TERRAIN_WATER ? N_RIPPLE_TRIES : 0);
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
      const double scale = fm_land_get_nearness (layout, home.y);
      const double half = (5 + i % 3 * 1.5 + 4 * strength) * scale;
      const double x = home.x + 9 * scale * (age - 0.5);
      const double y = home.y + 11 * scale * (age - 0.5);
      const double dip = 2.4 * scale;

      cairo_move_to (cr, x - half, y);
      cairo_rel_curve_to (cr, half / 3, dip, 2 * half / 3, dip, half, -dip / 4);
      if (i % 3 != 0)
        cairo_rel_curve_to (cr, half / 3, 1.25 * dip, 2 * half / 3, 1.25 * dip, half, dip / 4);
      fm_stroke (cr, palette->mark, (palette->is_night ? 0.36 : 0.55) * strength * strength,
                 1.5 * scale);
    }
}
