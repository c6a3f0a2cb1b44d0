/* Writes a user's text so that it stays text. A control character is one of C0, DEL or C1, or one
 * that overrides the direction of what follows it: a terminal would obey each of them. */

#pragma once

#include <glib.h>
#include <stdio.h>

G_BEGIN_DECLS

typedef enum
{
  FM_ESCAPE_TERMINAL,    /* U+FFFD for a control character, but for a line break or a tab */
  FM_ESCAPE_JSON,        /* for text that is JSON: an escape for the same */
  FM_ESCAPE_JSON_STRING, /* in quotes, with every escape that those need */
} FmEscape;

/* A byte that is not UTF-8 becomes U+FFFD. */
void fm_escape_write (FILE *stream, const char *text, FmEscape escape);
/* A cell of CSV, in quotes, that no spreadsheet takes for a formula. */
void fm_escape_write_cell (FILE *stream, const char *text);
gboolean fm_is_control (gunichar c);
/* How wide @text is on a terminal. */
guint fm_count_columns (const char *text);

G_END_DECLS
