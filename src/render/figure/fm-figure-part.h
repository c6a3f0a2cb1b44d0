/* A figure less some of its nodes and edges. The rest keep their order and their texts. */

#pragma once

#include "fm-figure.h"

G_BEGIN_DECLS

/* An edge that is kept needs both its ends, and the edge that it is merged with. */
FmFigure *fm_figure_new_part (FmFigure *whole, const gboolean *is_node_left_out,
                              const gboolean *is_edge_left_out);

G_END_DECLS
