#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-toolkit.h"
#include "fm-transport.h"

struct _FmTransport
{
  GtkBox parent_instance;

  GtkButton *toggle;
  GtkRange *scrubber;
  GtkLabel *counter;
  GtkMenuButton *speed;
};

G_DEFINE_FINAL_TYPE (FmTransport, fm_transport, GTK_TYPE_BOX)

static char *
name_speed (double speed)
{
  return g_strdup_printf ("%g×", speed);
}

void
fm_transport_offer_speeds (FmTransport *self, const double *speeds, guint n_speeds)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < n_speeds; i++)
    {
      g_autofree char *name = name_speed (speeds[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

      g_menu_item_set_action_and_target (item, "watch.speed", "d", speeds[i]);
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (self->speed, G_MENU_MODEL (menu));
}

void
fm_transport_show_speed (FmTransport *self, double speed)
{
  g_autofree char *name = name_speed (speed);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->speed)), name);
}

void
fm_transport_show_running (FmTransport *self, gboolean is_running)
{
  const char *label = is_running ? _ ("Pause") : _ ("Run");

  gtk_button_set_icon_name (self->toggle, is_running ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
  fm_widget_set_tooltip (self->toggle, label);
  fm_widget_set_accessible_label (self->toggle, label);
}

void
fm_transport_show_position (FmTransport *self, double position, guint last)
{
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber), position, 0, MAX (last, 1),
                            1, 1, 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), last > 0);
}

void
fm_transport_show_counter (FmTransport *self, const char *text)
{
  gtk_label_set_text (self->counter, text);
  gtk_widget_show (GTK_WIDGET (self->counter));
}

/* Dragging goes through the motion, where there is to be any; keys go from step to step. */
static gboolean
scrub_cb (FmTransport *self, GtkScrollType how, double value)
{
  if (how != GTK_SCROLL_JUMP || !adw_get_enable_animations (GTK_WIDGET (self)))
    value = round (value);
  gtk_widget_activate_action (GTK_WIDGET (self), "watch.seek", "d", value);
  return GDK_EVENT_STOP;
}

static gboolean
fm_transport_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FM_TRANSPORT (widget)->toggle));
}

static void
fm_transport_class_init (FmTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = fm_transport_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTransport, toggle);
  gtk_widget_class_bind_template_child (widget_class, FmTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, FmTransport, counter);
  gtk_widget_class_bind_template_child (widget_class, FmTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
}

static void
fm_transport_init (FmTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_transport_show_running (self, FALSE);
}
