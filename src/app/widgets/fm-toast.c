/* Toasts never queue, since an Undo that had waited its turn would undo some later edit. The one on
 * view is reworded, and adding it again restarts its time. */

#include "fm-toast.h"

#include "fm-compat.h"
#include "fm-toolkit.h"

#define TOAST_KEY "fm-toast"

static void
dismissed_cb (GObject *overlay, AdwToast *toast)
{
  g_signal_handlers_disconnect_by_data (toast, overlay);
  g_object_set_data (overlay, TOAST_KEY, NULL);
}

static void
open_cb (GSimpleAction *action, GVariant *uri, gpointer overlay)
{
  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (overlay)), g_variant_get_string (uri, NULL),
                GDK_CURRENT_TIME);
}

static void
add_actions (AdwToastOverlay *overlay)
{
  static const GActionEntry open = { .name = "open", .activate = open_cb, .parameter_type = "s" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), &open, 1, overlay);
  gtk_widget_insert_action_group (GTK_WIDGET (overlay), "toast", G_ACTION_GROUP (group));
}

char *
fm_toast_make_open_action (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);

  return g_strconcat ("toast.open::", uri, NULL);
}

/* The toast's own call sets the name before the target, and its button warns in between. */
static void
set_action (AdwToast *toast, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (action != NULL)
    g_action_parse_detailed_name (action, &name, &target, NULL);
  adw_toast_set_action_name (toast, NULL);
  adw_toast_set_action_target_value (toast, target);
  adw_toast_set_action_name (toast, name);
}

void
fm_toast_show (AdwToastOverlay *overlay, const char *message, const char *button,
               const char *action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (toast == NULL)
    {
      add_actions (overlay);
      toast = adw_toast_new ("");
      g_object_set_data_full (G_OBJECT (overlay), TOAST_KEY, toast, g_object_unref);
      fm_follow (overlay, dismissed_cb, toast, "dismissed");
    }
  adw_toast_set_title (toast, markup);
  adw_toast_set_button_label (toast, button);
  set_action (toast, action);
  fm_toast_guard_add (overlay, toast);
}

void
fm_toast_withdraw (AdwToastOverlay *overlay, const char *action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);

  if (toast == NULL || g_strcmp0 (adw_toast_get_action_name (toast), action) != 0)
    return;
  adw_toast_set_button_label (toast, NULL);
  adw_toast_set_action_name (toast, NULL);
}
