/* An arena for the phrases and lists that a sentence is made of. They live until it is freed. */

#pragma once

#include "fm-english.h"

G_BEGIN_DECLS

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
const char *fm_phrases_plural (FmPhrases *self, const char *noun);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPhrases, fm_phrases_free)

G_END_DECLS
