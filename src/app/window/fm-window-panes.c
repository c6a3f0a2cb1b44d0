/* Which panes the window has, which of them are on show, and how large. */

#include "fm-compat.h"
#include "fm-form.h"
#include "fm-graph-pane.h"
#include "fm-menus.h"
#include "fm-pin-strip.h"
#include "fm-scene-pane.h"
#include "fm-statement-view.h"
#include "fm-text-page.h"
#include "fm-toolkit.h"
#include "fm-verdict-bar.h"
#include "fm-window-private.h"

/* Of the window's width, which the form has in the Design arrangement. */
#define DESIGN_SHARE 0.56

/* Each is both a key of the settings and an action with a state. */
static const char *const toggles[] = { "show-editor", "show-statement", "show-scene", "show-graph",
                                       "design" };

static void
add_panes (FmWindow *self)
{
  GtkWidget *bars = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  adw_bin_set_child (self->form_slot, fm_form_new (self->workspace));
  adw_bin_set_child (self->text_slot, fm_text_page_new (self->workspace));
  adw_bin_set_child (self->statement_slot, fm_statement_view_new (self->workspace));
  adw_bin_set_child (self->graph_slot, fm_graph_pane_new (self->workspace));
  adw_bin_set_child (self->scene_slot, fm_scene_pane_new (self->workspace));
  gtk_box_append (GTK_BOX (bars), fm_pin_strip_new (self->pins));
  gtk_box_append (GTK_BOX (bars), fm_verdict_bar_new (self->workspace));
  adw_bin_set_child (self->verdict_slot, bars);
}

static gboolean
is_on (FmWindow *self, const char *toggle)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), toggle);

  return g_variant_get_boolean (state);
}

static void
show_pane (FmWindow *self, GtkWidget *pane, gboolean is_shown)
{
  if (is_shown == gtk_widget_get_visible (pane))
    return;
  /* The other panes move before they are laid out again, which can put a menu off the screen. */
  fm_widget_close_menus (self->editor_paned);
  if (!is_shown)
    fm_focus_guard_leave (pane);
  gtk_widget_set_visible (pane, is_shown);
}

void
fm_window_update_panes (FmWindow *self)
{
  const gboolean scene = is_on (self, "show-scene") || fm_workspace_get_play_mode (self->workspace);
  const gboolean is_game = fm_workspace_get_spoilers_hidden (self->workspace);
  const gboolean graph = is_on (self, "show-graph") && !is_game;

  fm_window_update_bars (self);
  if (fm_window_is_presenting (self))
    {
      fm_window_show_presentation (self);
      return;
    }
  show_pane (self, GTK_WIDGET (self->scene_slot), scene);
  show_pane (self, GTK_WIDGET (self->graph_slot), graph);
  show_pane (self, GTK_WIDGET (self->results), scene || graph);
  show_pane (self, self->editor, (is_on (self, "show-editor") && !is_game) || !(scene || graph));
  show_pane (self, GTK_WIDGET (self->statement_slot),
             is_on (self, "show-statement") && !is_on (self, "design"));
}

/* The other arrangement keeps its own width, to go back to. */
static void
design_cb (FmWindow *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  fm_action_map_enable (self, "show-statement", !is_on (self, "design"));
  if (!is_on (self, "design"))
    {
      gtk_paned_set_position (self->editor_paned, self->editor_width);
      return;
    }
  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (self), &width, NULL);
  self->editor_width = gtk_paned_get_position (self->editor_paned);
  gtk_paned_set_position (self->editor_paned,
                          MAX ((int) (width * DESIGN_SHARE), self->editor_width));
  g_action_group_change_action_state (G_ACTION_GROUP (self), "show-editor",
                                      g_variant_new_boolean (TRUE));
}

static void
stale_cb (FmWindow *self)
{
  GtkWidget *const results[] = { GTK_WIDGET (self->scene_slot), GTK_WIDGET (self->graph_slot),
                                 GTK_WIDGET (self->statement_slot) };

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    fm_widget_set_css_class (results[i], "stale", fm_workspace_get_stale (self->workspace));
}

/* While the game fills the window no other pane is on show, so to toggle one is to ask for it. */
static void
toggle_cb (FmWindow *self, GVariant *parameter, GAction *action)
{
  const gboolean is_wanted = fm_workspace_get_spoilers_hidden (self->workspace)
                             || !is_on (self, g_action_get_name (action));

  fm_workspace_set_hide_spoilers (self->workspace, FALSE);
  g_action_change_state (action, g_variant_new_boolean (is_wanted));
}

static void
add_toggle (FmWindow *self, GSettings *settings, const char *name)
{
  g_autoptr (GVariant) state = g_settings_get_value (settings, name);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (name, NULL, state);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  fm_follow (self, toggle_cb, action, "activate");
  fm_follow (self, fm_window_update_panes, action, "notify::state");
}

/* Once, when the height that the screen allows is known. */
static void
divide_cb (FmWindow *self)
{
  const double share =
      g_settings_get_double (fm_workspace_get_settings (self->workspace), "scene-share");

  g_signal_handlers_disconnect_by_func (self->scene_paned, divide_cb, self);
  fm_paned_set_share (self->scene_paned, share);
}

static void
remember_share (FmWindow *self, GSettings *settings)
{
  const int scene = gtk_widget_get_height (GTK_WIDGET (self->scene_slot));
  const int both = gtk_widget_get_height (GTK_WIDGET (self->scene_paned));

  if (scene > 0 && scene < both)
    g_settings_set_double (settings, "scene-share", (double) scene / both);
}

static void
restore (FmWindow *self, GSettings *settings)
{
  g_autofree char *page = g_settings_get_string (settings, "page");
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_paned_set_position (self->editor_paned, g_settings_get_int (settings, "editor-width"));
  fm_follow (self, divide_cb, self->scene_paned, "notify::max-position");
  gtk_stack_set_visible_child_name (self->pages, page);
}

void
fm_window_remember_panes (FmWindow *self)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  int width;
  int height;

  fm_window_stop_presenting (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_int (settings, "editor-width",
                      is_on (self, "design") ? self->editor_width
                                             : gtk_paned_get_position (self->editor_paned));
  remember_share (self, settings);
  g_settings_set_string (settings, "page", gtk_stack_get_visible_child_name (self->pages));
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++)
    g_settings_set_boolean (settings, toggles[i], is_on (self, toggles[i]));
}

void
fm_window_init_panes (FmWindow *self)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);

  add_panes (self);
  fm_mend_paned (self->editor_paned);
  fm_mend_paned (self->scene_paned);
  fm_mend_paned (GTK_PANED (gtk_widget_get_parent (GTK_WIDGET (self->statement_slot))));
  fm_window_init_presenting (self);
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++)
    add_toggle (self, settings, toggles[i]);
  restore (self, settings);
  if (is_on (self, "design"))
    design_cb (self);
  fm_follow (self, design_cb, g_action_map_lookup_action (G_ACTION_MAP (self), "design"),
             "notify::state");
  fm_window_update_panes (self);
  gtk_widget_grab_focus (adw_bin_get_child (self->scene_slot));

  fm_follow (self, stale_cb, self->workspace, "notify::stale");
  fm_follow (self, fm_window_update_panes, self->workspace, "notify::play-mode",
             "notify::hide-spoilers");
}
