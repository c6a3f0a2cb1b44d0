/* Each state on the way has an allowance: the start's cost, less that of getting there. Crews are
 * made one at a time, and dropped, part-made if possible, where they would overspend it.
 *
 * Invariant: the start's cost is at most the optimum. So finishing from a state on the way costs at
 * least its allowance, which the chart is told at once, and that cuts off every circle. For the
 * same reason the first goal that is reached is optimal. */

#include "fm-descent.h"

#include "fm-cast.h"

/* Only so many of the last states on the way keep their place among their moves. An earlier one
 * starts again, and the chart makes short work of the moves that it had tried. */
#define N_BENCHES 16
/* A rover that has met a dead end starts afresh unless it gets deeper within so much work for each
 * attempt so far, and as much again as getting there took. */
#define PATIENCE_PER_ATTEMPT 50000

/* A rover goes through a state's moves in passes. */
typedef enum
{
  PASS_SHORTLIST, /* only where time counts, since then the bound judges whole crews alone */
  PASS_ONWARD,
  PASS_BACK_ALONE,
  PASS_BACK_IN_PAIRS,
  PASS_BACK,
  PASS_ALL,
} Pass;

typedef struct
{
  guint32 state;
  Pass pass;
  FmCost allowance;
  FmCost least; /* that any move so far could lead to a goal for */
} Frame;

typedef struct
{
  gsize depth; /* of the frame that it serves, from 1; or 0 */
  FmStateBuilder source;
  FmMoves moves;
  guint places[FM_MAX_BOATS];  /* that the pass takes each boat to */
  guint hopeful[FM_MAX_BOATS]; /* of those, for its crew at hand */
  FmActorSet left_out;         /* of the pass */
} Bench;

struct FmDescent
{
  FmChart *chart;
  FmDescentKind kind;
  FmArray frames;
  Bench benches[N_BENCHES];

  /* Of a rover. */
  GRand *rand;
  guint n_attempts;
  gboolean has_retreated; /* in this attempt */
  gsize deepest;
  guint64 begun; /* the chart's work at its start */
  guint64 due;
  guint onward[FM_MAX_ACTORS]; /* the groups, in the order in which they board */
  guint back[FM_MAX_ACTORS];
};

FmDescent *
fm_descent_new (FmChart *chart, FmDescentKind kind)
{
  FmDescent *self = g_new0 (FmDescent, 1);

  self->chart = chart;
  self->kind = kind;
  self->frames = FM_ARRAY (Frame, &chart->budget);
  self->rand = g_rand_new_with_seed (1);
  for (Bench *bench = self->benches; bench < self->benches + N_BENCHES; bench++)
    {
      fm_state_builder_init (&bench->source, chart->query->puzzle);
      fm_moves_init (&bench->moves, chart->query->puzzle, &chart->budget);
    }
  return self;
}

void
fm_descent_free (FmDescent *self)
{
  for (Bench *bench = self->benches; bench < self->benches + N_BENCHES; bench++)
    {
      fm_state_builder_clear (&bench->source);
      fm_moves_clear (&bench->moves);
    }
  g_rand_free (self->rand);
  fm_array_clear (&self->frames);
  g_free (self);
}

static Frame *
get_top (const FmDescent *self)
{
  return &fm_array_at (&self->frames, Frame, self->frames.len - 1);
}

static Bench *
get_bench (FmDescent *self)
{
  return &self->benches[self->frames.len % N_BENCHES];
}

static gboolean
is_hopeful_cb (const FmPartCrew *crew, gpointer user_data)
{
  FmDescent *self = user_data;
  FmChart *chart = self->chart;
  Frame *frame = get_top (self);
  Bench *bench = get_bench (self);
  const gboolean is_in_pass =
      (frame->pass != PASS_BACK_ALONE || crew->size <= 1)
      && (frame->pass != PASS_BACK_IN_PAIRS || crew->size <= 2)
      && fm_actor_set_is_empty (fm_actor_set_intersect (crew->aboard, bench->left_out));
  guint places = is_in_pass ? bench->places[crew->boat] : 0;

  for (guint rest = places; rest != 0; rest &= rest - 1)
    {
      const FmCost total =
          fm_bound_estimate_crew (chart->bound, &chart->loads, crew, __builtin_ctz (rest));

      fm_budget_spend (&chart->budget, 10);
      if (fm_cost_exceeds (total, frame->allowance))
        {
          frame->least = fm_cost_min (frame->least, total);
          places &= ~(1U << __builtin_ctz (rest));
        }
    }
  bench->hopeful[crew->boat] = fm_sieve_sift (chart->sieve, crew, places);
  return fm_chart_lets_pass (chart, bench->hopeful[crew->boat]);
}

