#include "fm-paragraph.h"

#include "fm-font.h"

PangoLayout *
fm_paragraph_new (const char *text, const FmTextStyle *style, double width)
{
  PangoContext *context = fm_font_create_context (style->weight, style->size);
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  fm_font_set_text (layout, text);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style->alignment);
  if (style->max_lines > 0)
    {
      pango_layout_set_single_paragraph_mode (layout, TRUE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_height (layout, -style->max_lines);
    }
  return layout;
}

double
fm_paragraph_paint (cairo_t *cr, const char *text, const FmTextStyle *style, double x, double y,
                    double width)
{
  g_autoptr (PangoLayout) layout = fm_paragraph_new (text, style, width);
  int height;

  fm_set_color (cr, style->color, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}
