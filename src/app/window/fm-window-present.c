/* Presenting: the window fills the screen and keeps only the scene, the graph or both. The state of
 * the action win.present says which, or "nothing". */

#include "fm-scene-pane.h"
#include "fm-toolkit.h"
#include "fm-window-private.h"

/* Of the screen's height, when it is shared with the graph. */
#define SCENE_SHARE 0.62

static gboolean
presents (FmWindow *self, const char *what)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), "present");

  return g_str_equal (g_variant_get_string (state, NULL), what);
}

gboolean
fm_window_is_presenting (FmWindow *self)
{
  return !presents (self, "nothing");
}

static gboolean
presents_graph (FmWindow *self)
{
  return !presents (self, "scene") && !fm_workspace_get_spoilers_hidden (self->workspace);
}

static void
divide_cb (FmWindow *self)
{
  if (fm_window_is_presenting (self))
    fm_paned_set_share (self->scene_paned, presents (self, "graph") ? 0 : SCENE_SHARE);
}

void
fm_window_show_presentation (FmWindow *self)
{
  gtk_widget_hide (self->editor);
  gtk_widget_show (GTK_WIDGET (self->results));
  gtk_widget_show (GTK_WIDGET (self->scene_slot));
  gtk_widget_set_visible (GTK_WIDGET (self->graph_slot), presents_graph (self));
  fm_scene_pane_set_presenting (FM_SCENE_PANE (adw_bin_get_child (self->scene_slot)), TRUE,
                                !presents (self, "graph") || !presents_graph (self));
  divide_cb (self);
}

static void
change_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  FmWindow *self = user_data;
  GtkWidget *scene = adw_bin_get_child (self->scene_slot);
  const gboolean was_presenting = fm_window_is_presenting (self);

  if (!was_presenting)
    self->scene_height = gtk_paned_get_position (self->scene_paned);
  g_simple_action_set_state (action, state);

  const gboolean is_presenting = fm_window_is_presenting (self);
  g_object_set (self, "fullscreened", is_presenting, NULL);
  if (!is_presenting)
    {
      fm_scene_pane_set_presenting (FM_SCENE_PANE (scene), FALSE, TRUE);
      gtk_paned_set_position (self->scene_paned, self->scene_height);
    }
  fm_window_update_panes (self);
  if (gtk_widget_is_visible (scene))
    gtk_widget_grab_focus (scene);
}

void
fm_window_stop_presenting (FmWindow *self)
{
  if (fm_window_is_presenting (self))
    g_action_group_change_action_state (G_ACTION_GROUP (self), "present",
                                        g_variant_new_string ("nothing"));
}

static void
toggle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_action_group_change_action_state (
      user_data, "present",
      g_variant_new_string (fm_window_is_presenting (user_data) ? "nothing" : "scene"));
}

/* A presenter's clicker sends these, and they must work wherever the focus is. */
static gboolean
key_cb (FmWindow *self, guint key)
{
  GtkWidget *scene = adw_bin_get_child (self->scene_slot);

  if (!fm_window_is_presenting (self))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    fm_window_stop_presenting (self);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    gtk_widget_activate_action (scene, key == GDK_KEY_Page_Up ? "watch.previous" : "watch.next",
                                NULL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
fm_window_init_presenting (FmWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "present", .parameter_type = "s", .state = "'nothing'", .change_state = change_cb },
    { .name = "toggle-presenting", .activate = toggle_cb },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  fm_follow (self, divide_cb, self->scene_paned, "notify::min-position", "notify::max-position");
}
