/* A crew is a stack of picks, each taking some of one member of one copy, at ever later positions.
 * The picks form a tree, walked without recursion, since a crew may be a million deep: take as
 * many as fit at the first position, extend for as long as anything fits, then give back one at a
 * time. A crew comes after its extensions, so fuller crews come first.
 *
 * Invariant: among the interchangeable copies of one run, those with someone aboard come first,
 * and no copy's picks come before those of the copy before it. That leaves one crew of each kind.
 *
 * fm-boarding.h says which crews can sail. The bounds here only skip those that surely cannot. */

#include "fm-crews.h"

#include "fm-boarding.h"
#include "fm-cast.h"

#define NO_PICK G_MAXUINT

/* Trying a crew takes no memory, so a state with 2^60 of them would never reach the limit. This
 * charges each try as if it did. */
#define BYTES_PER_TRY 64
/* For what callers make of a crew: its site, its successor and its move. */
#define BYTES_PER_SEAT 256
/* Fewer than this in a pick are given back one at a time. */
#define MIN_TO_SKIP 8

/* Those of one member at the boat, in each copy of one run. */
typedef struct
{
  guint member;
  guint actor;
  guint count;
  FmCrewTotals each;

  guint first_copy;
  guint n_copies;
  guint run_begin; /* the stocks of its run */
  guint run_end;
  gint64 heads_onward; /* in its run and all later ones */
  gboolean rower_onward;
  FmActorSet open; /* those who may board after it */
} Stock;

typedef struct
{
  guint stock;
  guint copy; /* within the run */
} Position;

typedef struct
{
  Position at;
  guint count;
  guint first; /* the first pick of its copy */
  guint twin;  /* the copy before's pick of this stock, if the two copies were alike until here */
  FmCrewTotals crew; /* up to and including this pick */
} Pick;

/* The stack begins with a pick of nobody, so that every real one has a parent. */
static const Pick root = { .at.stock = NO_PICK, .twin = NO_PICK };

static Stock *
get_stock (const FmCrews *self, guint index)
{
  return &fm_array_at (&self->stocks, Stock, index);
}

static Pick *
get_pick (const FmCrews *self, gsize index)
{
  return &fm_array_at (&self->picks, Pick, index);
}

static Pick *
get_top (const FmCrews *self)
{
  return get_pick (self, self->picks.len - 1);
}

void
fm_crews_init (FmCrews *self, const FmPuzzle *puzzle, FmBudget *budget)
{
  *self = (FmCrews){
    .puzzle = puzzle,
    .budget = budget,
    .stocks = FM_ARRAY (Stock, budget),
    .picks = FM_ARRAY (Pick, budget),
    .seat_room = FM_ARRAY (FmSeat, budget),
  };
}

void
fm_crews_clear (FmCrews *self)
{
  fm_array_clear (&self->stocks);
  fm_array_clear (&self->picks);
  fm_array_clear (&self->seat_room);
  fm_budget_give_back (self->budget, self->paid_seats * BYTES_PER_SEAT);
}

static void
add_run (FmCrews *self, const FmRun *run, guint place)
{
  const FmGroup *group = &self->puzzle->groups[run->group];
  const guint begin = self->stocks.len;

  if (!fm_array_reserve (&self->stocks, group->n_members))
    return;
  for (guint i = group->n_members; i-- > 0;)
    {
      const FmActor *actor = fm_cast_get_actor (self->puzzle, group->first_member + i);

      if (run->spreads[i].at[place] > 0 && fm_boarding_has_trips_left (actor, &run->spreads[i]))
        *get_stock (self, self->stocks.len++) = (Stock){
          .member = group->first_member + i,
          .actor = self->puzzle->members[group->first_member + i].actor,
          .count = run->spreads[i].at[place],
          .each = fm_boarding_get_totals (self->puzzle, self->boat, actor - self->puzzle->actors),
          .first_copy = run->first_copy,
          .n_copies = run->n_copies,
          .run_begin = begin,
        };
    }
  for (guint i = begin; i < self->stocks.len; i++)
    get_stock (self, i)->run_end = self->stocks.len;
}

