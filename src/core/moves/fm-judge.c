#include "fm-judge.h"

#include "fm-boarding.h"
#include "fm-cast.h"

static void
begin_site (FmSite *site, const FmState *state, guint place)
{
  fm_site_empty (site);
  site->place = place;
  site->has_boat = place == FM_ABOARD || place == state->boat;
  site->turn = state->turn;
  site->previous = state->previous;
}

void
fm_judge_fill_place (FmSite *site, const FmState *state, guint place)
{
  begin_site (site, state, place);
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &state->puzzle->groups[run->group];

      fm_site_begin_copies (site, run->group, run->n_copies);
      for (guint i = 0; i < group->n_members; i++)
        fm_site_add (site, group->first_member + i, run->n_copies, run->spreads[i].at[place]);
    }
}

void
fm_judge_fill_seats (FmSite *site, const FmState *state, const FmSeat *seats, guint n_seats)
{
  const FmMember *members = state->puzzle->members;

  begin_site (site, state, FM_ABOARD);
  for (guint i = 0; i < n_seats; i++)
    {
      const guint group = members[seats[i].member].group;

      if (i == 0 || seats[i - 1].copy != seats[i].copy
          || members[seats[i - 1].member].group != group)
        fm_site_begin_copies (site, group, 1);
      fm_site_add (site, seats[i].member, 1, seats[i].count);
    }
}

void
fm_judge_fill_crew (FmSite *site, const FmState *state, const FmMove *move)
{
  fm_judge_fill_seats (site, state, move->seats, move->n_seats);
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

gboolean
fm_judge_is_possible (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &puzzle->groups[run->group];

      for (guint i = 0; i < group->n_members; i++)
        if (run->spreads[i].at[state->boat] > 0
            && fm_boarding_get_totals (puzzle, puzzle->members[group->first_member + i].actor)
                   .has_rower)
          return TRUE;
    }
  return FALSE;
}

FmFault
fm_judge_state (const FmState *state)
{
  g_auto (FmSite) site;
  FmFault fault = { .rule = state->puzzle->n_rules };

  fm_site_init (&site, state->puzzle);
  if (!fm_judge_is_possible (state))
    return (FmFault){ .kind = FM_FAULT_NO_ROWER, .place = state->boat };
  find_earlier_ashore (&site, state, &fault);
  return fault.kind != FM_FAULT_NONE ? fault : (FmFault){ 0 };
}

static FmFault
fault_aboard (FmFaultKind kind, const FmSeat *seat)
{
  return (FmFault){ kind, .place = FM_ABOARD, .seat = seat != NULL ? *seat : (FmSeat){ 0 } };
}

FmFault
fm_judge_boarding (const FmState *state, const FmMove *move)
{
  const FmPuzzle *puzzle = state->puzzle;
  const FmSeat *end = move->seats + move->n_seats;
  FmCrewTotals crew = { 0 };

  if (move->from != state->boat)
    return fault_aboard (FM_FAULT_NO_BOAT, NULL);
  if ((puzzle->routes[move->from] >> move->to & 1) == 0)
    return fault_aboard (FM_FAULT_NO_ROUTE, NULL);

  for (const FmSeat *seat = move->seats; seat < end; seat++)
    crew = fm_boarding_add (
        crew, fm_boarding_get_totals (puzzle, puzzle->members[seat->member].actor), seat->count);

  const FmFaultKind kind = fm_boarding_judge (&puzzle->boat, crew);
  for (const FmSeat *seat = move->seats; seat < end && kind != FM_FAULT_TOO_MANY; seat++)
    if (!fm_state_has_seat (state, seat))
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
fm_judge_move (const FmState *state, const FmMove *move)
{
  FmFault fault = fm_judge_boarding (state, move);

  if (fault.kind != FM_FAULT_NONE)
    return fault;

  g_auto (FmSite) site;
  fm_site_init (&site, state->puzzle);
  fm_judge_fill_crew (&site, state, move);
  fault.rule = fm_site_find_broken (&site, state->puzzle->n_rules);
  if (fault.rule < state->puzzle->n_rules)
    fault = (FmFault){ .kind = FM_FAULT_RULE, .rule = fault.rule, .place = FM_ABOARD };

  g_autoptr (FmState) next = fm_state_apply (state, move);
  find_earlier_ashore (&site, next, &fault);
  return fault.kind != FM_FAULT_NONE ? fault : (FmFault){ 0 };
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
fm_judge_crew_time (const FmSite *crew)
{
  const gint64 time = fm_site_evaluate (crew, crew->puzzle->boat.trip_time);

  return MAX (time, 0);
}

gint64
fm_judge_time (const FmState *state, const FmMove *move)
{
  g_auto (FmSite) crew;

  fm_site_init (&crew, state->puzzle);
  fm_judge_fill_crew (&crew, state, move);
  return fm_judge_crew_time (&crew);
}
