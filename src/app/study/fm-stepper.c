#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-inner-button.h"
#include "fm-stepper.h"
#include "fm-toolkit.h"

struct _FmStepper
{
  GtkBox parent_instance;

  GtkButton *toggle;
  GtkAdjustment *position;
  GtkLabel *counter;
  GtkDropDown *speed;

  GSimpleActionGroup *actions;
  guint step;
  guint last;
  guint timer; /* 0 unless it is playing */
};

G_DEFINE_FINAL_TYPE (FmStepper, fm_stepper, GTK_TYPE_BOX)

/* How many milliseconds a step stays, for each item of the speeds. */
static const guint pauses[] = { 4000, 2000, 1000, 400, 100 };

static void
update_toggle (FmStepper *self)
{
  fm_button_show_running (self->toggle, self->timer != 0,
                          self->timer != 0 ? _ ("Pause") : _ ("Play"));
}

static void
stop (FmStepper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  update_toggle (self);
}

static void
set_step (FmStepper *self, guint step)
{
  self->step = MIN (step, self->last);

  g_autofree char *counter = g_strdup_printf (_ ("Step %u of %u"), self->step, self->last);
  gtk_label_set_text (self->counter, counter);
  gtk_adjustment_configure (self->position, self->step, 0, self->last, 1, 1, 0);
  fm_action_map_enable (self->actions, "first", self->step > 0);
  fm_action_map_enable (self->actions, "previous", self->step > 0);
  fm_action_map_enable (self->actions, "next", self->step < self->last);
  fm_action_map_enable (self->actions, "last", self->step < self->last);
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
play (FmStepper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, pauses[gtk_drop_down_get_selected (self->speed)],
                          tick_cb, self, NULL);
  update_toggle (self);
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
  play (self);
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

static gboolean
scrub_cb (FmStepper *self, GtkScrollType scroll, double value)
{
  fm_stepper_go_to (self, (guint) round (CLAMP (value, 0, self->last)));
  return GDK_EVENT_STOP;
}

static void
speed_changed_cb (FmStepper *self)
{
  if (self->timer != 0)
    play (self);
}

static void
fm_stepper_dispose (GObject *object)
{
  FmStepper *self = FM_STEPPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (fm_stepper_parent_class)->dispose (object);
}

static void
fm_stepper_class_init (FmStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_stepper_dispose;
  g_signal_new ("stepped", FM_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ferryman/Ferryman/ui/fm-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, FmStepper, toggle);
  gtk_widget_class_bind_template_child (widget_class, FmStepper, position);
  gtk_widget_class_bind_template_child (widget_class, FmStepper, counter);
  gtk_widget_class_bind_template_child (widget_class, FmStepper, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
}

static void
fm_stepper_init (FmStepper *self)
{
  static const GActionEntry entries[] = {
    { "first", .activate = move_cb },    { "previous", .activate = move_cb },
    { "toggle", .activate = toggle_cb }, { "next", .activate = move_cb },
    { "last", .activate = move_cb },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_name_inner_button (self->speed, NULL);
  fm_stepper_reset (self, 0, 0);
}

GActionGroup *
fm_stepper_get_actions (FmStepper *self)
{
  return G_ACTION_GROUP (self->actions);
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

void
fm_stepper_focus (FmStepper *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->toggle));
}
