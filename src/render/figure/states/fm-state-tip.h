#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

/* What there is to tell of a state, in plain lines: its @label, who is where, how far it is from
 * the start and the goal, and which rule it breaks. */
char *fm_state_tip_write (const FmGraph *graph, guint vertex, const char *label);
/* Only the last part, on one line. */
char *fm_state_tip_summarise (const FmGraph *graph, guint vertex);

G_END_DECLS
