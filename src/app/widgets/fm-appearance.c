#include "fm-appearance.h"

#include <adwaita.h>
#include <math.h>

#define USUAL_FONT_PIXELS (11 * 96 / 72.0)
#define MAX_TEXT_SCALE 3

FmTheme
fm_theme_get_current (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? FM_THEME_DARK
                                                                       : FM_THEME_LIGHT;
}

void
fm_buffer_match_theme (GtkSourceBuffer *buffer)
{
  GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default ();
  const char *name = fm_theme_get_current () == FM_THEME_DARK ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (buffer,
                                      gtk_source_style_scheme_manager_get_scheme (schemes, name));
}

double
fm_widget_get_text_scale (gpointer widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const double pixels = pango_units_to_double (pango_font_description_get_size (font));

  return CLAMP (round (20 * pixels / USUAL_FONT_PIXELS) / 20, 1, MAX_TEXT_SCALE);
}