static void
total_onward (FmCrews *self)
{
  gint64 heads = 0;
  gboolean rower = FALSE;
  FmActorSet open = { 0 };

  for (guint end = self->stocks.len; end > 0; end = get_stock (self, end - 1)->run_begin)
    {
      const guint begin = get_stock (self, end - 1)->run_begin;

      for (guint i = begin; i < end; i++)
        {
          heads += (gint64) get_stock (self, i)->count * get_stock (self, i)->n_copies;
          rower |= get_stock (self, i)->each.has_rower;
          if (get_stock (self, i)->n_copies > 1)
            fm_actor_set_add (&open, get_stock (self, i)->actor);
        }
      for (guint i = end; i-- > begin;)
        {
          get_stock (self, i)->open = open;
          fm_actor_set_add (&open, get_stock (self, i)->actor);
          get_stock (self, i)->heads_onward = heads;
          get_stock (self, i)->rower_onward = rower;
        }
    }
}

/* Groups go from last to first unless another order is chosen, but one group's copies from first to
 * last. */
static void
add_runs (FmCrews *self, const FmState *state, guint place)
{
  const guint n_groups = self->puzzle->n_groups;
  guint first_run[FM_MAX_ACTORS + 1];

  first_run[n_groups] = state->n_runs;
  for (guint i = state->n_runs; i-- > 0;)
    first_run[state->runs[i].group] = i;
  for (guint i = 0; i < n_groups; i++)
    {
      const guint group = self->choice.groups != NULL ? self->choice.groups[i] : n_groups - 1 - i;

      for (guint run = first_run[group]; run < first_run[group + 1]; run++)
        add_run (self, &state->runs[run], place);
    }
}

void
fm_crews_begin (FmCrews *self, const FmState *state, guint boat)
{
  self->boat = &self->puzzle->boats[boat];
  self->stocks.len = self->picks.len = 0;
  self->has_begun = FALSE;
  self->least = self->boat->min_crew;
  self->may_go_empty = self->least == 0;
  self->most = self->boat->seats;
  self->wanted = NULL;
  self->aboard = (FmActorSet){ 0 };
  self->is_hopeless = FALSE;
  memset (self->heads, 0, self->puzzle->n_actors * sizeof (gint64));
  self->work_left = self->budget->limits.max_memory / BYTES_PER_TRY;

  add_runs (self, state, state->boats[boat]);
  total_onward (self);
  if (fm_array_reserve (&self->picks, 1))
    *get_pick (self, self->picks.len++) = root;
}

void
fm_crews_begin_exact (FmCrews *self, const FmState *state, guint boat, const gint64 *heads)
{
  gint64 total = 0;

  fm_crews_begin (self, state, boat);
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    total += MAX (heads[i], 0);
  self->wanted = heads;
  self->least = MAX (self->least, total);
  self->most = MIN (self->most, total);
  self->may_go_empty = self->least == 0;
}

static gboolean
is_in_copy (const FmCrews *self, const Pick *pick, const Stock *stock, guint copy)
{
  return pick->at.stock >= stock->run_begin && pick->at.stock < stock->run_end
         && pick->at.copy == copy;
}

/* The position after @at, for a pick that is to follow the top one. */
static Position
step (const FmCrews *self, Position at)
{
  const Stock *stock = get_stock (self, at.stock);

  if (at.stock + 1 < stock->run_end)
    return (Position){ at.stock + 1, at.copy };
  if (at.copy + 1 < stock->n_copies
      && (self->puzzle->distinct || is_in_copy (self, get_top (self), stock, at.copy)))
    return (Position){ stock->run_begin, at.copy + 1 };
  return (Position){ stock->run_end, 0 };
}

/* The pick of the copy before that a pick at @at is compared with; NO_PICK if it is free. */
static guint
find_rival (const FmCrews *self, Position at)
{
  const Pick *parent = get_top (self);

  if (at.copy == 0 || self->puzzle->distinct)
    return NO_PICK;
  if (parent->at.copy != at.copy)
    return parent->first;
  if (parent->twin != NO_PICK && parent->count == get_pick (self, parent->twin)->count)
    return parent->twin + 1;
  return NO_PICK;
}

