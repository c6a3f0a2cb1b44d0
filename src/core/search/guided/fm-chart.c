#include "fm-chart.h"

#include "fm-space.h"

#define WORK_PER_MOVE 100000

static guint32
add_last (FmChart *self, FmCost cost)
{
  if (!fm_array_reserve (&self->costs, 1) || fm_state_table_add_last (self->table) == FM_NONE)
    return FM_NONE;
  fm_array_at (&self->costs, FmCost, self->costs.len) = cost;
  return self->costs.len++;
}

FmChart *
fm_chart_new (FmQuery *query, const FmLimits *limits, gsize max_memory)
{
  FmChart *self = g_new0 (FmChart, 1);
  g_autoptr (FmState) start = fm_state_to_canonical (query->from);

  self->query = fm_query_ref (query);
  fm_budget_init (&self->budget, limits);
  self->budget.room = max_memory;
  self->bound = fm_bound_new (query, max_memory / 4);
  self->table = fm_state_table_new (query->puzzle, &self->budget);
  self->costs = FM_ARRAY (FmCost, &self->budget);
  self->sieve = fm_sieve_new (query->puzzle, &self->budget);
  self->work_per_state = fm_space_measure_rules (query->puzzle);
  fm_judge_init (&self->judge, query->puzzle);

  fm_state_table_look_up (self->table, start);
  add_last (self, fm_bound_estimate (self->bound, start));
  return self;
}

void
fm_chart_free (FmChart *self)
{
  fm_judge_clear (&self->judge);
  fm_sieve_free (self->sieve);
  fm_array_clear (&self->costs);
  fm_state_table_free (self->table);
  fm_bound_free (self->bound);
  fm_query_unref (self->query);
  g_free (self);
}

guint64
fm_chart_get_work (const FmChart *self)
{
  return self->budget.work + fm_bound_get_work (self->bound);
}

FmCost
fm_chart_get_cost (const FmChart *self, guint32 state)
{
  return fm_array_at (&self->costs, FmCost, state);
}

void
fm_chart_raise (FmChart *self, guint32 state, FmCost cost)
{
  fm_array_at (&self->costs, FmCost, state) = fm_cost_max (fm_chart_get_cost (self, state), cost);
}

void
fm_chart_view (FmChart *self, const FmState *state)
{
  self->viewed = state;
  fm_sieve_begin (self->sieve, state);
  fm_capacity_weigh (fm_bound_get_capacity (self->bound), state, &self->loads);
  fm_budget_spend (&self->budget, 20 + 4 * fm_state_count_spreads (state));
}

gboolean
fm_chart_next_move (FmChart *self, FmMoves *moves)
{
  self->due = self->budget.work + WORK_PER_MOVE;
  return fm_moves_next (moves);
}

gboolean
fm_chart_lets_pass (const FmChart *self, guint places)
{
  return places != 0 || self->budget.work > self->due;
}

/* Makes the judge's next state, unless the crossing itself is at fault. */
static gboolean
cross (FmChart *self, const FmState *state, const FmMove *move)
{
  const guint n_rules = state->puzzle->n_rules;

  fm_budget_spend (&self->budget,
                   30 + 2 * fm_state_count_spreads (state) + self->work_per_state / 2);
  fm_judge_fill_crew (&self->judge.crew, state, move);
  return fm_site_find_broken (&self->judge.crew, n_rules) == n_rules
         && fm_judge_land (&self->judge, state, move).kind == FM_FAULT_NONE;
}

/* The number of the judge's next state; FM_NONE if it is not safe. */
static guint32
number_next (FmChart *self)
{
  const FmState *next = &self->judge.next.state;

  fm_state_builder_sort (&self->judge.next);
  fm_budget_spend (&self->budget, 50 + 3 * fm_state_count_spreads (next) + self->work_per_state);

  const guint32 known = fm_state_table_look_up (self->table, next);
  if (known != FM_NONE || fm_judge_find_broken (&self->judge.place, next) < next->puzzle->n_rules)
    return known;
  return add_last (self, (FmCost){ 0, 0 });
}

FmLeg
fm_chart_follow (FmChart *self, const FmState *state, const FmMove *move, FmCost allowance)
{
  FmLeg leg = { { 0, 1 }, FM_COST_NEVER, FM_NONE };

  if (!cross (self, state, move))
    return leg;
  if (state->puzzle->objective == FM_OBJECTIVE_TIME)
    leg.cost.time = self->judge.crew.duration;

  const FmCost estimate = fm_bound_estimate (self->bound, &self->judge.next.state);
  leg.total = fm_cost_add (leg.cost, estimate);
  if (fm_cost_exceeds (leg.total, allowance))
    return leg;

  const guint32 next = number_next (self);
  if (next == FM_NONE)
    return (FmLeg){ leg.cost, FM_COST_NEVER, FM_NONE };
  fm_chart_raise (self, next, estimate);
  leg.total = fm_cost_add (leg.cost, fm_chart_get_cost (self, next));
  leg.state = fm_cost_exceeds (leg.total, allowance) ? FM_NONE : next;
  return leg;
}

void
fm_chart_reach (FmChart *self, const FmState *state, const FmMove *move)
{
  if (cross (self, state, move))
    number_next (self);
}
