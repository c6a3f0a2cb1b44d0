#include "fm-graph-fit.h"

FmFigureLayout *
fm_graph_fit (FmGraph *graph, const FmFitting *fitting, GCancellable *cancellable, GError **error)
{
  g_autoptr (FmFigureLayout) layout = fm_graph_lay_out (graph, &fitting->style, cancellable, error);

  return layout != NULL ? fm_figure_layout_move (layout, fitting->pins, fitting->n_pins) : NULL;
}
