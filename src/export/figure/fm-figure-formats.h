/* Any figure, written to the stream of @export. @solution is drawn thick, and may be NULL. */

#pragma once

#include "fm-export.h"
#include "fm-figure-layout.h"

G_BEGIN_DECLS

/* SVG, PNG or PDF, with the legend and the colours that the export's options ask for. */
gboolean fm_figure_write_picture (FmFigureLayout *layout, const FmWalk *solution,
                                  const FmExport *export, GError **error);
gboolean fm_figure_write_tikz (FmFigureLayout *layout, const FmWalk *solution,
                               const FmExport *export, GError **error);
/* Graphviz makes its own layout. */
gboolean fm_figure_write_dot (const FmFigure *figure, const FmWalk *solution,
                              const FmExport *export, GError **error);

/* The same three of the state graph, each an FmMakeFunc. */
gboolean fm_make_graph_picture (const FmExport *export, GError **error);
gboolean fm_make_tikz (const FmExport *export, GError **error);
gboolean fm_make_dot (const FmExport *export, GError **error);

G_END_DECLS
