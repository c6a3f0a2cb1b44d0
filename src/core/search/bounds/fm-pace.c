/* Forget in which order the crossings over a cut are made, and let each return carry its rower
 * alone. What is left is to choose the onward crews: those behind the cut need a seat each, every
 * further seat stands for a return by whoever has it, and each crew but the first needs a return.
 *
 * A return never gets dearer by passing to a quicker rower. So some best choice has only the q
 * quickest return, the *ferriers*; a crew has the first j of them, and some crew has all q. The
 * others fill the seats that are left, slowest first, in crews of ever more ferriers. A crew with j
 * earns j - 1 returns beyond its own, and a table holds the cheapest way to seat so many of the
 * slowest with such a balance. Crews of ferriers alone make up what is still owed. */

#include "fm-pace.h"

#include "fm-cast.h"
#include "fm-cuts.h"

#define MAX_PEOPLE 256
#define MAX_SEATS 8
#define MAX_BALANCES (MAX_PEOPLE / 2 + 2 * MAX_SEATS + 4)

/* A price is a cost in one number: the time in these, plus the crossings. */
#define PER_TIME 1024
#define MAX_TIME (G_MAXINT64 / PER_TIME / MAX_PEOPLE / 16)
#define TOO_DEAR (G_MAXINT64 / 4)

typedef struct
{
  guint actor;
  gboolean rows;
  gint64 price; /* of a crossing at this pace */
} Person;

struct FmPace
{
  const FmPuzzle *puzzle;
  FmCuts cuts;
  guint seats;
  guint n_ferriers;
  Person people[MAX_PEOPLE]; /* slowest first, so the ferriers are last */
  guint n_people;

  /* By the number of ferriers. */
  gint64 pace[MAX_SEATS + 1];
  gint64 returns[MAX_SEATS + 1];                /* one by each */
  gint64 earnings[MAX_SEATS + 1][MAX_BALANCES]; /* of so many returns, by crews of ferriers alone */

  /* For the cut at hand. */
  gint64 behind[MAX_PEOPLE]; /* their prices, slowest first */
  guint n_rows;
  guint n_balances;
  guint even; /* the column of a balance of 0 */
  gint64 table[(MAX_PEOPLE + MAX_SEATS) * MAX_BALANCES];
};

static gboolean
goes_at_slowest (const FmPuzzle *puzzle, const FmBoat *boat)
{
  const FmExpr *time = boat->trip_time;

  return time->op == FM_OP_MAX && time->value == FM_PROPERTY_TIME
         && fm_actor_set_is_empty (fm_actor_set_subtract (fm_cast_get_present (puzzle), time->set));
}

static gint64
scale_time (const FmPuzzle *puzzle, gint64 time, guint decimals)
{
  return fm_decimal_rescale ((FmDecimal){ MAX (time, 0), decimals }, puzzle->time_decimals);
}

static gint64
get_least_route (const FmPuzzle *puzzle)
{
  gint64 least = FM_MAX_TRIP_TIME;

  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      if (fm_puzzle_has_route (puzzle, from, to))
        least = MIN (least, puzzle->route_times[from][to]);
  return least;
}

gint64
fm_pace_get_least (const FmPuzzle *puzzle)
{
  gint64 least = FM_MAX_TRIP_TIME;

  for (const FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    {
      gint64 time = boat->trip_time->op == FM_OP_NUMBER ? boat->trip_time->value : 0;

      if (boat->rowed && goes_at_slowest (puzzle, boat))
        time = fm_cast_get_least (puzzle, fm_cast_get_rowers (puzzle), FM_PROPERTY_TIME);
      least = MIN (least, scale_time (puzzle, time, boat->trip_time->decimals));
    }
  return least + get_least_route (puzzle);
}

static int
compare_people (gconstpointer a, gconstpointer b)
{
  const Person *one = a;
  const Person *other = b;

  if (one->price != other->price)
    return one->price > other->price ? -1 : 1;
  return one->rows - other->rows;
}

static gboolean
list_people (FmPace *self, const FmQuery *query, guint goal)
{
  const FmPuzzle *puzzle = self->puzzle;
  FmActorSet present = fm_cast_get_present (puzzle);

  for (guint actor; fm_actor_set_pop (&present, &actor);)
    {
      const gint64 time = scale_time (puzzle, puzzle->actors[actor].values[FM_PROPERTY_TIME],
                                      puzzle->boats[0].trip_time->decimals)
                          + get_least_route (puzzle);

      if (time > MAX_TIME || fm_query_get_goal (query, actor) != goal)
        return FALSE;
      for (guint64 i = 0; i < fm_cast_count (puzzle, actor); i++)
        self->people[self->n_people++] =
            (Person){ actor, puzzle->actors[actor].rows, time * PER_TIME + 1 };
    }
  qsort (self->people, self->n_people, sizeof (Person), compare_people);
  return TRUE;
}

/* Those who are quicker than a ferrier, but do not row, are left out of the reckoning. */
static void
choose_ferriers (FmPace *self)
{
  const guint64 n_rowers = fm_cast_count_all (self->puzzle, fm_cast_get_rowers (self->puzzle));

  for (guint i = self->n_people; i-- > 0 && self->n_ferriers < MIN (self->seats, n_rowers);)
    if (self->people[i].rows)
      {
        const guint q = ++self->n_ferriers;

        self->pace[q] = self->people[i].price;
        self->returns[q] = self->returns[q - 1] + self->pace[q];
      }
    else
      memmove (&self->people[i], &self->people[i + 1], (--self->n_people - i) * sizeof (Person));

  for (guint q = 0; q <= self->n_ferriers; q++)
    for (guint owed = 1; owed < MAX_BALANCES; owed++)
      self->earnings[q][owed] =
          q < 2 ? TOO_DEAR
                : MIN (self->earnings[q - 1][owed], self->earnings[q][owed - MIN (owed, q - 1)]
                                                        + self->pace[q] + self->returns[q]);
}

FmPace *
fm_pace_new (const FmQuery *query)
{
  const FmPuzzle *puzzle = query->puzzle;
  const FmBoat *boat = &puzzle->boats[0];

  if (puzzle->n_boats > 1 || !boat->rowed || !goes_at_slowest (puzzle, boat) || boat->seats < 2
      || boat->seats > MAX_SEATS || puzzle->n_members == 0
      || fm_cast_count_all (puzzle, FM_EVERYONE) > MAX_PEOPLE)
    return NULL;

  const guint goal = fm_query_get_goal (query, puzzle->members[0].actor);
  g_autofree FmPace *self = g_new0 (FmPace, 1);
  self->puzzle = puzzle;
  self->seats = (guint) boat->seats;
  if (goal == FM_ANY_PLACE || !list_people (self, query, goal))
    return NULL;
  self->cuts = fm_cuts_find (puzzle, goal);
  choose_ferriers (self);
  return g_steal_pointer (&self);
}

void
fm_pace_free (FmPace *self)
{
  g_free (self);
}

/* Fills in those behind @cut, and for each number of ferriers how many of them are none. */
static void
list_behind (FmPace *self, const FmState *state, guint cut, guint *n_others)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint heads[FM_MAX_ACTORS] = { 0 };
  guint n_behind = 0;

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
      for (guint place = 0; place < puzzle->n_places; place++)
        if (self->cuts.layers[place] > cut)
          heads[puzzle->members[puzzle->groups[run->group].first_member + i].actor] +=
              run->n_copies * run->spreads[i].at[place];

  for (guint i = 0; i < self->n_people; i++)
    {
      if (self->n_people - i <= self->n_ferriers)
        n_others[self->n_people - i] = n_behind;
      if (heads[self->people[i].actor] == 0)
        continue;
      heads[self->people[i].actor]--;
      self->behind[n_behind++] = self->people[i].price;
    }
  n_others[0] = n_behind;
}

