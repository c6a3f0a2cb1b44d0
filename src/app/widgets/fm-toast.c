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

void
fm_toast_show (AdwToastOverlay *overlay, const char *message, const char *button,
               const char *action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (toast == NULL)
    {
      toast = adw_toast_new ("");
      g_object_set_data_full (G_OBJECT (overlay), TOAST_KEY, toast, g_object_unref);
      fm_follow (overlay, dismissed_cb, toast, "dismissed");
    }
  adw_toast_set_title (toast, markup);
  adw_toast_set_button_label (toast, button);
  adw_toast_set_detailed_action_name (toast, action);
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
