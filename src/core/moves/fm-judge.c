#include "fm-judge.h"

#include "fm-boarding.h"
#include "fm-cast.h"

void
fm_judge_init (FmJudge *self, FmPuzzle *puzzle)
{
  fm_site_init (&self->crew, puzzle);
  fm_site_init (&self->place, puzzle);
  fm_state_builder_init (&self->next, puzzle);
}

void
fm_judge_clear (FmJudge *self)
{
  fm_site_clear (&self->crew);
  fm_site_clear (&self->place);
  fm_state_builder_clear (&self->next);
}

/* Lowers @fault's rule to the first that @state breaks, if that is earlier. */
static void
find_earlier_ashore (FmSite *site, const FmState *state, FmFault *fault)
{
  for (guint place = 0; place < state->puzzle->n_places && fault->rule > 0; place++)
    {
      fm_judge_fill_place (site, state, place);

      const guint rule = fm_site_find_broken (site, fault->rule);
      if (rule < fault->rule)
        *fault = (FmFault){ .kind = FM_FAULT_RULE, .rule = rule, .place = place };
    }
}

guint
fm_judge_find_broken (FmSite *site, const FmState *state)
{
  FmFault fault = { .rule = state->puzzle->n_rules };

  find_earlier_ashore (site, state, &fault);
  return fault.rule;
}

static gboolean
has_rower_at (const FmState *state, guint place)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &puzzle->groups[run->group];

      for (guint i = 0; i < group->n_members; i++)
        if (run->spreads[i].at[place] > 0
            && fm_cast_get_actor (puzzle, group->first_member + i)->rows)
          return TRUE;
    }
  return FALSE;
}

gboolean
fm_judge_is_possible (const FmState *state)
{
  for (guint i = 0; i < state->puzzle->n_boats; i++)
    if (!state->puzzle->boats[i].rowed || has_rower_at (state, state->boats[i]))
      return TRUE;
  return FALSE;
}

FmFault
fm_judge_state (const FmState *state)
{
  g_auto (FmSite) site;
  FmFault fault = { .rule = state->puzzle->n_rules };

  fm_site_init (&site, state->puzzle);
  if (!fm_judge_is_possible (state))
    return (FmFault){ .kind = FM_FAULT_NO_ROWER, .place = state->boats[0] };
  find_earlier_ashore (&site, state, &fault);
  return fault.kind != FM_FAULT_NONE ? fault : (FmFault){ 0 };
}

static FmFault
fault_aboard (FmFaultKind kind, const FmSeat *seat)
{
  return (FmFault){ kind, .place = FM_ABOARD, .seat = seat != NULL ? *seat : (FmSeat){ 0 } };
}

static gboolean
has_pilot (const FmPuzzle *puzzle, const FmMove *move)
{
  return move->pilot.count > 0 && fm_cast_get_actor (puzzle, move->pilot.member)->rows
         && fm_move_count (move, move->pilot.member, move->pilot.copy) > 0;
}

FmFault
fm_judge_boarding (const FmState *state, const FmMove *move)
{
  const FmPuzzle *puzzle = state->puzzle;
  const FmBoat *boat = &puzzle->boats[move->boat];
  const FmSeat *end = move->seats + move->n_seats;
  FmCrewTotals crew = { 0 };

  if (move->from != state->boats[move->boat])
    return fault_aboard (FM_FAULT_NO_BOAT, NULL);
  if (!fm_puzzle_has_route (puzzle, move->from, move->to))
    return fault_aboard (FM_FAULT_NO_ROUTE, NULL);

  for (const FmSeat *seat = move->seats; seat < end; seat++)
    crew = fm_boarding_add (
        crew, fm_boarding_get_totals (puzzle, boat, puzzle->members[seat->member].actor),
        seat->count);
  if (fm_move_needs_pilot (puzzle, move->boat))
    crew.has_rower = has_pilot (puzzle, move);

  const FmFaultKind kind = fm_boarding_judge (boat, crew);
  for (const FmSeat *seat = move->seats; seat < end && kind != FM_FAULT_TOO_MANY; seat++)
    if (!fm_state_has_seat (state, seat, move->from))
      return fault_aboard (FM_FAULT_ABSENT, seat);
  if (kind != FM_FAULT_NONE)
    return fault_aboard (kind, NULL);
  for (const FmSeat *seat = move->seats; seat < end; seat++)
    if (!fm_boarding_has_trips_left (fm_cast_get_actor (puzzle, seat->member),
                                     fm_state_get_spread (state, seat->member, seat->copy)))
      return fault_aboard (FM_FAULT_TIRED, seat);
  return (FmFault){ 0 };
}

FmFault
fm_judge_cross (FmJudge *self, const FmState *state, const FmMove *move)
{
  const guint n_rules = state->puzzle->n_rules;

  fm_judge_fill_crew (&self->crew, state, move);

  FmFault fault = { FM_FAULT_RULE, fm_site_find_broken (&self->crew, n_rules), .place = FM_ABOARD };
  const FmFault landing = fm_judge_land (self, state, move);
  if (landing.kind != FM_FAULT_NONE)
    return landing;
  find_earlier_ashore (&self->place, &self->next.state, &fault);
  return fault.rule < n_rules ? fault : (FmFault){ 0 };
}

FmFault
fm_judge_move (const FmState *state, const FmMove *move)
{
  const FmFault fault = fm_judge_boarding (state, move);

  if (fault.kind != FM_FAULT_NONE)
    return fault;

  g_auto (FmJudge) judge;
  fm_judge_init (&judge, state->puzzle);
  return fm_judge_cross (&judge, state, move);
}

FmFault
fm_judge_locate (const FmState *state, const FmMove *move, guint rule)
{
  const FmPuzzle *puzzle = state->puzzle;
  g_autoptr (FmState) next = move != NULL ? fm_state_apply (state, move) : NULL;
  g_auto (FmSite) site;

  fm_site_init (&site, puzzle);
  if (move != NULL)
    {
      fm_judge_fill_crew (&site, state, move);
      if (fm_site_breaks (&site, &puzzle->rules[rule]))
        return (FmFault){ .kind = FM_FAULT_RULE, .rule = rule, .place = FM_ABOARD };
    }
  for (guint place = 0; place < puzzle->n_places; place++)
    {
      fm_judge_fill_place (&site, next != NULL ? next : state, place);
      if (fm_site_breaks (&site, &puzzle->rules[rule]))
        return (FmFault){ .kind = FM_FAULT_RULE, .rule = rule, .place = place };
    }
  g_return_val_if_reached ((FmFault){ 0 });
}

gint64
fm_judge_time (const FmState *state, const FmMove *move)
{
  g_auto (FmSite) crew;

  fm_site_init (&crew, state->puzzle);
  fm_judge_fill_crew (&crew, state, move);
  return fm_judge_crew_time (&crew);
}
