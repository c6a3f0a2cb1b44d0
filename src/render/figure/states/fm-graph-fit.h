/* Finds the most readable figure of a state graph for a page or a shape. */

#pragma once

#include "fm-graph-adjust.h"
#include "fm-plate.h"

G_BEGIN_DECLS

/* All zeros asks for a figure between 1:2 and 2:1, with every choice left open. */
typedef struct
{
  FmGraphStyle style;
  FmPage page;
  FmPoint frame;              /* without a page: the size of the pane or slide, in pixels */
  const FmFigureLook *legend; /* that is to share the page, or NULL */
  const FmSavedFigure *saved; /* whose changes by hand are made once the rest is chosen, or NULL */
  gboolean may_overflow;      /* the page, rather than fail */
  gboolean shows_depths;      /* auto keeps to the layouts by distance, as a search needs */
} FmFitting;

/* The same graph and fitting give the same layout, on any thread. fm_graph_figure_get_style() of
 * its figure has the choices that were made. Fails as fm_graph_figure_new() and
 * fm_figure_layout_new() do, and with FM_ERROR_INPUT, which names a size that would do, if nothing
 * can be read on the page. */
FmFigureLayout *fm_graph_fit (FmGraph *graph, const FmFitting *fitting, GCancellable *cancellable,
                              GError **error);

G_END_DECLS
