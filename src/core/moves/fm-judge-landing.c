/* What a crossing does between the rules aboard and the rules ashore. Where there are changes, the
 * crew's census is the state that they write to, and it turns from site to site. */

#include "fm-judge.h"

/* Keeps the first fault. */
static void
run_change (FmSite *site, guint index, FmFault *fault)
{
  const FmCounterChange *change = &site->puzzle->changes[index];
  FmOverrun overrun;

  if (!fm_site_is_among (site, change->where)
      || (change->when != NULL && fm_site_evaluate (site, change->when) == 0)
      || fm_census_change (&site->census, change, site->place,
                           fm_site_evaluate (site, change->value), &overrun)
      || fault->kind != FM_FAULT_NONE)
    return;
  *fault = (FmFault){
    .kind = FM_FAULT_COUNTER,
    .place = site->place,
    .seat = { overrun.member, overrun.copy, !site->puzzle->counters[change->counter].is_shared },
    .counter = change->counter,
    .change = index,
    .value = overrun.value,
  };
}

static void
run_changes_ashore (FmSite *site, FmFault *fault)
{
  const FmPuzzle *puzzle = site->puzzle;

  for (guint i = 0; i < puzzle->n_changes; i++)
    {
      const FmWhere where = puzzle->changes[i].where;

      for (guint place = 0; place < puzzle->n_places; place++)
        if (((where.with_boat | where.without_boat) >> place & 1) != 0)
          {
            fm_site_visit (site, place);
            run_change (site, i, fault);
          }
    }
}

/* Returns what has then elapsed. */
static gint64
pass_time (const FmState *state, gint64 duration, FmFault *fault)
{
  if (state->puzzle->deadline == FM_NO_LIMIT)
    return 0;

  const gint64 elapsed = state->elapsed + MIN (duration, G_MAXINT64 - state->elapsed);
  if (elapsed > state->puzzle->deadline && fault->kind == FM_FAULT_NONE)
    *fault = (FmFault){ .kind = FM_FAULT_DEADLINE, .place = FM_ABOARD, .value = elapsed };
  return elapsed;
}

static void
land_with_changes (FmJudge *self, const FmState *state, const FmMove *move, FmFault *fault)
{
  const FmPuzzle *puzzle = state->puzzle;
  FmSite *site = &self->crew;
  const FmCensus *census = &site->census;
  FmState next = *state;

  for (guint i = 0; i < puzzle->n_changes; i++)
    run_change (site, i, fault);
  memcpy (self->midway, census->counters, sizeof self->midway);

  fm_census_land (&site->census, move->to);
  next.boats[move->boat] = move->to;
  site->turn = next.turn = (state->turn + 1) % puzzle->cycle;
  next.elapsed = pass_time (state, site->duration, fault);
  site->elapsed = MIN (next.elapsed, puzzle->deadline);
  run_changes_ashore (site, fault);

  next.runs = census->runs;
  next.n_runs = census->n_runs;
  memcpy (next.counters, census->counters, sizeof next.counters);
  fm_state_builder_borrow (&self->next, &next);
}

FmFault
fm_judge_land (FmJudge *self, const FmState *state, const FmMove *move)
{
  const FmPuzzle *puzzle = state->puzzle;
  FmFault fault = { 0 };

  for (guint i = 0; i < puzzle->n_remembered; i++)
    self->next.previous[i] = fm_site_evaluate (&self->crew, puzzle->remembered[i]);
  if (puzzle->n_changes > 0)
    land_with_changes (self, state, move, &fault);
  else
    {
      fm_state_builder_cross (&self->next, state, move);
      self->next.state.elapsed = pass_time (state, self->crew.duration, &fault);
    }
  self->next.state.previous = self->next.previous;
  return fault;
}
