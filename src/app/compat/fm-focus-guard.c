/* GTK 4.8 moves the focus a frame after its widget is hidden, to the parent of whatever was hidden
 * last. A popover that changes as it closes, as a menu does in going back from a submenu, is thus
 * left with the focus inside it. So the focus is taken out at once, as its widget is unmapped. */

#include "fm-compat.h"

typedef struct
{
  GtkWindow *window;
  GtkWidget *home;     /* weak: the last to have the focus outside any popover */
  GSignalGroup *guest; /* of the widget that has it inside one */
} Guard;

static void
guard_free (gpointer data)
{
  g_autofree Guard *self = data;

  g_clear_weak_pointer (&self->home);
  g_object_unref (self->guest);
}

static void
guest_unmapped_cb (Guard *self, GtkWidget *guest)
{
  GtkWidget *popover = GTK_WIDGET (gtk_widget_get_native (guest));
  GtkWidget *owner = gtk_widget_get_parent (popover);

  /* A popover within another leaves the focus to that one. */
  if (gtk_widget_get_visible (popover)
      || gtk_widget_get_native (owner) != GTK_NATIVE (self->window))
    return;
  if (self->home != NULL && gtk_widget_get_mapped (self->home)
      && gtk_widget_is_sensitive (self->home))
    gtk_root_set_focus (GTK_ROOT (self->window), self->home);
  else if (!gtk_widget_get_mapped (owner) || !gtk_widget_grab_focus (owner))
    gtk_root_set_focus (GTK_ROOT (self->window), NULL);
}

static void
focus_cb (Guard *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  const gboolean is_guest = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));

  g_signal_group_set_target (self->guest, is_guest ? focus : NULL);
  if (!is_guest)
    g_set_weak_pointer (&self->home, focus);
}

void
fm_focus_guard_attach (GtkWindow *window)
{
  if (!fm_gtk_is_before (FM_GTK_MENDS_FOCUS))
    return;

  Guard *self = g_new (Guard, 1);
  *self = (Guard){ .window = window, .guest = g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (self->guest, "unmap", G_CALLBACK (guest_unmapped_cb), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_cb), self);
  g_object_set_data_full (G_OBJECT (window), "fm-focus-guard", self, guard_free);
  focus_cb (self);
}

void
fm_focus_guard_leave (GtkWidget *container)
{
  GtkRoot *root = gtk_widget_get_root (container);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (fm_gtk_is_before (FM_GTK_MENDS_FOCUS) && focus != NULL
      && gtk_widget_is_ancestor (focus, container))
    gtk_root_set_focus (root, NULL);
}
