/* Each boat behind a cut brings a full load over it. After that, every load needs a boat to come
 * back first, with at least the least crew. */

#include "fm-capacity.h"

#include "fm-cast.h"

struct FmCapacity
{
  const FmPuzzle *puzzle;
  GArray *measures;
  guint boat_goal;               /* of the only boat, or FM_ANY_PLACE */
  guint hopeless[FM_MAX_ACTORS]; /* a bit for each place from which it cannot reach its goal */
  gboolean do_rowers_tire;       /* all of them, and no boat goes without */
};

typedef struct
{
  gint64 crossings; /* below 0 if no number is enough */
  gint64 returns;
} Count;

static const FmMeasure *
get_measure (const FmCapacity *self, guint index)
{
  return &g_array_index (self->measures, FmMeasure, index);
}

static gboolean
can_board (const FmPuzzle *puzzle, guint actor)
{
  const FmActor *one = &puzzle->actors[actor];
  const gint64 rower = fm_cast_get_least (puzzle, fm_cast_get_rowers (puzzle), FM_PROPERTY_WEIGHT);

  for (const FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    {
      const gboolean needs_rower = boat->rowed && !one->rows;

      if (one->values[FM_PROPERTY_WEIGHT] + (needs_rower ? rower : 0) <= boat->max_weight
          && MAX (boat->min_crew, 1 + needs_rower) <= boat->seats)
        return one->max_trips > 0;
    }
  return FALSE;
}

/* The last crossing leaves a rowed boat with one who rows. */
static guint
find_boat_goal (const FmQuery *query)
{
  const FmPuzzle *puzzle = query->puzzle;
  const guint own = query->to != NULL ? query->to->boats[0] : puzzle->boats[0].goal;
  FmActorSet rowers = fm_cast_get_rowers (puzzle);
  guint goals = 0;

  if (puzzle->n_boats > 1)
    return FM_ANY_PLACE;
  if (own != FM_ANY_PLACE || !puzzle->boats[0].rowed)
    return own;
  for (guint actor; fm_actor_set_pop (&rowers, &actor);)
    goals |= fm_query_get_goal (query, actor) == FM_ANY_PLACE
                 ? G_MAXUINT
                 : 1U << fm_query_get_goal (query, actor);
  return __builtin_popcount (goals) == 1 ? (guint) __builtin_ctz (goals) : FM_ANY_PLACE;
}

FmCapacity *
fm_capacity_new (const FmQuery *query)
{
  FmCapacity *self = g_new0 (FmCapacity, 1);
  const FmPuzzle *puzzle = query->puzzle;

  self->puzzle = puzzle;
  self->boat_goal = find_boat_goal (query);
  self->measures = g_array_new (FALSE, FALSE, sizeof (FmMeasure));
  for (guint goal = 0; goal < puzzle->n_places; goal++)
    fm_measures_add (self->measures, query, goal);

  self->do_rowers_tire = TRUE;
  for (guint i = 0; i < puzzle->n_boats; i++)
    self->do_rowers_tire &= puzzle->boats[i].rowed;
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const guint goal = fm_query_get_goal (query, i);

      if (goal != FM_ANY_PLACE)
        self->hopeless[i] =
            ~(can_board (puzzle, i) ? fm_cuts_find (puzzle, goal).reaching : 1U << goal);
      self->do_rowers_tire &= !puzzle->actors[i].rows || puzzle->actors[i].max_trips != FM_NO_LIMIT;
    }
  return self;
}

void
fm_capacity_free (FmCapacity *self)
{
  g_array_unref (self->measures);
  g_free (self);
}

/* Returns whether all are where they may yet reach their goals from. */
static gboolean
weigh (const FmCapacity *self, const FmState *state, FmLoads *loads)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint hopeless = 0;

  memcpy (loads->boats, state->boats, sizeof loads->boats);
  memset (loads->units, 0, self->measures->len * sizeof loads->units[0]);
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
      {
        const guint actor = puzzle->members[puzzle->groups[run->group].first_member + i].actor;

        for (guint place = 0; place < puzzle->n_places; place++)
          {
            const gint64 heads = (gint64) run->n_copies * run->spreads[i].at[place];

            hopeless |= self->hopeless[actor] & (guint) (heads > 0) << place;
            for (guint j = 0; j < self->measures->len; j++)
              loads->units[j][place] += heads * get_measure (self, j)->units[actor];
          }
      }
  return hopeless == 0;
}

void
fm_capacity_weigh (const FmCapacity *self, const FmState *state, FmLoads *loads)
{
  weigh (self, state, loads);
}

static gint64
divide_up (gint64 a, gint64 b)
{
  return (a + b - 1) / b;
}

