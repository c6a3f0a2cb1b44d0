/* Reads a file that was not asked for by name, but found in a folder or named by a puzzle. */

#pragma once

#include "fm-error.h"

G_BEGIN_DECLS

/* All of it, and then a NUL. It refuses more than @limit bytes unread, and what is no regular file:
 * to read a pipe would wait for ever. A refusal does not name the file. @length may be NULL. */
char *fm_file_read (const char *path, gsize limit, gsize *length, GError **error);

G_END_DECLS
