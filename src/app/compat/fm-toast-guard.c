/* Until 1.3, libadwaita crashes if a toast has gone before its entrance has ended. So none leaves
 * on its way in, and none enters while another fades, which would make it slower. */

#include "fm-compat.h"

#define ANIMATION_MS 400 /* a little more than libadwaita's */

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* on view, or waiting for the last to fade */
  gint64 arrival;
  AdwToast *leaving;
  guint leaving_id;
} Guard;

static void
guard_free (gpointer data)
{
  g_autofree Guard *self = data;

  g_clear_object (&self->toast);
  g_clear_object (&self->leaving);
  g_clear_handle_id (&self->leaving_id, g_source_remove);
}

static Guard *
ensure_guard (AdwToastOverlay *overlay)
{
  Guard *self = g_object_get_data (G_OBJECT (overlay), "fm-toast-guard");

  if (self == NULL)
    {
      self = g_new0 (Guard, 1);
      self->overlay = overlay;
      g_object_set_data_full (G_OBJECT (overlay), "fm-toast-guard", self, guard_free);
    }
  return self;
}

static void
present (Guard *self)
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
  Guard *self = data;

  self->leaving_id = 0;
  g_clear_object (&self->leaving);
  present (self);
}

static void
leave_cb (gpointer data)
{
  Guard *self = data;

  self->leaving_id = g_timeout_add_once (ANIMATION_MS, left_cb, self);
  g_signal_emit_by_name (self->leaving, "dismissed");
}

/* The overlay hears of it once the toast has arrived. */
static void
dismissed_cb (Guard *self, AdwToast *toast)
{
  const gboolean is_arriving = g_get_monotonic_time () < self->arrival;

  g_signal_handlers_disconnect_by_data (toast, self);
  self->leaving = g_steal_pointer (&self->toast);
  self->leaving_id = g_timeout_add_once (ANIMATION_MS, is_arriving ? leave_cb : left_cb, self);
  if (is_arriving)
    g_signal_stop_emission_by_name (toast, "dismissed");
}

void
fm_toast_guard_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (!fm_adw_is_before (FM_ADW_MENDS_TOASTS))
    {
      adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
      return;
    }

  Guard *self = ensure_guard (overlay);
  if (g_set_object (&self->toast, toast))
    g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (dismissed_cb), self);
  present (self);
}
