/* A crossing that shows how an answer to a puzzle is written. It is chosen without asking a rule or
 * a search, so it gives nothing away. */

#pragma once

#include "fm-state.h"

G_BEGIN_DECLS

/* A rower leaves @state, with another actor if there is a seat. NULL if no rower can leave. */
FmMove *fm_sample_choose (const FmState *state);
/* "man, fox", or "lion to the island" where there is a choice of routes. It reads back. */
char *fm_sample_write_names (const FmPuzzle *puzzle, const FmMove *sample);

G_END_DECLS
