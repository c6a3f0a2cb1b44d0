#include "fm-toolkit.h"

#include <adwaita.h>
#include <math.h>

#include "fm-shorten.h"
#include "fm-widget-faults.h"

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

void
fm_widget_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  if (!is_set == !gtk_widget_has_css_class (widget, name))
    return;
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
fm_widget_set_tooltip (gpointer widget, const char *text)
{
  if (!fm_would_leak_tooltip (widget)
      && g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
fm_widget_close_menus (gpointer widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    fm_widget_close_menus (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}

/* A position that is set while the paned is allocated is used as it is, whatever the children need.
 */
void
fm_paned_set_share (GtkPaned *paned, double share)
{
  const int position = (int) round (share * gtk_widget_get_height (GTK_WIDGET (paned)));
  int least;
  int most;

  g_object_get (paned, "min-position", &least, "max-position", &most, NULL);
  gtk_paned_set_position (paned, CLAMP (position, least, most));
}

void
fm_action_map_enable (gpointer map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                               is_enabled);
}

void
fm_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autofree char *shortened = fm_shorten (name, FM_MAX_MENU_LABEL);
  g_autoptr (GString) label = g_string_new (shortened);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  g_string_replace (label, "_", "__", 0);
  g_menu_item_set_label (item, label->str);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GdkTexture *
fm_texture_new_for_image (cairo_surface_t *image)
{
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  const int height = cairo_image_surface_get_height (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}
