#include "fm-playback.h"

#include <math.h>

#include "fm-toolkit.h"

#define REWIND_SPEED 2.5
#define GAME_SPEED 1.3
#define LONGEST_FRAME 0.25

struct _FmPlayback
{
  GSimpleActionGroup parent_instance;

  const FmTimeline *timeline;
  GtkWidget *owner;
  FmTransport *transport;

  gboolean is_gliding;
  guint target;
  gboolean is_steering; /* the change of position is our own */
  gboolean was_running;

  guint tick;
  guint rest;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (FmPlayback, fm_playback, G_TYPE_SIMPLE_ACTION_GROUP)

static void update_cb (FmPlayback *self);

static FmPlayhead
get_playhead (FmPlayback *self)
{
  return self->timeline->get_playhead (self->owner);
}

static void
steer (FmPlayback *self, double position)
{
  self->is_steering = TRUE;
  self->timeline->set_position (self->owner, position);
  self->is_steering = FALSE;
}

static double
get_chosen_speed (FmPlayback *self)
{
  g_autoptr (GVariant) speed = g_action_group_get_action_state (G_ACTION_GROUP (self), "speed");

  return g_variant_get_double (speed);
}

static double
get_speed (FmPlayback *self)
{
  return get_playhead (self).is_game ? GAME_SPEED : get_chosen_speed (self);
}

static gboolean
can_move (FmPlayback *self)
{
  return self->timeline->get_motion_seconds != NULL && gtk_widget_get_mapped (self->owner)
         && adw_get_enable_animations (self->owner);
}

static void
arrive (FmPlayback *self, double position)
{
  g_autoptr (GVariant) loop = g_action_group_get_action_state (G_ACTION_GROUP (self), "loop");

  self->is_gliding = FALSE;
  steer (self, position);
  if (position == get_playhead (self).length && !g_variant_get_boolean (loop))
    self->timeline->set_running (self->owner, FALSE);
  update_cb (self);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FmPlayback *self = user_data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds =
      self->last_frame > 0 ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;
  const double stride = MIN (seconds, LONGEST_FRAME) * get_speed (self)
                        / self->timeline->get_motion_seconds (self->owner);
  const guint target = self->is_gliding ? self->target : get_playhead (self).length;
  const double position = get_playhead (self).position;

  self->last_frame = now;
  if (position + stride < target)
    steer (self, position + stride);
  else if (position - REWIND_SPEED * stride > target)
    steer (self, position - REWIND_SPEED * stride);
  else
    arrive (self, target);
  return G_SOURCE_CONTINUE;
}

static gboolean
rested_cb (gpointer user_data)
{
  FmPlayback *self = user_data;
  const FmPlayhead head = get_playhead (self);

  self->rest = 0;
  arrive (self, head.position < head.length ? floor (head.position) + 1 : 0);
  return G_SOURCE_REMOVE;
}

static void
set_ticking (FmPlayback *self, gboolean ticking)
{
  if (ticking && self->tick == 0)
    {
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (self->owner, tick_cb, self, NULL);
    }
  else if (!ticking && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (self->owner, self->tick);
      self->tick = 0;
    }
}

static void
show_playhead (FmPlayback *self, FmPlayhead head)
{
  const gboolean can_seek = !head.is_game && head.length > 0;
  const gboolean can_go_back = !head.is_game && (head.is_away || head.position > 0);
  const gboolean can_go_on = !head.is_game && (head.is_away || head.position < head.length);

  fm_transport_show_position (self->transport, head.position, head.length);
  fm_action_map_enable (self, "seek", can_seek);
  fm_action_map_enable (self, "toggle", can_seek);
  fm_action_map_enable (self, "first", can_go_back);
  fm_action_map_enable (self, "previous", can_go_back);
  fm_action_map_enable (self, "next", can_go_on);
  fm_action_map_enable (self, "last", can_go_on);
}

static void
update_cb (FmPlayback *self)
{
  const FmPlayhead head = get_playhead (self);
  const gboolean is_running = head.is_running && gtk_widget_get_mapped (self->owner);

  if (self->is_gliding && !can_move (self))
    {
      arrive (self, self->target);
      return;
    }

  set_ticking (self,
               self->is_gliding || (is_running && head.position < head.length && can_move (self)));
  if (!is_running || self->tick != 0)
    g_clear_handle_id (&self->rest, g_source_remove);
  else if (self->rest == 0) /* Its low priority lets every step be drawn. */
    self->rest = g_timeout_add_full (
        G_PRIORITY_DEFAULT_IDLE, (guint) (1000 * self->timeline->rest_seconds / get_speed (self)),
        rested_cb, self, NULL);
  show_playhead (self, head);
}

/* At the end, running starts again from the beginning. */
static void
follow_running (FmPlayback *self, FmPlayhead head)
{
  self->was_running = head.is_running;
  fm_transport_show_running (self->transport, head.is_running);
  if (!head.is_running)
    return;
  self->is_gliding = FALSE;
  steer (self, head.position < head.length ? head.position : 0);
  if (head.length == 0)
    self->timeline->set_running (self->owner, FALSE);
}

void
fm_playback_follow (FmPlayback *self)
{
  const FmPlayhead head = get_playhead (self);

  if (head.is_running != self->was_running)
    follow_running (self, head);
  else if (!self->is_steering)
    self->is_gliding = FALSE;
  update_cb (self);
}

static void
speed_cb (FmPlayback *self)
{
  fm_transport_show_speed (self->transport, get_chosen_speed (self));
  g_clear_handle_id (&self->rest, g_source_remove);
  update_cb (self);
}

void
fm_playback_glide (FmPlayback *self, guint step)
{
  self->timeline->set_running (self->owner, FALSE);
  self->is_gliding = TRUE;
  self->target = MIN (step, get_playhead (self).length);
  update_cb (self);
}

void
fm_playback_jump (FmPlayback *self, double step)
{
  self->timeline->set_running (self->owner, FALSE);
  step = CLAMP (step, 0, get_playhead (self).length);
  arrive (self, self->timeline->get_motion_seconds != NULL ? step : round (step));
}

/* With no motion to show that it has set off, it takes the first step at once. */
static void
toggle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;
  const FmPlayhead head = get_playhead (self);

