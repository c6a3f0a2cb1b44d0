/* An answer's text, as what it says: crossings, loads, banks and remarks, none of which has met a
 * state yet. Private to this folder. */

#pragma once

#include "fm-crossing.h"
#include "fm-lexicon.h"

G_BEGIN_DECLS

#define FM_NO_DURATION (-1)

typedef enum
{
  FM_SAYS_NOTHING,
  FM_SAYS_CROSSING,
  FM_SAYS_LOAD, /* "picks up the goat": it goes on the next crossing, which may be left unsaid */
  FM_SAYS_DROP, /* "leaves the goat" */
  FM_SAYS_BANKS,
  FM_SAYS_TUPLE,      /* whose columns are still unknown; the counts of its people are its values */
  FM_SAYS_UNCLEAR,    /* it makes the answer unreadable */
  FM_SAYS_RETRACTION, /* "oops" */
  FM_SAYS_RESTART,    /* "let me start again" */
  FM_SAYS_ANOTHER,    /* what follows may go on, or be another answer */
} FmSays;

/* How likely it is that a crossing has been missed or misread. A doubt never changes a verdict: it
 * only withholds one that would blame the writer. */
typedef enum
{
  FM_DOUBT_NONE,
  FM_DOUBT_SLIGHT,   /* it counts if one of the next crossings lacks its boat or its crew */
  FM_DOUBT_TRAILING, /* it counts if the answer stops short */
  FM_DOUBT_GRAVE,    /* it counts if the answer goes wrong later, or stops short */
} FmDoubt;

/* Whether a rower goes along with a crew that names none. */
typedef enum
{
  FM_ROWER_NONE,
  FM_ROWER_IMPLIED,
  FM_ROWER_PERHAPS,
  FM_ROWER_BY_HABIT, /* the writer's other crossings will tell */
} FmRower;

typedef struct
{
  const char *start; /* in the answer's text */
  const char *end;
  guint line;
  guint step;   /* how many numbered lines there have been */
  guint number; /* that the last of them bears */
  guint first_who;
  guint n_who;
  FmSays says : 4;
  guint begins_step : 1;
  guint is_prose : 1; /* its line has more than plain crossings */

  /* Of what is not understood. */
  FmDoubt doubt : 2;
  guint is_terse : 1; /* a line of a few words, as a crew is */

  /* Of a crossing or a load, like the course and the duration. */
  FmRower rower : 2;
  guint has_verb : 1;
  guint has_way : 1;
  guint has_object : 1;
  guint is_outward : 1; /* "across", which is seldom the way home */
  guint is_alone : 1;
  guint is_sided : 1;    /* its way is such as left or right, which the writer may see mirrored */
  guint is_optional : 1; /* it may be no crossing at all */
  guint may_echo : 1;    /* it may tell the crossing before once more */
  guint may_begin : 1;   /* it may be the first of another list */
  guint is_intent : 1;   /* "to row the spy over", which the next sentence may tell again */
  guint is_taking : 1;   /* "takes the goat", with no way: a crossing or a load */
  guint may_be_done : 1; /* a load that the crossing before may have carried */

  /* Of banks, like the state. The end of the course is where they have the boat. */
  guint listed : FM_MAX_PLACES; /* a bit for each place whose list is whole */
  guint is_beside : 1;          /* it follows a crossing on its line */
  guint is_loose : 1;           /* it may hold before the last crossing as well as after */

  const char *cause; /* of the doubt, or of its being unclear; NULL if that is the word */
  const char *word;  /* an unknown one, or NULL */
  FmCrossing course; /* with no crew */
  gint64 duration;   /* of the crossing or of all so far, or FM_NO_DURATION */

  FmState *state;  /* where it is written in the notation; it then has no people */
  FmMemory memory; /* that it gives */
} FmClaim;

/* What the 2 of "lion 2" is, where lions have no numbers. */
typedef enum
{
  FM_SUFFIX_UNSURE,
  FM_SUFFIX_LABEL,
  FM_SUFFIX_COUNT,
} FmSuffix;

typedef struct
{
  FmPuzzle *puzzle;
  const FmQuery *query;
  FmBudget *budget;
  FmLexicon *lexicon;
  char *text;
  gboolean is_binary; /* so it says nothing */

  GArray *claims;
  GArray *people;      /* of FmWho, which the claims share out */
  GPtrArray *states;   /* owns those of the claims */
  GStringChunk *words; /* and their strings */
  FmSuffix suffix;
  gboolean has_content;   /* besides headings and comments */
  gboolean lists_states;  /* and no crossings, so the states are the steps */
  gboolean guesses_order; /* of the actors in its tuples */
} FmAnswer;

/* Ends early where @budget stops. @hints may be NULL. */
FmAnswer *fm_answer_read (const FmQuery *query, const char *bytes, gsize length,
                          const FmHints *hints, FmBudget *budget);
void fm_answer_free (FmAnswer *self);
/* Makes room once the claims have been followed. Their states are then gone. */
void fm_answer_drop_states (FmAnswer *self);

static inline FmClaim *
fm_answer_get (const FmAnswer *self, guint index)
{
  return &g_array_index (self->claims, FmClaim, index);
}

static inline FmWho *
fm_answer_get_who (const FmAnswer *self, const FmClaim *claim, guint index)
{
  return &g_array_index (self->people, FmWho, claim->first_who + index);
}

/* A claim about a stretch of the text, which says nothing yet. */
FmClaim fm_claim_new (guint line, const char *start, const char *end);
/* Passes it over. */
void fm_claim_silence (FmClaim *self, FmDoubt doubt);
/* Adds @claim with its @people, which may be NULL. The result lasts until the next call. */
FmClaim *fm_answer_add (FmAnswer *self, const FmClaim *claim, const GArray *people);
void fm_answer_add_to_last (FmAnswer *self, const FmWho *who);
/* Adds an unclear claim, and returns FALSE. */
gboolean fm_answer_refuse (FmAnswer *self, FmClaim claim, const char *cause);
/* The actors that @claim names. */
FmActorSet fm_answer_get_actors (const FmAnswer *self, const FmClaim *claim);
/* Whether it has more people than a pronoun or a missing subject. */
gboolean fm_answer_names_crew (const FmAnswer *self, const FmClaim *claim);

/* The stages, in their order. */

/* Reads the JSON that stands at @source. */
gboolean fm_answer_read_json (FmAnswer *self, FmClaim source);
/* Reads any other text. */
void fm_answer_read_lines (FmAnswer *self);
/* Turns the tuples into banks or crossings. */
void fm_answer_read_tuples (FmAnswer *self);
/* Settles what only the whole answer can tell: which part of it is the list of moves. */
void fm_answer_outline (FmAnswer *self);
/* And the same for the writer's habits. */
void fm_answer_learn_habits (FmAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAnswer, fm_answer_free)

G_END_DECLS
