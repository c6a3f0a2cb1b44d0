#include "fm-plain-rules.h"

#include "fm-plain-site.h"

G_STATIC_ASSERT (sizeof (FmPlainState)
                 == sizeof (FmPlainSpot[FM_PLAIN_MAX_CAST]) + 24
                        + sizeof (gint64[FM_PLAIN_MAX_REMEMBERED]));

static void
add_individuals (FmPlainCast *cast, const FmActor *actor, guint copy)
{
  g_assert_cmpuint (cast->size + actor->count, <=, FM_PLAIN_MAX_CAST);
  for (guint i = 0; i < actor->count; i++)
    cast->all[cast->size++] = (FmIndividual){ actor, copy };
}

static void
add_party (FmPlainCast *cast, const FmParty *party)
{
  for (guint copy = 0; copy < party->count; copy++)
    for (guint i = 0; i < party->n_actors; i++)
      add_individuals (cast, &cast->puzzle->actors[party->first_actor + i], copy);
}

FmPlainCast
fm_plain_cast (const FmPuzzle *puzzle)
{
  FmPlainCast cast = { .puzzle = puzzle };

  g_assert_cmpuint (puzzle->n_remembered, <=, FM_PLAIN_MAX_REMEMBERED);
  g_assert_cmpuint (puzzle->n_counters, <=, FM_PLAIN_MAX_COUNTERS);
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmActor *actor = &puzzle->actors[i];

      if (actor->party == FM_NO_PARTY)
        add_individuals (&cast, actor, 0);
      else if (puzzle->parties[actor->party].first_actor == i)
        add_party (&cast, &puzzle->parties[actor->party]);
    }
  return cast;
}

FmPlainState
fm_plain_start (const FmPlainCast *cast)
{
  const FmPuzzle *puzzle = cast->puzzle;
  FmPlainState state = { 0 };

  for (guint i = 0; i < puzzle->n_boats; i++)
    state.boats[i] = (guint8) puzzle->boats[i].start;
  for (guint i = 0; i < cast->size; i++)
    state.spots[i].place = (guint8) cast->all[i].actor->start;
  for (guint c = 0; c < puzzle->n_counters; c++)
    {
      const FmCounter *counter = &puzzle->counters[c];

      g_assert_cmpuint (counter->max, <=, G_MAXUINT8);
      state.counters[c] = counter->is_shared ? (guint8) counter->start : 0;
      for (guint i = 0; i < cast->size && !counter->is_shared; i++)
        state.spots[i].counters[c] = (guint8) cast->all[i].actor->values[counter->property];
    }
  return state;
}

static int
compare_spots (gconstpointer a, gconstpointer b, gpointer size)
{
  return memcmp (a, b, GPOINTER_TO_SIZE (size));
}

/* Sorts @n_blocks of @width individuals each. */
static void
sort_blocks (FmPlainSpot *first, guint n_blocks, guint width)
{
  const gsize size = width * sizeof (FmPlainSpot);

  g_qsort_with_data (first, (int) n_blocks, size, compare_spots, GSIZE_TO_POINTER (size));
}

static guint
count_one_copy (const FmPuzzle *puzzle, const FmParty *party)
{
  guint width = 0;

  for (guint i = 0; i < party->n_actors; i++)
    width += puzzle->actors[party->first_actor + i].count;
  return width;
}

FmPlainState
fm_plain_sort (const FmPlainCast *cast, FmPlainState state)
{
  const FmPuzzle *puzzle = cast->puzzle;

  if (puzzle->distinct)
    return state;
  for (guint i = 0; i < cast->size; i += cast->all[i].actor->count)
    sort_blocks (&state.spots[i], cast->all[i].actor->count, 1);
  for (guint i = 0; i < cast->size; i++)
    {
      const guint party = cast->all[i].actor->party;

      if (party != FM_NO_PARTY && (i == 0 || cast->all[i - 1].actor->party != party))
        sort_blocks (&state.spots[i], puzzle->parties[party].count,
                     count_one_copy (puzzle, &puzzle->parties[party]));
    }
  return state;
}

