#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "fm-help.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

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

static void
copy_version_cb (GtkWidget *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), FM_VERSION);
  fm_toast_show (ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (button, ADW_TYPE_TOAST_OVERLAY)),
                 _ ("Copied to the clipboard"), NULL, NULL);
}

/* GTK 4.8 and libadwaita 1.2 leave some controls without an accessible name, leak the picture of a
 * page that another slides over, and queue toasts (see fm-toast.c). */
static void
mend_stock_widgets (GtkWidget *widget)
{
  const char *name = choose_name (widget);

  if (ADW_IS_LEAFLET (widget))
    adw_leaflet_set_transition_type (ADW_LEAFLET (widget), ADW_LEAFLET_TRANSITION_TYPE_SLIDE);
  if (gtk_widget_has_css_class (widget, "app-version"))
    {
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
      gtk_widget_set_sensitive (widget, TRUE);
      g_signal_connect (widget, "clicked", G_CALLBACK (copy_version_cb), NULL);
    }
  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mend_stock_widgets (child);
}

static void
present (GtkWindow *window, GtkWindow *parent)
{
  mend_stock_widgets (GTK_WIDGET (window));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
fm_help_show_about (GtkWindow *parent)
{
  present (g_object_new (ADW_TYPE_ABOUT_WINDOW, "destroy-with-parent", TRUE, "application-name",
                         _ ("Ferryman"), "application-icon", FM_APP_ID, "version", FM_VERSION,
                         "comments",
                         _ ("Design river-crossing puzzles, explore their state graphs and watch "
                            "them being solved."),
                         /* Translators: your own name goes here. */
                         "translator-credits", _ ("translator-credits"), NULL),
           parent);
}

/* Only as the window's overlay does it learn the keys of the actions. */
void
fm_help_show_shortcuts (GtkApplicationWindow *parent)
{
  if (gtk_application_window_get_help_overlay (parent) == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FM_UI_PATH "fm-shortcuts.ui");

      gtk_application_window_set_help_overlay (
          parent, GTK_SHORTCUTS_WINDOW (gtk_builder_get_object (builder, "shortcuts")));
    }
  present (GTK_WINDOW (gtk_application_window_get_help_overlay (parent)), GTK_WINDOW (parent));
}
