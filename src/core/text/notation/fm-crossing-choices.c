/* Finds the boat and the pilot that a crossing means. A boat that is not named is one that could
 * take the crew, and a pilot is anyone aboard who rows. Pilots who come to the same thing are one.
 */

#include "fm-crossing.h"

#include "fm-judge.h"
#include "fm-wording.h"

/* Each is tried, so a crowd must say who steers it. */
#define MAX_PILOTS 64

/* How well a boat suits a crossing. */
typedef enum
{
  FIT_ELSEWHERE, /* it lacks the crew, or cannot go that way */
  FIT_REFUSED,   /* it cannot take them */
  FIT_GOOD,
} Fit;

typedef struct
{
  FmState *next;
  gint64 time;
  gboolean is_lawful;
} Outcome;

static GPtrArray *
new_moves (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fm_move_unref);
}

static Fit
judge_fit (const FmCrossing *self, const FmState *state, const FmMove *move)
{
  if (!fm_state_has_crew (state, move))
    return FIT_ELSEWHERE;
  return self->may_overload || fm_judge_boarding (state, move).kind == FM_FAULT_NONE ? FIT_GOOD
                                                                                     : FIT_REFUSED;
}

/* Whether enough of each who is named stand at @place, whichever copies they are. */
static gboolean
may_board_at (const FmCrossing *self, const FmState *state, guint place)
{
  for (guint i = 0; i < self->crew->len; i++)
    {
      const FmMention *mention = fm_mentions_get (self->crew, i);

      if (fm_state_count (state, mention->actor, place) < fm_mention_get_size (mention))
        return FALSE;
    }
  return (self->from == FM_ANY_PLACE || self->from == place) && self->to != place;
}

/* A move for each boat that suits it well; failing those, for the one that suits it best. */
static GPtrArray *
list_boats (const FmCrossing *self, const FmState *state, FmActorSet *picked, GError **error)
{
  const FmActorSet before = *picked;
  g_autoptr (GPtrArray) moves = new_moves ();
  guint boats = 0;
  Fit best = FIT_ELSEWHERE;

  for (guint i = 0; i < state->puzzle->n_boats; i++)
    if (self->boat > 0 ? self->boat == i + 1 : may_board_at (self, state, state->boats[i]))
      boats |= 1U << i;
  for (boats = MAX (boats, 1); boats != 0; boats &= boats - 1)
    {
      FmActorSet own = before;
      g_autoptr (FmMove) move =
          fm_crossing_resolve_crew (self, state, g_bit_nth_lsf (boats, -1), &own, error);

      if (move == NULL)
        return NULL;

      const Fit fit = state->puzzle->n_boats > 1 ? judge_fit (self, state, move) : FIT_GOOD;
      if (fit > best)
        g_ptr_array_set_size (moves, 0);
      best = MAX (best, fit);
      if (fit == FIT_GOOD || moves->len == 0)
        {
          g_ptr_array_add (moves, g_steal_pointer (&move));
          *picked = fm_actor_set_union (*picked, own);
        }
    }
  return g_steal_pointer (&moves);
}

static gboolean
may_be_pilot (const FmNamedPilot *named, const FmPuzzle *puzzle, const FmSeat *seat)
{
  const FmMention mention = fm_mention_for_seat (puzzle, seat);

  if (named->actor == 0)
    return puzzle->actors[mention.actor].rows;
  return named->actor == mention.actor + 1
         && (named->number == 0 || named->number == MAX (mention.first, 1))
         && (named->part == 0 || named->part == mention.part);
}

static void
clear_outcome (gpointer outcome)
{
  fm_state_unref (((Outcome *) outcome)->next);
}

/* Whether states that are equal also give each copy the same number. */
static gboolean
are_numbered_alike (const FmState *a, const FmState *b)
{
  for (guint i = 0; i < a->n_runs; i++)
    if (a->n_runs != b->n_runs || a->runs[i].n_copies != b->runs[i].n_copies
        || fm_spreads_compare (a->puzzle, a->runs[i].group, a->runs[i].spreads, b->runs[i].spreads)
               != 0)
      return FALSE;
  return TRUE;
}

/* Adds that of @move, unless it is among the @outcomes already. */
static gboolean
add_outcome (GArray *outcomes, const FmState *state, const FmMove *move, FmActorSet *picked)
{
  const Outcome outcome = { fm_state_apply (state, move), fm_judge_time (state, move),
                            fm_judge_move (state, move).kind == FM_FAULT_NONE };

  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *other = &g_array_index (outcomes, Outcome, i);

      if (other->time != outcome.time || other->is_lawful != outcome.is_lawful
          || !fm_state_equal (other->next, outcome.next))
        continue;
      if (!are_numbered_alike (other->next, outcome.next))
        fm_actor_set_add (picked, state->puzzle->members[move->pilot.member].group);
      fm_state_unref (outcome.next);
      return FALSE;
    }
  g_array_append_val (outcomes, outcome);
  return TRUE;
}

static gboolean
add_pilots (const FmCrossing *self, const FmState *state, const FmMove *crew, FmActorSet *picked,
            GPtrArray *moves, GError **error)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  FmMove fields = *crew;
  guint n_tried = 0;

  g_array_set_clear_func (outcomes, clear_outcome);
  for (const FmSeat *seat = crew->seats; seat < crew->seats + crew->n_seats; seat++)
    {
      if (!may_be_pilot (&self->pilot, state->puzzle, seat))
        continue;
      if (++n_tried > MAX_PILOTS)
        return FM_REFUSE (error, "too many could be the pilot; put a ! after one");
      fields.pilot = *seat;

      g_autoptr (FmMove) move = fm_move_new_full (state->puzzle, &fields);
      if (add_outcome (outcomes, state, move, picked))
        g_ptr_array_add (moves, g_steal_pointer (&move));
    }
  return n_tried > 0
         || FM_REFUSE (error, "it is unclear which of the crew is meant to be the pilot");
}

GPtrArray *
fm_crossing_list_moves (const FmCrossing *self, const FmState *state, FmActorSet *picked,
                        GError **error)
{
  FmActorSet chosen = picked != NULL ? *picked : (FmActorSet){ 0 };
  g_autoptr (GPtrArray) crews = list_boats (self, state, &chosen, error);
  g_autoptr (GPtrArray) moves = new_moves ();

  if (crews == NULL)
    return NULL;
  for (guint i = 0; i < crews->len; i++)
    {
      FmMove *crew = crews->pdata[i];

      if (crew->pilot.count == 0 || !fm_state_has_crew (state, crew))
        g_ptr_array_add (moves, fm_move_ref (crew));
      else if (!add_pilots (self, state, crew, &chosen, moves, error))
        return NULL;
    }
  if (picked != NULL)
    *picked = chosen;
  return g_steal_pointer (&moves);
}

FmMove *
fm_crossing_resolve (const FmCrossing *self, const FmState *state, FmActorSet *picked,
                     GError **error)
{
  g_autoptr (GPtrArray) moves = fm_crossing_list_moves (self, state, picked, error);

  if (moves == NULL)
    return NULL;
  if (moves->len == 1)
    return fm_move_ref (moves->pdata[0]);

  const FmMove *first = moves->pdata[0];
  const FmMove *last = moves->pdata[moves->len - 1];
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);
  if (first->boat != last->boat)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "it matters which boat goes; name it, as in *%s*",
                 state->puzzle->boats[first->boat].name);
  else
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "it matters who the %s is; put a ! after that one",
                 fm_wording_get_vessel (&wording)->driver);
  return NULL;
}
