/* What the form knows of common names. They go into the puzzle, whose sentences are English, so
 * none of them is translated. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* NULL unless the format's own guess at the plural would be wrong. */
const char *fm_common_names_get_plural (const char *name);
/* The built-in sprite of another name that suits @name, or NULL. */
const char *fm_common_names_get_picture (const char *name);

G_END_DECLS
