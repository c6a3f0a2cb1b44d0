#include "fm-bound.h"

#include "fm-pace.h"
#include "fm-relaxed.h"

struct FmBound
{
  FmQuery *query;
  gsize max_memory;
  FmCapacity *capacity;
  FmPace *pace;       /* or NULL */
  FmRelaxed *relaxed; /* or NULL */
  gboolean has_relaxed;
  gint64 least_time; /* of a crossing */
  guint64 work;
};

FmBound *
fm_bound_new (FmQuery *query, gsize max_memory)
{
  FmBound *self = g_new0 (FmBound, 1);

  self->query = fm_query_ref (query);
  self->max_memory = max_memory;
  self->capacity = fm_capacity_new (query);
  if (query->puzzle->needs_durations)
    {
      self->pace = fm_pace_new (query);
      self->least_time = fm_pace_get_least (query->puzzle);
    }
  return self;
}

void
fm_bound_free (FmBound *self)
{
  g_clear_pointer (&self->relaxed, fm_relaxed_free);
  g_clear_pointer (&self->pace, fm_pace_free);
  fm_capacity_free (self->capacity);
  fm_query_unref (self->query);
  g_free (self);
}

gboolean
fm_bound_refine (FmBound *self)
{
  if (!self->has_relaxed)
    {
      const guint64 n_entries = self->query->puzzle->n_rules + self->query->puzzle->n_actors;

      self->relaxed = fm_relaxed_new (self->query, self->max_memory);
      self->has_relaxed = TRUE;
      self->work += 4 * n_entries * n_entries;
    }
  if (self->relaxed == NULL)
    return FALSE;
  if (fm_relaxed_advance (self->relaxed, &self->work))
    return TRUE;
  if (!fm_relaxed_is_ready (self->relaxed))
    g_clear_pointer (&self->relaxed, fm_relaxed_free);
  return FALSE;
}

/* Gives each of the crossings the least time. */
static FmCost
add_time (const FmBound *self, FmCost cost)
{
  if (self->least_time > 0 && !fm_cost_is_never (cost))
    cost.time = MIN (cost.crossings, FM_COST_MAX_TIME / self->least_time) * self->least_time;
  return cost;
}

static gboolean
is_timed (const FmBound *self)
{
  return self->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

FmCost
fm_bound_estimate (FmBound *self, const FmState *state)
{
  const gint64 deadline = self->query->puzzle->deadline;
  const gsize n_spreads = fm_state_count_spreads (state);
  const FmCost by_room = fm_capacity_estimate (self->capacity, state);
  FmCost cost = add_time (self, by_room);

  self->work += 10 + 2 * n_spreads;
  if (self->pace != NULL && !fm_cost_is_never (cost))
    cost = fm_cost_max (cost, fm_pace_estimate (self->pace, state, &self->work));
  if (fm_cost_is_never (cost) || cost.time > MAX (deadline - state->elapsed, 0))
    return FM_COST_NEVER;

  cost = is_timed (self) ? (FmCost){ cost.time, MAX (cost.crossings, by_room.crossings) } : by_room;
  if (self->relaxed == NULL || !fm_relaxed_is_ready (self->relaxed))
    return cost;
  self->work += 60 + 8 * n_spreads;
  return fm_cost_max (cost, fm_relaxed_estimate (self->relaxed, state));
}

FmCost
fm_bound_estimate_crew (const FmBound *self, const FmLoads *loads, const FmPartCrew *crew, guint to)
{
  const FmCost cost =
      fm_cost_add (fm_capacity_estimate_after (self->capacity, loads, crew, to), (FmCost){ 0, 1 });

  return is_timed (self) ? add_time (self, cost) : cost;
}

const FmCapacity *
fm_bound_get_capacity (const FmBound *self)
{
  return self->capacity;
}

guint64
fm_bound_get_work (const FmBound *self)
{
  return self->work;
}
