/* Finds the most readable form of a figure of states, for a page or a shape. */

#pragma once

#include "fm-graph-style.h"
#include "fm-plate.h"
#include "fm-saved-figure.h"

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

/* Makes one figure in any style. All of them have the same nodes and edges. */
typedef struct
{
  /* It fails for a style that does not apply, but never for that of all zeros. */
  FmFigure *(*make) (gpointer source, const FmGraphStyle *style, GError **error);
  gpointer source;
  /* Optional: a new reference to @layout, with the changes of a saved figure. */
  FmFigureLayout *(*adjust) (FmFigureLayout *layout, const FmSavedFigure *saved);
  gboolean has_neighbourhoods; /* so that --around is a way out */
} FmFigureMaker;

/* The same source and fitting give the same layout, on any thread. Fails as the maker and
 * fm_figure_layout_new() do, and with FM_ERROR_INPUT, which names a size that would do, if nothing
 * can be read on the page. */
FmFigureLayout *fm_figure_fit (const FmFigureMaker *maker, const FmFitting *fitting,
                               GCancellable *cancellable, GError **error);

G_END_DECLS
