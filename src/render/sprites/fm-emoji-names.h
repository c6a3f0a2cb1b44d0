/* Emoji by their English names, from the list of GTK's emoji chooser, which the build copies. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The emoji that @noun stands for, or NULL. @noun is in small letters. For any thread. */
const char *fm_emoji_names_find (const char *noun);

G_END_DECLS
