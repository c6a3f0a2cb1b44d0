#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"

/* For the controls that GTK 4.8 and libadwaita 1.2 leave without an accessible name. */
static const char *
choose_name (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    return _ ("Search Shortcuts");
  if (GTK_IS_TEXT_VIEW (widget))
    return _ ("Details");
  if (!GTK_IS_BUTTON (widget))
    return NULL;
  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (widget)), "edit-find-symbolic") == 0)
    return _ ("Search");
  if (gtk_widget_has_css_class (widget, "app-version"))
    return _ ("Copy Version");
  return gtk_widget_get_tooltip_text (widget);
}

void
fm_mend_stock_window (GtkWidget *widget, GCallback copy_version)
{
  const char *name = fm_gtk_is_before (FM_GTK_MENDS_NAMES) ? choose_name (widget) : NULL;

  /* A leaflet leaks the picture of a page that another slides over. */
  if (fm_adw_is_before (FM_ADW_DROPS_LEAFLETS) && ADW_IS_LEAFLET (widget))
    adw_leaflet_set_transition_type (ADW_LEAFLET (widget), ADW_LEAFLET_TRANSITION_TYPE_SLIDE);
  if (fm_adw_is_before (FM_ADW_MENDS_TOASTS) && gtk_widget_has_css_class (widget, "app-version"))
    {
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
      gtk_widget_set_sensitive (widget, TRUE);
      g_signal_connect (widget, "clicked", copy_version, NULL);
    }
  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    fm_mend_stock_window (child, copy_version);
}