  self->timeline->set_running (self->owner, !head.is_running);
  if (!head.is_running && self->timeline->get_motion_seconds == NULL && head.position < head.length)
    arrive (self, head.position + 1);
}

/* A second press finishes the crossing under way, so that quick presses count one each. */
static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;

  if (self->is_gliding && self->target > get_playhead (self).position)
    arrive (self, self->target);
  fm_playback_glide (self, (guint) get_playhead (self).position + 1);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlayback *self = user_data;

  if (self->is_gliding && self->target < get_playhead (self).position)
    arrive (self, self->target);
  fm_playback_glide (self, (guint) MAX (0, ceil (get_playhead (self).position) - 1));
}

static void
first_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_playback_jump (user_data, 0);
}

static void
last_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_playback_jump (user_data, get_playhead (user_data).length);
}

static void
seek_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_playback_jump (user_data, g_variant_get_double (parameter));
}

static void
fm_playback_dispose (GObject *object)
{
  FmPlayback *self = FM_PLAYBACK (object);

  set_ticking (self, FALSE);
  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_object (&self->transport);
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
    { .name = "speed", .parameter_type = "d", .state = "1.0" },
    { .name = "loop", .state = "false" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
add_setting (FmPlayback *self, GSettings *settings, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

FmPlayback *
fm_playback_new (const FmTimeline *timeline, GtkWidget *owner, FmTransport *transport,
                 GSettings *settings)
{
  FmPlayback *self = g_object_new (FM_TYPE_PLAYBACK, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->timeline = timeline;
  self->owner = owner;
  self->transport = g_object_ref (transport);
  fm_transport_offer_speeds (transport, timeline->speeds, G_N_ELEMENTS (timeline->speeds));
  if (settings != NULL)
    {
      add_setting (self, settings, "speed");
      add_setting (self, settings, "loop");
    }

  g_signal_connect_object (owner, "map", G_CALLBACK (update_cb), self, flags);
  g_signal_connect_object (owner, "unmap", G_CALLBACK (update_cb), self, flags);
  g_signal_connect_object (gtk_widget_get_settings (owner), "notify::gtk-enable-animations",
                           G_CALLBACK (update_cb), self, flags);
  g_signal_connect (self, "action-state-changed::speed", G_CALLBACK (speed_cb), NULL);
  speed_cb (self);
  return self;
}
