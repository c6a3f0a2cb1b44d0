/* What a puzzle's actors, places and boat are called in a sentence. Private to core/text.
 *
 * Sentences decide what to say from the puzzle and from an FmNoun's fields, and never look into a
 * phrase once it is worded. Every phrase lives until its wording is cleared. */

#pragma once

#include "fm-mention.h"
#include "fm-phrases.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct
{
  const FmPuzzle *puzzle;
  FmPhrases *phrases;
  const FmBoat *boat; /* the one that is meant; NULL for any of several */
  gboolean of_crew;   /* the site that an expression is said of can only be a crew */
  gboolean of_pilot;  /* and only its pilot counts */
  gboolean of_all;    /* the site is all the places together */
  const char *there;  /* where it looks instead, as in "on the island"; or NULL */
  gboolean of_object; /* what is worded follows a verb or a preposition: "me" */
} FmWording;

typedef const char *(*FmNounFunc) (const FmWording *self, FmNoun noun);

/* These take any struct that has the phrases. */
#define SAY(self, ...) fm_phrases_printf ((self)->phrases, __VA_ARGS__)
#define VERB(self, verb, agreement) \
  fm_phrases_take ((self)->phrases, fm_english_conjugate ((verb), (agreement)))
/* The same wording, for an object. */
#define OBJECT(wording) ((FmWording[]){ fm_wording_as_object (wording) })

FmWording fm_wording_begin (const FmPuzzle *puzzle);
void fm_wording_clear (FmWording *self);

static inline FmWording
fm_wording_as_object (const FmWording *self)
{
  FmWording object = *self;

  object.of_object = TRUE;
  return object;
}

static inline FmWording
fm_wording_of_boat (const FmWording *self, guint boat)
{
  FmWording wording = *self;

  wording.boat = &self->puzzle->boats[boat];
  return wording;
}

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

/* fm-wording-amounts.c */

/* "14.5 minutes". @unit may be NULL. */
const char *fm_wording_amount (const FmWording *self, FmDecimal amount, const char *unit);
/* That of the file, or "time unit". */
const char *fm_wording_time_unit (const FmWording *self);
/* Of a duration, or a total of them. */
const char *fm_wording_time (const FmWording *self, gint64 time);

/* fm-wording-counters.c */

/* Whether an individual counter is only ever switched on and off, so that nobody need count. */
gboolean fm_wording_is_flag (const FmWording *self, guint counter);
/* "fuel", "“legs” count" */
const char *fm_wording_counter (const FmWording *self, guint counter);
/* The tag that just those who have @counter bear, or NULL. */
const char *fm_wording_find_holders_tag (const FmPuzzle *puzzle, guint counter);
/* The one noun for those who have it; everyone, if there is none. */
FmNoun fm_wording_holders (const FmWording *self, guint counter);
/* What is true of those above 0, in the infinitive: "be numb", "have a badge". */
const char *fm_wording_condition (const FmWording *self, guint counter);
/* The same after a subject: "is numb", "do not have a badge". */
const char *fm_wording_has_condition (const FmWording *self, guint counter, gboolean is_true,
                                      FmAgreement agreement);
/* Those who have the one mark in @marks: "numb trapper", "the rower". */
FmNoun fm_wording_marked (const FmWording *self, FmMarkSet marks);
/* What @mention has of the counters in @memory, as in "is numb"; appended to @list. */
void fm_wording_add_counters (const FmWording *self, const FmMention *mention, FmMemory memory,
                              FmAgreement agreement, GPtrArray *list);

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
/* Whether the places are just the two banks of a river, or the scenery's two sides. */
gboolean fm_wording_has_banks (const FmWording *self);

/* "bank" or "planet" where the places are all of one kind, and otherwise "place". */
const char *fm_wording_place_kind (const FmWording *self);
/* "on the bank ahead", with "ahead" for @which. */
const char *fm_wording_at_kind (const FmWording *self, const char *article, const char *which);
/* "up" or "down" in a building, and otherwise NULL. */
const char *fm_wording_climb (const FmWording *self, guint from, guint to);
/* "crossing", "flight" */
const char *fm_wording_crossing (const FmWording *self);
/* "by day", "on Monday" */
const char *fm_wording_on_turn (const FmWording *self, guint turn);
/* "day", "a “red” turn" */
const char *fm_wording_turn (const FmWording *self, guint turn);

const FmVesselWords *fm_wording_get_vessel (const FmWording *self);
gboolean fm_wording_has_bridge (const FmWording *self);
/* Whether the boat is of a kind that one rows. */
gboolean fm_wording_is_rowed (const FmWording *self);
/* What has to go along on every crossing: "the boat", "the torch". */
const char *fm_wording_boat (const FmWording *self);
/* The same, but "a boat" for any of several. */
const char *fm_wording_some_boat (const FmWording *self);
/* The same without an article. */
const char *fm_wording_bare_boat (const FmWording *self);
/* What bears the crew: "the boat", "the bridge". */
const char *fm_wording_vessel (const FmWording *self);
/* "row", "carry the torch", "operate the lift" */
const char *fm_wording_row (const FmWording *self);
/* "present"; of a crew, "aboard" */
const char *fm_wording_there (const FmWording *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmWording, fm_wording_clear)

G_END_DECLS
