/* Reads the individuals of one site in the notation, such as "2W1L" or "H#1-3 W#2(1)". Private to
 * this layer. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

/* What a text may say besides who is there. */
typedef struct
{
  GPtrArray *counters; /* frees those that the mentions borrow; NULL if the text may give none */
  FmMention pilot;     /* whom a ! follows; it has a count of 0 if there is none */
} FmScanned;

/* Appends their mentions, at @place. Unless @any_case, symbols must be spelt as the puzzle spells
 * them. Fails with FM_ERROR_INPUT. */
gboolean fm_scan_symbols (const FmPuzzle *puzzle, const char *text, guint place, gboolean any_case,
                          GArray *mentions, FmScanned *more, GError **error);
/* Blanks out the first *name* in @text. @boat gets the one of that name, and @at where it stood; or
 * NULL, if there is none left. Fails with FM_ERROR_INPUT. */
gboolean fm_scan_cut_boat (const FmPuzzle *puzzle, char *text, guint *boat, char **at,
                           GError **error);

/* These move *@text past what they read, and leave it alone where they return FALSE. */
void fm_scan_skip_spaces (const char **text);
gboolean fm_scan_take (const char **text, char sign);
gboolean fm_scan_take_count (const char **text, guint64 *count);
/* A number that needs no more than so many @decimals, scaled by them. */
gboolean fm_scan_take_decimal (const char **text, guint decimals, gint64 *scaled);
/* "2", "2-5" or "2.1", as they follow a #. */
gboolean fm_scan_take_numbers (const char **text, FmMention *mention);

/* What follows an opening bracket: the trips that @mention has used, its counters, and the closing
 * one. It may move *@text where it fails. */
gboolean fm_scan_take_memory (const FmPuzzle *puzzle, const char **text, FmScanned *more,
                              FmMention *mention);

G_END_DECLS