static Count
count_over_cut (const FmMeasure *measure, gint64 units, gint64 n_boats)
{
  if (units <= 0)
    return (Count){ 0, 0 };
  if (units <= n_boats * measure->most)
    return (Count){ divide_up (units, measure->most), 0 };
  if (measure->most <= measure->least)
    return (Count){ -1, 0 };

  const gint64 returns =
      divide_up (units - n_boats * measure->most, measure->most - measure->least);
  return (Count){ n_boats + 2 * returns, returns };
}

static Count
count_crossings (const FmCapacity *self, const FmMeasure *measure, const gint64 *units,
                 const guint *boats)
{
  const guint *layers = measure->cuts.layers;
  Count total = { 0, 0 };

  for (guint cut = 0; cut < measure->cuts.n_cuts; cut++)
    {
      gint64 behind = 0;
      gint64 n_boats = 0;

      for (guint place = 0; place < self->puzzle->n_places; place++)
        behind += layers[place] > cut ? units[place] : 0;
      for (guint i = 0; i < self->puzzle->n_boats; i++)
        n_boats += layers[boats[i]] > cut;

      const Count count = count_over_cut (measure, behind, n_boats);
      const gboolean ends_behind = n_boats > 0 && count.crossings == 0;
      if (count.crossings < 0)
        return count;
      total.crossings += count.crossings;
      total.crossings +=
          self->boat_goal != FM_ANY_PLACE && (layers[self->boat_goal] > cut) != ends_behind;
      total.returns += count.returns;
    }
  return total;
}

/* How often the rowers can still bring a boat back, and yet reach the measure's goal. */
static gint64
count_spare_returns (const FmMeasure *measure, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;
  double total = 0; /* it could overflow, but is exact wherever it is small enough to matter */

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
      {
        const guint actor = puzzle->members[puzzle->groups[run->group].first_member + i].actor;
        const gint64 trips = puzzle->actors[actor].max_trips - run->spreads[i].trips;

        for (guint place = 0; place < puzzle->n_places && puzzle->actors[actor].rows; place++)
          {
            const gint64 spare =
                measure->units[actor] > 0 ? (trips - measure->cuts.layers[place]) / 2 : trips;

            total += (double) MAX (spare, 0) * run->n_copies * run->spreads[i].at[place];
          }
      }
  return total < 1e15 ? (gint64) total : G_MAXINT64;
}

FmCost
fm_capacity_estimate (const FmCapacity *self, const FmState *state)
{
  FmCost cost = { 0, 0 };
  FmLoads loads;

  if (!weigh (self, state, &loads))
    return FM_COST_NEVER;
  for (guint i = 0; i < self->measures->len; i++)
    {
      const FmMeasure *measure = get_measure (self, i);
      const Count count = count_crossings (self, measure, loads.units[i], loads.boats);

      if (count.crossings < 0
          || (self->do_rowers_tire && count.returns > count_spare_returns (measure, state)))
        return FM_COST_NEVER;
      cost.crossings = MAX (cost.crossings, count.crossings);
    }
  return cost;
}

/* At best a crew fills up on its way to the goal, and takes nobody more on its way back. */
static gint64
carry (const FmMeasure *measure, const FmPartCrew *crew, gboolean is_onward)
{
  FmActorSet aboard = crew->aboard;
  gint64 units = 0;

  for (guint actor; fm_actor_set_pop (&aboard, &actor);)
    units += crew->heads[actor] * measure->units[actor];
  if (!is_onward)
    return units;
  return crew->room > FM_MAX_COUNT ? measure->most
                                   : MIN (measure->most, units + crew->room * measure->largest);
}

FmCost
fm_capacity_estimate_after (const FmCapacity *self, const FmLoads *loads, const FmPartCrew *crew,
                            guint to)
{
  const guint from = loads->boats[crew->boat];
  FmCost cost = { 0, 0 };
  guint boats[FM_MAX_BOATS];

  memcpy (boats, loads->boats, sizeof boats);
  boats[crew->boat] = to;
  for (guint i = 0; i < self->measures->len; i++)
    {
      const FmMeasure *measure = get_measure (self, i);
      const gint64 carried =
          MIN (carry (measure, crew, measure->cuts.layers[to] < measure->cuts.layers[from]),
               loads->units[i][from]);
      gint64 units[FM_MAX_PLACES];

      memcpy (units, loads->units[i], sizeof units);
      units[from] -= carried;
      units[to] += carried;

      const Count count = count_crossings (self, measure, units, boats);
      if (count.crossings < 0)
        return FM_COST_NEVER;
      cost.crossings = MAX (cost.crossings, count.crossings);
    }
  return cost;
}

guint
fm_capacity_get_onward (const FmCapacity *self, guint place)
{
  guint onward = 0;

  for (guint i = 0; i < self->measures->len; i++)
    for (guint to = 0; to < self->puzzle->n_places; to++)
      onward |= (guint) (get_measure (self, i)->cuts.layers[to]
                         < get_measure (self, i)->cuts.layers[place])
                << to;
  return onward;
}
