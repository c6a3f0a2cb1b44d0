/* Where states stand in a lattice or a cube. It depends on the state and the cast alone. */

#pragma once

#include "fm-graph-style.h"
#include "fm-graph.h"

G_BEGIN_DECLS

/* For the arrangement of @style, which is one of those two. FM_ERROR_INPUT says why it does not
 * apply. */
FmGrid *fm_state_grid_new (const FmGraph *graph, const FmGraphStyle *style, GError **error);

G_END_DECLS
