/* How one variant differs from another, in words. Things are matched by their names, and rules by
 * what they demand, so neither order nor spelling in the file counts. */

#pragma once

#include "fm-variants.h"

G_BEGIN_DECLS

/* What makes @after of @before: "With the dog.", "With 3 seats.". Empty if they pose the same
 * puzzle. Plain text. */
GStrv fm_difference_say (const FmVariants *before, const FmVariants *after);

/* The actor of @puzzle that has this @name, or NULL. */
const FmActor *fm_difference_find_actor (const FmPuzzle *puzzle, const char *name);

G_END_DECLS
