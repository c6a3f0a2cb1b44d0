/* The dialogs that opening and saving have in common. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-toolkit.h"
#include "fm-window-private.h"

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

GtkFileChooser *
fm_window_new_chooser (FmWindow *self, GtkFileChooserAction action, FmFileChosenFunc func)
{
  const gboolean is_save = action == GTK_FILE_CHOOSER_ACTION_SAVE;
  GFile *file = fm_document_get_file (self->document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  GtkFileChooser *chooser = fm_file_chooser_new (
      self, is_save ? _ ("Save Puzzle") : _ ("Open Puzzle"), action, NULL, func);

  add_filter (chooser, _ ("Puzzles"), "*.river");
  add_filter (chooser, _ ("All Files"), "*");
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  return chooser;
}

static void
answered_cb (GtkWindow *dialog, const char *response, FmWindow *self)
{
  self->n_messages--;
}

AdwMessageDialog *
fm_window_new_message (FmWindow *self, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = fm_message_dialog_new (GTK_WINDOW (self), heading, body);

  g_signal_connect_object (dialog, "response", G_CALLBACK (answered_cb), self, 0);
  self->n_messages++;
  return dialog;
}
