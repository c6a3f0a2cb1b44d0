/* The dialogs that opening and saving have in common. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-window-private.h"

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
forget_chooser_cb (FmWindow *self)
{
  g_clear_object (&self->chooser);
}

GtkFileChooser *
fm_window_new_chooser (FmWindow *self, GtkFileChooserAction action, GCallback response_cb)
{
  const gboolean is_save = action == GTK_FILE_CHOOSER_ACTION_SAVE;
  GFile *file = fm_document_get_file (self->document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  GtkFileChooser *chooser;

  if (self->chooser != NULL)
    gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_clear_object (&self->chooser);
  self->chooser = gtk_file_chooser_native_new (is_save ? _ ("Save Puzzle") : _ ("Open Puzzle"),
                                               GTK_WINDOW (self), action, NULL, NULL);
  chooser = GTK_FILE_CHOOSER (self->chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  add_filter (chooser, _ ("Puzzles"), "*.river");
  add_filter (chooser, _ ("All Files"), "*");
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  g_signal_connect_object (chooser, "response", response_cb, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "response", G_CALLBACK (forget_chooser_cb), self,
                           G_CONNECT_SWAPPED);
  return chooser;
}

/* The answer may close the window, which GTK does not expect a dialog to outlive. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
fm_window_new_message (FmWindow *self, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (self), heading, body);

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  return ADW_MESSAGE_DIALOG (dialog);
}
