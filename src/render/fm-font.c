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
