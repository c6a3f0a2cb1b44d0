/* What a graph's states are called. In every form, no two states of a graph share a label. */

#pragma once

#include "fm-graph-style.h"
#include "fm-graph.h"
#include "fm-notation.h"

G_BEGIN_DECLS

/* What is written with such labels. Pictures and numbers stand for counts. */
FmNotation fm_labels_get_notation (FmLabels labels);
/* Whether such labels have several parts, and so could have a row for each. */
gboolean fm_labels_can_stack (FmLabels labels, const FmGraph *graph);
/* How to read them, for a legend. NULL for pictures that speak for themselves. */
char *fm_labels_explain (FmLabels labels, const FmPuzzle *puzzle, gboolean is_stacked);

char *fm_graph_label_vertex (const FmGraph *graph, guint vertex, FmLabels labels);
/* Whether the cast is all individuals, and few enough for pictures to be read at a glance. */
gboolean fm_graph_suits_pictures (const FmPuzzle *puzzle);

G_END_DECLS
