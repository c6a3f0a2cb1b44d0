#include "config.h"

#include "fm-search-diagrams.h"

#include "fm-graph-canvas.h"
#include "fm-graph-figure.h"
#include "fm-search-job.h"
#include "fm-search-marks.h"
#include "fm-search-tree.h"
#include "fm-toolkit.h"

#define N_DIAGRAMS 2
#define TREE_FRAME ((FmPoint){ 600, 340 })

typedef struct
{
  FmGraphCanvas *canvas;
  FmSearchMarks *marks; /* which the canvas borrows; NULL until there are any */
  gboolean shows_outcome;
} Diagram;

struct _FmSearchDiagrams
{
  AdwBin parent_instance;

  FmGraphCanvas *graph;
  FmGraphCanvas *tree;

  FmWorkspace *workspace;
  Diagram diagrams[N_DIAGRAMS]; /* by FmDiagram */
  const FmGraph *shown;         /* only to tell when it is another */
};

G_DEFINE_FINAL_TYPE (FmSearchDiagrams, fm_search_diagrams, ADW_TYPE_BIN)

static void
set_looks (FmSearchDiagrams *self)
{
  for (const Diagram *it = self->diagrams; it < self->diagrams + N_DIAGRAMS; it++)
    if (it->marks != NULL)
      {
        const FmFigureLook look =
            fm_search_marks_get_look (it->marks, fm_workspace_get_theme (self->workspace));

        fm_graph_canvas_set_look (it->canvas, &look);
      }
}

static Diagram *
find_diagram (FmSearchDiagrams *self, const FmGraphCanvas *canvas)
{
  return &self->diagrams[canvas == self->tree ? FM_DIAGRAM_TREE : FM_DIAGRAM_GRAPH];
}

static void
reveal (FmSearchDiagrams *self, FmGraphCanvas *canvas)
{
  const FmSearchMarks *marks = find_diagram (self, canvas)->marks;

  if (marks != NULL)
    fm_graph_canvas_reveal (canvas, marks->focus);
}

/* Takes @marks. The outcome shows all. Between, the view is the user's, and only follows. */
static void
show_marks (FmSearchDiagrams *self, Diagram *diagram, FmSearchMarks *marks, gboolean is_last)
{
  g_autoptr (FmSearchMarks) old = diagram->marks;

  diagram->marks = marks;
  if (old == NULL)
    fm_graph_canvas_set_layout (diagram->canvas, marks->layout);
  else if (old->layout != marks->layout)
    fm_graph_canvas_update_layout (diagram->canvas, marks->layout);
  set_looks (self);
  if (is_last != diagram->shows_outcome)
    gtk_widget_activate_action (GTK_WIDGET (diagram->canvas),
                                is_last ? "canvas.fit" : "canvas.follow", NULL);
  diagram->shows_outcome = is_last;
  reveal (self, diagram->canvas);
}

static void
tree_cb (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmSearchDiagrams *self = owner;

  if (result != NULL)
    show_marks (self, &self->diagrams[FM_DIAGRAM_TREE], fm_search_marks_new_for_tree (result),
                fm_moment_is_last (&((const FmStepRequest *) input)->moment));
}

static const FmJobKind tree_job = {
  .run = fm_step_request_fit_tree,
  .done = tree_cb,
  .free_input = fm_step_request_free,
  .free_result = (GDestroyNotify) fm_figure_layout_unref,
};

static void
forget (FmSearchDiagrams *self)
{
  for (Diagram *it = self->diagrams; it < self->diagrams + N_DIAGRAMS; it++)
    if (it->marks != NULL)
      {
        fm_graph_canvas_set_layout (it->canvas, NULL);
        g_clear_pointer (&it->marks, fm_search_marks_free);
        it->shows_outcome = FALSE;
      }
}

void
fm_search_diagrams_show (FmSearchDiagrams *self, const FmMoment *moment, FmFigureLayout *graph,
                         gboolean shows_unfound)
{
  const FmLabels labels = fm_graph_figure_get_style (graph->figure).labels;

  if (self->shown != moment->lesson->graph)
    forget (self);
  self->shown = moment->lesson->graph;
  if (gtk_widget_get_visible (GTK_WIDGET (self->tree)))
    fm_jobs_start (fm_workspace_get_jobs (self->workspace), &tree_job, self,
                   fm_step_request_new (moment, labels, TREE_FRAME));
  else
    fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &tree_job, self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->graph)))
    show_marks (self, &self->diagrams[FM_DIAGRAM_GRAPH],
                fm_search_marks_new (moment, graph, shows_unfound), fm_moment_is_last (moment));
}

void
fm_search_diagrams_set_visible (FmSearchDiagrams *self, FmDiagram diagram, gboolean is_visible)
{
  gtk_widget_set_visible (GTK_WIDGET (self->diagrams[diagram].canvas), is_visible);
}

void
fm_search_diagrams_activate (FmSearchDiagrams *self, const char *action)
{
  for (const Diagram *it = self->diagrams; it < self->diagrams + N_DIAGRAMS; it++)
    {
      gtk_widget_activate_action (GTK_WIDGET (it->canvas), action, NULL);
      reveal (self, it->canvas);
    }
}

void
fm_search_diagrams_set_workspace (FmSearchDiagrams *self, FmWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  fm_follow (self, set_looks, workspace, "notify::theme");
}

static void
activated_cb (FmSearchDiagrams *self, guint node, FmGraphCanvas *canvas)
{
  const FmSearchMarks *marks = find_diagram (self, canvas)->marks;

  if (node != FM_NONE && marks != NULL)
    g_signal_emit_by_name (self, "activated", marks->vertices[node],
                           marks->is_tree ? fm_search_tree_get_node (marks->layout->figure, node)
                                          : NULL);
}

static void
fm_search_diagrams_dispose (GObject *object)
{
  FmSearchDiagrams *self = FM_SEARCH_DIAGRAMS (object);

  forget (self);
  G_OBJECT_CLASS (fm_search_diagrams_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
fm_search_diagrams_class_init (FmSearchDiagramsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_search_diagrams_dispose;
  g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-diagrams.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchDiagrams, graph);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDiagrams, tree);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
}

static void
fm_search_diagrams_init (FmSearchDiagrams *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->diagrams[FM_DIAGRAM_GRAPH].canvas = self->graph;
  self->diagrams[FM_DIAGRAM_TREE].canvas = self->tree;
}
