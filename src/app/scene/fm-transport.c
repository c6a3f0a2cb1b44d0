#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-toolkit.h"
#include "fm-transport.h"

struct _FmTransport
{
  GtkBox parent_instance;

  FmWorkspace *workspace;

  GtkButton *toggle;
  GtkRange *scrubber;
  GtkMenuButton *speed;
};

G_DEFINE_FINAL_TYPE (FmTransport, fm_transport, GTK_TYPE_BOX)

static void
running_cb (FmTransport *self)
{
  const gboolean is_running = fm_workspace_get_running (self->workspace);
  const char *label = is_running ? _ ("Pause") : _ ("Run the Solution");

  fm_button_show_running (self->toggle, is_running, label);
}

static void
position_cb (FmTransport *self)
{
  gtk_range_set_value (self->scrubber, fm_workspace_get_step (self->workspace)
                                           + fm_workspace_get_fraction (self->workspace));
}

static void
path_cb (FmTransport *self)
{
  const guint length = fm_path_get_length (fm_workspace_get_path (self->workspace));

  gtk_range_set_range (self->scrubber, 0, MAX (length, 1));
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), length > 0);
  position_cb (self);
}

/* Dragging goes through the motion, where there is to be any; keys go from step to step. */
static gboolean
scrub_cb (FmTransport *self, GtkScrollType how, double value)
{
  if (how != GTK_SCROLL_JUMP || !adw_get_enable_animations (GTK_WIDGET (self)))
    value = round (value);
  value = CLAMP (value, 0, G_MAXINT);
  fm_workspace_set_running (self->workspace, FALSE);
  fm_workspace_set_position (self->workspace, (guint) value, value - floor (value));
  return GDK_EVENT_STOP;
}

static void
speed_cb (FmTransport *self)
{
  g_autofree char *label = g_strdup_printf (
      "%g×", g_settings_get_double (fm_workspace_get_settings (self->workspace), "speed"));

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->speed)), label);
}

static void
fm_transport_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FM_TYPE_TRANSPORT);
  g_clear_object (&FM_TRANSPORT (object)->workspace);
  G_OBJECT_CLASS (fm_transport_parent_class)->dispose (object);
}

static void
fm_transport_class_init (FmTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_transport_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ferryman/Ferryman/ui/fm-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTransport, toggle);
  gtk_widget_class_bind_template_child (widget_class, FmTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, FmTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
}

static void
fm_transport_init (FmTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (FmTransport *self, gpointer source, const char *signal, void (*callback) (FmTransport *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

GtkWidget *
fm_transport_new (FmWorkspace *workspace)
{
  FmTransport *self = g_object_new (FM_TYPE_TRANSPORT, NULL);

  self->workspace = g_object_ref (workspace);
  follow (self, workspace, "notify::running", running_cb);
  follow (self, workspace, "notify::path", path_cb);
  follow (self, workspace, "notify::step", position_cb);
  follow (self, workspace, "notify::fraction", position_cb);
  follow (self, fm_workspace_get_settings (workspace), "changed::speed", speed_cb);
  running_cb (self);
  speed_cb (self);
  return GTK_WIDGET (self);
}
