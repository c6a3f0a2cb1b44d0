#include "fm-plain-rules.h"

#include "fm-plain-site.h"

G_STATIC_ASSERT (sizeof (FmPlainState) == 2 * FM_PLAIN_MAX_CAST + 8 + 8 * FM_PLAIN_MAX_REMEMBERED);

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
  FmPlainState state = { .boat = (guint16) cast->puzzle->boats[0].start };

  for (guint i = 0; i < cast->size; i++)
    state.spots[i].place = (guint8) cast->all[i].actor->start;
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
    if (state->spots[i].place == place)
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
  return has_rower (cast, fm_plain_at (cast, state, state->boat));
}

gboolean
fm_plain_is_goal (const FmPlainCast *cast, const FmPlainState *state)
{
  const guint mooring = cast->puzzle->boats[0].goal;

  for (guint i = 0; i < cast->size; i++)
    if (cast->all[i].actor->goal != FM_ANY_PLACE
        && cast->all[i].actor->goal != state->spots[i].place)
      return FALSE;
  return mooring == FM_ANY_PLACE || mooring == state->boat;
}

gboolean
fm_plain_can_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew, guint place)
{
  const FmBoat *boat = &cast->puzzle->boats[0];
  const int size = __builtin_popcount (crew);
  gint64 weight = 0;

  if ((cast->puzzle->routes[state->boat] >> place & 1) == 0 || size > boat->seats
      || size < boat->min_crew)
    return FALSE;
  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (crew, i))
      {
        if (state->spots[i].place != state->boat
            || state->spots[i].trips >= cast->all[i].actor->max_trips)
          return FALSE;
        weight += cast->all[i].actor->values[FM_PROPERTY_WEIGHT];
      }
  return weight <= boat->max_weight && has_rower (cast, crew);
}

FmPlainState
fm_plain_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew, guint place)
{
  const FmPuzzle *puzzle = cast->puzzle;
  const FmPlainSite aboard = { cast, state, crew, TRUE };
  FmPlainState next = *state;

  for (guint i = 0; i < cast->size; i++)
    if (fm_plain_has (crew, i))
      {
        next.spots[i].place = (guint8) place;
        if (cast->all[i].actor->max_trips != FM_NO_LIMIT)
          next.spots[i].trips++;
      }
  next.boat = (guint16) place;
  next.turn = (guint16) ((state->turn + 1U) % puzzle->cycle);
  next.has_previous = puzzle->n_remembered > 0;
  for (guint i = 0; i < puzzle->n_remembered; i++)
    next.previous[i] = fm_plain_evaluate (&aboard, puzzle->remembered[i]);
  return next;
}

gint64
fm_plain_time (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew)
{
  const FmPlainSite aboard = { cast, state, crew, TRUE };
  const gint64 time = fm_plain_evaluate (&aboard, cast->puzzle->boats[0].trip_time);

  return MAX (time, 0);
}

guint
fm_plain_judge_ashore (const FmPlainCast *cast, const FmPlainState *state)
{
  const FmPuzzle *puzzle = cast->puzzle;

  for (guint i = 0; i < puzzle->n_rules; i++)
    for (guint place = 0; place < puzzle->n_places; place++)
      {
        const FmRule *rule = &puzzle->rules[i];
        const FmPlainSite site = { cast, state, fm_plain_at (cast, state, place),
                                   place == state->boat };
        const guint places = site.has_boat ? rule->where.with_boat : rule->where.without_boat;

        if ((places >> place & 1) != 0 && fm_plain_breaks (&site, rule))
          return i;
      }
  return FM_PLAIN_NONE;
}

guint
fm_plain_judge_aboard (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew)
{
  const FmPlainSite aboard = { cast, state, crew, TRUE };

  for (guint i = 0; i < cast->puzzle->n_rules; i++)
    {
      const FmRule *rule = &cast->puzzle->rules[i];

      if (rule->where.aboard && (state->has_previous || !rule->looks_back)
          && fm_plain_breaks (&aboard, rule))
        return i;
    }
  return FM_PLAIN_NONE;
}
