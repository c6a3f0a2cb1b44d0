/* What an answer may call the actors and places of one puzzle. Private to this folder. */

#pragma once

#include "fm-answer-token.h"
#include "fm-verify.h"

G_BEGIN_DECLS

#define FM_NO_ACTOR G_MAXUINT

typedef struct
{
  const FmPuzzle *puzzle;
  GArray *names;
  GArray *aliases; /* which yield to English words */
  FmActorSet everyone;
  FmActorSet rowers;
  guint sole_rower;  /* the one individual who can row, or FM_NO_ACTOR */
  guint unrowed;     /* a bit for each boat that needs no rower */
  int up;            /* between floors, 1 if the later places are higher and -1 if lower; else 0 */
  char *time_unit;   /* as a file has it, and its other forms, parted by spaces; or NULL */
  gboolean is_timed; /* so a number may be a time, or whoever takes it */

  /* Where the answer tells partners apart by case: "A1 a1", or "Aa" and "Bb". */
  char partner_letter; /* of the first kind, as a small letter; or 0 */
  gboolean has_lettered_copies;
  guint partners[2]; /* the capital and the small; FM_NO_ACTOR if nothing says which is which */
} FmLexicon;

/* For the answer in @text. @hints may be NULL. */
FmLexicon *fm_lexicon_new (const FmPuzzle *puzzle, const char *text, const FmHints *hints);
void fm_lexicon_free (FmLexicon *self);

/* These fill in @token from what @text begins with, and return its length; or 0. */
gsize fm_lexicon_match_name (const FmLexicon *self, const char *text, gboolean wants_place,
                             FmAnswerToken *token);
gsize fm_lexicon_match_alias (const FmLexicon *self, const char *text, FmAnswerToken *token);

/* Why @word cannot be read, with the nearest name where there is one. */
char *fm_lexicon_explain (const FmLexicon *self, const char *word);

/* fm-partners.c: finds whether and how @text tells partners apart by case. */
void fm_lexicon_find_partners (FmLexicon *self, const char *text);

G_END_DECLS
