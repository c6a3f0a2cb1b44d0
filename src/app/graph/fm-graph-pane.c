#include "config.h"

#include <glib/gi18n.h>

#include "fm-graph-adjust.h"
#include "fm-graph-export.h"
#include "fm-graph-pane-private.h"
#include "fm-number.h"
#include "fm-plate.h"
#include "fm-state-tip.h"
#include "fm-toolkit.h"

/* The graph is fitted again once a side of the pane has changed by this factor, and come to rest.
 */
#define REFIT_FACTOR 1.3
#define REFIT_DELAY_MS 250
#define USUAL_FRAME ((FmPoint){ 920, 250 }) /* until the pane has a size */
#define LEGEND_ROOM 40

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

FmExportOptions
fm_graph_pane_get_options (FmGraphPane *self)
{
  const FmGraph *graph = self->is_outdated ? NULL : fm_graph_pane_get_graph (self);
  FmExportOptions options = fm_graph_pane_read_choices (self);

  if (graph != NULL)
    {
      options.states = graph->states;
      options.around = graph->is_partial ? self->reply->layout->figure->n_nodes : 0;
      options.style = self->reply->style;
      options.frame = self->reply->frame;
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

void
fm_graph_pane_update_look (FmGraphPane *self)
{
  const FmExportOptions choices = fm_graph_pane_read_choices (self);
  const FmFigureLook look = {
    .theme = choices.ink == FM_INK_COLOR ? fm_workspace_get_theme (self->workspace)
                                         : fm_ink_get_theme (choices.ink),
    .colors_by_distance = choices.colors_by_distance,
    .solution = choices.solution > 0 ? self->solution_walk : NULL,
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
  fm_graph_pane_update_look (self);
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

/* A page that is too small is refused by an export, but shown here, to be put right. */
static char *
check_page (FmGraphPane *self)
{
  const FmExportOptions options = fm_graph_pane_read_choices (self);
  FmFigureLayout *layout = fm_graph_canvas_get_layout (self->canvas);

  if (layout == NULL || !fm_page_is_set (options.page))
    return NULL;

  const FmFigureLook look = fm_export_get_look (&(FmExport){ .options = options },
                                                options.solution > 0 ? self->solution_walk : NULL);
  const FmPlate plate = fm_plate_measure (layout, &look, options.page);
  const double points = fm_plate_get_state_points (&plate);
  if (points >= FM_LEAST_STATE_POINTS)
    return NULL;
  return g_strdup_printf (
      _ ("This is too large for its page: the labels would have %.1f pt, and need %g."),
      floor (points * 10) / 10, FM_LEAST_STATE_POINTS);
}

static void
update_notice (FmGraphPane *self)
{
  g_autofree char *overflow = check_page (self);
  const char *notice =
      self->reply != NULL && self->reply->notice != NULL ? self->reply->notice : overflow;

  gtk_label_set_label (self->notice, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
}

static void
show_reply (FmGraphPane *self, gboolean keeps_view)
{
  const FmGraph *before = fm_graph_pane_get_graph (self);
  const guint vertex = fm_graph_canvas_get_selected (self->canvas);
  g_autoptr (FmState) selected = keeps_view && before != NULL && vertex != FM_NONE
                                     ? fm_graph_dup_state (before, vertex)
                                     : NULL;
  g_autoptr (FmFigureLayout) layout =
      self->reply != NULL && self->reply->layout->figure->n_nodes > 0
          ? fm_graph_adjust (self->reply->layout, fm_graph_pane_get_figure (self))
          : NULL;

  if (keeps_view)
    fm_graph_canvas_update_layout (self->canvas, layout);
  else
    fm_graph_canvas_set_layout (self->canvas, layout);
  update_walks (self, fm_graph_pane_get_graph (self));
  if (selected != NULL)
    fm_graph_canvas_set_selected (self->canvas,
                                  fm_graph_find_state (get_shown_graph (self), selected));
  update_notice (self);
  update_summary_cb (self);
  fm_graph_pane_enable_adjusting (self);
}

void
fm_graph_pane_readjust (FmGraphPane *self)
{
  if (fm_graph_pane_get_graph (self) != NULL)
    show_reply (self, TRUE);
}

/* The one that is in use, for as long as that is near enough. */
static FmPoint
choose_frame (FmGraphPane *self)
{
  const FmPoint old = self->reply != NULL ? self->reply->frame : (FmPoint){ 0 };
  const FmPoint size = { gtk_widget_get_width (GTK_WIDGET (self->stack)),
                         gtk_widget_get_height (GTK_WIDGET (self->stack)) - LEGEND_ROOM };

  if (size.x <= 0 || size.y <= 0)
    return USUAL_FRAME;
  return fmax (fabs (log (old.x / size.x)), fabs (log (old.y / size.y))) > log (REFIT_FACTOR) ? size
                                                                                              : old;
}

static gboolean
needs_refit (FmGraphPane *self)
{
  return self->reply != NULL && fm_graph_pane_get_figure (self) == NULL
         && fm_point_distance (choose_frame (self), self->reply->frame) > 0;
}

static void
refit_cb (gpointer user_data)
{
  FmGraphPane *self = user_data;

  self->refit_id = 0;
  if (needs_refit (self))
    fm_graph_pane_reload (self);
}

static void
resized_cb (FmGraphPane *self)
{
  g_clear_handle_id (&self->refit_id, g_source_remove);
  if (needs_refit (self))
    self->refit_id = g_timeout_add_once (REFIT_DELAY_MS, refit_cb, self);
}

static gboolean
look_alike (const FmFigureLayout *a, const FmFigureLayout *b)
{
  return fm_graph_figure_get_graph (a->figure)->query
             == fm_graph_figure_get_graph (b->figure)->query
         && a->figure->n_nodes == b->figure->n_nodes && a->width == b->width
         && a->height == b->height;
}

static void
load_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmGraphPane *self = owner;
  FmGraphReply *reply = result;
  const FmGraph *graph = reply != NULL ? fm_graph_figure_get_graph (reply->layout->figure) : NULL;
  const gboolean is_empty = graph == NULL || graph->n_vertices == 0;
  const gboolean keeps_view =
      !is_empty && self->reply != NULL && look_alike (self->reply->layout, reply->layout);

  g_clear_pointer (&self->reply, fm_graph_reply_unref);
  self->reply = reply != NULL ? fm_graph_reply_ref (reply) : NULL;
  show_reply (self, keeps_view);
  gtk_widget_set_visible (self->retry_button,
                          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  gtk_stack_set_visible_child_name (self->stack, is_empty ? "absence" : "canvas");
  gtk_widget_remove_css_class (GTK_WIDGET (self->stack), "stale");
  if (is_empty)
    gtk_label_set_label (self->absence, explain_absence (graph, error));
  resized_cb (self);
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
  .free_result = (GDestroyNotify) fm_graph_reply_unref,
};

void
fm_graph_pane_reload (FmGraphPane *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  FmQuery *query = fm_workspace_get_query (self->workspace);
  FmExportOptions choices = fm_graph_pane_read_choices (self);

  g_clear_handle_id (&self->refit_id, g_source_remove);
  self->is_outdated = query == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->is_outdated)
    {
      fm_jobs_drop (jobs, &load_job, self);
      return;
    }

  const FmSavedFigure *figure = g_steal_pointer (&choices.figure);
  FmGraphRequest *request = g_new (FmGraphRequest, 1);
  *request = (FmGraphRequest){
    fm_query_ref (query),
    self->solution != NULL ? fm_path_ref (self->solution) : NULL,
    choices,
    figure != NULL ? (FmPoint){ figure->width, figure->height } : choose_frame (self),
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
fm_graph_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fm_graph_pane_parent_class)->map (widget);
  if (FM_GRAPH_PANE (widget)->is_outdated)
    fm_graph_pane_reload (FM_GRAPH_PANE (widget));
}

static void
fm_graph_pane_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&FM_GRAPH_PANE (widget)->refit_id, g_source_remove);
  GTK_WIDGET_CLASS (fm_graph_pane_parent_class)->unmap (widget);
}

static void
fm_graph_pane_finalize (GObject *object)
{
  FmGraphPane *self = FM_GRAPH_PANE (object);

  keep_solution (self, NULL);
  g_clear_pointer (&self->solution_walk, fm_walk_unref);
  g_clear_pointer (&self->path_walk, fm_walk_unref);
  g_clear_pointer (&self->menu_state, fm_state_unref);
  g_clear_pointer (&self->reply, fm_graph_reply_unref);
  g_clear_pointer (&self->figure, fm_saved_figure_unref);
  g_clear_handle_id (&self->refit_id, g_source_remove);
  g_free (self->noted_key);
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
  widget_class->unmap = fm_graph_pane_unmap;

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
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, crossing_items);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, figure_button);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, figure_name);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, figure_items);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, prompt);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, prompt_title);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, prompt_entry);
  gtk_widget_class_bind_template_child (widget_class, FmGraphPane, prompt_problem);
}

static void
fm_graph_pane_init (FmGraphPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->canvas, "selected", G_CALLBACK (update_summary_cb), self);
  g_signal_connect_swapped (self->canvas, "resized", G_CALLBACK (resized_cb), self);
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
    { "notify::theme", fm_graph_pane_update_look },
    { "notify::step", update_marker_cb },
    { "notify::fraction", update_marker_cb },
    { "notify::picked", update_marker_cb },
  };
  FmGraphPane *self = g_object_new (FM_TYPE_GRAPH_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (workspace, changes[i].signal, G_CALLBACK (changes[i].callback), self,
                             G_CONNECT_SWAPPED);
  fm_graph_pane_init_actions (self);
  query_cb (self);
  path_cb (self);
  return GTK_WIDGET (self);
}
