#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The first @max_length characters of @text, and an ellipsis if it has more. A label lays out all
 * that it is given, even when it shows only a part, so the user's text goes through here first. */
char *fm_shorten (const char *text, glong max_length);

G_END_DECLS