/* Of those at the first boat, two boatloads from one end of the order back, and one from the other.
 */
static FmActorSet
make_shortlist (const FmDescent *self, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;
  const gint64 seats = puzzle->boats[0].seats;
  FmActorSet waiting[FM_MAX_ACTORS] = { 0 }; /* by group */
  FmActorSet shortlist = { 0 };

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
      if (run->spreads[i].at[state->boats[0]] > 0)
        fm_actor_set_add (&waiting[run->group],
                          puzzle->members[puzzle->groups[run->group].first_member + i].actor);
  for (guint i = 0; i < puzzle->n_groups && fm_actor_set_count (shortlist) / 2 < seats; i++)
    shortlist = fm_actor_set_union (shortlist, waiting[self->back[i]]);
  for (guint i = puzzle->n_groups; i-- > 0 && fm_actor_set_count (shortlist) / 3 < seats;)
    shortlist = fm_actor_set_union (shortlist, waiting[self->back[i]]);
  return shortlist;
}

static void
begin_pass (FmDescent *self)
{
  const Pass pass = get_top (self)->pass;
  Bench *bench = get_bench (self);
  const FmState *state = &bench->source.state;
  FmCrewChoice choice = { NULL, is_hopeful_cb, self };

  for (guint i = 0; i < state->puzzle->n_boats; i++)
    {
      const guint onward =
          fm_capacity_get_onward (fm_bound_get_capacity (self->chart->bound), state->boats[i]);

      bench->places[i] = state->puzzle->routes[state->boats[i]];
      if (pass != PASS_ALL)
        bench->places[i] &= pass <= PASS_ONWARD ? onward : ~onward;
    }
  if (pass != PASS_ALL)
    choice.groups = pass <= PASS_ONWARD ? self->onward : self->back;
  bench->left_out = pass == PASS_SHORTLIST
                        ? fm_actor_set_subtract (FM_EVERYONE, make_shortlist (self, state))
                        : (FmActorSet){ 0 };
  fm_moves_choose (&bench->moves, choice);
  fm_moves_begin (&bench->moves, state);
  fm_chart_view (self->chart, state);
}

static void
set_bench (FmDescent *self)
{
  Bench *bench = get_bench (self);

  bench->depth = self->frames.len;
  fm_state_table_read (self->chart->table, get_top (self)->state, &bench->source);
  fm_budget_spend (&self->chart->budget, 100 + 8 * bench->source.n_spreads);
  begin_pass (self);
}

/* Returns whether @state is a goal. */
static gboolean
enter (FmDescent *self, guint32 state, FmCost allowance)
{
  const gboolean is_timed = self->chart->query->puzzle->objective == FM_OBJECTIVE_TIME;
  const Pass first_roving = is_timed ? PASS_SHORTLIST : PASS_ONWARD;
  const Pass pass = self->kind == FM_DESCENT_ROVING ? first_roving : PASS_ALL;

  if (!fm_array_append (&self->frames, Frame, (Frame){ state, pass, allowance, FM_COST_NEVER }))
    return FALSE;
  if (self->frames.len > self->deepest)
    {
      const guint64 now = fm_chart_get_work (self->chart);

      self->deepest = self->frames.len;
      self->due = now + (now - self->begun) + (guint64) self->n_attempts * PATIENCE_PER_ATTEMPT;
    }
  fm_chart_raise (self->chart, state, allowance);
  set_bench (self);
  return fm_query_is_goal (self->chart->query, &get_bench (self)->source.state);
}

static void
retreat (FmDescent *self)
{
  const Frame left = *get_top (self);

  fm_chart_raise (self->chart, left.state, left.least);
  self->has_retreated = TRUE;
  if (--self->frames.len > 0)
    {
      Frame *frame = get_top (self);
      const FmCost cost = fm_cost_subtract (frame->allowance, left.allowance);

      frame->least = fm_cost_min (frame->least,
                                  fm_cost_add (cost, fm_chart_get_cost (self->chart, left.state)));
    }
}

