/* What is written in a graph's states and on its lines, and the room that a state's label takes. */

#pragma once

#include "fm-graph-layout.h"
#include "fm-notation.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

static inline FmNotation
fm_labels_get_notation (FmLabels labels)
{
  return labels == FM_LABELS_VECTOR ? FM_NOTATION_VECTOR : FM_NOTATION_COUNTS;
}

char *fm_graph_label_vertex (const FmGraph *graph, guint vertex, FmLabels labels);
/* The move, or only its crew; then its time where that counts, or the rule that blocks it. A
 * frame can afford it, however costly the rules are. */
char *fm_graph_label_edge (const FmGraph *graph, guint edge, gboolean has_whole_move);
/* A state's @text in runs: alternately those who are there and the counts of 0. The first run may
 * be empty. */
GPtrArray *fm_graph_label_split_zeros (const char *text);

FmNodeShape fm_graph_label_choose_shape (const FmGraph *graph, const FmGraphStyle *style,
                                         FmTypesetter *typesetter);
/* Paints the @text of a state in its @box, in the current colour. */
void fm_graph_label_paint (cairo_t *cr, FmTypesetter *typesetter, const FmNodeShape *shape,
                           const char *text, FmBox box);

G_END_DECLS
