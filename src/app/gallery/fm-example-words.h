/* The words by which the gallery finds an example. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* The title, the story and the actors of the example called @name, and its names elsewhere. */
char *fm_example_list_words (const char *name, const FmPuzzle *puzzle);

G_END_DECLS
