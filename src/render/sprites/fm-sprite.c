#include "fm-sprite.h"

#include <librsvg/rsvg.h>
#include <math.h>

#include "fm-error.h"
#include "fm-file-reader.h"
#include "fm-glyph.h"
#include "fm-raster.h"

/* Every sprite is drawn in a square of this side, and stands this far above its lower edge. */
#define SIDE 128.0
#define MARGIN 4.0

#define FACE_PARTS "/app/ferryman/Ferryman/sprites/faces/parts.svg"
#define MAX_SVG_MIB 4
#define MAX_RASTER_MIB 20
#define MAX_LETTERS 8
#define MAX_IMAGES 24
#define PROOF_PIXELS 256
#define RECORDING_SIDE 512.0 /* the pixels of whatever librsvg cannot keep as outlines */

static const RsvgRectangle square = { 0, 0, SIDE, SIDE };

struct FmSprite
{
  /* One of these three. */
  RsvgHandle *svg;
  cairo_surface_t *bitmap;
  char *letters;

  FmColor color;
  cairo_matrix_t fit; /* brings the ink into the square */
  FmPoint page;       /* of a user's SVG, in the middle of the square; 0 if nothing is cut off */
  int facing;
  cairo_rectangle_int_t ink; /* once it has been asked for */
  GHashTable *images;        /* by width and height */
  cairo_surface_t *recording;
  FmSprite *line_art;
  FmSprite *outlines;
  GBytes *artwork; /* its SVG, if it is built in */
  FmSprite *moods[FM_N_MOODS];
};

static FmSprite *
sprite_new (void)
{
  FmSprite *self = g_rc_box_new0 (FmSprite);

  cairo_matrix_init_identity (&self->fit);
  self->images = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

static void
sprite_clear (gpointer data)
{
  FmSprite *self = data;

  g_clear_object (&self->svg);
  g_clear_pointer (&self->bitmap, cairo_surface_destroy);
  g_clear_pointer (&self->recording, fm_recording_free);
  g_clear_pointer (&self->line_art, fm_sprite_unref);
  for (guint i = 0; i < FM_N_MOODS; i++)
    g_clear_pointer (&self->moods[i], fm_sprite_unref);
  g_clear_pointer (&self->outlines, fm_sprite_unref);
  g_clear_pointer (&self->artwork, g_bytes_unref);
  g_free (self->letters);
  g_hash_table_unref (self->images);
}

FmSprite *
fm_sprite_ref (FmSprite *self)
{
  return g_rc_box_acquire (self);
}

void
fm_sprite_unref (FmSprite *self)
{
  g_rc_box_release_full (self, sprite_clear);
}

int
fm_sprite_get_facing (const FmSprite *self)
{
  return self->facing;
}

gboolean
fm_sprite_is_token (const FmSprite *self)
{
  return self->letters != NULL;
}

static void
draw_bitmap (cairo_surface_t *bitmap, cairo_t *cr)
{
  const double scale =
      SIDE / MAX (cairo_image_surface_get_width (bitmap), cairo_image_surface_get_height (bitmap));

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, bitmap, 0, 0);
  cairo_paint (cr);
}

static gboolean
draw (const FmSprite *self, cairo_t *cr, double width, double height, GError **error)
{
  gboolean done = TRUE;

  cairo_save (cr);
  cairo_scale (cr, width / SIDE, height / SIDE);
  cairo_transform (cr, &self->fit);
  if (self->page.x > 0)
    {
      cairo_rectangle (cr, (SIDE - self->page.x) / 2, (SIDE - self->page.y) / 2, self->page.x,
                       self->page.y);
      cairo_clip (cr);
    }
  if (self->svg != NULL)
    done = rsvg_handle_render_document (self->svg, cr, &square, error);
  else if (self->letters != NULL)
    fm_glyph_draw_token (cr, self->letters, self->color);
  else
    draw_bitmap (self->bitmap, cr);
  cairo_restore (cr);
  return done;
}

