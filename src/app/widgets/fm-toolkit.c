#include "fm-toolkit.h"

#include <math.h>

#include "fm-compat.h"

void
fm_follow_signals (gpointer self, GCallback callback, gpointer source, const char **signals)
{
  for (guint i = 0; signals[i] != NULL; i++)
    g_signal_connect_object (source, signals[i], callback, self, G_CONNECT_SWAPPED);
}

void
fm_set_str (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

void
fm_widget_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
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
fm_dialog_present (gpointer dialog, gpointer parent)
{
  fm_focus_guard_attach (dialog);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

/* GTK does not expect a dialog to outlive its parent. */
static void
answered_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
fm_message_dialog_new (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (answered_cb), NULL);
  return ADW_MESSAGE_DIALOG (dialog);
}

void
fm_action_map_enable (gpointer map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                               is_enabled);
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
