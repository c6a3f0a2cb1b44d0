#include "config.h"

#include <glib/gi18n.h>

#include "fm-refusal.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define MAX_QUOTED 40

static AdwMessageDialog *
ask_to_discard (FmTypedField *field)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (field)));
  g_autofree char *typed = fm_typed_field_dup_typed (field);
  g_autofree char *start = fm_shorten (typed, MAX_QUOTED);
  g_autofree char *heading = g_strdup_printf (_ ("Discard “%s”?"), start);
  AdwMessageDialog *dialog = fm_message_dialog_new (window, heading, NULL);

  adw_message_dialog_format_body (dialog, _ ("You typed it, but it is not in the puzzle. %s"),
                                  fm_part_get_complaint (FM_PART (field)));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  fm_follow (field, fm_typed_field_take_back, dialog, "response::discard");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwMessageDialog *
fm_refusal_ask (GtkWidget *root)
{
  g_autoptr (GPtrArray) parts = fm_part_list_all (root);

  for (guint i = 0; i < parts->len; i++)
    {
      gpointer field = parts->pdata[i];

      if (!FM_IS_TYPED_FIELD (field) || !fm_typed_field_is_changed (field))
        continue;
      fm_typed_field_commit (field);
      if (fm_typed_field_is_changed (field) && fm_part_get_complaint (field) != NULL)
        return ask_to_discard (field);
    }
  return NULL;
}

static void
discarded_cb (GObject *question, const char *response, GtkWidget *widget)
{
  gtk_widget_activate_action_variant (widget, g_object_get_data (question, "action"),
                                      g_object_get_data (question, "parameter"));
}

gboolean
fm_refusal_holds_back (GtkWidget *root, GtkWidget *widget, const char *action, GVariant *parameter)
{
  GObject *question = G_OBJECT (fm_refusal_ask (root));

  if (question == NULL)
    return FALSE;
  g_object_set_data_full (question, "action", g_strdup (action), g_free);
  if (parameter != NULL)
    g_object_set_data_full (question, "parameter", g_variant_ref (parameter),
                            (GDestroyNotify) g_variant_unref);
  g_signal_connect_object (question, "response::discard", G_CALLBACK (discarded_cb), widget, 0);
  return TRUE;
}
