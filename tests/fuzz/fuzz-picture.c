/* A PNG or JPEG file, through the library's loader and what is then done to its pixels. */

#include "fm-fuzz.h"

#include "fm-raster.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  gboolean is_framed = FALSE;
  cairo_surface_t *surface = fm_raster_decode (bytes, &is_framed, &error);

  g_assert ((surface == NULL) == (error != NULL));
  g_assert (surface == NULL || cairo_image_surface_get_width (surface) > 0);
  g_clear_pointer (&surface, cairo_surface_destroy);
  return 0;
}
