/* What a puzzle's actors, places and boat are called in a sentence. Private to core/text.
 *
 * Sentences decide what to say from the puzzle and from an FmNoun's fields, and never look into a
 * phrase once it is worded. Every phrase lives until its wording is cleared. */

#pragma once

#include "fm-mention.h"
#include "fm-phrases.h"

G_BEGIN_DECLS

typedef struct
{
  const FmPuzzle *puzzle;
  FmPhrases *phrases;
  gboolean of_crew;   /* the site that an expression is said of can only be a crew */
  gboolean of_object; /* what is worded follows a verb or a preposition: "me" */
} FmWording;

typedef const char *(*FmNounFunc) (const FmWording *self, FmNoun noun);

/* These take any struct that has the phrases. */
#define SAY(self, ...) fm_phrases_printf ((self)->phrases, __VA_ARGS__)
#define VERB(self, verb, agreement) \
  fm_phrases_take ((self)->phrases, fm_english_conjugate ((verb), (agreement)))
/* The same wording, for an object. */
#define OBJECT(wording) \
  (&(FmWording){ (wording)->puzzle, (wording)->phrases, (wording)->of_crew, TRUE })

FmWording fm_wording_begin (const FmPuzzle *puzzle);
void fm_wording_clear (FmWording *self);

/* fm-wording-actors.c */

FmNoun fm_wording_actor (const FmWording *self, guint actor);
/* @name is the word that selects @actors, or NULL for everyone. */
FmNoun fm_wording_noun (const FmWording *self, const char *name, FmActorSet actors);
/* The noun for a tag or a party, of which there are @count. */
FmNoun fm_wording_kind (const FmWording *self, const char *name, guint64 count);

/* Each gives "the fox" or "Alice" where there is just one, and otherwise: */
const char *fm_wording_the (const FmWording *self, FmNoun noun);  /* "the lions" */
const char *fm_wording_some (const FmWording *self, FmNoun noun); /* "a lion" */
const char *fm_wording_each (const FmWording *self, FmNoun noun); /* "each lion" */
/* "a fox", "Alice", "three lions" */
const char *fm_wording_introduce (const FmWording *self, FmNoun noun);
/* "1 fox", "3 lions" */
const char *fm_wording_count (const FmWording *self, FmNoun noun, guint64 count);

/* "the man and the lions", with fm_wording_the() for @say. */
const char *fm_wording_actors (const FmWording *self, FmActorSet actors, FmNounFunc say);
FmAgreement fm_wording_actors_agree (const FmWording *self, FmActorSet actors);
/* "the man, a goat, 2 lions and wife #2". Where every actor comes in numbers, one of them is a
 * figure too, as in "1 goat and 2 lions", unless it is @in_story. */
const char *fm_wording_mentions (const FmWording *self, const GArray *mentions, gboolean in_story);
FmAgreement fm_wording_mentions_agree (const FmWording *self, const GArray *mentions);

/* fm-wording-places.c */

const char *fm_wording_place (const FmWording *self, guint place);
/* Whether one goes there with no "to". */
gboolean fm_wording_is_home (const FmWording *self, guint place);
/* "to the mill", "home" */
const char *fm_wording_to (const FmWording *self, guint place);
/* "on the west bank", "at the mill"; for FM_ABOARD, "in the boat" */
const char *fm_wording_at (const FmWording *self, guint place);
/* "on both banks", "on every floor", "at every place" */
const char *fm_wording_at_every_place (const FmWording *self);
/* Whether the places are just the two banks of a river. */
gboolean fm_wording_has_banks (const FmWording *self);

gboolean fm_wording_has_bridge (const FmWording *self);
/* Whether the boat is of a kind that one rows. */
gboolean fm_wording_is_rowed (const FmWording *self);
/* What has to go along on every crossing: "the boat", "the torch". */
const char *fm_wording_boat (const FmWording *self);
/* The same without "the". */
const char *fm_wording_bare_boat (const FmWording *self);
/* What bears the crew: "the boat", "the bridge". */
const char *fm_wording_vessel (const FmWording *self);
/* "row", "carry the torch", "operate the lift" */
const char *fm_wording_row (const FmWording *self);
/* "present"; of a crew, "aboard" */
const char *fm_wording_there (const FmWording *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmWording, fm_wording_clear)

G_END_DECLS
