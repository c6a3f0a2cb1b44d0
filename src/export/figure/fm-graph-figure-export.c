/* The formats that hold the figure of the state graph. */

#include "fm-figure-formats.h"
#include "fm-graph-export.h"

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
  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (export, error);
  g_autoptr (FmWalk) solution = layout != NULL ? find_solution (export, layout->figure) : NULL;

  return layout != NULL && fm_figure_write_picture (layout, solution, export, error);
}

gboolean
fm_make_tikz (const FmExport *export, GError **error)
{
  FmExport text = *export;

  if (!fm_export_choose_text_style (&text, error))
    return FALSE;

  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (&text, error);
  g_autoptr (FmWalk) solution = layout != NULL ? find_solution (export, layout->figure) : NULL;
  return layout != NULL && fm_figure_write_tikz (layout, solution, export, error);
}

gboolean
fm_make_dot (const FmExport *export, GError **error)
{
  FmExport text = *export;

  if (!fm_export_choose_text_style (&text, error))
    return FALSE;

  g_autoptr (FmGraph) graph = fm_export_build_graph (&text, 0, error);
  g_autoptr (FmFigure) figure =
      graph != NULL ? fm_graph_figure_new (graph, &text.options.style, error) : NULL;
  g_autoptr (FmWalk) solution = figure != NULL ? find_solution (export, figure) : NULL;
  return figure != NULL && fm_figure_write_dot (figure, solution, export, error);
}
