/* Saving, and the question before edits would be lost. What the user set out to do is kept pending
 * through the question, the file chooser and the save, and is forgotten if any of them fails. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-form.h"
#include "fm-recent.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-window-private.h"

#define MAX_SUGGESTED_NAME 60

static void
set_pending (FmWindow *self, FmWindowFunc func, const char *argument)
{
  self->pending = func;
  fm_set_str (&self->pending_argument, argument);
}

static void
run_pending (FmWindow *self)
{
  const FmWindowFunc func = self->pending;
  g_autofree char *argument = g_steal_pointer (&self->pending_argument);

  self->pending = NULL;
  if (func != NULL)
    func (self, argument);
}

static void save (FmWindow *self, GFile *file, gboolean replace);

static void
answered_cb (AdwMessageDialog *dialog, const char *response, FmWindow *self)
{
  if (g_str_equal (response, "save"))
    fm_window_save (self);
  else if (g_str_equal (response, "save-as"))
    fm_window_save_as (self);
  else if (g_str_equal (response, "replace"))
    save (self, g_object_get_data (G_OBJECT (dialog), "file"), TRUE);
  else if (g_str_equal (response, "discard"))
    run_pending (self);
  else
    set_pending (self, NULL, NULL);
  if (g_str_equal (response, "reload"))
    fm_window_reload (self);
}

static void
ask (FmWindow *self, AdwMessageDialog *dialog, const char *default_response)
{
  adw_message_dialog_set_default_response (dialog, default_response);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answered_cb), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The @dialog has its other answers already. */
static void
ask_to_replace (FmWindow *self, AdwMessageDialog *dialog, GFile *file)
{
  adw_message_dialog_add_response (dialog, "replace", _ ("_Replace"));
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  ask (self, dialog, "close");
}

static void
report_changed_file (FmWindow *self, GFile *file)
{
  g_autofree char *name = fm_storage_describe_file (file);
  g_autofree char *body = g_strdup_printf (
      _ ("Another program seems to have changed “%s”. Replacing the file discards those changes."),
      name);
  AdwMessageDialog *dialog = fm_window_new_message (self, _ ("Replace the Changed File?"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "reload", _ ("Re_load"), NULL);
  ask_to_replace (self, dialog, file);
}

static void
report_existing_file (FmWindow *self, GFile *file)
{
  g_autofree char *name = fm_storage_describe_file (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  AdwMessageDialog *dialog = fm_window_new_message (self, _ ("Replace the File?"), body);

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  ask_to_replace (self, dialog, file);
}

static void
report_failure (FmWindow *self, GFile *file, const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");
  g_autofree char *name = fm_storage_describe_file (file);
  /* Translators: a file's name, then a cause such as "No space left on device". */
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” could not be written: %s.\n\nYour edits are still here."), name,
                       colon != NULL ? colon + 2 : error->message);
  AdwMessageDialog *dialog = fm_window_new_message (self, _ ("Could Not Save the Puzzle"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Close"), "save-as", _ ("Save _As…"),
                                    NULL);
  ask (self, dialog, "save-as");
}

static void
save (FmWindow *self, GFile *file, gboolean replace)
{
  g_autoptr (GError) error = NULL;

  fm_window_commit_form (self);
  if (fm_storage_save (self->storage, file, replace, &error))
    {
      fm_recent_add (fm_workspace_get_settings (self->workspace), file);
      run_pending (self);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    report_changed_file (self, file);
  else
    report_failure (self, file, error);
}

void
fm_window_save_to (FmWindow *self, GFile *file)
{
  save (self, file, FALSE);
}

/* The chooser would not list a file without the extension. It has asked about replacing only the
 * name that was typed. */
void
fm_window_save_to_chosen (FmWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *completed_uri = g_strconcat (uri, ".river", NULL);
  g_autoptr (GFile) completed = g_file_new_for_uri (completed_uri);

  if (g_regex_match_simple ("\\.(river|ya?ml|json|txt)$", uri, G_REGEX_CASELESS, 0)
      || g_file_query_exists (file, NULL))
    fm_window_save_to (self, file);
  else if (g_file_query_exists (completed, NULL))
    report_existing_file (self, completed);
  else
    fm_window_save_to (self, completed);
}

static void
chosen_cb (gpointer self, GFile *file)
{
  if (file != NULL)
    fm_window_save_to_chosen (self, file);
  else
    set_pending (self, NULL, NULL);
}

static char *
suggest_name (FmWindow *self)
{
  GFile *file = fm_document_get_file (self->document);
  const char *title = fm_document_get_title (self->document);
  g_autofree char *stem = NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    return g_filename_display_basename (g_file_peek_path (file));
  stem = fm_shorten (title, MAX_SUGGESTED_NAME);
  return g_strconcat (g_strdelimit (stem, "/", '-'), ".river", NULL);
}

void
fm_window_save_as (FmWindow *self)
{
  g_autofree char *name = suggest_name (self);
  GtkFileChooser *chooser = fm_window_new_chooser (self, GTK_FILE_CHOOSER_ACTION_SAVE, chosen_cb);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
fm_window_save (FmWindow *self)
{
  GFile *file = fm_document_get_file (self->document);

  if (file != NULL)
    fm_window_save_to (self, file);
  else
    fm_window_save_as (self);
}

static void
ask_to_save (FmWindow *self)
{
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has unsaved edits, which are lost unless you save them."),
                       fm_document_get_title (self->document));
  AdwMessageDialog *dialog = fm_window_new_message (self, _ ("Save Changes?"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  ask (self, dialog, "save");
}

static void ask_or_go_on (FmWindow *self);

static void
refused_answered_cb (FmWindow *self, const char *response)
{
  if (g_str_equal (response, "discard"))
    ask_or_go_on (self);
  else
    set_pending (self, NULL, NULL);
}

static void
ask_or_go_on (FmWindow *self)
{
  AdwMessageDialog *question =
      fm_form_ask_about_refused (FM_FORM (adw_bin_get_child (self->form_slot)));

  if (question != NULL)
    {
      fm_follow (self, refused_answered_cb, question, "response");
      return;
    }
  /* The file may have gone unnoticed, which leaves this the only copy. */
  if (!fm_document_get_modified (self->document))
    fm_window_check_file (self);
  if (fm_document_get_modified (self->document))
    ask_to_save (self);
  else
    run_pending (self);
}

void
fm_window_guard_edits (FmWindow *self, FmWindowFunc func, const char *argument)
{
  const gboolean is_asking = self->pending != NULL;

  fm_window_commit_form (self);
  set_pending (self, func, argument);
  if (!is_asking)
    ask_or_go_on (self);
}
