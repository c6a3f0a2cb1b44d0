/* The words that an automaton accepts. */

#pragma once

#include "fm-automaton.h"

G_BEGIN_DECLS

#define FM_MAX_WORD_LENGTH 1000
#define FM_MAX_REGEX_LENGTH 10000 /* characters */

typedef struct
{
  guint length;
  char *count;    /* in decimal; never 0 */
  GStrv examples; /* the first in the order of the alphabet */
  gboolean has_more;
} FmWordClass;

/* An array of FmWordClass, for each length up to @max_length that has a word. Fails with
 * FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
GArray *fm_automaton_list_words (const FmAutomaton *self, guint max_length, guint max_examples,
                                 const FmLimits *limits, GError **error);
/* Its examples as one text, such as "ab, ba, …". */
char *fm_word_class_list (const FmWordClass *self);
/* The first of the shortest words that lead to @state. */
char *fm_automaton_find_word (const FmAutomaton *self, guint state);
/* A length that shows the shortest words, and a few classes after them. */
guint fm_automaton_suggest_length (const FmAutomaton *self);

/* With only letters, “|”, “*” and round brackets; “()” is the empty word. NULL if no word is
 * accepted, or past FM_MAX_REGEX_LENGTH. */
char *fm_automaton_write_regex (const FmAutomaton *self);

G_END_DECLS
