/* The formats that hold the figure of the state graph. */

#include "fm-budget.h"
#include "fm-figure-formats.h"
#include "fm-graph-export.h"

/* A DOT file of more is written without waiting for a layout. */
#define MAX_PLACED_STATES 2000
#define MAX_PLACED_TRANSITIONS 20000

static FmWalk *
find_solution (const FmExport *export, const FmFigure *figure)
{
  return export->path != NULL
             ? fm_graph_find_walk (fm_graph_figure_get_graph (figure), export->path)
             : NULL;
}

gboolean
fm_make_graph_picture (const FmExport *export, GError **error)
{
  FmExport picture = *export;
  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (&picture, error);
  g_autoptr (FmWalk) solution = layout != NULL ? find_solution (export, layout->figure) : NULL;

  return layout != NULL && fm_figure_write_picture (layout, solution, &picture, error);
}

gboolean
fm_make_tikz (const FmExport *export, GError **error)
{
  FmExport text = *export;

  if (!fm_export_choose_text_style (&text, error))
    return FALSE;
  if (export->preview != FM_PREVIEW_NONE)
    return fm_make_graph_picture (&text, error);

  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (&text, error);
  g_autoptr (FmWalk) solution = layout != NULL ? find_solution (export, layout->figure) : NULL;
  return layout != NULL && fm_figure_write_tikz (layout, solution, export, error);
}

/* Only memory limits a DOT file. Its figure, and the marks and ranks that are kept while that is
 * written, come on top of the graph. */
static gboolean
check_room (const FmExport *export, const FmGraph *graph, GError **error)
{
  const gsize size = graph->n_vertices * (sizeof (FmFigureNode) + 3 * sizeof (guint))
                     + graph->n_edges * (sizeof (FmFigureEdge) + 1);
  FmBudget budget;

  fm_budget_init (&budget, &export->limits);
  budget.n_states = graph->n_vertices;
  return fm_budget_take (&budget, graph->size + size) || fm_budget_set_error (&budget, error);
}

gboolean
fm_make_dot (const FmExport *export, GError **error)
{
  FmExport text = *export;

  if (!fm_export_choose_text_style (&text, error))
    return FALSE;

  g_autoptr (FmGraph) graph = fm_export_build_graph (&text, 0, error);
  if (graph == NULL || !check_room (export, graph, error))
    return FALSE;

  FmExport picture = *export;
  const gboolean is_placed = graph->n_vertices > 0 && graph->n_vertices <= MAX_PLACED_STATES
                             && graph->n_edges <= MAX_PLACED_TRANSITIONS;
  g_autoptr (FmFigureLayout) layout = is_placed ? fm_export_lay_out_graph (&picture, error) : NULL;
  if (is_placed && layout == NULL)
    return FALSE;

  /* Programs read the labels, so those are not the ones that the fitting chose. */
  g_autoptr (FmFigure) figure = fm_graph_figure_new (
      is_placed ? fm_graph_figure_get_graph (layout->figure) : graph, &text.options.style, error);
  g_autoptr (FmWalk) solution = figure != NULL ? find_solution (export, figure) : NULL;
  return figure != NULL && fm_figure_write_dot (figure, layout, solution, export, error);
}
