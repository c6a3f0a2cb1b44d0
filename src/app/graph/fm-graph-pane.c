#include "config.h"

#include <glib/gi18n.h>

#include "fm-graph-pane-private.h"
#include "fm-graph-request.h"
#include "fm-number.h"
#include "fm-state-tip.h"
#include "fm-toolkit.h"

G_DEFINE_FINAL_TYPE (FmGraphPane, fm_graph_pane, ADW_TYPE_BIN)

static FmGraph *
get_shown_graph (FmGraphPane *self)
{
  const FmFigureLayout *layout = fm_graph_canvas_get_layout (self->canvas);

  return layout != NULL ? fm_graph_figure_get_graph (layout->figure) : NULL;
}

FmGraph *
fm_graph_pane_get_graph (FmGraphPane *self)
{
  FmGraph *graph = get_shown_graph (self);

  return graph != NULL && graph->query == fm_workspace_get_query (self->workspace) ? graph : NULL;
}

static FmExportOptions
read_choices (FmGraphPane *self)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.states = fm_workspace_get_show_blocked (self->workspace)
                       ? FM_STATES_BLOCKED
                       : g_settings_get_enum (settings, "graph-states");
  options.style.labels = g_settings_get_enum (settings, "graph-labels");
  options.style.arrangement = g_settings_get_enum (settings, "graph-layout");
  options.style.edges = g_settings_get_enum (settings, "graph-edges");
  options.colors_by_distance = g_settings_get_boolean (settings, "graph-distances");
  options.has_legend = g_settings_get_boolean (settings, "graph-legend");
  return options;
}

FmExportOptions
fm_graph_pane_get_options (FmGraphPane *self)
{
  const FmGraph *graph = self->is_outdated ? NULL : fm_graph_pane_get_graph (self);
  FmExportOptions options = read_choices (self);

  if (graph != NULL)
    {
      options.states = graph->states;
      options.around = graph->is_partial ? graph->n_vertices : 0;
      options.style = fm_graph_figure_get_style (fm_graph_canvas_get_layout (self->canvas)->figure);
    }
  return options;
}

static void
update_marker_cb (FmGraphPane *self)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  const FmState *picked = fm_workspace_get_picked (self->workspace);

  if (graph == NULL)
    return;
  fm_graph_canvas_set_marker (self->canvas, picked == NULL ? self->path_walk : NULL,
                              fm_workspace_get_step (self->workspace)
                                  + fm_workspace_get_fraction (self->workspace));
  fm_graph_canvas_set_picked (self->canvas,
                              picked != NULL ? fm_graph_find_state (graph, picked) : FM_NONE);
}

static void
update_look_cb (FmGraphPane *self)
{
  const FmExportOptions choices = read_choices (self);
  const FmFigureLook look = {
    .theme = fm_workspace_get_theme (self->workspace),
    .colors_by_distance = choices.colors_by_distance,
    .solution = self->solution_walk,
    .trace =
        fm_workspace_get_path_kind (self->workspace) != FM_PATH_SOLUTION ? self->path_walk : NULL,
  };

  fm_graph_canvas_set_look (self->canvas, &look);
  fm_graph_canvas_set_shows_legend (self->canvas, choices.has_legend);
}

static void
update_walks (FmGraphPane *self, const FmGraph *graph)
{
  const FmPath *path = fm_workspace_get_path (self->workspace);

  g_clear_pointer (&self->solution_walk, fm_walk_unref);
  g_clear_pointer (&self->path_walk, fm_walk_unref);
  if (graph != NULL && self->solution != NULL)
    self->solution_walk = fm_graph_find_walk (graph, self->solution);
  if (graph != NULL)
    self->path_walk = self->solution == path ? fm_walk_ref (self->solution_walk)
                                             : fm_graph_find_walk (graph, path);
  update_look_cb (self);
  update_marker_cb (self);
}

static char *
count_states (const FmGraph *graph)
{
  g_autofree char *count = fm_number_format (graph->n_vertices);

  return g_strdup_printf (ngettext ("%s state", "%s states", graph->n_vertices), count);
}

