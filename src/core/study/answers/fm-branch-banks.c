/* Compares what the writer says of the banks with a state. Only counts are compared. A list of a
 * whole bank must be exact, but for a sole rower whom it leaves out; any other says "at least". */

#include "fm-branch.h"

#include "fm-judge.h"
#include "fm-state-from-mentions.h"

static guint64
get_size (const FmAnswer *answer, const FmWho *who)
{
  if (who->has_suffix && answer->suffix != FM_SUFFIX_LABEL && who->mention.place != FM_ANY_PLACE)
    return who->suffix;
  return who->mention.count >= FM_ALL ? 2 : fm_mention_get_size (&who->mention);
}

/* How many of each actor @banks has at @place. */
static void
count_claimed (const FmAnswer *answer, const FmClaim *banks, guint place, guint64 *counts)
{
  for (guint actor = 0; actor < answer->puzzle->n_actors; actor++)
    counts[actor] = banks->state != NULL ? fm_state_count (banks->state, actor, place) : 0;
  for (guint i = 0; i < banks->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (answer, banks, i);

      if (who->kind == FM_WHO_NAMED
          && (who->mention.place == place || who->mention.place == FM_ANY_PLACE))
        counts[who->mention.actor] += get_size (answer, who);
    }
}

static guint64
count_aboard (const FmPuzzle *puzzle, const FmMove *move, guint actor)
{
  guint64 count = 0;

  for (guint i = 0; i < move->n_seats; i++)
    if (puzzle->members[move->seats[i].member].actor == actor)
      count += move->seats[i].count;
  return count;
}

static gboolean
is_unplaced (const FmAnswer *answer, const FmClaim *banks)
{
  return banks->n_who > 0 && fm_answer_get_who (answer, banks, 0)->mention.place == FM_ANY_PLACE;
}

static gboolean
holds_at (const FmAnswer *answer, const FmClaim *banks, const FmState *state, const FmMove *away,
          guint place)
{
  const gboolean is_whole =
      banks->state != NULL || (banks->listed >> place & 1) != 0 || is_unplaced (answer, banks);
  guint64 claimed[FM_MAX_ACTORS];

  count_claimed (answer, banks, place, claimed);
  for (guint actor = 0; actor < answer->puzzle->n_actors; actor++)
    {
      const guint64 there =
          fm_state_count (state, actor, place)
          - (away != NULL && away->to == place ? count_aboard (answer->puzzle, away, actor) : 0);

      if (claimed[actor] > there
          || (claimed[actor] < there && is_whole && actor != answer->lexicon->sole_rower))
        return FALSE;
    }
  return TRUE;
}

gboolean
fm_banks_hold (const FmAnswer *answer, const FmClaim *banks, const FmState *state,
               const FmMove *away)
{
  const guint boat = banks->state != NULL ? banks->state->boats[0] : banks->course.to;
  guint n_holding = 0;

  for (guint place = 0; place < answer->puzzle->n_places; place++)
    n_holding += holds_at (answer, banks, state, away, place);
  return (boat == FM_ANY_PLACE || boat == state->boats[0])
         && n_holding >= (is_unplaced (answer, banks) ? 1 : answer->puzzle->n_places);
}

gboolean
fm_banks_are_crew (const FmAnswer *answer, const FmClaim *banks, const FmMove *move)
{
  guint64 claimed[FM_MAX_ACTORS];

  count_claimed (answer, banks, 0, claimed);
  for (guint actor = 0; actor < answer->puzzle->n_actors; actor++)
    if (claimed[actor] != count_aboard (answer->puzzle, move, actor)
        && (actor != answer->lexicon->sole_rower || claimed[actor] > 0))
      return FALSE;
  return is_unplaced (answer, banks);
}

/* Without a word on the boat, it has gone to where people have come. */
static FmState *
build_state (const FmAnswer *answer, const FmClaim *banks, const FmState *before, GError **error)
{
  g_autoptr (GArray) mentions = fm_mentions_new ();
  FmState fields = { answer->puzzle, .boats[0] = banks->course.to };
  guint64 counts[FM_MAX_ACTORS];

  for (guint i = 0; i < banks->n_who; i++)
    if (fm_answer_get_who (answer, banks, i)->mention.first > 0)
      {
        g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                     "a list of states cannot tell copies apart; write the crossings");
        return NULL;
      }
  for (guint place = 0; place < answer->puzzle->n_places; place++)
    {
      count_claimed (answer, banks, place, counts);
      for (guint actor = 0; actor < answer->puzzle->n_actors; actor++)
        {
          const FmMention mention = { actor, counts[actor], .place = place,
                                      .trips = FM_TRIPS_UNSAID };

          g_array_append_val (mentions, mention);
          if (fields.boats[0] == FM_ANY_PLACE
              && counts[actor] > fm_state_count (before, actor, place))
            fields.boats[0] = place;
        }
    }
  fields.boats[0] = fields.boats[0] != FM_ANY_PLACE ? fields.boats[0] : before->boats[0];
  fm_mentions_tidy (mentions);
  return fm_state_from_mentions (&fields, mentions, NULL, error);
}

FmMove *
fm_banks_find_move (const FmAnswer *answer, const FmClaim *banks, FmState *state, GError **error)
{
  g_autoptr (FmState) next = banks->state != NULL ? fm_state_ref (banks->state)
                                                  : build_state (answer, banks, state, error);

  if (next == NULL)
    {
      g_prefix_error (error, "this is no state of the puzzle: ");
      return NULL;
    }

  FmMove *move = fm_judge_find_move (state, next);
  if (move == NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "no crossing leads to this state from the one before");
  return move;
}