FmPlainSet
fm_plain_at (const FmPlainCast *cast, const FmPlainState *state, guint place)
{
  FmPlainSet set = 0;

  for (guint i = 0; i < cast->size; i++)
    if (state->spots[i].place == place || place == FM_PLAIN_EVERYWHERE)
      set |= 1U << i;
  return set;
}

static gboolean
has_rower (const FmPlainCast *cast, FmPlainSet set)
{
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (set, i) && cast->all[i].actor->rows)
      return TRUE;
  return FALSE;
}

gboolean
fm_plain_is_possible (const FmPlainCast *cast, const FmPlainState *state)
{
  for (guint i = 0; i < cast->puzzle->n_boats; i++)
    if (!cast->puzzle->boats[i].rowed
        || has_rower (cast, fm_plain_at (cast, state, state->boats[i])))
      return TRUE;
  return FALSE;
}

gboolean
fm_plain_is_goal (const FmPlainCast *cast, const FmPlainState *state)
{
  const FmPuzzle *puzzle = cast->puzzle;

  for (guint i = 0; i < cast->size; i++)
    if (cast->all[i].actor->goal != FM_ANY_PLACE
        && cast->all[i].actor->goal != state->spots[i].place)
      return FALSE;
  for (guint i = 0; i < puzzle->n_boats; i++)
    if (puzzle->boats[i].goal != FM_ANY_PLACE && puzzle->boats[i].goal != state->boats[i])
      return FALSE;
  return fm_plain_is_true (&(FmPlainSite){ cast, state, .place = FM_PLAIN_EVERYWHERE },
                           puzzle->goal);
}

gint64
fm_plain_score (const FmPlainCast *cast, const FmPlainState *state)
{
  const FmPlainSite site = { cast, state, .place = FM_PLAIN_EVERYWHERE };
  const FmExpr *most = cast->puzzle->most;

  return most != NULL ? fm_plain_evaluate (&site, most, most->decimals) : 0;
}

static gboolean
is_over (gint64 scaled, guint decimals, FmDecimal limit)
{
  return scaled * fm_decimal_get_one (limit.decimals)
         > limit.scaled * fm_decimal_get_one (decimals);
}

gboolean
fm_plain_can_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainMove move)
{
  const FmPuzzle *puzzle = cast->puzzle;
  const FmBoat *boat = &puzzle->boats[move.boat];
  const guint from = state->boats[move.boat];
  const int size = __builtin_popcount (move.crew);
  const gboolean has_pilot = puzzle->uses_pilot && boat->rowed;
  gint64 weight = 0;

  if ((puzzle->routes[from] >> move.to & 1) == 0 || size > boat->seats || size < boat->min_crew
      || __builtin_popcount (move.pilot) != has_pilot || (move.pilot & ~move.crew) != 0)
    return FALSE;
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (move.crew, i))
      {
        if (state->spots[i].place != from || state->spots[i].trips >= cast->all[i].actor->max_trips)
          return FALSE;
        weight += cast->all[i].actor->values[FM_PROPERTY_WEIGHT];
      }
  if (boat->max_weight != FM_NO_LIMIT
      && is_over (weight, puzzle->properties[FM_PROPERTY_WEIGHT].decimals, boat->stated_max_weight))
    return FALSE;
  return !boat->rowed || has_rower (cast, has_pilot ? move.pilot : move.crew);
}

static void
move_to (const FmPlainCast *cast, FmPlainState *state, FmPlainMove move, guint place)
{
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (move.crew, i))
      state->spots[i].place = (guint8) place;
  state->boats[move.boat] = (guint8) place;
}

static void
write_counter (const FmPuzzle *puzzle, const FmCounterChange *change, gint64 value,
               guint8 *counters, FmPlainOutcome *outcome)
{
  if (change->is_relative)
    value += counters[change->counter];
  if (value < 0 || value > puzzle->counters[change->counter].max)
    outcome->is_transition = FALSE;
  else
    counters[change->counter] = (guint8) value;
}

