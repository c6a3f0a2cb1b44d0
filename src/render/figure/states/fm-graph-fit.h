/* The fitting of a state graph's figure. */

#pragma once

#include "fm-figure-fit.h"
#include "fm-graph-adjust.h"

G_BEGIN_DECLS

/* As fm_figure_fit(). fm_graph_figure_get_style() of its figure has the choices that were made. */
FmFigureLayout *fm_graph_fit (FmGraph *graph, const FmFitting *fitting, GCancellable *cancellable,
                              GError **error);

G_END_DECLS
