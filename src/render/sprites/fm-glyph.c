#include "fm-glyph.h"

#include <math.h>

#include "fm-paint.h"
#include "fm-sprite.h"

#define MAX_EMOJI_BYTES 64

/* Of a line drawing: lightnesses from 0 to 255, and pixels. */
#define DARK 64
#define LEAST_CONTRAST 50
#define EDGE_WIDTH 4

static PangoLayout *
create_layout (cairo_t *cr, const char *font_name, const char *text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static void
show_centered (cairo_t *cr, PangoLayout *layout, double x, double y, double room)
{
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);

  const double scale = MIN (1, room / MAX (1, MAX (ink.width, ink.height)));
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_disc (cairo_t *cr, double x, double y, double radius, double start, FmColor color)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, start, 2 * G_PI);
  cairo_close_path (cr);
  fm_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, 3);
}

void
fm_glyph_draw_token (cairo_t *cr, const char *letters, FmColor color)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, FM_FONT_FAMILY " Bold 54px", letters);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_disc (cr, 45, 122.5, 15, G_PI, 0x77503a);
  draw_disc (cr, 83, 122.5, 15, G_PI, 0x77503a);
  draw_disc (cr, 64, 65, 49, 0, color);
  draw_disc (cr, 64, 65, 37, 0, FM_PAPER);
  show_centered (cr, layout, 64, 65, 56);
}

static gboolean
is_one_character (PangoLayout *layout)
{
  int n_attrs;
  const PangoLogAttr *attrs = pango_layout_get_log_attrs_readonly (layout, &n_attrs);

  for (int i = 1; i < n_attrs - 1; i++)
    if (attrs[i].is_cursor_position)
      return FALSE;
  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

gboolean
fm_glyph_is_animal (const char *text)
{
  const gunichar c = g_utf8_get_char (text);

  return (c >= 0x1f400 && c <= 0x1f43f) || (c >= 0x1f980 && c <= 0x1f9ae);
}

static void
paint_outlined (cairo_t *cr, cairo_pattern_t *picture, double thickness)
{
  fm_set_color (cr, FM_INK, 1);
  for (int i = 0; i < 16; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, thickness * cos (i * G_PI / 8), thickness * sin (i * G_PI / 8));
      cairo_mask (cr, picture);
      cairo_restore (cr);
    }
  cairo_set_source (cr, picture);
  cairo_paint (cr);
}

cairo_surface_t *
fm_glyph_render_emoji (const char *text)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FM_EMOJI_PIXELS, FM_EMOJI_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = create_layout (cr, "emoji 190px", text);

  if (g_str_is_ascii (text) || strlen (text) > MAX_EMOJI_BYTES || !is_one_character (layout))
    return NULL;

  cairo_push_group (cr);
  fm_set_color (cr, FM_PAPER, 1);
  show_centered (cr, layout, FM_EMOJI_PIXELS / 2.0, FM_EMOJI_PIXELS / 2.0, FM_EMOJI_PIXELS - 16);

  g_autoptr (cairo_pattern_t) picture = cairo_pop_group (cr);
  paint_outlined (cr, picture, 5);
  return g_steal_pointer (&image);
}

/* On white paper. */
static int
get_lightness (const guint32 *pixels, int x, int y)
{
  if (MIN (x, y) < 0 || MAX (x, y) >= FM_EMOJI_PIXELS)
    return 255;

  const guint32 pixel = pixels[y * FM_EMOJI_PIXELS + x];
  return (int) (255 - (pixel >> 24)
                + (3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10);
}

static gboolean
is_inked (const guint32 *pixels, int x, int y)
{
  const int own = get_lightness (pixels, x, y);
  int lightest = own;

  for (int i = 0; i < 9; i++)
    lightest = MAX (lightest, get_lightness (pixels, x + (i % 3 - 1) * EDGE_WIDTH,
                                             y + (i / 3 - 1) * EDGE_WIDTH));
  return own < DARK || lightest - own > LEAST_CONTRAST;
}

cairo_surface_t *
fm_glyph_render_line_art (cairo_surface_t *image)
{
  cairo_surface_t *art =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FM_EMOJI_PIXELS, FM_EMOJI_PIXELS);
  const guint32 *from = (const guint32 *) cairo_image_surface_get_data (image);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (art);

  for (int i = 0; i < FM_EMOJI_PIXELS * FM_EMOJI_PIXELS; i++)
    to[i] = is_inked (from, i % FM_EMOJI_PIXELS, i / FM_EMOJI_PIXELS) ? 0xff000000 : 0;
  cairo_surface_mark_dirty (art);
  return art;
}
