/* The words and signs of an answer, by the part that they play. Private to this folder. */

#pragma once

#include "fm-mention.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef enum
{
  TOKEN_END, /* some stand before a line's first token and after its last */
  TOKEN_ERASED,
  TOKEN_UNKNOWN,

  /* The parts of a noun phrase, which become one TOKEN_WHO. */
  TOKEN_NAME,
  TOKEN_PARTY,
  TOKEN_TAG, /* that several actors share */
  TOKEN_NUMBER,
  TOKEN_COUNT, /* "two" */
  TOKEN_HASH,  /* "#2" */
  TOKEN_ORDINAL,
  TOKEN_TIMES,
  TOKEN_THE,
  TOKEN_HIS,
  TOKEN_OTHER,
  TOKEN_ALL,
  TOKEN_BOTH,
  TOKEN_OF,
  TOKEN_FASTEST,
  TOKEN_SLOWEST,
  TOKEN_PERSON,
  TOKEN_HE,
  TOKEN_HIM,
  TOKEN_IT,
  TOKEN_THEY,
  TOKEN_THAT_ONE,
  TOKEN_SOMEONE,
  TOKEN_ONE_OF_EACH,
  TOKEN_WHO,
  TOKEN_PILOT, /* who is, of a crew that is named apart */
  TOKEN_NOBODY,
  TOKEN_EVERYONE,

  TOKEN_GO,
  TOKEN_RETURN,
  TOKEN_CARRY,
  TOKEN_CARRYING,
  TOKEN_LOAD,
  TOKEN_DROP,
  TOKEN_BE,
  TOKEN_STAY, /* any other verb that moves nobody */
  TOKEN_MUST,
  TOKEN_NOT,

  TOKEN_PLACE, /* index */
  TOKEN_SIDE,  /* index: 0 for left and 1 for right, where there are over two places */
  TOKEN_ARROW, /* index: the same */
  TOKEN_CLIMB, /* index: the same, for up or down */
  TOKEN_ACROSS,
  TOKEN_FORWARD,
  TOKEN_BACK,
  TOKEN_ALONE,
  TOKEN_TO,
  TOKEN_FROM,
  TOKEN_AT,
  TOKEN_WITH,
  TOKEN_WITHOUT,
  TOKEN_FOR,
  TOKEN_THERE,
  TOKEN_SCENERY,
  TOKEN_VESSEL, /* index: from 1, for one of several boats */
  TOKEN_TRIP,
  TOKEN_UNIT,
  TOKEN_DURATION, /* its count, with the decimals of the times; 0 for a sum */
  TOKEN_FILLER,
  TOKEN_REMARK, /* "thanks", "solution" */
  TOKEN_TOTAL,
  TOKEN_REPEAT,

  TOKEN_AND,
  TOKEN_OR,
  TOKEN_THEN,
  TOKEN_BECAUSE,
  TOKEN_AFTER,
  TOKEN_IF,
  TOKEN_WHICH,
  TOKEN_RETRACTION,
  TOKEN_RESTART,
  TOKEN_ANOTHER,

  TOKEN_STOP,
  TOKEN_COMMA,
  TOKEN_COLON,
  TOKEN_EQUALS,
  TOKEN_DASH,
  TOKEN_GAP,  /* of several spaces */
  TOKEN_CELL, /* a tab, or the line between a table's cells */
  TOKEN_BAR,
  TOKEN_SLASH,
  TOKEN_OPEN,
  TOKEN_CLOSE,

  TOKEN_BANK,  /* somebody at a place; with a count of 0, only the place */
  TOKEN_STATE, /* index, among the answer's states */
  TOKEN_VALUE, /* of a tuple */
} FmAnswerTokenKind;

typedef enum
{
  FM_WHO_NAMED,   /* the mention; a plural with no number has a count of FM_SOME or FM_ALL */
  FM_WHO_PARTY,   /* whole copies of the party that the mention has for its actor */
  FM_WHO_EITHER,  /* one of those among */
  FM_WHO_ABOARD,  /* the mention's count of those among, out of the last crew */
  FM_WHO_PRESENT, /* the same, out of those at the boat */

  /* These are replaced by what they stand for. */
  FM_WHO_HE,
  FM_WHO_HIM,
  FM_WHO_IT,
  FM_WHO_THEY,
} FmWhoKind;