static cairo_rectangle_int_t
find_ink (cairo_surface_t *proof)
{
  const guint8 *pixels = cairo_image_surface_get_data (proof);
  const gsize stride = cairo_image_surface_get_stride (proof);
  int left = PROOF_PIXELS;
  int top = PROOF_PIXELS;
  int right = 0;
  int bottom = 0;

  for (int y = 0; y < PROOF_PIXELS; y++)
    for (int x = 0; x < PROOF_PIXELS; x++)
      if (pixels[y * stride + x] > 8)
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
        }
  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

static gboolean
measure_ink (const FmSprite *self, cairo_rectangle_int_t *ink, GError **error)
{
  g_autoptr (cairo_surface_t) proof =
      cairo_image_surface_create (CAIRO_FORMAT_A8, PROOF_PIXELS, PROOF_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (proof);
  const gboolean done = draw (self, cr, PROOF_PIXELS, PROOF_PIXELS, error);

  cairo_surface_flush (proof);
  *ink = find_ink (proof);
  return done;
}

FmBox
fm_sprite_get_ink (FmSprite *self)
{
  const double unit = 1.0 / PROOF_PIXELS;

  if (self->ink.width == 0)
    measure_ink (self, &self->ink, NULL);
  return (FmBox){ unit * self->ink.x, unit * self->ink.y, unit * (self->ink.x + self->ink.width),
                  unit * (self->ink.y + self->ink.height) };
}

/* Makes a foreign picture as large as the built-in ones, with its feet where theirs are. */
static gboolean
stand_on_ground (FmSprite *self, GError **error)
{
  cairo_rectangle_int_t ink;

  if (!measure_ink (self, &ink, error))
    return FALSE;
  if (ink.width <= 0)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "it draws nothing by itself");
      return FALSE;
    }

  const double unit = SIDE / PROOF_PIXELS;
  const double scale = (SIDE - 4 * MARGIN) / (MAX (ink.width, ink.height) * unit);
  cairo_matrix_t stand;
  cairo_matrix_init_translate (&stand, SIDE / 2, SIDE - MARGIN);
  cairo_matrix_scale (&stand, scale, scale);
  cairo_matrix_translate (&stand, -(ink.x + ink.width / 2.0) * unit, -(ink.y + ink.height) * unit);
  cairo_matrix_multiply (&self->fit, &self->fit, &stand);
  return TRUE;
}

/* Takes @artwork. */
static FmSprite *
sprite_new_from_artwork (GBytes *artwork)
{
  FmSprite *self = sprite_new ();

  self->artwork = artwork;
  self->svg = rsvg_handle_new_from_data (g_bytes_get_data (artwork, NULL),
                                         g_bytes_get_size (artwork), NULL);
  return self;
}

FmSprite *
fm_sprite_new_from_resource (const char *path)
{
  FmSprite *self = sprite_new_from_artwork (g_resources_lookup_data (path, 0, NULL));
  double width = SIDE;
  double height = SIDE;

  self->facing = 1;

  /* librsvg centres a wide picture in the square; this stretches it back over all of it. */
  rsvg_handle_get_intrinsic_size_in_pixels (self->svg, &width, &height);
  cairo_matrix_init (&self->fit, 1, 0, 0, width / height, 0, SIDE / 2 * (1 - width / height));
  return self;
}

/* Its SVG goes into one document with the parts that faces are made of, and with a style sheet that
 * shows the groups of one mood. */
static FmSprite *
make_in_mood (const FmSprite *calm, FmMood mood)
{
  static const char *const classes[FM_N_MOODS] = { "calm",  "threatening", "frightened",
                                                   "happy", "glaring",     "uneasy" };
  g_autoptr (GBytes) parts = g_resources_lookup_data (FACE_PARTS, 0, NULL);
  char *text =
      g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 128 128'>"
                       "<style>.calm { display: none } .%s { display: inline }</style>%s%s</svg>",
                       classes[mood], (const char *) g_bytes_get_data (parts, NULL),
                       (const char *) g_bytes_get_data (calm->artwork, NULL));
  FmSprite *self = sprite_new_from_artwork (g_bytes_new_take (text, strlen (text)));

  self->facing = calm->facing;
  return self;
}

