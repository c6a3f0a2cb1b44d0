#include "fm-font.h"

static PangoFontDescription *
describe (PangoWeight weight, double size)
{
  PangoFontDescription *font = pango_font_description_from_string (FM_FONT_FAMILY);

  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  return font;
}

PangoContext *
fm_font_create_context (PangoWeight weight, double size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = describe (weight, size);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  pango_context_set_font_description (context, font);
  pango_context_set_round_glyph_positions (context, FALSE);
  return context;
}

void
fm_font_apply (PangoLayout *layout, PangoWeight weight, double size)
{
  g_autoptr (PangoFontDescription) font = describe (weight, size);

  pango_layout_set_font_description (layout, font);
}

void
fm_font_set_text (PangoLayout *layout, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_layout_set_text (layout, text, -1);
  text = pango_layout_get_text (layout); /* which is valid UTF-8 */
  for (const char *zero = strchr (text, '0'); zero != NULL; zero = strchr (zero, '0'))
    {
      const char *end = zero + strspn (zero, "0123456789");

      if (g_unichar_isupper (g_utf8_get_char (end)))
        {
          PangoAttribute *slash = pango_attr_font_features_new ("zero");

          slash->start_index = (guint) (zero - text);
          slash->end_index = (guint) (end - text);
          pango_attr_list_insert (attributes, slash);
        }
      zero = end;
    }
  pango_layout_set_attributes (layout, attributes);
}
