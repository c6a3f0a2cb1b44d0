/* Toasts never queue, since an Undo that had waited its turn would undo some later edit. And
 * libadwaita 1.2 crashes if a toast has gone before its entrance has ended. So none leaves on
 * its way in, and none enters while another fades, which would make it slower. */

#include "fm-toast.h"

#define ANIMATION_MS 400 /* a little more than libadwaita's */

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* on view, or waiting for the last to fade */
  gint64 arrival;
  AdwToast *leaver;
  guint leaving_id;
} Toaster;

static void
toaster_free (gpointer data)
{
  g_autofree Toaster *self = data;

  g_clear_object (&self->toast);
  g_clear_object (&self->leaver);
  g_clear_handle_id (&self->leaving_id, g_source_remove);
}

static Toaster *
ensure_toaster (AdwToastOverlay *overlay)
{
  Toaster *self = g_object_get_data (G_OBJECT (overlay), "fm-toaster");

  if (self == NULL)
    {
      self = g_new0 (Toaster, 1);
      self->overlay = overlay;
      g_object_set_data_full (G_OBJECT (overlay), "fm-toaster", self, toaster_free);
    }
  return self;
}

/* Adding a toast that is on view restarts its time. */
static void
present (Toaster *self)
{
  if (self->toast == NULL || self->leaving_id != 0)
    return;
  if (adw_get_enable_animations (GTK_WIDGET (self->overlay)))
    self->arrival = g_get_monotonic_time () + ANIMATION_MS * G_TIME_SPAN_MILLISECOND;
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
left_cb (gpointer data)
{
  Toaster *self = data;

  self->leaving_id = 0;
  g_clear_object (&self->leaver);
  present (self);
}

static void
leave_cb (gpointer data)
{
  Toaster *self = data;

  self->leaving_id = g_timeout_add_once (ANIMATION_MS, left_cb, self);
  g_signal_emit_by_name (self->leaver, "dismissed");
}

/* The overlay hears of it once the toast has arrived. */
static void
dismissed_cb (Toaster *self, AdwToast *toast)
{
  const gboolean is_arriving = g_get_monotonic_time () < self->arrival;

  g_signal_handlers_disconnect_by_data (toast, self);
  self->leaver = g_steal_pointer (&self->toast);
  self->leaving_id = g_timeout_add_once (ANIMATION_MS, is_arriving ? leave_cb : left_cb, self);
  if (is_arriving)
    g_signal_stop_emission_by_name (toast, "dismissed");
}

void
fm_toast_show (AdwToastOverlay *overlay, const char *message, const char *button,
               const char *action)
{
  Toaster *self = ensure_toaster (overlay);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->toast == NULL)
    {
      self->toast = adw_toast_new ("");
      g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self);
    }
  adw_toast_set_title (self->toast, markup);
  adw_toast_set_button_label (self->toast, button);
  adw_toast_set_detailed_action_name (self->toast, action);
  present (self);
}

void
fm_toast_withdraw (AdwToastOverlay *overlay, const char *action)
{
  AdwToast *toast = ensure_toaster (overlay)->toast;

  if (toast == NULL || g_strcmp0 (adw_toast_get_action_name (toast), action) != 0)
    return;
  adw_toast_set_button_label (toast, NULL);
  adw_toast_set_action_name (toast, NULL);
}