FmSprite *
fm_sprite_get_in_mood (FmSprite *self, FmMood mood)
{
  if (mood == FM_MOOD_CALM || self->artwork == NULL)
    return self;
  if (self->moods[mood] == NULL)
    self->moods[mood] = make_in_mood (self, mood);
  return self->moods[mood];
}

static gboolean
has_suffix (const char *name, const char *suffix)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, suffix) == 0;
}

gboolean
fm_picture_is_file (const char *picture)
{
  return has_suffix (picture, "svg") || has_suffix (picture, "png") || has_suffix (picture, "jpg")
         || has_suffix (picture, "jpeg");
}

static GBytes *
read_file (const char *path, int max_mib, GError **error)
{
  gsize length;
  char *contents = fm_file_read (path, (gsize) max_mib << 20, &length, error);

  return contents != NULL ? g_bytes_new_take (contents, length) : NULL;
}

/* As in a browser, nothing shows beyond the page. A drawing that names none is as large as its ink.
 */
static void
fit_page (FmSprite *self)
{
  RsvgRectangle box;
  gboolean has_page = rsvg_handle_get_intrinsic_size_in_pixels (self->svg, &box.width, &box.height);

  if (!has_page)
    rsvg_handle_get_intrinsic_dimensions (self->svg, NULL, NULL, NULL, NULL, &has_page, &box);
  if (!has_page && !rsvg_handle_get_geometry_for_layer (self->svg, NULL, &square, &box, NULL, NULL))
    return;
  if (box.width <= 0 || box.height <= 0)
    return;

  const double scale = SIDE / MAX (box.width, box.height);
  if (has_page)
    self->page = (FmPoint){ scale * box.width, scale * box.height };
  else
    cairo_matrix_init (&self->fit, scale, 0, 0, scale, -scale * box.x, -scale * box.y);
}

static gboolean
load_svg (FmSprite *self, GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  /* With no base file, librsvg follows no reference but a data: URI. */
  self->svg = rsvg_handle_new_from_stream_sync (stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, NULL);
  if (self->svg == NULL) /* The parser's own words are a string of codes. */
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "it is not valid SVG");
      return FALSE;
    }
  self->facing = 1;
  fit_page (self);
  return TRUE;
}

/* What is in a frame may have writing on it, so it is never mirrored. */
static gboolean
load_raster (FmSprite *self, GBytes *bytes, GError **error)
{
  gboolean is_framed = FALSE;

  self->bitmap = fm_raster_decode (bytes, &is_framed, error);
  self->facing = is_framed ? 0 : 1;
  return self->bitmap != NULL;
}

FmSprite *
fm_sprite_new_from_file (const char *path, GError **error)
{
  const gboolean is_svg = has_suffix (path, "svg");
  g_autoptr (GBytes) bytes = read_file (path, is_svg ? MAX_SVG_MIB : MAX_RASTER_MIB, error);
  g_autoptr (FmSprite) self = sprite_new ();

  if (bytes == NULL || !(is_svg ? load_svg : load_raster) (self, bytes, error))
    return NULL;
  return stand_on_ground (self, error) ? g_steal_pointer (&self) : NULL;
}

FmSprite *
fm_sprite_new_emoji (const char *text)
{
  g_autoptr (FmSprite) self = sprite_new ();

  self->bitmap = fm_glyph_render_emoji (text);
  self->facing = fm_glyph_is_animal (text) ? -1 : 0;
  return self->bitmap != NULL && stand_on_ground (self, NULL) ? g_steal_pointer (&self) : NULL;
}

FmSprite *
fm_sprite_new_token (const char *letters, FmColor color)
{
  FmSprite *self = sprite_new ();

  self->letters = g_utf8_substring (letters, 0, MIN (g_utf8_strlen (letters, -1), MAX_LETTERS));
  self->color = color;
  return self;
}

