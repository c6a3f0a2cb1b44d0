#include "fm-playback.h"

#include "fm-scene-moment.h"
#include "fm-toolkit.h"

#define REWIND_SPEED 2.5
#define GAME_SPEED 1.3
/* Before a loop starts again, and on each step when there is no motion. */
#define REST_SECONDS 1.6
#define LONGEST_FRAME 0.25

struct _FmPlayback
{
  GSimpleActionGroup parent_instance;

  FmWorkspace *workspace;
  GtkWidget *widget;
  FmTransport *transport;

  gboolean is_gliding;
  guint target;
  gboolean is_steering; /* the change of position is our own */

  guint tick;
  guint rest;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (FmPlayback, fm_playback, G_TYPE_SIMPLE_ACTION_GROUP)

static void update_cb (FmPlayback *self);

static guint
get_length (FmPlayback *self)
{
  const FmPath *path = fm_workspace_get_path (self->workspace);

  return path != NULL ? fm_path_get_length (path) : 0;
}

static double
get_position (FmPlayback *self)
{
  return fm_workspace_get_step (self->workspace) + fm_workspace_get_fraction (self->workspace);
}

static void
steer (FmPlayback *self, double position)
{
  self->is_steering = TRUE;
  g_object_freeze_notify (G_OBJECT (self->workspace));
  fm_workspace_set_position (self->workspace, (guint) position, position - floor (position));
  g_object_thaw_notify (G_OBJECT (self->workspace));
  self->is_steering = FALSE;
}

/* A game goes at its own pace, whatever was chosen for watching. */
static double
get_speed (FmPlayback *self)
{
  if (fm_workspace_get_play_mode (self->workspace))
    return GAME_SPEED;
  return g_settings_get_double (fm_workspace_get_settings (self->workspace), "speed");
}

static gboolean
is_on_screen (FmPlayback *self)
{
  return self->widget != NULL && gtk_widget_get_mapped (self->widget);
}

static gboolean
can_move (FmPlayback *self)
{
  return is_on_screen (self) && adw_get_enable_animations (self->widget);
}

static void
arrive (FmPlayback *self, double position)
{
  self->is_gliding = FALSE;
  steer (self, position);
  if (position == get_length (self)
      && !g_settings_get_boolean (fm_workspace_get_settings (self->workspace), "loop"))
    fm_workspace_set_running (self->workspace, FALSE);
  update_cb (self);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FmPlayback *self = user_data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds =
      self->last_frame > 0 ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;
  const double stride = MIN (seconds, LONGEST_FRAME) * get_speed (self) / FM_CROSSING_SECONDS;
  const guint target = self->is_gliding ? self->target : get_length (self);
  const double position = get_position (self);

  self->last_frame = now;
  if (position + stride < target)
    steer (self, position + stride);
  else if (position - REWIND_SPEED * stride > target)
    steer (self, position - REWIND_SPEED * stride);
  else
    arrive (self, target);
  return G_SOURCE_CONTINUE;
}

static void
rested_cb (gpointer user_data)
{
  FmPlayback *self = user_data;
  const guint step = fm_workspace_get_step (self->workspace);

  self->rest = 0;
  arrive (self, step < get_length (self) ? step + 1 : 0);
}

static void
set_ticking (FmPlayback *self, gboolean ticking)
{
  if (ticking && self->tick == 0)
    {
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (self->widget, tick_cb, self, NULL);
    }
  else if (!ticking && self->tick != 0)
    {
      if (self->widget != NULL)
        gtk_widget_remove_tick_callback (self->widget, self->tick);
      self->tick = 0;
    }
}

static void
enable (FmPlayback *self, const char *name, gboolean enabled)
{
  fm_action_map_enable (self, name, enabled && !fm_workspace_get_play_mode (self->workspace));
}

static void
update_cb (FmPlayback *self)
{
  const gboolean is_running = fm_workspace_get_running (self->workspace) && is_on_screen (self);
  const gboolean is_away = fm_workspace_get_picked (self->workspace) != NULL;
  const gboolean has_more = get_position (self) < get_length (self);

  if (self->is_gliding && !can_move (self))
    {
      arrive (self, self->target);
      return;
    }

  set_ticking (self, self->is_gliding || (is_running && has_more && can_move (self)));
  if (!is_running || self->tick != 0)
    g_clear_handle_id (&self->rest, g_source_remove);
  else if (self->rest == 0)
    self->rest =
        g_timeout_add_once ((guint) (1000 * REST_SECONDS / get_speed (self)), rested_cb, self);

  fm_transport_show_position (self->transport, get_position (self), get_length (self));
  enable (self, "seek", get_length (self) > 0);
  enable (self, "toggle", get_length (self) > 0);
  enable (self, "first", is_away || get_position (self) > 0);
  enable (self, "previous", is_away || get_position (self) > 0);
  enable (self, "next", is_away || has_more);
  enable (self, "last", is_away || has_more);
}

static void
moved_cb (FmPlayback *self)
{
  if (!self->is_steering)
    self->is_gliding = FALSE;
  update_cb (self);
}

static void
running_cb (FmPlayback *self)
{
  if (fm_workspace_get_running (self->workspace))
    {
      self->is_gliding = FALSE;
      steer (self, get_position (self) < get_length (self) ? get_position (self) : 0);
    }
  if (get_length (self) == 0)
    fm_workspace_set_running (self->workspace, FALSE);
  fm_transport_show_running (self->transport, fm_workspace_get_running (self->workspace));
  update_cb (self);
}

static void
speed_cb (FmPlayback *self)
{
  fm_transport_show_speed (
      self->transport,
      g_settings_get_double (fm_workspace_get_settings (self->workspace), "speed"));
}

void
fm_playback_glide (FmPlayback *self, guint step)
{
  fm_workspace_set_running (self->workspace, FALSE);
  self->is_gliding = TRUE;
  self->target = MIN (step, get_length (self));
  update_cb (self);
}

static void
toggle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;

