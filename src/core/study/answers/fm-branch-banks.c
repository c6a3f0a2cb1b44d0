/* Compares what the writer says of the banks with a state. Only counts are compared. A list of a
 * whole bank must be exact, but for a sole rower whom it leaves out; any other says "at least". */

#include "fm-branch.h"

#include "fm-judge.h"
#include "fm-state-from-mentions.h"

#define MAX_LISTING_SIZE (4 * FM_MIB)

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

/* Of several boats, only the notation says which is where. */
static gboolean
holds_of_boats (const FmClaim *banks, const FmState *state)
{
  if (banks->state != NULL)
    return memcmp (banks->state->boats, state->boats, sizeof state->boats) == 0;
  for (guint i = 0; i < state->puzzle->n_boats; i++)
    if (state->boats[i] == banks->course.to)
      return TRUE;
  return banks->course.to == FM_ANY_PLACE;
}

gboolean
fm_banks_hold (const FmAnswer *answer, const FmClaim *banks, const FmState *state,
               const FmMove *away)
{

  guint n_holding = 0;

  for (guint place = 0; place < answer->puzzle->n_places; place++)
    n_holding += holds_at (answer, banks, state, away, place);
  return holds_of_boats (banks, state)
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

/* Of the moves to one state it keeps a lawful one, and of those the quickest. */
static void
keep_best (GPtrArray *moves, const FmState *state, FmMove *move, const FmState *next)
{
  for (guint i = 0; i < moves->len; i++)
    {
      FmMove *other = moves->pdata[i];
      g_autoptr (FmState) reached = fm_state_apply (state, other);

      if (!fm_state_equal (reached, next))
        continue;
      if (fm_judge_move (state, move).kind != FM_FAULT_NONE
          || (fm_judge_move (state, other).kind == FM_FAULT_NONE
              && fm_judge_time (state, other) <= fm_judge_time (state, move)))
        return;
      g_ptr_array_remove_index (moves, i);
      break;
    }
  g_ptr_array_add (moves, fm_move_ref (move));
}

/* The writer may leave out the counters, the time and which boat has moved, so every move is tried.
 */
static gboolean
add_matches (GPtrArray *moves, const FmAnswer *answer, const FmClaim *banks, FmState *state)
{
  g_autoptr (GPtrArray) all =
      fm_judge_list_moves (state, &(FmLimits){ .max_memory = MAX_LISTING_SIZE }, NULL);
  g_autoptr (FmQuery) wanted =
      banks->state != NULL
          ? fm_query_new_between (answer->puzzle, state, banks->state, banks->memory)
          : NULL;

  for (guint i = 0; all != NULL && i < all->len && moves->len <= FM_MAX_BRANCHES
                    && fm_budget_spend (answer->budget, 1000);
       i++)
    {
      g_autoptr (FmState) next = fm_state_apply (state, all->pdata[i]);

      if (wanted != NULL ? fm_query_is_goal (wanted, next)
                         : fm_banks_hold (answer, banks, next, NULL))
        keep_best (moves, state, all->pdata[i], next);
    }
  return all != NULL;
}

static gboolean
add_exact (GPtrArray *moves, const FmAnswer *answer, const FmClaim *banks, FmState *state,
           GError **error)
{
  g_autoptr (FmState) next = banks->state != NULL ? fm_state_ref (banks->state)
                                                  : build_state (answer, banks, state, error);

  if (next == NULL)
    {
      g_prefix_error (error, "this is no state of the puzzle: ");
      return FALSE;
    }

  FmMove *move = fm_judge_find_move (state, next);
  if (move != NULL)
    g_ptr_array_add (moves, move);
  return TRUE;
}

GPtrArray *
fm_banks_list_moves (const FmAnswer *answer, const FmClaim *banks, FmState *state, GError **error)
{
  const FmPuzzle *puzzle = answer->puzzle;
  const gboolean may_omit =
      puzzle->n_counters > 0 || puzzle->deadline != FM_NO_LIMIT || puzzle->n_boats > 1;
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_move_unref);

  if (!(may_omit && add_matches (moves, answer, banks, state))
      && !add_exact (moves, answer, banks, state, error))
    return NULL;
  if (moves->len > 0)
    return g_steal_pointer (&moves);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "no crossing leads to this state from the one before");
  return NULL;
}
