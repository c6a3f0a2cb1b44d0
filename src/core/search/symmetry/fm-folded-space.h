/* A space in which one state stands for all that differ from it by swapping individuals who are
 * alike but for their names. It keeps every transition of that state, so several may end at one
 * number, and there are as many paths from the start as in the puzzle as written. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

/* Whether @query folds, to a small part of many states. With @for_tallies it must also be known how
 * many reachable states each stands for. */
gboolean fm_folded_space_is_worthwhile (FmQuery *query, gboolean for_tallies);
/* Borrows @whole. NULL if its query does not fold. Serves valid steps only,
 * and makes no paths. */
FmSpace *fm_folded_space_new (FmSpace *whole, gboolean for_tallies);

/* The number that stands for a @state of the whole space; FM_NONE on failure. */
guint32 fm_folded_space_fold (FmSpace *space, guint32 state);
/* Counts the states and transitions that all its numbers stand for. Fails where those are too many
 * for 64 bits to be safe. */
gboolean fm_folded_space_tally (FmSpace *space, gint64 *n_states, gint64 *n_transitions);

G_END_DECLS
