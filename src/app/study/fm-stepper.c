#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-stepper.h"
#include "fm-toolkit.h"

#define STEP_MILLISECONDS 2000

struct _FmStepper
{
  GSimpleActionGroup parent_instance;

  FmTransport *transport;
  double speed;
  guint step;
  guint last;
  guint timer; /* 0 unless it is running */
};

G_DEFINE_FINAL_TYPE (FmStepper, fm_stepper, G_TYPE_SIMPLE_ACTION_GROUP)

static void
stop (FmStepper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  fm_transport_show_running (self->transport, FALSE);
}

static void
set_step (FmStepper *self, guint step)
{
  self->step = MIN (step, self->last);

  g_autofree char *counter = g_strdup_printf (_ ("Step %u of %u"), self->step, self->last);
  fm_transport_show_counter (self->transport, counter);
  fm_transport_show_position (self->transport, self->step, self->last);
  fm_action_map_enable (self, "first", self->step > 0);
  fm_action_map_enable (self, "previous", self->step > 0);
  fm_action_map_enable (self, "next", self->step < self->last);
  fm_action_map_enable (self, "last", self->step < self->last);
  if (self->step == self->last)
    stop (self);
  g_signal_emit_by_name (self, "stepped");
}

static gboolean
tick_cb (gpointer user_data)
{
  FmStepper *self = user_data;

  set_step (self, self->step + 1);
  return G_SOURCE_CONTINUE;
}

static void
run (FmStepper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                    (guint) (STEP_MILLISECONDS / self->speed), tick_cb, self, NULL);
  fm_transport_show_running (self->transport, TRUE);
}

static void
toggle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmStepper *self = user_data;

  if (self->timer != 0)
    {
      stop (self);
      return;
    }
  run (self);
  set_step (self, self->step == self->last ? 0 : self->step + 1);
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmStepper *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "previous"))
    fm_stepper_go_to (self, self->step - 1);
  else if (g_str_equal (name, "next"))
    fm_stepper_go_to (self, self->step + 1);
  else
    fm_stepper_go_to (self, g_str_equal (name, "last") ? self->last : 0);
}

static void
seek_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmStepper *self = user_data;

  fm_stepper_go_to (self, (guint) round (CLAMP (g_variant_get_double (parameter), 0, self->last)));
}

static void
speed_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  FmStepper *self = user_data;

  g_simple_action_set_state (action, value);
  self->speed = g_variant_get_double (value);
  fm_transport_show_speed (self->transport, self->speed);
  if (self->timer != 0)
    run (self);
}

static void
fm_stepper_dispose (GObject *object)
{
  FmStepper *self = FM_STEPPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->transport);
  G_OBJECT_CLASS (fm_stepper_parent_class)->dispose (object);
}

static void
fm_stepper_class_init (FmStepperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fm_stepper_dispose;
  g_signal_new ("stepped", FM_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fm_stepper_init (FmStepper *self)
{
  static const GActionEntry actions[] = {
    { .name = "first", .activate = move_cb },
    { .name = "previous", .activate = move_cb },
    { .name = "toggle", .activate = toggle_cb },
    { .name = "next", .activate = move_cb },
    { .name = "last", .activate = move_cb },
    { .name = "seek", .activate = seek_cb, .parameter_type = "d" },
    { .name = "speed", .parameter_type = "d", .state = "1.0", .change_state = speed_cb },
  };

  self->speed = 1;
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

FmStepper *
fm_stepper_new (FmTransport *transport)
{
  static const double speeds[] = { 0.5, 1, 2, 5, 20 };
  FmStepper *self = g_object_new (FM_TYPE_STEPPER, NULL);

  self->transport = g_object_ref (transport);
  fm_transport_offer_speeds (transport, speeds, G_N_ELEMENTS (speeds));
  fm_transport_show_speed (transport, self->speed);
  set_step (self, 0);
  return self;
}

guint
fm_stepper_get_step (FmStepper *self)
{
  return self->step;
}

void
fm_stepper_reset (FmStepper *self, guint step, guint last)
{
  self->last = last;
  fm_stepper_go_to (self, step);
}

void
fm_stepper_go_to (FmStepper *self, guint step)
{
  stop (self);
  set_step (self, step);
}
