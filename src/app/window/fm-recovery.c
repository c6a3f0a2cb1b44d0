#include "config.h"

#include <glib/gi18n.h>

#include "fm-recovery.h"
#include "fm-window-private.h"

#define MAX_LISTED 8

static gboolean
can_take (FmWindow *window, FmRecoveryFile *draft)
{
  GFile *file = fm_recovery_file_get_origin (draft);

  if (fm_document_get_modified (window->document))
    return FALSE;
  return fm_document_get_file (window->document) == NULL
         || (file != NULL && fm_window_has_file (window, file));
}

static void
recover (FmWindow *first, FmRecoveryFile *draft)
{
  FmWindow *window = can_take (first, draft)
                         ? first
                         : fm_window_new (gtk_window_get_application (GTK_WINDOW (first)));

  gtk_window_present (GTK_WINDOW (window));
  fm_window_open_draft (window, draft);
}

static void
answered_cb (AdwMessageDialog *dialog, const char *response, FmWindow *window)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (G_OBJECT (dialog), "drafts");

  for (guint i = 0; drafts != NULL && i < drafts->len; i++)
    if (g_str_equal (response, "recover"))
      recover (window, drafts->pdata[i]);
    else if (g_str_equal (response, "discard"))
      fm_recovery_file_set_kept (drafts->pdata[i], FALSE);
}

static char *
describe (const GPtrArray *drafts)
{
  GString *body =
      g_string_new (ngettext ("Ferryman stopped before this puzzle was saved:",
                              "Ferryman stopped before these puzzles were saved:", drafts->len));

  g_string_append_c (body, '\n');
  for (guint i = 0; i < MIN (drafts->len, MAX_LISTED); i++)
    {
      const char *title = fm_recovery_file_get_title (drafts->pdata[i]);

      g_string_append_printf (body, "\n%s", title != NULL ? title : _ ("Untitled"));
    }
  if (drafts->len > MAX_LISTED)
    g_string_append (body, "\n…");
  return g_string_free (body, FALSE);
}

void
fm_recovery_offer (FmWindow *window)
{
  g_autoptr (GPtrArray) drafts = fm_recovery_file_list_abandoned ();
  g_autofree char *body = describe (drafts);
  AdwMessageDialog *dialog;

  if (drafts->len == 0)
    return;
  dialog = fm_window_new_message (window, _ ("Recover Unsaved Work?"), body);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Later"), "discard", _ ("_Discard"),
                                    "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), "drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (answered_cb), window, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
