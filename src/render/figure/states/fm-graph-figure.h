/* The figure of a state graph. Its nodes and edges have the numbers of the graph's. */

#pragma once

#include "fm-state-labels.h"
#include "fm-walk.h"

G_BEGIN_DECLS

/* FM_ERROR_INPUT if the puzzle has no such labels, or the lattice or cube does not apply. */
FmFigure *fm_graph_figure_new (FmGraph *graph, const FmGraphStyle *style, GError **error);
/* What such a figure was made from. */
FmGraph *fm_graph_figure_get_graph (const FmFigure *self);
FmGraphStyle fm_graph_figure_get_style (const FmFigure *self);

/* @path as it runs through @graph, and so through its figures. */
FmWalk *fm_graph_find_walk (const FmGraph *graph, const FmPath *path);

G_END_DECLS