static guint
count_fitting (const FmCrews *self, const Stock *stock)
{
  const FmBoat *boat = self->boat;
  const Pick *parent = get_top (self);
  const gint64 kept_for_rower = boat->rowed && !parent->crew.has_rower && !stock->each.has_rower;
  gint64 count = MIN ((gint64) stock->count, self->most - parent->crew.heads - kept_for_rower);

  if (self->wanted != NULL)
    count = MIN (count, self->wanted[stock->actor] - self->heads[stock->actor]);
  if (count * stock->each.weight > boat->max_weight - parent->crew.weight && stock->each.weight > 0)
    count = (boat->max_weight - parent->crew.weight) / stock->each.weight;
  return (guint) MAX (count, 0);
}

static void
set_count (FmCrews *self, guint count)
{
  Pick *pick = get_top (self);
  const Pick *parent = pick - 1;
  const Stock *stock = get_stock (self, pick->at.stock);

  self->heads[stock->actor] += (gint64) count - pick->count;
  self->aboard = fm_actor_set_subtract (self->aboard, fm_actor_set_of (stock->actor));
  if (self->heads[stock->actor] > 0)
    fm_actor_set_add (&self->aboard, stock->actor);
  pick->count = count;
  pick->crew = fm_boarding_add (parent->crew, stock->each, count);
}

static gboolean
try_pick (FmCrews *self, Position at)
{
  const Stock *stock = get_stock (self, at.stock);
  const guint rival = find_rival (self, at);
  Pick pick = { .at = at, .first = self->picks.len, .twin = NO_PICK };
  guint count = count_fitting (self, stock);

  if (rival != NO_PICK)
    {
      const Pick *other = get_pick (self, rival);

      if (other->at.copy == at.copy || at.stock < other->at.stock)
        return FALSE;
      if (at.stock == other->at.stock)
        {
          count = MIN (count, other->count);
          pick.twin = rival;
        }
    }
  if (is_in_copy (self, get_top (self), stock, at.copy))
    pick.first = get_top (self)->first;
  if (count == 0 || !fm_array_append (&self->picks, Pick, pick))
    return FALSE;
  set_count (self, count);
  return TRUE;
}

static gboolean
spend (FmCrews *self, gsize work)
{
  if (work > self->work_left)
    return fm_budget_stop (self->budget, FM_STOP_CREWS);
  self->work_left -= work;
  return fm_budget_spend (self->budget, work);
}

/* Pushes the first pick that fits, from @at on. */
static gboolean
seek (FmCrews *self, Position at)
{
  const gint64 heads = get_top (self)->crew.heads;
  const gboolean lacks_rower = self->boat->rowed && !get_top (self)->crew.has_rower;

  for (; heads < self->most && at.stock < self->stocks.len; at = step (self, at))
    {
      const Stock *stock = get_stock (self, at.stock);

      if ((lacks_rower && !stock->rower_onward) || heads + stock->heads_onward < self->least
          || !spend (self, 1))
        return FALSE;
      if (try_pick (self, at))
        return TRUE;
    }
  return FALSE;
}

static gboolean
ask (const FmCrews *self, FmActorSet open, gint64 room)
{
  const FmPartCrew crew = { (guint) (self->boat - self->puzzle->boats),
                            get_top (self)->crew.heads,
                            self->heads,
                            self->aboard,
                            open,
                            room };

  return self->choice.is_hopeful (&crew, self->choice.data);
}

static gboolean
is_hopeful_as_it_is (const FmCrews *self)
{
  return self->choice.is_hopeful == NULL || ask (self, (FmActorSet){ 0 }, 0);
}

/* With any later picks, and up to @n_more in the top one. */
static gboolean
is_hopeful (const FmCrews *self, guint n_more)
{
  if (self->choice.is_hopeful == NULL)
    return TRUE;

  const Pick *top = get_top (self);
  const Stock *stock = get_stock (self, top->at.stock);
  FmActorSet open = stock->open;

  if (n_more > 0)
    fm_actor_set_add (&open, stock->actor);
  return ask (self, open,
              MIN (self->most - top->crew.heads, stock->heads_onward - stock->count + n_more));
}

