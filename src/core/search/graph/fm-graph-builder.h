/* Copies part of a space into a graph. Both calls return NULL once the budget has stopped. */

#pragma once

#include "fm-graph.h"
#include "fm-shortest-paths.h"

G_BEGIN_DECLS

/* @search has marked its optimal states and, for any but those, gone everywhere. */
FmGraph *fm_graph_build (const FmShortestPaths *search, FmStates states, guint max_states);
FmGraph *fm_graph_build_around (FmSpace *space, const FmPath *path, guint max_states);

G_END_DECLS
