/* The one grammar: nouns, articles, verbs, numbers and sentences, apart from any puzzle.
 *
 * A noun may be a phrase, such as "old wife" or "bag of corn", in any letter case. All text is
 * UTF-8, and a char * that is returned is the caller's to free. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "wolves", "bags of corn"; "loads of corn" for "corn". A plural, or a name that does not end in a
 * Latin letter, stays as it is. */
char *fm_english_plural (const char *noun);
/* "wolf" for "wolves". What is no plural stays as it is. */
char *fm_english_singular (const char *noun);
/* Whether it can only be a plural: "beans" and "mice", but not "sheep". */
gboolean fm_english_is_plural (const char *noun);
/* Whether it cannot be counted: "corn", "luggage". */
gboolean fm_english_is_mass (const char *noun);
/* "a" or "an"; "some" for a mass noun or a plural. */
const char *fm_english_article (const char *noun);
/* Whether it is "a" or "an". */
gboolean fm_english_is_article (const char *word);
/* Whether @name is such as "Alice" or "pier 4", or in a script without capitals. */
gboolean fm_english_is_proper (const char *name);
/* Whether @name begins with "the", "my", "Noah’s" or the like, and so takes no article. */
gboolean fm_english_has_determiner (const char *name);
/* "her" or "his" where the noun tells which; otherwise NULL. */
const char *fm_english_possessive (const char *noun);

/* What somebody who answers to a name, such as that of a counter, is said to be or to have. */
typedef enum
{
  FM_WORD_NOUN,      /* has a badge */
  FM_WORD_ADJECTIVE, /* is numb */
  FM_WORD_DEED,      /* has fled */
} FmPartOfSpeech;

FmPartOfSpeech fm_english_classify (const char *name);
/* A @unit as a file labels it, after a number: "minutes" for "min", "1 drop", but "kg". */
char *fm_english_unit (const char *unit, gboolean is_one);

/* What a subject asks of its verb. Whether it is plural converts to one. */
typedef enum
{
  FM_AGREES_AS_ONE = FALSE,
  FM_AGREES_AS_MANY = TRUE, /* "you" too */
  FM_AGREES_AS_I,
} FmAgreement;

/* The present tense of @verb, such as "be" or "chew through". */
char *fm_english_conjugate (const char *verb, FmAgreement agreement);

/* The word for a number up to twelve; NULL above. */
const char *fm_english_number_word (gint64 number);
/* Whether the last word of @phrase is one of @words: small letters, parted by spaces. */
gboolean fm_english_ends_in (const char *phrase, const char *words);
/* Appends @clause with a capital and a full stop, and a space if it follows another sentence. */
void fm_english_append_sentence (GString *text, const char *clause);
char *fm_english_sentence (const char *clause);

/* The ending of a regular noun of the program's own, never of a name from a puzzle. */
static inline const char *
fm_english_s (gint64 number)
{
  return number == 1 ? "" : "s";
}

G_END_DECLS
