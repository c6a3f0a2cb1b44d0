#include "fm-picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define MAX_RASTER_SIDE 32767    /* cairo's image surfaces stop here */
#define MAX_VECTOR_SIDE 4000000. /* well inside cairo's fixed-point coordinates */
#define MAX_PIXELS 250e6
#define PIXEL_SIZE 4.5 /* in bytes, with its share of the sprites */

#define PRINT_DPI 300.0
#define PNG_HEADER_SIZE 33

#define WHOLE_PREVIEW_SIDE 1400
#define MAX_WHOLE_PREVIEW_SCALE 2.0
#define MAX_PREVIEW_SIDE 16000 /* as much as a texture is likely to hold */
#define MAX_PREVIEW_PIXELS 16e6

typedef enum
{
  KIND_PNG,
  KIND_SVG,
  KIND_PDF,
} Kind;

/* A picture at the size that it is to have. */
typedef struct
{
  const FmPicture *picture;
  const FmExport *export;
  Kind kind;
  double scale;
  double width;
  double height;
  gsize n_written;
} Sheet;

static Kind
get_kind (const FmExport *export)
{
  if (g_str_equal (export->format->extension, "svg"))
    return KIND_SVG;
  return g_str_equal (export->format->extension, "pdf") ? KIND_PDF : KIND_PNG;
}

static Sheet
make_sheet (const FmPicture *picture, const FmExport *export, Kind kind, double scale)
{
  const double width = picture->width * scale;
  const double height = picture->height * scale;

  if (picture->points == 0)
    return (Sheet){ picture, export, kind, scale, ceil (width), ceil (height), 0 };
  /* It is never to be larger than its page. */
  if (kind == KIND_PNG)
    return (Sheet){ picture, export, kind, scale, floor (width), floor (height), 0 };
  return (Sheet){ picture, export, kind, scale, width, height, 0 };
}

/* On a page, the scale makes a PNG finer, and nothing larger. */
static double
choose_scale (const FmPicture *picture, const FmExport *export, Kind kind)
{
  if (picture->points == 0)
    return export->options.scale;
  return picture->points * (kind == KIND_PNG ? export->options.scale * PRINT_DPI / 72 : 1);
}

/* Rounded down to two digits, so that it can be offered as it is printed. */
static double
find_largest_scale (const Sheet *self)
{
  const double width = self->picture->width + 1;
  const double height = self->picture->height + 1;
  const double pixel_size = PIXEL_SIZE * (1 + self->picture->n_caches);
  const double pixels =
      CLAMP ((double) fm_export_get_room (self->export) / pixel_size, 1, MAX_PIXELS);
  const double most = self->kind == KIND_PNG ? fmin (MAX_RASTER_SIDE / fmax (width, height),
                                                     sqrt (pixels / (width * height)))
                                             : MAX_VECTOR_SIDE / fmax (width, height);
  const double scale = most * self->export->options.scale / self->scale;
  const double unit = pow (10, floor (log10 (scale)) - 1);

  return floor (scale / unit) * unit;
}

static gboolean
check_size (const Sheet *self, GError **error)
{
  const double largest = find_largest_scale (self);
  g_autoptr (GString) ways = g_string_new (NULL);

  if (self->export->options.scale <= largest * (1 + 1e-9))
    return TRUE;
  if (largest >= FM_MIN_SCALE)
    g_string_append_printf (ways, ", or a scale of %g or less", largest);
  if (self->kind == KIND_PNG)
    g_string_append (ways, ", or SVG or PDF");
  if (self->picture->way_out != NULL)
    g_string_append_printf (ways, ", or %s", self->picture->way_out);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the picture would be %.0f × %.0f, which is too large to make. Choose %s",
               self->width, self->height,
               ways->len > 0 ? ways->str + strlen (", or ") : "a smaller puzzle");
  return FALSE;
}

static cairo_status_t
write_cb (void *stream, const unsigned char *data, unsigned int length)
{
  fwrite (data, 1, length, stream);
  return CAIRO_STATUS_SUCCESS;
}

