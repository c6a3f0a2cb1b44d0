#include "fm-typesetter.h"

#include "fm-font.h"

#define MAX_KEPT 4000

#define SIGN_SIZE 32.0
#define SIGN_MIDDLE 0.34
#define MIN_SIGN_SCALE 0.66
#define MAX_SIGN_LENGTH 100 /* more than any sign or badge has room for */

const FmFaceSpec fm_faces[FM_N_FACES] = {
  [FM_FACE_STATE] = { 12.5, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL },
  [FM_FACE_EDGE] = { 11, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL },
  [FM_FACE_BADGE] = { 11, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL },
  [FM_FACE_NOTE] = { 11, PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC },
  [FM_FACE_SIGN] = { SIGN_SIZE, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL },
};

struct FmTypesetter
{
  PangoContext *context;
  GHashTable *layouts[FM_N_FACES];
  gboolean is_hasty;
};

FmTypesetter *
fm_typesetter_new (void)
{
  FmTypesetter *self = g_new0 (FmTypesetter, 1);

  self->context =
      fm_font_create_context (fm_faces[FM_FACE_STATE].weight, fm_faces[FM_FACE_STATE].size);
  for (guint i = 0; i < FM_N_FACES; i++)
    self->layouts[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
fm_typesetter_free (FmTypesetter *self)
{
  for (guint i = 0; i < FM_N_FACES; i++)
    g_hash_table_unref (self->layouts[i]);
  g_object_unref (self->context);
  g_free (self);
}

static PangoLayout *
create_layout (FmTypesetter *self, FmFace face, const char *text)
{
  PangoLayout *layout = pango_layout_new (self->context);

  fm_font_apply (layout, fm_faces[face].weight, fm_faces[face].size);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  if (face == FM_FACE_SIGN)
    {
      const glong length = MIN (g_utf8_strlen (text, -1), MAX_SIGN_LENGTH);

      pango_layout_set_text (layout, text, (int) (g_utf8_offset_to_pointer (text, length) - text));
      return layout;
    }
  pango_layout_set_auto_dir (layout, FALSE); /* The notation runs from left to right. */
  fm_font_set_text (layout, text);
  if (fm_faces[face].style != PANGO_STYLE_NORMAL)
    pango_attr_list_insert (pango_layout_get_attributes (layout),
                            pango_attr_style_new (fm_faces[face].style));
  if (face == FM_FACE_STATE) /* Figures of one width, so that stacked rows line up. */
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum, zero"));
      pango_layout_set_attributes (layout, attributes);
    }
  return layout;
}

static PangoLayout *
get_layout (FmTypesetter *self, FmFace face, const char *text)
{
  PangoLayout *layout = g_hash_table_lookup (self->layouts[face], text);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (self->layouts[face]) >= MAX_KEPT)
    g_hash_table_remove_all (self->layouts[face]);
  layout = create_layout (self, face, text);
  g_hash_table_insert (self->layouts[face], g_strdup (text), layout);
  return layout;
}

static double
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
fm_typesetter_measure (FmTypesetter *self, FmFace face, const char *text)
{
  return get_width (get_layout (self, face, text));
}

void
fm_typesetter_set_hasty (FmTypesetter *self, gboolean is_hasty)
{
  self->is_hasty = is_hasty;
}

/* On an image, cairo 1.16 puts each glyph on a whole pixel, which spaces small text unevenly. Its
 * outlines go anywhere, but are slower, and an emoji has none. */
static gboolean
wants_outlines (const FmTypesetter *self, cairo_t *cr, const char *text)
{
  return !self->is_hasty && g_str_is_ascii (text)
         && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

void
fm_typesetter_paint (FmTypesetter *self, cairo_t *cr, FmFace face, const char *text, FmBox box)
{
  PangoLayout *layout = get_layout (self, face, text);
  PangoLayoutLine *line = pango_layout_get_line_readonly (layout, 0);
  const FmPoint center = fm_box_get_center (box);
  const double width = get_width (layout);
  const double room = fmax (box.right - box.left, 1);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  if (width > room + 0.01)
    cairo_scale (cr, room / width, room / width);
  cairo_move_to (cr, -width / 2, fm_faces[face].size * FM_CAPITAL_MIDDLE);
  if (wants_outlines (self, cr, text))
    {
      pango_cairo_layout_line_path (cr, line);
      cairo_fill (cr);
    }
  else
    pango_cairo_show_layout_line (cr, line);
  cairo_restore (cr);
  cairo_new_path (cr);
}

double
fm_typesetter_measure_sign (FmTypesetter *self, const char *text)
{
  return fm_typesetter_measure (self, FM_FACE_SIGN, text) / SIGN_SIZE;
}

void
fm_typesetter_paint_sign (FmTypesetter *self, cairo_t *cr, const char *text, FmPoint center,
                          double size, double room)
{
  const double fitting = room / MAX (fm_typesetter_measure_sign (self, text), 0.01);
  const double scale = CLAMP (fitting, MIN_SIGN_SCALE * size, size) / SIGN_SIZE;
  const gboolean is_cut = fitting < MIN_SIGN_SCALE * size;
  PangoLayout *whole = get_layout (self, FM_FACE_SIGN, text);
  g_autoptr (PangoLayout) layout = is_cut ? pango_layout_copy (whole) : g_object_ref (whole);
  PangoRectangle extents;

  if (room <= 0 || size <= 0)
    return;
  if (is_cut)
    {
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_width (layout, pango_units_from_double (room / scale));
    }
  pango_layout_get_extents (layout, NULL, &extents);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -pango_units_to_double (extents.x + extents.width / 2),
                 SIGN_MIDDLE * SIGN_SIZE
                     - pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
