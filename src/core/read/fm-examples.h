/* The puzzles that are built into both programs. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Their names, sorted. */
GStrv fm_examples_list (void);
/* An example's text, followed by a NUL; NULL if there is none of that name. */
GBytes *fm_examples_lookup (const char *name);

G_END_DECLS