static gint64 *
get_row (FmPace *self, guint n_seated)
{
  return &self->table[(gsize) n_seated * self->n_balances];
}

/* Extends the table by any number of crews with @j ferriers. A balance stops at the last column,
 * which is as much as can be needed. */
static void
add_crews (FmPace *self, guint j, guint n_others)
{
  const guint last = self->n_balances - 1;

  for (guint i = 0; i < n_others; i++)
    {
      const gint64 price = self->behind[i] + self->returns[j];
      const gint64 *before = get_row (self, i);
      gint64 *after = get_row (self, i + self->seats - j);

      for (guint balance = self->even - i / self->seats; balance <= last; balance++)
        {
          gint64 *cell = &after[MIN (balance + j - 1, last)];

          *cell = MIN (*cell, before[balance] + price);
        }
    }
}

/* The least price with a last crew of @q ferriers, and a balance of at least @needed. */
static gint64
finish (FmPace *self, guint q, guint n_others, int needed)
{
  gint64 least = TOO_DEAR;

  for (guint i = n_others - MIN (n_others, self->seats - q); i < self->n_rows; i++)
    for (guint balance = 0; balance < self->n_balances; balance++)
      {
        const int owed = needed - ((int) balance - (int) self->even + (int) q - 1);

        least =
            MIN (least, get_row (self, i)[balance] + self->earnings[q][MAX (owed, 0)]
                            + (i < n_others ? self->behind[i] : self->pace[q]) + self->returns[q]);
      }
  return least;
}

static gint64
price_cut (FmPace *self, const FmState *state, guint cut, guint64 *work)
{
  const gboolean has_boat = self->cuts.layers[state->boats[0]] > cut;
  guint n_others[MAX_SEATS + 1] = { 0 };
  gint64 least = TOO_DEAR;
  gint64 unmade = 0; /* a ferrier who is behind has one seat that stands for no return */

  list_behind (self, state, cut, n_others);
  if (n_others[0] == 0)
    return 0;

  self->n_rows = n_others[0] + self->seats;
  self->even = n_others[0] / self->seats + 1;
  self->n_balances = self->even + 2;
  for (guint i = 0; i < self->n_rows * self->n_balances; i++)
    self->table[i] = TOO_DEAR;
  self->table[self->even] = 0;
  *work += self->n_rows * self->n_balances * self->seats / 8;

  for (guint q = 0; q <= self->n_ferriers; q++)
    {
      if (q > 0 && n_others[q] < n_others[q - 1])
        unmade += self->pace[q];
      if (q < self->seats)
        add_crews (self, q, n_others[q]);

      const gint64 price =
          finish (self, q, n_others[q], (int) (n_others[0] - n_others[q]) - has_boat);
      if (price < TOO_DEAR)
        least = MIN (least, price - unmade);
    }
  return least;
}

FmCost
fm_pace_estimate (FmPace *self, const FmState *state, guint64 *work)
{
  FmCost cost = { 0, 0 };

  for (guint cut = 0; cut < self->cuts.n_cuts; cut++)
    {
      const gint64 price = price_cut (self, state, cut, work);

      if (price == TOO_DEAR)
        return FM_COST_NEVER;
      cost = fm_cost_add (cost, (FmCost){ price / PER_TIME, price % PER_TIME });
    }
  return cost;
}
