/* Reads the individuals of one site in the notation, such as "2W1L" or "H#1-3 W#2(1)". Private to
 * this layer. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

/* Appends their mentions, at @place. Unless @any_case, symbols must be spelt as the puzzle spells
 * them. Fails with FM_ERROR_INPUT. */
gboolean fm_scan_symbols (const FmPuzzle *puzzle, const char *text, guint place, gboolean any_case,
                          GArray *mentions, GError **error);

/* These move *@text past what they read, and leave it alone where they return FALSE. */
void fm_scan_skip_spaces (const char **text);
gboolean fm_scan_take (const char **text, char sign);
gboolean fm_scan_take_count (const char **text, guint64 *count);
/* "2", "2-5" or "2.1", as they follow a #. */
gboolean fm_scan_take_numbers (const char **text, FmMention *mention);

G_END_DECLS
