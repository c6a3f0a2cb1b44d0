/* One crossing may leave open what the writer's others make plain. */

#include "fm-answer.h"

/* How far apart "C1" and "C2" are looked for in one list. */
#define MAX_DISTANCE 8

/* "C1 C2" has labels, and "M2 C0" counts. */
static FmSuffix
learn_suffix (const FmAnswer *self, const FmClaim *claim)
{
  for (guint i = 0; i < claim->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self, claim, i);

      if (who->has_suffix && who->suffix == 0)
        return FM_SUFFIX_COUNT;
      for (guint j = i - MIN (i, MAX_DISTANCE); j < i && who->has_suffix; j++)
        {
          const FmWho *other = fm_answer_get_who (self, claim, j);

          if (other->has_suffix && other->mention.actor == who->mention.actor
              && other->mention.place == who->mention.place)
            return FM_SUFFIX_LABEL;
        }
    }
  return FM_SUFFIX_UNSURE;
}

/* Who writes "goat" for a crossing means the sole rower too, unless the habit is "man, goat". */
static void
learn_rower (FmAnswer *self)
{
  guint n_named = 0;
  guint n_left_out = 0;
  guint forms = 0; /* a bit for each mixture of verb and way */

  for (guint i = 0; i < self->claims->len; i++)
    {
      const FmClaim *claim = fm_answer_get (self, i);

      if (claim->says != FM_SAYS_CROSSING)
        continue;
      forms |= 1U << (2 * claim->has_verb + claim->has_way);
      n_left_out += claim->rower == FM_ROWER_BY_HABIT;
      n_named += claim->rower == FM_ROWER_NONE && claim->n_who > 1 && !claim->has_object;
    }

  FmRower habit = n_named == 0 ? FM_ROWER_IMPLIED : FM_ROWER_PERHAPS;
  if (forms <= 2 && (n_named >= n_left_out || self->claims->len == 1))
    habit = FM_ROWER_NONE;
  for (guint i = 0; i < self->claims->len; i++)
    if (fm_answer_get (self, i)->rower == FM_ROWER_BY_HABIT)
      fm_answer_get (self, i)->rower = habit;
}

/* Moves those whom @crossing labels. @across has a bit for each label of each actor. */
static gboolean
move_labelled (const FmAnswer *self, const FmClaim *crossing, gboolean is_homeward, guint64 *across,
               FmActorSet *unlabelled)
{
  for (guint i = 0; i < crossing->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self, crossing, i);
      const guint actor = who->mention.actor;

      if (who->kind != FM_WHO_NAMED)
        *unlabelled = self->lexicon->everyone;
      else if (!who->has_suffix || who->suffix >= 64 || who->is_optional)
        fm_actor_set_add (unlabelled, actor);
      else if (!fm_actor_set_has (*unlabelled, actor))
        {
          if ((gboolean) (across[actor] >> who->suffix & 1) != is_homeward)
            return FALSE;
          across[actor] ^= G_GUINT64_CONSTANT (1) << who->suffix;
        }
    }
  return TRUE;
}

/* The puzzle does not tell C1 from C2, but a writer who does may take one from the wrong bank. */
static void
check_labels (FmAnswer *self)
{
  guint64 across[FM_MAX_ACTORS] = { 0 };
  FmActorSet unlabelled = { 0 };
  guint n_crossings = 0;

  for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
    if (fm_state_count (self->query->from, actor, 1 - self->query->from->boats[0]) > 0)
      fm_actor_set_add (&unlabelled, actor);
  for (guint i = 0; i < self->claims->len; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (claim->says == FM_SAYS_LOAD || claim->may_begin
          || (claim->says == FM_SAYS_CROSSING && (claim->is_optional || claim->may_echo)))
        return;
      if (claim->says == FM_SAYS_CROSSING
          && !move_labelled (self, claim, n_crossings++ % 2 == 1, across, &unlabelled))
        {
          claim->says = FM_SAYS_UNCLEAR;
          claim->cause = "by the answer's own numbers, somebody here is not at the boat";
          return;
        }
    }
}

void
fm_answer_learn_habits (FmAnswer *self)
{
  for (guint i = 0; i < self->claims->len && self->suffix == FM_SUFFIX_UNSURE; i++)
    self->suffix = learn_suffix (self, fm_answer_get (self, i));
  learn_rower (self);
  if (self->suffix == FM_SUFFIX_LABEL && self->puzzle->n_places == 2 && self->puzzle->n_boats == 1)
    check_labels (self);
}
