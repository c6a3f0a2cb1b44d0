/* Moves are ordered by crew, then destination, boat and pilot. Each boat's crews come in order, so
 * their lists are merged; boats whose crews are the same lead together. */

#include "fm-moves.h"

G_STATIC_ASSERT (FM_MAX_PLACES *FM_MAX_BOATS <= 32);

void
fm_moves_init (FmMoves *self, const FmPuzzle *puzzle, FmBudget *budget)
{
  for (guint i = 0; i < FM_MAX_BOATS; i++)
    fm_crews_init (&self->crews[i], puzzle, budget);
}

void
fm_moves_clear (FmMoves *self)
{
  for (guint i = 0; i < FM_MAX_BOATS; i++)
    fm_crews_clear (&self->crews[i]);
}

void
fm_moves_choose (FmMoves *self, FmCrewChoice choice)
{
  for (guint i = 0; i < FM_MAX_BOATS; i++)
    self->crews[i].choice = choice;
}

static void
begin (FmMoves *self, const FmState *state, guint boats)
{
  self->state = state;
  self->going = self->leading = boats;
  self->ways = 0;
  self->pilot = NULL;
}

void
fm_moves_begin (FmMoves *self, const FmState *state)
{
  guint boats = 0;

  for (guint i = 0; i < state->puzzle->n_boats; i++)
    if (state->puzzle->routes[state->boats[i]] != 0)
      {
        fm_crews_begin (&self->crews[i], state, i);
        boats |= 1U << i;
      }
  begin (self, state, boats);
}

void
fm_moves_begin_exact (FmMoves *self, const FmState *state, guint boat, const gint64 *heads)
{
  fm_crews_begin_exact (&self->crews[boat], state, boat, heads);
  begin (self, state, 1U << boat);
}

/* Crews are compared by groups from the last, copies from the first, and members from the last. */
static gboolean
weighs_more (const FmMember *members, const FmSeat *a, const FmSeat *b)
{
  if (members[a->member].group == members[b->member].group && a->copy != b->copy)
    return a->copy < b->copy;
  return a->member > b->member;
}

/* Of the seats in which @crew has more than @other, the one that weighs most; NULL if none. */
static const FmSeat *
find_surplus (const FmCrews *crew, const FmCrews *other)
{
  const FmMove rival = { .seats = other->seats, .n_seats = other->n_seats };
  const FmSeat *found = NULL;

  for (const FmSeat *seat = crew->seats; seat < crew->seats + crew->n_seats; seat++)
    if ((found == NULL || weighs_more (crew->puzzle->members, seat, found))
        && seat->count > fm_move_count (&rival, seat->member, seat->copy))
      found = seat;
  return found;
}

static int
compare_crews (const FmCrews *a, const FmCrews *b)
{
  const FmSeat *in_a = find_surplus (a, b);
  const FmSeat *in_b = find_surplus (b, a);

  if (in_a == NULL || in_b == NULL)
    return (in_b != NULL) - (in_a != NULL);
  return weighs_more (a->puzzle->members, in_a, in_b) ? -1 : 1;
}

static gboolean
take_next_crew (FmMoves *self)
{
  const FmState *state = self->state;

  for (; self->leading != 0; self->leading &= self->leading - 1)
    if (!fm_crews_next (&self->crews[__builtin_ctz (self->leading)]))
      self->going &= ~(1U << __builtin_ctz (self->leading));

  for (guint rest = self->going; rest != 0; rest &= rest - 1)
    {
      const guint boat = __builtin_ctz (rest);
      const int order =
          self->leading == 0
              ? -1
              : compare_crews (&self->crews[boat], &self->crews[__builtin_ctz (self->leading)]);

      if (order < 0)
        self->leading = self->ways = 0;
      if (order > 0)
        continue;
      self->leading |= 1U << boat;
      for (guint routes = state->puzzle->routes[state->boats[boat]]; routes != 0;
           routes &= routes - 1)
        self->ways |= 1U << (__builtin_ctz (routes) * FM_MAX_BOATS + boat);
    }
  return self->going != 0 && self->crews[0].budget->stop == FM_STOP_NONE;
}

/* Whether the copy before @seat's stands alike and has the same members aboard. */
static gboolean
follows_twin (const FmMoves *self, const FmSeat *seat)
{
  const FmPuzzle *puzzle = self->state->puzzle;
  const FmGroup *group = &puzzle->groups[puzzle->members[seat->member].group];

  if (puzzle->distinct || seat->copy == 0
      || fm_state_get_spread (self->state, seat->member, seat->copy)
             != fm_state_get_spread (self->state, seat->member, seat->copy - 1))
    return FALSE;
  for (guint i = group->first_member; i < group->first_member + group->n_members; i++)
    if (fm_move_count (&self->move, i, seat->copy)
        != fm_move_count (&self->move, i, seat->copy - 1))
      return FALSE;
  return TRUE;
}

static gboolean
take_next_pilot (FmMoves *self)
{
  do
    self->pilot = fm_move_find_rower (&self->move, self->state->puzzle, self->pilot);
  while (self->pilot != NULL && fm_budget_spend (self->crews[0].budget, self->move.n_seats)
         && follows_twin (self, self->pilot));

  if (self->pilot != NULL)
    self->move.pilot = (FmSeat){ self->pilot->member, self->pilot->copy, 1 };
  return self->pilot != NULL;
}

gboolean
fm_moves_next (FmMoves *self)
{
  self->is_new_crew = FALSE;
  if (self->pilot != NULL && take_next_pilot (self))
    return self->crews[0].budget->stop == FM_STOP_NONE;
  for (; self->ways == 0; self->is_new_crew = TRUE)
    if (!take_next_crew (self))
      return FALSE;

  const guint way = __builtin_ctz (self->ways);
  const guint boat = way % FM_MAX_BOATS;
  self->ways &= self->ways - 1;
  self->move = (FmMove){ boat, self->state->boats[boat], way / FM_MAX_BOATS,
                         self->crews[boat].n_seats, .seats = self->crews[boat].seats };
  if (fm_move_needs_pilot (self->state->puzzle, boat))
    take_next_pilot (self);
  return TRUE;
}
