/* The words and signs of an expression. Any valid UTF-8 can be cut into them. */

#pragma once

#include "fm-name.h"

G_BEGIN_DECLS

typedef enum
{
  FM_TOKEN_END,
  FM_TOKEN_NUMBER, /* digits, perhaps with a decimal point */
  FM_TOKEN_NAME,   /* that the file declares; or a word such as everyone, boat, pilot or at */
  FM_TOKEN_STRAY,  /* a sign that means nothing here */

  /* Only before a bracket; elsewhere they are names. */
  FM_TOKEN_SUM,
  FM_TOKEN_MAX,
  FM_TOKEN_MIN,
  FM_TOKEN_COUNT,
  FM_TOKEN_PREVIOUS,

  FM_TOKEN_OWN,
  FM_TOKEN_OR,
  FM_TOKEN_AND,
  FM_TOKEN_NOT,
  FM_TOKEN_IN,
  FM_TOKEN_MOD,

  FM_TOKEN_LESS,
  FM_TOKEN_LESS_EQUAL,
  FM_TOKEN_GREATER,
  FM_TOKEN_GREATER_EQUAL,
  FM_TOKEN_EQUAL,
  FM_TOKEN_NOT_EQUAL,
  FM_TOKEN_PLUS,
  FM_TOKEN_MINUS,
  FM_TOKEN_TIMES,
  FM_TOKEN_SLASH,
  FM_TOKEN_OPEN,
  FM_TOKEN_CLOSE,
  FM_TOKEN_COMMA,
} FmTokenKind;

typedef struct
{
  FmTokenKind kind;
  FmSlice slice;
  gboolean is_property; /* the first thing inside sum(), max() or min(); see fm_token_split() */
  gboolean is_place;    /* likewise, inside at(), from() or to() */
} FmToken;

/* The first token at or after byte @offset. */
FmToken fm_token_read (const char *text, gsize offset);
/* An array of every FmToken, of which the last is the end. Only this sets is_property
 * and is_place. */
GArray *fm_token_split (const char *text);
char *fm_token_dup_text (const FmToken *self, const char *text);

G_END_DECLS
