#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "fm-help.h"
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

/* GTK 4.8 and libadwaita 1.2 leave some of their controls without an accessible name. */
static void
name_controls (GtkWidget *widget)
{
  const char *name = choose_name (widget);

  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_controls (child);
}

static void
present (GtkWindow *window, GtkWindow *parent)
{
  name_controls (GTK_WIDGET (window));
  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}

void
fm_help_show_about (GtkWindow *parent)
{
  present (g_object_new (ADW_TYPE_ABOUT_WINDOW, "application-name", _ ("Ferryman"),
                         "application-icon", FM_APP_ID, "version", FM_VERSION, "comments",
                         _ ("Design river-crossing puzzles, explore their state graphs and watch "
                            "them being solved."),
                         /* Translators: your own name goes here. */
                         "translator-credits", _ ("translator-credits"), NULL),
           parent);
}

void
fm_help_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FM_UI_PATH "fm-shortcuts.ui");

  present (GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts")), parent);
}
