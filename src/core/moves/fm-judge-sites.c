/* The sites of a state, and of a crossing from it. */

#include "fm-judge.h"

#include "fm-cast.h"

static void
begin_site (FmSite *site, const FmState *state, guint place)
{
  site->place = place;
  site->turn = state->turn;
  site->previous = state->previous;
  /* Expressions are known not to overflow only up to the deadline. */
  site->elapsed = MIN (state->elapsed, state->puzzle->deadline);
}

static void
begin_census (FmSite *site, const FmState *state)
{
  FmCensus *census = &site->census;

  site->has_census = TRUE;
  census->runs = state->runs;
  census->n_runs = state->n_runs;
  census->pilot = NULL;
  memcpy (census->boats, state->boats, sizeof state->boats);
  memcpy (census->counters, state->counters, sizeof state->counters);
}

void
fm_judge_fill_place (FmSite *site, const FmState *state, guint place)
{
  begin_site (site, state, place);
  if (state->puzzle->needs_census || place == FM_EVERYWHERE)
    {
      begin_census (site, state);
      fm_site_visit (site, place);
      return;
    }

  fm_site_empty (site);
  site->boats = 0;
  for (guint i = 0; i < state->puzzle->n_boats; i++)
    site->boats |= (guint) (state->boats[i] == place) << i;
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &state->puzzle->groups[run->group];

      fm_site_begin_copies (site, run->group, run->n_copies);
      for (guint i = 0; i < group->n_members; i++)
        fm_site_add (site, group->first_member + i, run->n_copies, run->spreads[i].at[place]);
    }
}

static void
count_crew (FmSite *site, const FmMove *move)
{
  const FmMember *members = site->puzzle->members;
  const FmSeat *seats = move->seats;

  fm_site_empty (site);
  for (guint i = 0; i < move->n_seats; i++)
    {
      const guint group = members[seats[i].member].group;

      if (i == 0 || seats[i - 1].copy != seats[i].copy
          || members[seats[i - 1].member].group != group)
        fm_site_begin_copies (site, group, 1);
      fm_site_add (site, seats[i].member, 1, seats[i].count);
    }
}

/* Adds the copy of @run that the seat @index is from, with all of its seats aboard and their trips
 * counted. Returns the seat after them. */
static guint
board_copy (FmCensus *census, const FmRun *run, const FmMove *move, guint index)
{
  const FmPuzzle *puzzle = census->puzzle;
  const guint copy = move->seats[index].copy;
  FmSpread *spreads = fm_census_add_run (census, (FmRun){ run->group, copy, 1, run->spreads });

  for (; index < move->n_seats; index++)
    {
      const FmSeat *seat = &move->seats[index];

      if (seat->copy != copy || puzzle->members[seat->member].group != run->group)
        break;

      FmSpread *spread = &spreads[seat->member - puzzle->groups[run->group].first_member];
      spread->at[move->from] -= MIN (seat->count, spread->at[move->from]);
      spread->at[FM_ABOARD] = seat->count;
      spread->trips += fm_cast_get_actor (puzzle, seat->member)->max_trips != FM_NO_LIMIT;
      if (move->pilot.count > 0 && move->pilot.member == seat->member && move->pilot.copy == copy)
        census->pilot = spread;
    }
  return index;
}

static void
board_crew (FmCensus *census, const FmState *state, const FmMove *move)
{
  const FmPuzzle *puzzle = state->puzzle;
  gsize n_spreads = fm_state_count_spreads (state);
  guint index = 0;

  for (guint i = 0; i < move->n_seats; i++)
    n_spreads += (gsize) 2 * puzzle->groups[puzzle->members[move->seats[i].member].group].n_members;
  fm_census_begin (census, n_spreads);
  census->boats[move->boat] = FM_ABOARD;

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const guint end = run->first_copy + run->n_copies;
      guint copy = run->first_copy;

      while (index < move->n_seats && puzzle->members[move->seats[index].member].group == run->group
             && move->seats[index].copy < end)
        {
          const guint boarding = move->seats[index].copy;

          fm_census_add_run (census, (FmRun){ run->group, copy, boarding - copy, run->spreads });
          index = board_copy (census, run, move, index);
          copy = boarding + 1;
        }
      fm_census_add_run (census, (FmRun){ run->group, copy, end - copy, run->spreads });
    }
}

void
fm_judge_fill_crew (FmSite *site, const FmState *state, const FmMove *move)
{
  begin_site (site, state, FM_ABOARD);
  site->boats = 1U << move->boat;
  site->from = move->from;
  site->to = move->to;
  if (state->puzzle->needs_census)
    {
      begin_census (site, state);
      board_crew (&site->census, state, move);
    }
  else
    count_crew (site, move);
  site->duration = state->puzzle->needs_durations ? fm_judge_crew_time (site) : 0;
}

gint64
fm_judge_crew_time (const FmSite *crew)
{
  const FmPuzzle *puzzle = crew->puzzle;
  const FmExpr *trip_time = puzzle->boats[__builtin_ctz (crew->boats)].trip_time;
  const gint64 time = fm_site_evaluate (crew, trip_time);

  return MAX (time, 0) * fm_decimal_get_one (puzzle->time_decimals - trip_time->decimals)
         + puzzle->route_times[crew->from][crew->to];
}
