#include "fm-graph-fit.h"

static FmFigure *
make_figure (gpointer graph, const FmGraphStyle *style, GError **error)
{
  return fm_graph_figure_new (graph, style, error);
}

FmFigureLayout *
fm_graph_fit (FmGraph *graph, const FmFitting *fitting, GCancellable *cancellable, GError **error)
{
  const FmFigureMaker maker = { make_figure, graph, fm_graph_adjust, .has_neighbourhoods = TRUE };

  return fm_figure_fit (&maker, fitting, cancellable, error);
}
