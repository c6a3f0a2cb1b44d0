/* What the letters of the notation stand for. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

#define FM_MAX_KEY_ENTRIES 16

/* "F father,", "M mother": entries to be parted by spaces, which a line may break at. For a large
 * cast the last is "and 9 more". */
GStrv fm_symbol_key_list (const FmPuzzle *puzzle);
/* The same, as one text. */
char *fm_symbol_key_write (const FmPuzzle *puzzle);

G_END_DECLS
