/* Any figure, written to the stream of @export. @solution is drawn thick, and may be NULL. */

#pragma once

#include "fm-graph-export.h"
#include "fm-plate.h"

G_BEGIN_DECLS

/* SVG, PNG or PDF, by the export's format; or the preview of one. */
gboolean fm_figure_write_picture (FmFigureLayout *layout, const FmWalk *solution,
                                  const FmExport *export, GError **error);
gboolean fm_figure_write_svg (FmFigureLayout *layout, const FmWalk *solution,
                              const FmExport *export, GError **error);
gboolean fm_figure_write_tikz (FmFigureLayout *layout, const FmWalk *solution,
                               const FmExport *export, GError **error);
/* With the places and the notes of @layout, which has the same nodes and edges or is NULL. */
gboolean fm_figure_write_dot (const FmFigure *figure, const FmFigureLayout *layout,
                              const FmWalk *solution, const FmExport *export, GError **error);

/* The same three of the state graph, each an FmMakeFunc. */
gboolean fm_make_graph_picture (const FmExport *export, GError **error);
gboolean fm_make_tikz (const FmExport *export, GError **error);
gboolean fm_make_dot (const FmExport *export, GError **error);

G_END_DECLS