static int
compare_burdens (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *burdens = user_data;
  const double one = burdens[*(const guint *) a];
  const double other = burdens[*(const guint *) b];

  return (one > other) - (one < other);
}

/* Every other attempt sends the heaviest onward and the lightest back; the rest go by chance. Where
 * time counts it is always the slowest and the quickest, who also lead onward, since they are
 * wanted over there. */
static void
choose_order (FmDescent *self)
{
  const FmPuzzle *puzzle = self->chart->query->puzzle;
  const gboolean is_timed = puzzle->objective == FM_OBJECTIVE_TIME;
  const guint n_leading = is_timed ? (guint) MIN (puzzle->boats[0].seats, puzzle->n_groups) : 0;
  double burdens[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < puzzle->n_members && (is_timed || self->n_attempts % 2 == 0); i++)
    burdens[puzzle->members[i].group] +=
        (double) fm_cast_get_actor (puzzle, i)
            ->values[is_timed ? FM_PROPERTY_TIME : FM_PROPERTY_WEIGHT];
  for (guint i = 0; i < puzzle->n_groups; i++)
    {
      burdens[i] += g_rand_double (self->rand);
      self->back[i] = i;
    }
  g_qsort_with_data (self->back, (int) puzzle->n_groups, sizeof (guint), compare_burdens, burdens);
  for (guint i = 0; i < puzzle->n_groups; i++)
    self->onward[i] = self->back[i < n_leading ? i : puzzle->n_groups - 1 - (i - n_leading)];
  self->n_attempts++;
}

static gboolean
should_start_afresh (const FmDescent *self)
{
  return self->frames.len == 0
         || fm_cost_exceeds (fm_chart_get_cost (self->chart, FM_CHART_START),
                             fm_array_at (&self->frames, Frame, 0).allowance)
         || (self->kind == FM_DESCENT_ROVING && self->has_retreated
             && fm_chart_get_work (self->chart) > self->due);
}

static gboolean
start_afresh (FmDescent *self)
{
  if (self->kind == FM_DESCENT_ROVING)
    choose_order (self);
  self->frames.len = self->deepest = 0;
  self->has_retreated = FALSE;
  self->begun = fm_chart_get_work (self->chart);
  return enter (self, FM_CHART_START, fm_chart_get_cost (self->chart, FM_CHART_START));
}

gboolean
fm_descent_step (FmDescent *self)
{
  if (should_start_afresh (self))
    return start_afresh (self);

  Frame *frame = get_top (self);
  Bench *bench = get_bench (self);
  const FmMove *move = &bench->moves.move;

  if (bench->depth != self->frames.len)
    set_bench (self);
  if (self->chart->viewed != &bench->source.state)
    fm_chart_view (self->chart, &bench->source.state);

  if (fm_chart_next_move (self->chart, &bench->moves))
    {
      if ((bench->hopeful[move->boat] >> move->to & 1) == 0)
        return FALSE;

      const FmLeg leg = fm_chart_follow (self->chart, &bench->source.state, move, frame->allowance);
      if (leg.state != FM_NONE)
        return enter (self, leg.state, fm_cost_subtract (frame->allowance, leg.cost));
      frame->least = fm_cost_min (frame->least, leg.total);
    }
  else if (frame->pass < PASS_BACK)
    {
      frame->pass++;
      begin_pass (self);
    }
  else if (self->chart->budget.stop == FM_STOP_NONE)
    retreat (self);
  return FALSE;
}

void
fm_descent_abandon (FmDescent *self)
{
  self->frames.len = self->n_attempts = 0;
}

FmPath *
fm_descent_make_path (FmDescent *self, FmBudget *budget)
{
  g_autoptr (FmPath) path = fm_path_new (self->chart->query->from);
  g_auto (FmStateBuilder) next;

  fm_state_builder_init (&next, self->chart->query->puzzle);
  for (gsize i = 1; i < self->frames.len; i++)
    {
      fm_state_table_read (self->chart->table, fm_array_at (&self->frames, Frame, i).state, &next);
      fm_path_append_move_to (path, &next.state);
      if (!fm_path_pay (path, budget))
        return NULL;
    }
  return g_steal_pointer (&path);
}
