/* Toasts never queue, since an Undo that had waited its turn would undo some later edit. Nor does
 * one come in while another fades: libadwaita 1.2 crashes if it is dismissed on the way. */

#include "fm-toast.h"

#define FADING_MS 400

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* on view, or waiting for the last to fade */
  guint fading_id;
} Toaster;

static void
toaster_free (gpointer data)
{
  g_autofree Toaster *self = data;

  g_clear_object (&self->toast);
  g_clear_handle_id (&self->fading_id, g_source_remove);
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
  if (self->toast != NULL && self->fading_id == 0)
    adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
faded_cb (gpointer data)
{
  Toaster *self = data;

  self->fading_id = 0;
  present (self);
}

static void
dismissed_cb (Toaster *self)
{
  g_clear_object (&self->toast);
  self->fading_id = g_timeout_add_once (FADING_MS, faded_cb, self);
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
