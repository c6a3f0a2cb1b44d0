#include "fm-plain-replay.h"

#include "fm-plain-site.h"

/* The first of the individuals that a member of one copy stands for. */
static guint
find_first (const FmPlainCast *cast, guint member, guint copy)
{
  const FmPuzzle *puzzle = cast->puzzle;
  const FmMember *wanted = &puzzle->members[member];
  guint first = 0;

  for (guint i = 0; i < puzzle->n_members; i++)
    {
      const FmMember *other = &puzzle->members[i];

      if (other->group < wanted->group)
        first += other->size * puzzle->groups[other->group].n_copies;
      else if (other->group == wanted->group)
        first += other->size * (copy + (i < member));
    }
  g_assert_true (cast->all[first].actor == &puzzle->actors[wanted->actor]);
  return first;
}

static void
place_member (const FmPlainCast *cast, FmPlainState *plain, const FmState *state, guint member,
              guint copy)
{
  const FmSpread *spread = fm_state_get_spread (state, member, copy);
  const guint first = find_first (cast, member, copy);
  guint size = 0;

  for (guint place = 0; place < cast->puzzle->n_places; place++)
    for (guint i = 0; i < spread->at[place]; i++)
      plain->spots[first + size++] =
          (FmPlainSpot){ (guint8) place, .trips = (guint8) spread->trips };
  for (guint i = 0; i < cast->puzzle->n_counters; i++)
    plain->spots[first].counters[i] = (guint8) spread->counters[i];
  g_assert_cmpuint (size, ==, cast->puzzle->members[member].size);
}

FmPlainState
fm_plain_from_state (const FmPlainCast *cast, const FmState *state)
{
  const FmPuzzle *puzzle = cast->puzzle;
  FmPlainState plain = { .turn = state->turn, .elapsed = state->elapsed };

  for (guint i = 0; i < puzzle->n_boats; i++)
    plain.boats[i] = (guint8) state->boats[i];
  for (guint i = 0; i < puzzle->n_counters; i++)
    plain.counters[i] = (guint8) state->counters[i];
  for (guint member = 0; member < puzzle->n_members; member++)
    for (guint copy = 0; copy < puzzle->groups[puzzle->members[member].group].n_copies; copy++)
      place_member (cast, &plain, state, member, copy);
  plain.has_previous = state->previous != NULL;
  if (state->previous != NULL)
    memcpy (plain.previous, state->previous, puzzle->n_remembered * sizeof (gint64));
  return plain;
}

FmPlainMove
fm_plain_from_move (const FmPlainCast *cast, const FmPlainState *state, const FmMove *move)
{
  FmPlainMove plain = { move->boat, move->to, 0, 0 };

  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    {
      const guint first = find_first (cast, seat->member, seat->copy);
      guint missing = seat->count;

      for (guint i = first; i < first + cast->puzzle->members[seat->member].size; i++)
        if (missing > 0 && state->spots[i].place == move->from)
          {
            plain.crew |= 1U << i;
            if (move->pilot.count > 0 && move->pilot.member == seat->member
                && move->pilot.copy == seat->copy)
              plain.pilot = 1U << i;
            missing--;
          }
      g_assert_cmpuint (missing, ==, 0);
    }
  return plain;
}

/* Makes one move, and returns the time that it takes. */
static gint64
replay_move (const FmPlainCast *cast, FmPlainState *state, const FmMove *move)
{
  const FmPlainMove plain = fm_plain_from_move (cast, state, move);
  const FmPlainOutcome outcome = fm_plain_sail (cast, state, plain);

  g_assert_cmpuint (move->from, ==, state->boats[move->boat]);
  g_assert_true (fm_plain_can_sail (cast, state, plain));
  g_assert_true (outcome.is_transition);
  g_assert_cmpuint (outcome.rule, ==, FM_PLAIN_NONE);
  *state = outcome.next;
  g_assert_cmpuint (fm_plain_judge_ashore (cast, state), ==, FM_PLAIN_NONE);
  return outcome.time;
}

GPtrArray *
fm_plain_replay (const FmPlain *plain, const FmPath *path)
{
  const guint length = fm_path_get_length (path);
  g_autoptr (FmState) start = fm_path_dup_state (path, 0);
  FmPlainState state = fm_plain_from_state (&plain->cast, start);
  GPtrArray *nodes = g_ptr_array_new ();
  gint64 time = 0;

  g_assert_cmpuint (length, ==, plain->crossings);
  g_assert_true (fm_plain_find (plain, &state) == plain->start);
  g_ptr_array_add (nodes, plain->start);
  for (guint step = 0; step < length; step++)
    {
      g_autoptr (FmState) theirs = fm_path_dup_state (path, step + 1);
      const FmPlainState claimed = fm_plain_from_state (&plain->cast, theirs);

      time += replay_move (&plain->cast, &state, fm_path_get_move (path, step));
      g_ptr_array_add (nodes, fm_plain_find (plain, &state));
      g_assert_true (fm_plain_find (plain, &claimed) == nodes->pdata[step + 1]);
    }
  g_assert_true (((const FmPlainNode *) nodes->pdata[length])->is_best);
  g_assert_cmpint (fm_path_get_score (path), ==, plain->score);
  if (plain->cast.puzzle->objective == FM_OBJECTIVE_TIME)
    {
      g_assert_cmpint (time, ==, plain->time);
      g_assert_cmpint (fm_path_get_elapsed (path, length), ==, time);
    }
  return nodes;
}
