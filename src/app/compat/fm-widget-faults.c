#include "fm-compat.h"

static void
update_handle_cb (GtkPaned *paned)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (paned));
  const gboolean has_handle = gtk_widget_get_visible (gtk_paned_get_start_child (paned))
                              && gtk_widget_get_visible (gtk_paned_get_end_child (paned));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        gtk_event_controller_set_propagation_phase (controller, has_handle ? GTK_PHASE_CAPTURE
                                                                           : GTK_PHASE_NONE);
    }
}

void
fm_mend_paned (GtkPaned *paned)
{
  if (!fm_gtk_is_before (FM_GTK_MENDS_PANED))
    return;
  g_signal_connect_object (gtk_paned_get_start_child (paned), "notify::visible",
                           G_CALLBACK (update_handle_cb), paned, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_paned_get_end_child (paned), "notify::visible",
                           G_CALLBACK (update_handle_cb), paned, G_CONNECT_SWAPPED);
}

void
fm_mend_drop_down (GtkDropDown *drop_down)
{
  if (fm_gtk_is_before (FM_GTK_MENDS_NAMES))
    gtk_accessible_update_relation (
        GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (drop_down))),
        GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
}

void
fm_mend_split_button (AdwSplitButton *button)
{
  GtkWidget *arrow = gtk_widget_get_last_child (GTK_WIDGET (button));

  if (!fm_gtk_is_before (FM_GTK_MENDS_NAMES))
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (arrow)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_split_button_get_dropdown_tooltip (button), -1);
  if (adw_split_button_get_icon_name (button) != NULL)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (button))),
        GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_widget_get_tooltip_text (GTK_WIDGET (button)), -1);
}

/* A change of style empties it. */
void
fm_empty_line_cache (GtkTextView *view)
{
  const GtkWrapMode wrapping = gtk_text_view_get_wrap_mode (view);

  if (!fm_gtk_is_before (FM_GTK_MENDS_LINE_CACHE))
    return;
  gtk_text_view_set_wrap_mode (view, GTK_WRAP_NONE);
  gtk_text_view_set_wrap_mode (view, wrapping);
}

gboolean
fm_would_leak_tooltip (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  return fm_gtk_is_before (FM_GTK_MENDS_TOOLTIPS) && window != NULL
         && gtk_widget_get_realized (window) && !gtk_widget_get_visible (window);
}

void
fm_set_takes_wheel (GtkScrolledWindow *scroller, gboolean takes_wheel)
{
  const GtkEventControllerScrollFlags usual =
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_KINETIC;
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (scroller));

  if (!fm_gtk_is_before (FM_GTK_MENDS_WHEEL))
    return;
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        g_object_set (controller, "flags", takes_wheel ? usual : GTK_EVENT_CONTROLLER_SCROLL_NONE,
                      NULL);
    }
}
