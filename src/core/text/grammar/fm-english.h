/* The grammar that sentences need, apart from any puzzle. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Owns the phrases and lists that a sentence is made of, until it is freed. */
typedef struct FmPhrases FmPhrases;

FmPhrases *fm_phrases_new (void);
void fm_phrases_free (FmPhrases *self);

const char *fm_phrases_take (FmPhrases *self, char *phrase);
#define fm_phrases_printf(self, ...) fm_phrases_take ((self), g_strdup_printf (__VA_ARGS__))

GPtrArray *fm_phrases_new_list (FmPhrases *self);
void fm_phrases_add (GPtrArray *list, const char *phrase);
/* "a, b and c", with "and" as the @conjunction. */
const char *fm_phrases_join (FmPhrases *self, const GPtrArray *list, const char *conjunction);

/* "three", but "25" */
const char *fm_phrases_number (FmPhrases *self, gint64 number);
/* "an adult" */
const char *fm_phrases_indefinite (FmPhrases *self, const char *noun);
/* For the nouns that a puzzle's file cannot give a plural for. */
const char *fm_phrases_plural (FmPhrases *self, const char *noun);

/* The word for a number up to twelve; NULL above. */
const char *fm_english_number_word (gint64 number);
/* Whether the last word of @phrase is one of @words, which are separated by spaces. */
gboolean fm_english_ends_in (const char *phrase, const char *words);
/* Appends @clause with a capital and a full stop, and a space if it follows another sentence. */
void fm_english_append_sentence (GString *text, const char *clause);
char *fm_english_sentence (const char *clause);

static inline const char *
fm_english_s (gint64 number)
{
  return number == 1 ? "" : "s";
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPhrases, fm_phrases_free)

G_END_DECLS
