/* Names for the columns that count an actor at a place, such as lion_west. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* One for each actor at the first place, then at the next, and so on. They have no space and no
 * ASCII sign but "_", are short enough for any database, and differ in more than case from each
 * other and from those in @taken, which ends with NULL. */
GStrv fm_count_names_list (const FmPuzzle *puzzle, const char *const *taken);

G_END_DECLS
