#include "config.h"

#include <glib/gi18n.h>

#include "fm-recovery.h"
#include "fm-window-private.h"

#define MAX_LISTED 8

/* Into the window that has its file, or else into @first if that has nothing of the user's. */
static void
recover (FmWindow *first, FmRecoveryFile *recovery)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (first));
  FmWindow *window = recovery->file != NULL ? fm_window_find (application, recovery->file) : NULL;

  if (window == NULL && fm_document_get_file (first->document) == NULL)
    window = first;
  if (window == NULL || fm_document_get_modified (window->document))
    window = fm_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  fm_storage_recover (window->storage, recovery);
  fm_autosave_adopt (window->autosave, recovery);
  fm_window_check_file (window);
}

static void
answered_cb (AdwMessageDialog *dialog, const char *response, FmWindow *window)
{
  g_autoptr (GPtrArray) abandoned = g_object_steal_data (G_OBJECT (dialog), "abandoned");

  for (guint i = 0; abandoned != NULL && i < abandoned->len; i++)
    if (g_str_equal (response, "recover"))
      recover (window, abandoned->pdata[i]);
    else if (g_str_equal (response, "discard"))
      ((FmRecoveryFile *) abandoned->pdata[i])->is_kept = FALSE;
}

static char *
describe (const GPtrArray *abandoned)
{
  GString *body =
      g_string_new (ngettext ("Ferryman stopped before this puzzle was saved:",
                              "Ferryman stopped before these puzzles were saved:", abandoned->len));

  g_string_append_c (body, '\n');
  for (guint i = 0; i < MIN (abandoned->len, MAX_LISTED); i++)
    {
      const char *title = ((const FmRecoveryFile *) abandoned->pdata[i])->title;

      g_string_append_printf (body, "\n%s", title != NULL ? title : _ ("Untitled"));
    }
  if (abandoned->len > MAX_LISTED)
    g_string_append (body, "\n…");
  return g_string_free (body, FALSE);
}

void
fm_recovery_offer (FmWindow *window)
{
  g_autoptr (GPtrArray) abandoned = fm_recovery_file_list_abandoned ();
  g_autofree char *body = describe (abandoned);
  AdwMessageDialog *dialog;

  if (abandoned->len == 0)
    return;
  dialog = fm_window_new_message (window, _ ("Recover Unsaved Work?"), body);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Later"), "discard", _ ("_Discard"),
                                    "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), "abandoned", g_steal_pointer (&abandoned),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answered_cb), window, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
