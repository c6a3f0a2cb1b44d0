#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-help.h"
#include "fm-terms.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

static void
copy_version_cb (GtkWidget *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), FM_VERSION);
  fm_toast_show (ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (button, ADW_TYPE_TOAST_OVERLAY)),
                 _ ("Copied to the clipboard"), NULL, NULL);
}

static void
present (GtkWindow *window, GtkWindow *parent)
{
  fm_mend_stock_window (GTK_WIDGET (window), G_CALLBACK (copy_version_cb));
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

GtkWidget *
fm_help_new_guide (FmWorkspace *workspace)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FM_UI_PATH "fm-help.ui");
  AdwPreferencesGroup *terms = ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "terms"));

  for (const FmFormulaTerm *term = fm_formula_terms; term->word != NULL; term++)
    adw_preferences_group_add (terms,
                               g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                             term->example, "subtitle", _ (term->meaning), NULL));
  return GTK_WIDGET (gtk_builder_get_object (builder, "help"));
}
