#include "fm-query.h"

#include "fm-cast.h"
#include "fm-ref-counted.h"
#include "fm-state-builder.h"

FmQuery *
fm_query_new (FmPuzzle *puzzle)
{
  return fm_query_new_between (puzzle, NULL, NULL, FM_MEMORY_NONE);
}

FmQuery *
fm_query_new_between (FmPuzzle *puzzle, FmState *from, FmState *to, FmMemory to_memory)
{
  FmQuery *self = g_atomic_rc_box_new0 (FmQuery);

  self->puzzle = fm_puzzle_ref (puzzle);
  self->from = from != NULL ? fm_state_ref (from) : fm_state_new_start (puzzle);
  self->to = to != NULL ? fm_state_ref (to) : NULL;
  self->to_memory = to_memory;
  return self;
}

static void
clear_query (FmQuery *self)
{
  g_clear_pointer (&self->to, fm_state_unref);
  fm_state_unref (self->from);
  fm_puzzle_unref (self->puzzle);
}

FM_DEFINE_REF_COUNTED (FmQuery, fm_query, clear_query)

gboolean
fm_query_has_own_start (const FmQuery *self)
{
  g_autoptr (FmState) start = fm_state_new_start (self->puzzle);

  return fm_state_equal (self->from, start);
}

guint
fm_query_get_goal (const FmQuery *self, guint actor)
{
  if (self->to == NULL)
    return self->puzzle->actors[actor].goal;
  for (guint place = 0; place < self->puzzle->n_places; place++)
    if (fm_state_count (self->to, actor, place) == fm_cast_count (self->puzzle, actor))
      return place;
  return FM_ANY_PLACE;
}

static gboolean
meets_own_goals (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (guint i = 0; i < puzzle->n_boats; i++)
    if (puzzle->boats[i].goal != FM_ANY_PLACE && puzzle->boats[i].goal != state->boats[i])
      return FALSE;
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
      {
        const FmMember *member = &puzzle->members[puzzle->groups[run->group].first_member + i];
        const guint goal = puzzle->actors[member->actor].goal;

        if (goal != FM_ANY_PLACE && run->spreads[i].at[goal] != member->size)
          return FALSE;
      }
  return puzzle->goal == NULL || fm_state_evaluate (state, puzzle->goal) != 0;
}

static void
keep_counters (guint32 *counters, const guint32 *all, FmMemory kept)
{
  for (guint i = 0; i < FM_MAX_COUNTERS; i++)
    counters[i] = (kept & FM_MEMORY_COUNTER (i)) != 0 ? all[i] : 0;
}

/* Makes @builder into @state with only the memory that is @kept. */
static void
init_forgetting (FmStateBuilder *builder, const FmState *state, FmMemory kept)
{
  const FmGroup *groups = state->puzzle->groups;

  fm_state_builder_init (builder, state->puzzle);
  fm_state_builder_begin (builder, state->n_runs, fm_state_count_spreads (state));
  memcpy (builder->state.boats, state->boats, sizeof state->boats);
  keep_counters (builder->state.counters, state->counters, kept);
  builder->state.elapsed = (kept & FM_MEMORY_ELAPSED) != 0 ? state->elapsed : 0;
  builder->state.turn = (kept & FM_MEMORY_TURN) != 0 ? state->turn : 0;
  builder->state.previous = (kept & FM_MEMORY_PREVIOUS) != 0 ? state->previous : NULL;
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      FmSpread *spreads = fm_state_builder_take_spreads (builder, run->group);

      for (guint i = 0; i < groups[run->group].n_members; i++)
        {
          spreads[i] = run->spreads[i];
          keep_counters (spreads[i].counters, run->spreads[i].counters, kept);
          if ((kept & FM_MEMORY_TRIPS) == 0)
            spreads[i].trips = 0;
        }
      fm_state_builder_add_run (builder, run->group, run->n_copies, spreads);
    }
}

/* A quick test that nearly every state but the one wanted fails. */
static gboolean
have_same_heads (const FmState *a, const FmState *b)
{
  if (memcmp (a->boats, b->boats, sizeof a->boats) != 0)
    return FALSE;
  for (guint i = 0; i < a->puzzle->n_actors; i++)
    if (fm_state_count (a, i, a->boats[0]) != fm_state_count (b, i, a->boats[0]))
      return FALSE;
  return TRUE;
}

gboolean
fm_query_is_goal (const FmQuery *self, const FmState *state)
{
  if (self->to == NULL)
    return meets_own_goals (state);
  if (!have_same_heads (state, self->to))
    return FALSE;

  g_auto (FmStateBuilder) have;
  g_auto (FmStateBuilder) want;
  init_forgetting (&have, state, self->to_memory);
  init_forgetting (&want, self->to, self->to_memory);
  return fm_state_equal (&have.state, &want.state);
}