cairo_surface_t *
fm_sprite_dup_image (FmSprite *self, int width, int height)
{
  gpointer key = GUINT_TO_POINTER ((guint) width << 16 | (guint) height);
  cairo_surface_t *image = g_hash_table_lookup (self->images, key);

  if (image == NULL)
    {
      image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

      g_autoptr (cairo_t) cr = cairo_create (image);
      draw (self, cr, width, height, NULL);
      cairo_surface_flush (image);
      if (g_hash_table_size (self->images) >= MAX_IMAGES)
        g_hash_table_remove_all (self->images);
      g_hash_table_insert (self->images, key, image);
    }
  return cairo_surface_reference (image);
}

FmSprite *
fm_sprite_get_line_art (FmSprite *self)
{
  if (self->line_art == NULL)
    {
      g_autoptr (cairo_surface_t) image =
          fm_sprite_dup_image (self, FM_EMOJI_PIXELS, FM_EMOJI_PIXELS);

      self->line_art = sprite_new ();
      self->line_art->bitmap = fm_glyph_render_line_art (image);
    }
  return self->line_art;
}

/* Built-in artwork becomes a page of a colouring book: white, but for its lines and its eyes. */
static FmSprite *
get_outlines (FmSprite *self)
{
  static const char css[] =
      "[fill]:not([fill=none]) { fill: #fff } [stroke]:not([stroke=none]) { stroke: #fff }"
      "[fill][fill='#3b2a26'][fill] { fill: #000 } [stroke][stroke='#3b2a26'][stroke] { stroke: "
      "#000 }"
      "[fill-opacity] { fill-opacity: 0 }";

  if (self->artwork == NULL)
    return fm_sprite_get_line_art (self);
  if (self->outlines == NULL)
    {
      self->outlines = sprite_new_from_artwork (g_bytes_ref (self->artwork));
      self->outlines->fit = self->fit;
      rsvg_handle_set_stylesheet (self->outlines->svg, (const guint8 *) css, strlen (css), NULL);
    }
  return self->outlines;
}

/* A tilted sprite is on the move and is resampled anyway, so a few sizes serve for all. */
static int
count_pixels (double length, gboolean is_tilted)
{
  length = MAX (length, 1);
  return (int) round (is_tilted ? exp2 (ceil (4 * log2 (length)) / 4) : length);
}

/* Paints at the origin. An upright sprite is moved onto whole pixels, which keeps it sharp. */
static void
paint_image (FmSprite *self, cairo_t *cr, double width, double height)
{
  cairo_matrix_t m;
  double scale;

  cairo_get_matrix (cr, &m);
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, &scale);

  const gboolean is_tilted = m.xy != 0 || m.yx != 0;
  const int across = count_pixels (width * hypot (m.xx, m.yx) * scale, is_tilted);
  const int down = count_pixels (height * hypot (m.xy, m.yy) * scale, is_tilted);
  g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (self, across, down);

  if (is_tilted)
    cairo_matrix_scale (&m, width / across, height / down);
  else
    cairo_matrix_init (&m, copysign (1 / scale, m.xx), 0, 0, copysign (1 / scale, m.yy),
                       round (m.x0 * scale) / scale, round (m.y0 * scale) / scale);
  cairo_set_matrix (cr, &m);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

/* A file holds a recording once, however often it is painted. */
static void
replay (FmSprite *self, cairo_t *cr, double width, double height)
{
  if (self->recording == NULL)
    {
      self->recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, RECORDING_SIDE, RECORDING_SIDE });

      g_autoptr (cairo_t) recorder = cairo_create (self->recording);
      draw (self, recorder, RECORDING_SIDE, RECORDING_SIDE, NULL);
    }
  cairo_scale (cr, width / RECORDING_SIDE, height / RECORDING_SIDE);
  cairo_set_source_surface (cr, self->recording, 0, 0);
  cairo_paint (cr);
}

void
fm_sprite_paint (FmSprite *self, cairo_t *cr, double x, double y, double width, double height)
{
  if (width <= 0 || height <= 0)
    return;
  if (fm_is_monochrome (cr))
    self = get_outlines (self);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    paint_image (self, cr, width, height);
  else
    replay (self, cr, width, height);
  cairo_restore (cr);
}
