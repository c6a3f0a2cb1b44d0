#include "fm-raster.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "fm-error.h"
#include "fm-paint.h"
#include "fm-sprite.h"

#define MAX_SIDE 512 /* of what is kept */
#define CHUNK_BYTES 4096
#define FRAMED_SIDE 512.0
#define FRAME_WIDTH 14.0

/* The loader would show the top of a PNG that was cut short, and say nothing. */
static gboolean
has_last_chunk (const char *data, gsize size)
{
  for (gsize end = size; end >= 4; end--)
    if (memcmp (data + end - 4, "IEND", 4) == 0)
      return TRUE;
  return FALSE;
}

/* By its first bytes, so that no other of the library's loaders ever sees a file. */
static const char *
find_type (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size >= 4 && memcmp (data, "\x89PNG", 4) == 0)
    return has_last_chunk (data, size) ? "png" : NULL;
  return size >= 3 && memcmp (data, "\xff\xd8\xff", 3) == 0 ? "jpeg" : NULL;
}

/* The header has been read, and no pixel yet. A size of 0 makes the loader give up. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gboolean *is_too_large)
{
  const double scale = MIN (1, (double) MAX_SIDE / MAX (width, height));

  *is_too_large = (double) width * height > FM_MAX_RASTER_MEGAPIXELS * 1e6;
  if (*is_too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size (loader, (int) ceil (width * scale), (int) ceil (height * scale));
}

/* A little at a time, since even a loader that has given up inflates all that it is handed. */
static gboolean
feed (GdkPixbufLoader *loader, GBytes *bytes, const gboolean *is_too_large)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size && !*is_too_large; done += CHUNK_BYTES)
    if (!gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK_BYTES, size - done), NULL))
      return FALSE; /* and it has closed itself */
  return gdk_pixbuf_loader_close (loader, NULL) && !*is_too_large;
}

static GdkPixbuf *
load (GBytes *bytes, GError **error)
{
  const char *type = find_type (bytes);
  g_autoptr (GdkPixbufLoader) loader =
      type != NULL ? gdk_pixbuf_loader_new_with_type (type, NULL) : NULL;
  gboolean is_too_large = FALSE;

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &is_too_large);
      if (feed (loader, bytes, &is_too_large) && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
        return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
    }
  if (is_too_large)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "it has more than %d million pixels",
                 FM_MAX_RASTER_MEGAPIXELS);
  else
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "it is not valid PNG or JPEG");
  return NULL;
}

static cairo_surface_t *
convert (GdkPixbuf *pixbuf, gboolean *is_opaque)
{
  g_autoptr (GdkPixbuf) rgba = gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
  const int width = gdk_pixbuf_get_width (rgba);
  const int height = gdk_pixbuf_get_height (rgba);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (image);

  *is_opaque = TRUE;
  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (rgba) + y * gdk_pixbuf_get_rowstride (rgba);

      for (int x = 0; x < width; x++, from += 4)
        {
          const guint32 alpha = from[3];

          *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8
                  | from[2] * alpha / 255;
          *is_opaque &= alpha > 250;
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
put_in_frame (cairo_surface_t *image)
{
  const int across = cairo_image_surface_get_width (image);
  const int down = cairo_image_surface_get_height (image);
  const double scale = (FRAMED_SIDE - FRAME_WIDTH) / MAX (across, down);
  const double width = ceil (across * scale);
  const double height = ceil (down * scale);
  cairo_surface_t *framed = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (width + FRAME_WIDTH), (int) (height + FRAME_WIDTH));
  g_autoptr (cairo_t) cr = cairo_create (framed);

  cairo_translate (cr, FRAME_WIDTH / 2, FRAME_WIDTH / 2);
  fm_trace_rounded (cr, (FmBox){ 0, 0, width, height }, MIN (width, height) / 10);
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill_preserve (cr);
  cairo_restore (cr);
  fm_stroke (cr, FM_INK, 1, FRAME_WIDTH);
  return framed;
}

cairo_surface_t *
fm_raster_decode (GBytes *bytes, gboolean *is_framed, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = load (bytes, error);

  if (pixbuf == NULL)
    return NULL;

  g_autoptr (cairo_surface_t) image = convert (pixbuf, is_framed);
  return *is_framed ? put_in_frame (image) : g_steal_pointer (&image);
}
