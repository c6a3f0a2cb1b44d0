/* What the person who marks tells the reader: a GArray of FmTaughtWord for the whole class, and one
 * of FmChoice for an answer. NULL is an empty one. A change makes a new array, so that a job can
 * keep the old; the strings are interned. */

#pragma once

#include "fm-verify.h"

G_BEGIN_DECLS

/* What a word can be taught to mean: the actors, the parties, the places and the boat. The names
 * are the puzzle's, and end with a NULL. */
GPtrArray *fm_teaching_list_names (const FmPuzzle *puzzle);

/* A NULL @name forgets the word, and a NULL @notation the choice. */
void fm_teaching_set_word (GArray **words, const char *word, const char *name);
void fm_teaching_set_choice (GArray **choices, guint line, const char *notation);
/* NULL if nothing is chosen there. */
const char *fm_teaching_get_choice (const GArray *choices, guint line);

/* It borrows from both. */
FmHints fm_teaching_get_hints (const GArray *words, const GArray *choices);

G_END_DECLS
