#include "fm-backdrop.h"

#include "fm-jetties.h"
#include "fm-land.h"
#include "fm-route-marks.h"

void
fm_backdrop_clear (FmBackdrop *self)
{
  g_clear_pointer (&self->bitmap, cairo_surface_destroy);
  g_clear_pointer (&self->recording, fm_recording_free);
}

void
fm_backdrop_draw (const FmBackdrop *self, cairo_t *cr)
{
  const FmSceneKit *kit = self->kit;

  fm_scene_kit_reset_pen (cr);
  fm_set_monochrome (cr, kit->palette->is_monochrome);
  if (self->has_sky && !kit->palette->is_monochrome)
    fm_land_paint_sky (cr, kit->layout, kit->palette);
  (kit->palette->is_monochrome ? fm_land_paint_outlines : fm_land_paint) (cr, kit->layout,
                                                                          kit->palette);
  fm_route_marks_paint (kit, cr);
  fm_jetties_paint (kit, cr);
}

static void
draw (const FmBackdrop *self, cairo_surface_t *surface, double scale)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  fm_backdrop_draw (self, cr);
}

static void
keep_bitmap (FmBackdrop *self, double scale)
{
  const FmSceneLayout *layout = self->kit->layout;

  g_clear_pointer (&self->bitmap, cairo_surface_destroy);
  self->bitmap_scale = scale;
  self->bitmap = cairo_image_surface_create (
      self->has_sky ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, (int) ceil (layout->width * scale),
      (int) ceil (layout->height * scale));
  draw (self, self->bitmap, scale);
}

/* A file holds a recording once, however often it is painted. */
static void
set_recording (FmBackdrop *self, cairo_t *cr)
{
  const FmSceneLayout *layout = self->kit->layout;

  if (self->recording == NULL)
    {
      self->recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, layout->width, layout->height });
      draw (self, self->recording, 1);
    }
  cairo_set_source_surface (cr, self->recording, 0, 0);
}

static void
set_bitmap (FmBackdrop *self, cairo_t *cr)
{
  cairo_matrix_t m;
  double device_scale;

  cairo_get_matrix (cr, &m);
  cairo_surface_get_device_scale (cairo_get_target (cr), &device_scale, &device_scale);
  if (self->bitmap_scale != m.xx * device_scale)
    keep_bitmap (self, m.xx * device_scale);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / device_scale, 1 / device_scale);
  cairo_set_source_surface (cr, self->bitmap, round (m.x0 * device_scale),
                            round (m.y0 * device_scale));
}

void
fm_backdrop_paint (FmBackdrop *self, cairo_t *cr, double alpha)
{
  cairo_save (cr);
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    set_bitmap (self, cr);
  else
    set_recording (self, cr);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
