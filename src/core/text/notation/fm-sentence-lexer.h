/* Cuts a sentence about a crossing into the puzzle's names and the few other words that matter.
 * Private to this layer. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

#define FM_VERBS                                                                                \
  "cross crosses crossed go goes went come comes came return returns returned take takes took " \
  "bring brings brought carry carries carried ferry ferries ferried row rows rowed sail sails " \
  "sailed walk walks walked travel travels move moves moved send sends head heads paddle paddles"

typedef enum
{
  FM_WORD_END,
  FM_WORD_ACTOR,   /* index */
  FM_WORD_ACTORS,  /* index: its plural, where that differs */
  FM_WORD_PARTY,   /* index */
  FM_WORD_PLACE,   /* index */
  FM_WORD_SIDE,    /* index: 0 for "left" and 1 for "right", where there are over two places */
  FM_WORD_PRONOUN, /* "he", "she" */
  FM_WORD_NUMBER,  /* "2": a count or a copy's number, in numbers.count and its other fields */
  FM_WORD_COUNT,   /* "two", "both": numbers.count */
  FM_WORD_HASH,    /* "#2" */
  FM_WORD_TIMES,   /* the x of "lion x 2" */
  FM_WORD_LEFT,
  FM_WORD_RIGHT,
  FM_WORD_FROM,
  FM_WORD_TO,
  FM_WORD_OF,
  FM_WORD_UNIT,   /* "minutes" */
  FM_WORD_FILLER, /* a comma, or a word such as "crosses" that changes nothing */
  FM_WORD_SKIP,   /* "the": not even a break between its neighbours, so never listed */
} FmWordKind;

typedef struct
{
  FmWordKind kind;
  guint index;
  FmMention numbers;
  gboolean is_alias; /* a place that is not called by its name, as in "the far side" */

  /* What a filler can tell of how many crossings there are, and which way they go. */
  gboolean is_sign;
  gboolean is_verb;
  gboolean means_then;
  gboolean means_return;
} FmWord;

/* An array of FmWord, with an FM_WORD_END before its first and after its last. Fails with
 * FM_ERROR_INPUT at a word that it does not know. */
GArray *fm_sentence_lex (const FmPuzzle *puzzle, const char *text, GError **error);

G_END_DECLS