/* The chunk "pHYs", which cairo cannot write. */
static void
write_resolution (FILE *stream, double dpi)
{
  const guint32 length = GUINT32_TO_BE (9);
  const guint32 per_metre = GUINT32_TO_BE ((guint32) ceil (dpi / 0.0254 - 0.1));
  guint8 chunk[13] = { 'p', 'H', 'Y', 's', [12] = 1 };
  guint32 crc = G_MAXUINT32;

  memcpy (chunk + 4, &per_metre, 4);
  memcpy (chunk + 8, &per_metre, 4);
  for (guint bit = 0; bit < 8 * sizeof chunk; bit++)
    crc = (crc >> 1) ^ ((crc ^ (guint32) chunk[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
  crc = GUINT32_TO_BE (~crc);
  fwrite (&length, 4, 1, stream);
  fwrite (chunk, sizeof chunk, 1, stream);
  fwrite (&crc, 4, 1, stream);
}

/* libpng writes each chunk apart. */
static cairo_status_t
write_png_cb (void *sheet, const unsigned char *data, unsigned int length)
{
  Sheet *self = sheet;

  if (self->n_written == PNG_HEADER_SIZE && self->picture->points > 0)
    write_resolution (self->export->stream, 72 * self->scale / self->picture->points);
  self->n_written += length;
  return write_cb (self->export->stream, data, length);
}

static cairo_surface_t *
create_surface (const Sheet *self)
{
  FILE *stream = self->export->stream;
  cairo_surface_t *surface;

  if (self->kind == KIND_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) self->width, (int) self->height);
  if (self->kind == KIND_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (write_cb, stream, self->width, self->height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      return surface;
    }
  surface = cairo_pdf_surface_create_for_stream (write_cb, stream, self->width, self->height);
  cairo_pdf_surface_set_metadata (
      surface, CAIRO_PDF_METADATA_TITLE,
      self->picture->title != NULL ? self->picture->title : fm_export_get_title (self->export));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ferryman");
  /* In place of the time of day, so that the same input gives the same file. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  return surface;
}

static void
paint_page (const Sheet *self, cairo_t *cr, guint page)
{
  cairo_save (cr);
  if (!self->export->options.is_transparent)
    {
      fm_set_color (cr, 0xffffff, 1);
      cairo_paint (cr);
    }
  cairo_scale (cr, self->scale, self->scale);
  self->picture->paint (cr, page, self->picture->user_data);
  cairo_restore (cr);
  cairo_show_page (cr);
}

static cairo_status_t
paint_pages (const Sheet *self, cairo_surface_t *surface)
{
  const FmLimits *limits = &self->export->limits;
  const guint n_pages = self->kind == KIND_PDF ? MAX (self->picture->n_pages, 1) : 1;
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (limits->cancellable); page++)
    {
      if (limits->progress != NULL && n_pages > 1)
        limits->progress (page, n_pages, limits->progress_data);
      paint_page (self, cr, page);
    }
  return cairo_status (cr);
}

static cairo_status_t
record_pages (const Sheet *self)
{
  const FmLimits *limits = &self->export->limits;
  const guint n_pages = MAX (self->picture->n_pages, 1);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  for (guint page = 0; page < n_pages && status == CAIRO_STATUS_SUCCESS
                       && !g_cancellable_is_cancelled (limits->cancellable);
       page++)
    {
      cairo_surface_t *recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, self->width, self->height });
      g_autoptr (cairo_t) cr = cairo_create (recording);

      if (limits->progress != NULL)
        limits->progress (page, n_pages, limits->progress_data);
      cairo_scale (cr, self->scale, self->scale);
      self->picture->paint (cr, page, self->picture->user_data);
      status = cairo_status (cr);
      g_ptr_array_add (self->export->sheets, recording);
    }
  return status;
}

static cairo_status_t
write_sheet (Sheet *self)
{
  g_autoptr (cairo_surface_t) surface = create_surface (self);
  const cairo_status_t status = paint_pages (self, surface);

  if (status != CAIRO_STATUS_SUCCESS)
    return status;
  if (self->kind == KIND_PNG)
    return cairo_surface_write_to_png_stream (surface, write_png_cb, self);
  cairo_surface_finish (surface);
  return cairo_surface_status (surface);
}

static double
choose_preview_scale (const FmPicture *self, const FmExport *export)
{
  const double side = fmax (self->width, self->height);

  if (export->preview == FM_PREVIEW_WHOLE)
    return fmin (MAX_WHOLE_PREVIEW_SCALE, WHOLE_PREVIEW_SIDE / side);
  return fmin (
      self->points > 0 ? self->points * export->screen_dpi / 72 : export->options.scale,
      fmin (MAX_PREVIEW_SIDE / side, sqrt (MAX_PREVIEW_PIXELS / (self->width * self->height))));
}

gboolean
fm_picture_encode (const FmPicture *self, const FmExport *export, GError **error)
{
  const Kind kind = get_kind (export);
  Sheet sheet = make_sheet (self, export, kind, choose_scale (self, export, kind));

  if (!check_size (&sheet, error))
    return FALSE;
  if (export->preview != FM_PREVIEW_NONE)
    sheet = make_sheet (self, export, KIND_PNG, choose_preview_scale (self, export));

  const cairo_status_t status =
      export->sheets != NULL ? record_pages (&sheet) : write_sheet (&sheet);
  if (g_cancellable_set_error_if_cancelled (export->limits.cancellable, error))
    return FALSE;
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT, "the picture could not be made: %s",
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}
