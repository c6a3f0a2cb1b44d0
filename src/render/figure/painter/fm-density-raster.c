#include "fm-density-raster.h"

#define CHORDS_A_BEND 8
#define MAX_ALPHA 0.55
#define N_SHADES 256
#define SHADE_SHIFT 5 /* so the shades tell apart up to 32 lines through a pixel */
#define OPAQUE 0xff000000U

void
fm_density_raster_init (FmDensityRaster *self, const FmViewport *viewport,
                        const FmProjection *projection)
{
  self->width = MAX ((int) ceil (viewport->width), 2);
  self->height = MAX ((int) ceil (viewport->height), 2);
  self->projection = *projection;
  self->density = g_new0 (guint16, (gsize) self->width * self->height);
  self->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width, self->height);
  self->pixels = (guint32 *) cairo_image_surface_get_data (self->image);
}

void
fm_density_raster_clear (FmDensityRaster *self)
{
  g_clear_pointer (&self->density, g_free);
  g_clear_pointer (&self->image, cairo_surface_destroy);
}

/* Narrows @span, of t, to where from + t × (to - from) is between 0 and @limit. */
static void
clip_axis (double from, double to, double limit, double span[2])
{
  if (from == to)
    {
      span[1] = from >= 0 && from <= limit ? span[1] : -1;
      return;
    }

  const double first = -from / (to - from);
  const double second = (limit - from) / (to - from);
  span[0] = MAX (span[0], MIN (first, second));
  span[1] = MIN (span[1], MAX (first, second));
}

/* Steps along the longer axis, and shares each step between two pixels on the shorter. */
static void
add_run (guint16 *density, FmPoint from, FmPoint to, gsize along, gsize across)
{
  const FmPoint first = from.x < to.x ? from : to;
  const FmPoint last = from.x < to.x ? to : from;
  const double slope = (last.y - first.y) / fmax (last.x - first.x, 1e-9);
  const gint64 step = (gint64) (slope * 65536);
  gint64 y = (gint64) ((first.y + slope * (ceil (first.x) - first.x)) * 65536);

  for (gsize x = (gsize) ceil (first.x), end = (gsize) ceil (last.x); x < end; x++, y += step)
    {
      guint16 *pixel = &density[x * along + (gsize) (y >> 16) * across];
      const guint share = (guint) (y >> 8) & 0xff;

      pixel[0] = MIN (pixel[0] + 256 - share, G_MAXUINT16);
      pixel[across] = MIN (pixel[across] + share, G_MAXUINT16);
    }
}

static void
add_chord (FmDensityRaster *self, FmPoint from, FmPoint to)
{
  /* Half a pixel is kept clear all round, for what rounding adds up to along a run. */
  const FmPoint inset = { 0.5, 0.5 };
  double span[] = { 0, 1 };

  clip_axis (from.x - inset.x, to.x - inset.x, self->width - 2.0, span);
  clip_axis (from.y - inset.y, to.y - inset.y, self->height - 2.0, span);
  if (span[0] >= span[1])
    return;

  const FmPoint a = fm_point_mix (from, to, span[0]);
  const FmPoint b = fm_point_mix (from, to, span[1]);
  if (fabs (b.x - a.x) >= fabs (b.y - a.y))
    add_run (self->density, a, b, 1, self->width);
  else
    add_run (self->density, (FmPoint){ a.y, a.x }, (FmPoint){ b.y, b.x }, self->width, 1);
}

void
fm_density_raster_add_curve (FmDensityRaster *self, FmCurve curve)
{
  FmPoint from = fm_projection_apply (&self->projection, curve.points[0]);

  for (guint piece = 0; piece < curve.n_pieces; piece++)
    {
      const FmPoint end = fm_projection_apply (&self->projection, curve.points[3 * piece + 3]);
      const gboolean is_outside = MAX (from.x, end.x) < 0 || MIN (from.x, end.x) > self->width
                                  || MAX (from.y, end.y) < 0 || MIN (from.y, end.y) > self->height;
      const guint n_chords = is_outside || fabs (end.y - from.y) < 2 ? 1 : CHORDS_A_BEND;

      for (guint i = 1; i <= n_chords; i++)
        {
          const FmPoint to = fm_projection_apply (
              &self->projection, fm_curve_evaluate (curve, piece + (double) i / n_chords));

          add_chord (self, from, to);
          from = to;
        }
    }
}

static guint32 *
get_pixel (const FmDensityRaster *self, int x, int y)
{
  return self->pixels + (gsize) y * self->width + x;
}

void
fm_density_raster_develop (FmDensityRaster *self, FmColor color, double alpha)
{
  guint32 shades[N_SHADES] = { 0 };
  guint32 *pixels = get_pixel (self, 0, 0);

  for (guint i = 0; i < N_SHADES; i++)
    {
      const double cover = MAX_ALPHA * (1 - exp (-alpha / MAX_ALPHA * (i << SHADE_SHIFT) / 256));

      for (guint shift = 0; shift < 32; shift += 8)
        shades[i] |= (guint32) (((color | OPAQUE) >> shift & 0xff) * cover) << shift;
    }
  for (gsize i = 0; i < (gsize) self->width * self->height; i++)
    pixels[i] = shades[MIN (self->density[i] >> SHADE_SHIFT, N_SHADES - 1)];
}

gboolean
fm_density_raster_has_room (const FmDensityRaster *self, FmPoint point)
{
  const FmPoint at = fm_projection_apply (&self->projection, point);

  return at.x >= 0 && at.y >= 0 && at.x < self->width && at.y < self->height
         && *get_pixel (self, (int) at.x, (int) at.y) < OPAQUE;
}

void
fm_density_raster_add_dot (FmDensityRaster *self, FmPoint point, int width, int height,
                           FmColor color)
{
  const FmPoint at = fm_projection_apply (&self->projection, point);
  const int left = (int) at.x - width / 2;
  const int top = (int) at.y - height / 2;

  for (int y = MAX (top, 0); y < MIN (top + height, self->height); y++)
    for (int x = MAX (left, 0); x < MIN (left + width, self->width); x++)
      *get_pixel (self, x, y) = color | OPAQUE;
}

void
fm_density_raster_paint (FmDensityRaster *self, cairo_t *cr)
{
  cairo_surface_mark_dirty (self->image);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_paint (cr);
}