/* @site looks at the outcome's state. */
static void
run_change (const FmPlainSite *site, const FmCounterChange *change, FmPlainOutcome *outcome)
{
  const FmPlainCast *cast = site->cast;
  const FmCounter *counter = &cast->puzzle->counters[change->counter];

  if (!fm_plain_is_among (site, change->where) || !fm_plain_is_true (site, change->when))
    return;

  const gint64 value = fm_plain_evaluate (site, change->value, 0);
  const FmPlainSet who = change->who.n_terms > 0 ? fm_plain_select (site, &change->who, 0)
                                                 : fm_plain_at (cast, site->state, site->place);
  if (counter->is_shared)
    write_counter (cast->puzzle, change, value, outcome->next.counters, outcome);
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (who, i)
        && fm_actor_set_has (counter->holders, (guint) (cast->all[i].actor - cast->puzzle->actors)))
      write_counter (cast->puzzle, change, value, outcome->next.spots[i].counters, outcome);
}

static void
land (const FmPlainCast *cast, FmPlainMove move, FmPlainOutcome *outcome)
{
  const FmPuzzle *puzzle = cast->puzzle;
  FmPlainState *next = &outcome->next;

  move_to (cast, next, move, move.to);
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (move.crew, i) && cast->all[i].actor->max_trips != FM_NO_LIMIT)
      next->spots[i].trips++;
  next->turn = (next->turn + 1) % puzzle->cycle;
  if (puzzle->deadline == FM_NO_LIMIT)
    return;
  next->elapsed += outcome->time;
  if (is_over (next->elapsed, puzzle->time_decimals, puzzle->stated_deadline))
    outcome->is_transition = FALSE;
}

FmPlainOutcome
fm_plain_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainMove move)
{
  const FmPuzzle *puzzle = cast->puzzle;
  FmPlainOutcome outcome = { TRUE, *state, .rule = FM_PLAIN_NONE };
  FmPlainSite site = { cast,    &outcome.next,      FM_PLAIN_ABOARD, state->boats[move.boat],
                       move.to, .pilot = move.pilot };
  gint64 previous[FM_PLAIN_MAX_REMEMBERED] = { 0 };

  move_to (cast, &outcome.next, move, FM_PLAIN_ABOARD);

  const gint64 trip =
      fm_plain_evaluate (&site, puzzle->boats[move.boat].trip_time, puzzle->time_decimals);
  outcome.time = site.duration = MAX (trip, 0) + puzzle->route_times[site.from][site.to];
  for (guint i = puzzle->n_rules; i-- > 0;)
    if (fm_plain_breaks (&site, &puzzle->rules[i]))
      outcome.rule = i;
  for (guint i = 0; i < puzzle->n_remembered; i++)
    previous[i] = fm_plain_evaluate (&site, puzzle->remembered[i], puzzle->remembered[i]->decimals);
  memcpy (outcome.next.previous, previous, sizeof previous);
  outcome.next.has_previous = puzzle->n_remembered > 0;

  for (guint i = 0; i < puzzle->n_changes; i++)
    run_change (&site, &puzzle->changes[i], &outcome);
  land (cast, move, &outcome);
  for (guint i = 0; i < puzzle->n_changes; i++)
    for (site.place = 0; site.place < puzzle->n_places; site.place++)
      run_change (&site, &puzzle->changes[i], &outcome);
  return outcome;
}

guint
fm_plain_judge_ashore (const FmPlainCast *cast, const FmPlainState *state)
{
  for (guint i = 0; i < cast->puzzle->n_rules; i++)
    for (guint place = 0; place < cast->puzzle->n_places; place++)
      if (fm_plain_breaks (&(FmPlainSite){ cast, state, .place = place }, &cast->puzzle->rules[i]))
        return i;
  return FM_PLAIN_NONE;
}
