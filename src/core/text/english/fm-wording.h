/* What a puzzle's actors, places and boat are called in a sentence. Private to this layer. */

#pragma once

#include "fm-phrases.h"
#include "fm-mention.h"

G_BEGIN_DECLS

/* Every phrase that these calls return lives until the prose is cleared. */
typedef struct
{
  const FmPuzzle *puzzle;
  FmPhrases *phrases;
} FmProse;

/* An actor, a tag or everyone. */
typedef struct
{
  const char *one;
  const char *many;
  guint64 count; /* in the whole puzzle */
  gboolean is_everyone;
} FmNoun;

FmProse fm_prose_begin (const FmPuzzle *puzzle);
void fm_prose_clear (FmProse *self);

#define fm_prose_printf(self, ...) fm_phrases_printf ((self)->phrases, __VA_ARGS__)

FmNoun fm_prose_actor (const FmProse *self, guint actor);
/* @name is the word that selects @actors, or NULL for everyone. */
FmNoun fm_prose_noun (FmProse *self, const char *name, FmActorSet actors);

/* Each gives "the fox" or "Alice" where there is just one, and otherwise: */
const char *fm_prose_the (FmProse *self, FmNoun noun);  /* "the lions" */
const char *fm_prose_some (FmProse *self, FmNoun noun); /* "a lion" */
const char *fm_prose_each (FmProse *self, FmNoun noun); /* "each lion" */

/* "the man and the lions", with fm_prose_the() for @say. */
const char *fm_prose_actors (FmProse *self, FmActorSet actors,
                             const char *(*say) (FmProse *, FmNoun));
/* "a fox", "Alice", "three lions" */
const char *fm_prose_introduce (FmProse *self, FmNoun noun);
/* "the man, 2 lions and wife #2" */
const char *fm_prose_mentions (FmProse *self, const GArray *mentions);

const char *fm_prose_place (FmProse *self, guint place);
/* "on the west bank", "at the mill"; for FM_ABOARD, "in the boat" */
const char *fm_prose_at (FmProse *self, guint place);
/* Whether the places are just the two banks of a river. */
gboolean fm_prose_has_banks (const FmProse *self);

gboolean fm_prose_has_bridge (const FmProse *self);
/* What has to go along on every crossing: "boat", "torch". */
const char *fm_prose_boat (const FmProse *self);
/* What bears the crew: "boat", "bridge". */
const char *fm_prose_vessel (const FmProse *self);
/* "row", "carry the torch", "operate the lift" */
const char *fm_prose_row (FmProse *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmProse, fm_prose_clear)

G_END_DECLS
