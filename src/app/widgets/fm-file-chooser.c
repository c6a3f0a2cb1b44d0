#include "fm-file-chooser.h"

#define QUESTION_KEY "fm-file-chooser"

typedef struct
{
  GtkNativeDialog *dialog;
  FmFileChosenFunc func;
} Question;

static void
question_free (gpointer data)
{
  g_autofree Question *question = data;

  gtk_native_dialog_destroy (question->dialog);
  g_object_unref (question->dialog);
}

static void
owner_destroyed_cb (GObject *owner)
{
  g_object_set_data (owner, QUESTION_KEY, NULL);
}

/* The question is taken from its owner first, which may answer by asking another. */
static void
response_cb (GtkFileChooser *chooser, int response, GObject *owner)
{
  Question *question = g_object_steal_data (owner, QUESTION_KEY);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  question->func (owner, file);
  question_free (question);
}

GtkFileChooser *
fm_file_chooser_new (gpointer owner, const char *title, GtkFileChooserAction action,
                     const char *accept_label, FmFileChosenFunc func)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, action, accept_label, NULL);
  Question *question = g_new (Question, 1);

  *question = (Question){ GTK_NATIVE_DIALOG (chooser), func };
  gtk_native_dialog_set_modal (question->dialog, TRUE);
  g_object_set_data_full (owner, QUESTION_KEY, question, question_free);
  g_signal_connect_object (owner, "destroy", G_CALLBACK (owner_destroyed_cb), chooser, 0);
  g_signal_connect_object (chooser, "response", G_CALLBACK (response_cb), owner, 0);
  return GTK_FILE_CHOOSER (chooser);
}
