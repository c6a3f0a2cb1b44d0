/* Which rules change nothing that is reachable. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

/* Fills @is_redundant, by rule, from a graph of FM_STATES_BLOCKED. Each rule is judged with all the
 * others in force, so of two that say the same, both are redundant. One that is switched off is
 * not. */
gboolean fm_find_redundant_rules (const FmGraph *graph, gboolean *is_redundant,
                                  const FmLimits *limits, GError **error);

/* The same from a search of its own. NULL if that is stopped. */
gboolean *fm_search_redundant_rules (FmQuery *query, const FmLimits *limits);

G_END_DECLS
