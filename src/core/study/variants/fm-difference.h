/* How one variant differs from another, in words. Things are matched by their names, so their
 * order in the file does not count. */

#pragma once

#include "fm-variants.h"

G_BEGIN_DECLS

/* What makes @after of @before: "With the dog.", "With 3 seats.". Empty if they pose the same
 * puzzle. Plain text. */
GStrv fm_difference_say (const FmVariants *before, const FmVariants *after);

/* The actor of @puzzle that has this @name, or NULL. */
const FmActor *fm_difference_find_actor (const FmPuzzle *puzzle, const char *name);
/* In all copies of its party. */
guint64 fm_difference_count (const FmPuzzle *puzzle, const FmActor *actor);

G_END_DECLS
