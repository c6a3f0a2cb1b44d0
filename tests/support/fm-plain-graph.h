/* Holds a graph against the plain solver. */

#pragma once

#include "fm-graph.h"
#include "fm-plain.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_states;
  guint n_transitions;
} FmPlainTally;

FmPlainTally fm_plain_tally (const FmPlain *plain, FmStates states);
/* Fails the test unless @graph has just the right vertices and edges, with every field right. */
void fm_plain_assert_graph (const FmPlain *plain, const FmGraph *graph);

G_END_DECLS
