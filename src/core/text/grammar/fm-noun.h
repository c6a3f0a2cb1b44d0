/* A name in all the forms that sentences need. */

#pragma once

#include "fm-phrases.h"

G_BEGIN_DECLS

/* An actor, a tag, a party or everyone. */
typedef struct
{
  const char *one;     /* "wolf", "load of corn" */
  const char *many;    /* "wolves" */
  const char *article; /* of one */
  guint64 count;       /* in the whole puzzle */
  gboolean is_everyone;

  /* Only where the count is 1. */
  const char *only;       /* "the wolf", "Alice", "you", "I", "the corn" */
  gboolean is_name;       /* it takes no "a" and no number: all of those but the wolf */
  FmAgreement agreement;  /* "you are", "the beans are" */
  const char *possessive; /* "your" or "my"; NULL unless it is a pronoun */
} FmNoun;

typedef enum
{
  FM_NOUN_COUNTED = 1 << 0,    /* the file counts them, so “wolves” may be one wolf */
  FM_NOUN_NO_PRONOUN = 1 << 1, /* “I” is a letter or a numeral */
} FmNounFlags;

/* Borrows @name, and @plural unless that is NULL. Its other forms belong to @phrases. */
FmNoun fm_noun_new (FmPhrases *phrases, const char *name, const char *plural, guint64 count,
                    FmNounFlags flags);

G_END_DECLS
