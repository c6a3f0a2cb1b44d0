/* The pane's commands, in the group "graph": the view, finding a state, and a state's menu. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-english.h"
#include "fm-graph-figure.h"
#include "fm-graph-pane-private.h"
#include "fm-toolkit.h"

/* A state on the path is shown as its step, so that the step list agrees too. */
static void
activated_cb (FmGraphPane *self, guint vertex)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  g_autoptr (FmState) state =
      graph != NULL && vertex != FM_NONE ? fm_graph_dup_state (graph, vertex) : NULL;
  guint step = 0;

  if (state == NULL || !fm_walk_has_node (self->path_walk, vertex)
      || fm_workspace_get_path_kind (self->workspace) == FM_PATH_GAME)
    {
      fm_workspace_set_picked (self->workspace, state);
      return;
    }
  while (fm_walk_get_stop (self->path_walk, step).node != vertex)
    step++;
  fm_workspace_set_running (self->workspace, FALSE);
  fm_workspace_set_position (self->workspace, step, 0);
}

static void
menu_requested_cb (FmGraphPane *self, guint vertex)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  const GdkRectangle area = fm_graph_canvas_get_area (self->canvas, vertex);

  if (graph == NULL)
    return;
  g_clear_pointer (&self->menu_state, fm_state_unref);
  self->menu_state = fm_graph_dup_state (graph, vertex);
  fm_graph_canvas_set_selected (self->canvas, vertex);
  fm_graph_pane_list_crossings (self, vertex);
  gtk_popover_set_pointing_to (self->menu, &area);
  gtk_popover_popup (self->menu);
}

static gboolean
has_menu_state (FmGraphPane *self)
{
  return self->menu_state != NULL && !fm_workspace_get_stale (self->workspace)
         && self->menu_state->puzzle == fm_workspace_get_query (self->workspace)->puzzle;
}

static void
solve_from_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;

  if (has_menu_state (self))
    fm_workspace_solve_from (self->workspace, self->menu_state);
}

static void
solve_to_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;

  if (has_menu_state (self))
    fm_workspace_solve_to (self->workspace, self->menu_state);
}

static void
copy_state_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  const FmLabels labels = fm_graph_pane_get_options (self).style.labels;

  if (self->menu_state == NULL)
    return;

  g_autofree char *text =
      fm_notation_write_state (self->menu_state, fm_labels_get_notation (labels));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

/* Memory that the text leaves out matches anything, and the nearest to the start is taken. */
static guint
find_vertex (const FmGraph *graph, gboolean is_numbered, const char *text, GError **error)
{
  FmMemory memory = FM_MEMORY_NONE;
  guint64 number;

  if (is_numbered && *text == 'q'
      && g_ascii_string_to_unsigned (text + 1, 10, 0, graph->n_vertices - 1, &number, NULL))
    return (guint) number;

  g_autoptr (FmState) state = fm_notation_read_state (graph->query->puzzle, text, &memory, error);
  if (state == NULL)
    return FM_NONE;

  g_autoptr (FmQuery) wanted = fm_query_new_between (graph->query->puzzle, NULL, state, memory);
  guint found = fm_graph_find_state (graph, state);
  for (guint i = 0; found == FM_NONE && !fm_puzzle_has_traits (state->puzzle, FM_TRAIT_MEMORYLESS)
                    && i < graph->n_vertices;
       i++)
    {
      g_autoptr (FmState) candidate = fm_graph_dup_state (graph, i);

      found = fm_query_is_goal (wanted, candidate) ? i : FM_NONE;
    }
  if (found == FM_NONE)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         _ ("That state is not among those shown"));
  return found;
}

/* Half-typed text is no mistake, so only Enter @complains. */
static guint
search (FmGraphPane *self, gboolean complains)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  const char *text = gtk_editable_get_text (self->search_entry);
  g_autoptr (GError) error = NULL;
  const FmFigureLayout *layout = fm_graph_canvas_get_layout (self->canvas);
  const guint vertex = graph != NULL && *text != '\0'
                           ? find_vertex (graph, layout->figure->is_numbered, text, &error)
                           : FM_NONE;
  g_autofree char *problem =
      complains && error != NULL ? fm_english_sentence (error->message) : NULL;

  gtk_label_set_label (self->search_problem, problem);
  fm_widget_set_tooltip (self->search_problem, problem);
  if (vertex != FM_NONE)
    fm_graph_canvas_select (self->canvas, vertex);
  return vertex;
}

static void
search_changed_cb (FmGraphPane *self)
{
  search (self, FALSE);
}

static void
search_activate_cb (FmGraphPane *self)
{
  if (search (self, TRUE) != FM_NONE)
    gtk_search_bar_set_search_mode (self->search_bar, FALSE);
}

static void
search_mode_cb (FmGraphPane *self)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);

  if (!gtk_search_bar_get_search_mode (self->search_bar))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  else if (graph != NULL)
    {
      const FmLabels labels =
          fm_graph_figure_get_style (fm_graph_canvas_get_layout (self->canvas)->figure).labels;
      g_autofree char *example = fm_graph_label_vertex (graph, graph->n_vertices / 2, labels);
      g_autofree char *hint = g_strdup_printf (_ ("A state, such as %s"), example);

      g_object_set (self->search_entry, "placeholder-text", hint, NULL);
    }
}

static void
find_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;

  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

static void
stop_finding_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_search_bar_set_search_mode (FM_GRAPH_PANE (user_data)->search_bar, FALSE);
}

static void
canvas_action_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *name = g_strconcat ("canvas.", g_action_get_name (G_ACTION (action)), NULL);

  gtk_widget_activate_action (GTK_WIDGET (self->canvas), name, NULL);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_graph_pane_reload (user_data);
}

void
fm_graph_pane_init_actions (FmGraphPane *self)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = canvas_action_cb },
    { .name = "zoom-out", .activate = canvas_action_cb },
    { .name = "fit", .activate = canvas_action_cb },
    { .name = "follow", .activate = canvas_action_cb },
    { .name = "find", .activate = find_cb },
    { .name = "stop-finding", .activate = stop_finding_cb },
    { .name = "reload", .activate = reload_cb },
    { .name = "solve-from", .activate = solve_from_cb },
    { .name = "solve-to", .activate = solve_to_cb },
    { .name = "copy-state", .activate = copy_state_cb },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  fm_graph_pane_init_choices (self);
  fm_graph_pane_init_adjusting (self);
  fm_graph_pane_init_figures (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "graph", G_ACTION_GROUP (self->actions));

  gtk_search_bar_connect_entry (self->search_bar, self->search_entry);
  g_signal_connect_object (self->search_bar, "notify::search-mode-enabled",
                           G_CALLBACK (search_mode_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->search_entry, "changed", G_CALLBACK (search_changed_cb), self);
  g_signal_connect_swapped (self->search_entry, "activate", G_CALLBACK (search_activate_cb), self);
  g_signal_connect_swapped (self->canvas, "activated", G_CALLBACK (activated_cb), self);
  g_signal_connect_swapped (self->canvas, "menu-requested", G_CALLBACK (menu_requested_cb), self);
}
