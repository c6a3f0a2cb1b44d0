/* What a saved figure changes by hand, on a state graph. */

#pragma once

#include "fm-graph-figure.h"
#include "fm-saved-figure.h"

G_BEGIN_DECLS

/* What the key of an adjustment names. One is FM_NONE; both are, if the graph lacks it. */
typedef struct
{
  guint vertex;
  guint edge;
} FmGraphPart;

FmGraphPart fm_graph_find_key (const FmGraph *graph, const char *key);
char *fm_graph_write_key (const FmGraph *graph, FmGraphPart part);

/* The @layout of a graph's figure with states hidden, moved and noted. Where some are hidden, its
 * figure is that of a smaller graph. @saved may be NULL. */
FmFigureLayout *fm_graph_adjust (FmFigureLayout *layout, const FmSavedFigure *saved);

G_END_DECLS
