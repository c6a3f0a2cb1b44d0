/* Names, keys and words as people type them. All text here is valid UTF-8. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A stretch of a string, in bytes. @end is one past the last. */
typedef struct
{
  gsize start;
  gsize end;
} FmSlice;

/* @text without the space at either end. */
FmSlice fm_name_trim (const char *text);
/* As g_utf8_normalize(), but quick on any input: text of over a kilobyte is only copied. */
char *fm_name_normalize (const char *text, GNormalizeMode mode);

/* The spelling in which names are compared: no letter case, no space at either end, nothing
 * invisible, plain quotes and apostrophes, and one "-" for each run of spaces, dashes and "_". The
 * format's own keys and words are already folded. */
char *fm_name_fold (const char *name);
gboolean fm_name_equal (const char *a, const char *b);
/* The index of @name among the NULL-terminated @names, or -1. */
int fm_name_find (const char *name, const char *const *names);

/* Why @name cannot name an actor, tag, party, parameter, place or property; NULL if it can. */
char *fm_name_check (const char *name);
/* As an expression spells it, "old_man" for "old man"; NULL if it has signs that none can spell. */
char *fm_name_to_word (const char *name);
/* For "own wife", a pointer to "wife"; NULL if @term does not begin with the word "own". */
const char *fm_name_skip_own (const char *term);

/* The items of "wolf, goat", without the space around them and without empty ones. */
GStrv fm_name_split (const char *list);
/* The same, as an array of FmSlice. */
GArray *fm_name_slice (const char *list);

/* The one of the NULL-terminated @names that @word is most likely a slip for; NULL if none is. */
const char *fm_name_nearest (const char *word, const char *const *names);

G_END_DECLS