#define FM_SOME G_MAXUINT64
#define FM_ALL (G_MAXUINT64 - 1)

/* One noun phrase. */
typedef struct
{
  FmMention mention;
  FmActorSet among;
  guint suffix; /* the 2 of "lion 2", where lions have no numbers */
  FmWhoKind kind : 4;
  guint has_suffix : 1;  /* which may be 0 */
  guint has_count : 1;   /* written out */
  guint is_partner : 1;  /* "his wife" */
  guint is_guess : 1;    /* "the fastest", of all or of those who are there */
  guint is_subject : 1;  /* and not what is taken along */
  guint is_unsaid : 1;   /* the subject of an earlier clause, or a pronoun for it */
  guint is_optional : 1; /* perhaps only mentioned */
  guint is_pilot : 1;
} FmWho;

typedef struct
{
  FmAnswerTokenKind kind;
  guint index;
  const char *start;
  const char *end;
  guint line;
  guint column;          /* of a table */
  guint is_glued : 1;    /* no space stands before it */
  guint is_plural : 1;   /* of a name */
  guint is_symbol : 1;   /* of a name */
  guint is_alias : 1;    /* a place that is not called by its name */
  guint is_passive : 1;  /* of a verb */
  guint begins_item : 1; /* of a list of crews, or a tuple */
  FmMemory memory;       /* that a state gives */
  FmWho who;             /* its mention has a number's value too */
} FmAnswerToken;

static inline gboolean
fm_token_is_among (const FmAnswerToken *self, const FmAnswerTokenKind *kinds, gsize n_kinds)
{
  for (gsize i = 0; i < n_kinds; i++)
    if (self->kind == kinds[i])
      return TRUE;
  return FALSE;
}

#define IS(token, ...)                                                    \
  fm_token_is_among ((token), (const FmAnswerTokenKind[]){ __VA_ARGS__ }, \
                     sizeof ((FmAnswerTokenKind[]){ __VA_ARGS__ }) / sizeof (FmAnswerTokenKind))

/* What only the one in charge of a boat does. */
#define STEERING                                                                         \
  "row rows rowed rowing paddle paddles paddled paddling steer steers steered steering " \
  "pilot pilots piloted piloting pole poles poled poling"

#define TRAVEL_VERBS TOKEN_GO, TOKEN_RETURN, TOKEN_CARRY
#define VERBS TRAVEL_VERBS, TOKEN_LOAD, TOKEN_DROP, TOKEN_BE, TOKEN_STAY
#define WAYS TOKEN_ACROSS, TOKEN_FORWARD, TOKEN_BACK, TOKEN_ARROW, TOKEN_CLIMB
#define PREPOSITIONS TOKEN_TO, TOKEN_FROM, TOKEN_AT, TOKEN_WITH, TOKEN_WITHOUT, TOKEN_FOR
#define SEPARATORS TOKEN_COLON, TOKEN_EQUALS, TOKEN_DASH, TOKEN_GAP, TOKEN_CELL, TOKEN_BAR
#define STATES TOKEN_BANK, TOKEN_STATE, TOKEN_VALUE
#define CUES TOKEN_RETRACTION, TOKEN_RESTART, TOKEN_ANOTHER

/* Whether it is spelt as one of @words, which are in small letters and parted by spaces. */
gboolean fm_token_spells (const FmAnswerToken *self, const char *words);
gboolean fm_token_ends_in (const FmAnswerToken *self, const char *ending);

/* An empty array of FmAnswerToken. Both ends of such an array are padded with TOKEN_END. */
GArray *fm_tokens_new (void);
/* The result lasts until the next call. */
FmAnswerToken *fm_tokens_add (GArray *self, const FmAnswerToken *token);
FmAnswerToken *fm_tokens_first (const GArray *self);
FmAnswerToken *fm_tokens_last (const GArray *self);
/* Removes those that are TOKEN_ERASED. */
void fm_tokens_sweep (GArray *self);

/* fm-vocabulary.c: the English word or phrase that @text begins with. Sets the kind and the count
 * of @token, and returns the length; or 0. */
gsize fm_vocabulary_match (const char *text, FmAnswerToken *token);

G_END_DECLS
