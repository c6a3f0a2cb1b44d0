/* The possible states of a puzzle without a memory: all those with a rower at the boat. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

/* How many there are, or @cap + 1 if there are more than @cap. */
guint64 fm_all_states_count (const FmPuzzle *puzzle, guint32 cap);
/* Adds them all to @space, and appends their numbers to @states. */
gboolean fm_all_states_list (FmSpace *space, FmArray *states);

G_END_DECLS