/* The keys bring up no tooltip, so the state that they have chosen is described here. */
static void
update_summary_cb (FmGraphPane *self)
{
  const FmGraph *graph = get_shown_graph (self);
  const guint vertex = fm_graph_canvas_get_selected (self->canvas);
  g_autofree char *text = NULL;

  if (graph != NULL)
    text = vertex != FM_NONE ? fm_state_tip_summarise (graph, vertex) : count_states (graph);
  gtk_label_set_label (self->summary, text);
  /* Part of a count would mislead, so the toolbar leaves out one that does not fit. */
  gtk_label_set_ellipsize (self->summary,
                           vertex != FM_NONE ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
}

static const char *
explain_absence (const FmGraph *graph, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return _ ("Drawing the graph was cancelled");
  if (graph == NULL)
    return _ ("The graph is too large to draw");
  return graph->states == FM_STATES_OPTIMAL
             ? _ ("There is no solution, so no state is on an optimal one")
             : _ ("No state can be reached: the start breaks a rule or has no rower");
}

static void
load_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmGraphPane *self = owner;
  const FmGraphReply *reply = result;
  const FmGraph *graph = reply != NULL ? fm_graph_figure_get_graph (reply->layout->figure) : NULL;
  const char *notice = reply != NULL ? reply->notice : NULL;
  const gboolean is_empty = graph == NULL || graph->n_vertices == 0;

  fm_graph_canvas_set_layout (self->canvas, is_empty ? NULL : reply->layout);
  update_walks (self, fm_graph_pane_get_graph (self));
  gtk_label_set_label (self->notice, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_set_visible (self->retry_button,
                          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  gtk_stack_set_visible_child_name (self->stack, is_empty ? "absence" : "canvas");
  gtk_widget_remove_css_class (GTK_WIDGET (self->stack), "stale");
  update_summary_cb (self);
  if (is_empty)
    gtk_label_set_label (self->absence, explain_absence (graph, error));
}

static gpointer
load_run (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_graph_request_run (input, limits, error);
}

static const FmJobKind load_job = {
  .label = N_ ("Drawing the graph"),
  .run = load_run,
  .done = load_done,
  .free_input = (GDestroyNotify) fm_graph_request_free,
  .free_result = (GDestroyNotify) fm_graph_reply_free,
};

void
fm_graph_pane_reload (FmGraphPane *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  FmQuery *query = fm_workspace_get_query (self->workspace);
  const FmExportOptions choices = read_choices (self);

  fm_graph_pane_show_states (self);
  self->is_outdated = query == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->is_outdated)
    {
      fm_jobs_drop (jobs, &load_job, self);
      return;
    }

  FmGraphRequest *request = g_new (FmGraphRequest, 1);
  *request = (FmGraphRequest){
    fm_query_ref (query),
    self->solution != NULL ? fm_path_ref (self->solution) : NULL,
    choices.states,
    choices.style,
  };
  gtk_widget_add_css_class (GTK_WIDGET (self->stack), "stale");
  fm_jobs_start (jobs, &load_job, self, request);
}

static void
keep_solution (FmGraphPane *self, FmPath *path)
{
  g_clear_pointer (&self->solution, fm_path_unref);
  self->solution = path != NULL ? fm_path_ref (path) : NULL;
}

static void
query_cb (FmGraphPane *self)
{
  const FmResult *result = fm_workspace_get_result (self->workspace);

  keep_solution (self, result != NULL ? result->path : NULL);
  gtk_popover_popdown (self->menu);
  fm_graph_pane_reload (self);
}

static void
path_cb (FmGraphPane *self)
{
  FmPath *path = fm_workspace_get_path (self->workspace);
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  const gboolean is_new_solution =
      self->solution != NULL && self->solution != path
      && fm_workspace_get_path_kind (self->workspace) == FM_PATH_SOLUTION;

  if (is_new_solution)
    keep_solution (self, path);
  if (graph == NULL)
    return;
  update_walks (self, graph);
  if (is_new_solution && graph->is_partial)
    fm_graph_pane_reload (self);
}

static void
setting_cb (FmGraphPane *self, const char *key)
{
  if (g_str_equal (key, "graph-distances") || g_str_equal (key, "graph-legend"))
    update_look_cb (self);
  else if (g_str_has_prefix (key, "graph-"))
    fm_graph_pane_reload (self);
}

static void
fm_graph_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fm_graph_pane_parent_class)->map (widget);
  if (FM_GRAPH_PANE (widget)->is_outdated)
    fm_graph_pane_reload (FM_GRAPH_PANE (widget));
}

static void
fm_graph_pane_finalize (GObject *object)
{
  FmGraphPane *self = FM_GRAPH_PANE (object);

  keep_solution (self, NULL);
  g_clear_pointer (&self->solution_walk, fm_walk_unref);
  g_clear_pointer (&self->path_walk, fm_walk_unref);
  g_clear_pointer (&self->menu_state, fm_state_unref);
  g_clear_object (&self->actions);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_graph_pane_parent_class)->finalize (object);
}

static void
fm_graph_pane_class_init (FmGraphPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_graph_pane_finalize;
  widget_class->map = fm_graph_pane_map;

  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-graph-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, canvas);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, stack);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, absence);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, retry_button);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, summary);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, notice);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, search_bar);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, search_entry);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, search_problem);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, menu);
}

static void
fm_graph_pane_init (FmGraphPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->canvas, "selected", G_CALLBACK (update_summary_cb), self);
}

GtkWidget *
fm_graph_pane_new (FmWorkspace *workspace)
{
  static const struct
  {
    const char *signal;
    void (*callback) (FmGraphPane *self);
  } changes[] = {
    { "notify::query", query_cb },
    { "notify::show-blocked", fm_graph_pane_reload },
    { "notify::path", path_cb },
    { "notify::theme", update_look_cb },
    { "notify::step", update_marker_cb },
    { "notify::fraction", update_marker_cb },
    { "notify::picked", update_marker_cb },
  };
  FmGraphPane *self = g_object_new (FM_TYPE_GRAPH_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (workspace, changes[i].signal, G_CALLBACK (changes[i].callback), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (fm_workspace_get_settings (workspace), "changed",
                           G_CALLBACK (setting_cb), self, G_CONNECT_SWAPPED);
  fm_graph_pane_init_actions (self);
  query_cb (self);
  path_cb (self);
  return GTK_WIDGET (self);
}