/* Stops at picks that are hopeless. */
static void
fill_up (FmCrews *self)
{
  do
    self->is_hopeless = get_top (self)->crew.heads < self->most && !is_hopeful (self, 0);
  while (!self->is_hopeless && seek (self, step (self, get_top (self)->at)));
}

/* Takes one off the top pick, and ever longer stretches of counts for as long as all are hopeless.
 */
static void
give_back (FmCrews *self)
{
  guint count = get_top (self)->count - 1;

  for (guint stretch = MIN_TO_SKIP / 2; self->choice.is_hopeful != NULL && count >= MIN_TO_SKIP;
       stretch *= 2)
    {
      stretch = MIN (stretch, count - 1);
      set_count (self, count - stretch + 1);
      if (is_hopeful (self, stretch - 1))
        break;
      count -= stretch;
    }
  set_count (self, count);
}

/* Moves to the next stack of picks, whether or not it can sail. */
static gboolean
advance (FmCrews *self)
{
  self->is_hopeless = FALSE;
  if (!self->has_begun)
    {
      self->has_begun = TRUE;
      if (self->picks.len > 0 && self->least <= self->most && seek (self, (Position){ 0, 0 }))
        fill_up (self);
    }
  else if (self->picks.len > 1 && get_top (self)->count > 1)
    {
      give_back (self);
      fill_up (self);
    }
  else if (self->picks.len > 1)
    {
      const Position at = get_top (self)->at;

      set_count (self, 0);
      self->picks.len--;
      if (seek (self, step (self, at)))
        fill_up (self);
    }
  return self->picks.len > 1 && spend (self, 1);
}

static int
compare_groups (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const FmMember *members = user_data;

  return (int) members[((const FmSeat *) a)->member].group
         - (int) members[((const FmSeat *) b)->member].group;
}

/* Picks run backwards through the groups and the members, but forwards through the copies. */
static void
write_seats (FmCrews *self)
{
  const FmMember *members = self->puzzle->members;
  FmSeat *seats = self->seat_room.data;
  guint n_seats = 0;

  for (guint end = self->picks.len, begin = end; end > 1; end = begin)
    {
      const guint group =
          members[get_stock (self, get_pick (self, end - 1)->at.stock)->member].group;

      while (begin > 1
             && members[get_stock (self, get_pick (self, begin - 1)->at.stock)->member].group
                    == group)
        begin = get_pick (self, begin - 1)->first;
      for (guint first = begin, next = begin; first < end; first = next)
        {
          while (next < end && get_pick (self, next)->first == first)
            next++;
          for (guint i = next; i-- > first;)
            {
              const Pick *pick = get_pick (self, i);
              const Stock *stock = get_stock (self, pick->at.stock);

              seats[n_seats++] =
                  (FmSeat){ stock->member, stock->first_copy + pick->at.copy, pick->count };
            }
        }
    }
  if (self->choice.groups != NULL)
    g_qsort_with_data (seats, (int) n_seats, sizeof (FmSeat), compare_groups,
                       self->puzzle->members);
  self->seats = seats;
  self->n_seats = n_seats;
}

static gboolean
make_room_for_seats (FmCrews *self)
{
  if (self->picks.len <= self->paid_seats)
    return TRUE;
  if (!fm_array_reserve (&self->seat_room, self->picks.len)
      || !fm_budget_take (self->budget, (self->picks.len - self->paid_seats) * BYTES_PER_SEAT))
    return FALSE;
  self->paid_seats = self->picks.len;
  return TRUE;
}

gboolean
fm_crews_next (FmCrews *self)
{
  while (advance (self))
    {
      if (self->is_hopeless || get_top (self)->crew.heads < self->least
          || fm_boarding_judge (self->boat, get_top (self)->crew) != FM_FAULT_NONE
          || !is_hopeful_as_it_is (self))
        continue;
      if (!make_room_for_seats (self) || !spend (self, self->picks.len / 8))
        return FALSE;
      write_seats (self);
      return TRUE;
    }
  if (!self->may_go_empty || self->budget->stop != FM_STOP_NONE || !make_room_for_seats (self))
    return FALSE;
  self->may_go_empty = FALSE;
  write_seats (self);
  return is_hopeful_as_it_is (self);
}