  fm_workspace_set_running (self->workspace, !fm_workspace_get_running (self->workspace));
}

/* A second press finishes the crossing under way, so that quick presses count one each. */
static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;

  if (self->is_gliding && self->target > get_position (self))
    arrive (self, self->target);
  fm_playback_glide (self, (guint) get_position (self) + 1);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;

  if (self->is_gliding && self->target < get_position (self))
    arrive (self, self->target);
  fm_playback_glide (self, (guint) MAX (0, ceil (get_position (self)) - 1));
}

static void
jump (FmPlayback *self, double position)
{
  fm_workspace_set_running (self->workspace, FALSE);
  arrive (self, position);
}

static void
first_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  jump (user_data, 0);
}

static void
last_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  jump (user_data, get_length (user_data));
}

static void
seek_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  jump (user_data, CLAMP (g_variant_get_double (parameter), 0, get_length (user_data)));
}

static void
fm_playback_dispose (GObject *object)
{
  FmPlayback *self = FM_PLAYBACK (object);

  set_ticking (self, FALSE);
  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_weak_pointer (&self->widget);
  g_clear_object (&self->transport);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_playback_parent_class)->dispose (object);
}

static void
fm_playback_class_init (FmPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fm_playback_dispose;
}

static void
fm_playback_init (FmPlayback *self)
{
  static const GActionEntry actions[] = {
    { .name = "toggle", .activate = toggle_cb },
    { .name = "first", .activate = first_cb },
    { .name = "previous", .activate = previous_cb },
    { .name = "next", .activate = next_cb },
    { .name = "last", .activate = last_cb },
    { .name = "seek", .activate = seek_cb, .parameter_type = "d" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
add_setting (FmPlayback *self, const char *key)
{
  g_autoptr (GAction) action =
      g_settings_create_action (fm_workspace_get_settings (self->workspace), key);

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

FmPlayback *
fm_playback_new (FmWorkspace *workspace, GtkWidget *widget, FmTransport *transport)
{
  static const double speeds[] = { 0.5, 1, 2, 4, 8 };
  static const char *const moves[] = { "notify::path", "notify::step", "notify::fraction",
                                       "notify::picked", "notify::play-mode" };
  FmPlayback *self = g_object_new (FM_TYPE_PLAYBACK, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->workspace = g_object_ref (workspace);
  g_set_weak_pointer (&self->widget, widget);
  self->transport = g_object_ref (transport);
  fm_transport_offer_speeds (transport, speeds, G_N_ELEMENTS (speeds));
  add_setting (self, "speed");
  add_setting (self, "loop");

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_signal_connect_object (workspace, moves[i], G_CALLBACK (moved_cb), self, flags);
  g_signal_connect_object (workspace, "notify::running", G_CALLBACK (running_cb), self, flags);
  g_signal_connect_object (widget, "map", G_CALLBACK (update_cb), self, flags);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (update_cb), self, flags);
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-enable-animations",
                           G_CALLBACK (update_cb), self, flags);
  g_signal_connect_object (fm_workspace_get_settings (workspace), "changed::speed",
                           G_CALLBACK (speed_cb), self, flags);
  speed_cb (self);
  update_cb (self);
  return self;
}
