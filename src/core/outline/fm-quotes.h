/* Typographic quotes, which word processors put in the place of plain ones. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @text holds a sign that can open them. */
gboolean fm_quotes_has_opening (const char *text);
/* What is between them, if one pair encloses all of @text; else NULL. */
char *fm_quotes_strip (const char *text);

/* @text, in which each of YAML's signs that stands between such quotes is replaced by one character
 * that means nothing to it; NULL if there is none. */
char *fm_quotes_mask (const char *text);
char *fm_quotes_unmask (const char *text);

G_END_DECLS
