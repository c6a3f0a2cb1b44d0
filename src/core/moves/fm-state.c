#include "fm-state.h"

#include "fm-judge.h"
#include "fm-ref-counted.h"
#include "fm-state-builder.h"

static guint
get_width (const FmState *self, const FmRun *run)
{
  return self->puzzle->groups[run->group].n_members;
}

gsize
fm_state_count_spreads (const FmState *self)
{
  gsize n_spreads = 0;

  for (guint i = 0; i < self->n_runs; i++)
    n_spreads += get_width (self, &self->runs[i]);
  return n_spreads;
}

static guint
count_previous (const FmState *self)
{
  return self->previous != NULL ? self->puzzle->n_remembered : 0;
}

gsize
fm_state_get_size (const FmState *self)
{
  return sizeof (FmState) + count_previous (self) * sizeof (gint64) + self->n_runs * sizeof (FmRun)
         + fm_state_count_spreads (self) * sizeof (FmSpread);
}

/* Copies a builder's state into one block. */
static FmState *
freeze (const FmState *built)
{
  const guint n_previous = count_previous (built);
  FmState *self = g_atomic_rc_box_alloc (fm_state_get_size (built));
  gint64 *previous = (gint64 *) (self + 1);
  FmRun *runs = (FmRun *) (previous + n_previous);
  FmSpread *spreads = (FmSpread *) (runs + built->n_runs);

  *self = *built;
  self->puzzle = fm_puzzle_ref (built->puzzle);
  self->previous =
      n_previous > 0 ? memcpy (previous, built->previous, n_previous * sizeof (gint64)) : NULL;
  self->runs = runs;
  for (guint i = 0; i < built->n_runs; i++)
    {
      const guint width = get_width (built, &built->runs[i]);

      runs[i] = built->runs[i];
      runs[i].spreads = memcpy (spreads, built->runs[i].spreads, width * sizeof (FmSpread));
      spreads += width;
    }
  return self;
}

FmState *
fm_state_new (const FmState *fields)
{
  g_auto (FmStateBuilder) builder;

  fm_state_builder_init (&builder, fields->puzzle);
  fm_state_builder_borrow (&builder, fields);
  return freeze (&builder.state);
}

static FmSpread
get_start (const FmPuzzle *puzzle, const FmMember *member)
{
  const FmActor *actor = &puzzle->actors[member->actor];
  FmSpread spread = { 0 };

  spread.at[actor->start] = member->size;
  for (guint i = 0; i < puzzle->n_counters; i++)
    if ((actor->counters & FM_MARK_COUNTER (i)) != 0)
      spread.counters[i] = (guint32) actor->values[puzzle->counters[i].property];
  return spread;
}

FmState *
fm_state_new_start (FmPuzzle *puzzle)
{
  g_auto (FmStateBuilder) builder;

  fm_state_builder_init (&builder, puzzle);
  fm_state_builder_begin (&builder, puzzle->n_groups, puzzle->n_members);
  for (guint i = 0; i < puzzle->n_boats; i++)
    builder.state.boats[i] = puzzle->boats[i].start;
  for (guint i = 0; i < puzzle->n_counters; i++)
    builder.state.counters[i] = puzzle->counters[i].is_shared ? puzzle->counters[i].start : 0;
  for (guint i = 0; i < puzzle->n_groups; i++)
    {
      const FmGroup *group = &puzzle->groups[i];
      FmSpread *spreads = fm_state_builder_take_spreads (&builder, i);

      for (guint j = 0; j < group->n_members; j++)
        spreads[j] = get_start (puzzle, &puzzle->members[group->first_member + j]);
      fm_state_builder_add_run (&builder, i, group->n_copies, spreads);
    }
  return freeze (&builder.state);
}

static void
clear_state (FmState *self)
{
  fm_puzzle_unref (self->puzzle);
}

FM_DEFINE_REF_COUNTED (FmState, fm_state, clear_state)

static void
init_canonical (FmStateBuilder *builder, const FmState *state)
{
  fm_state_builder_init (builder, state->puzzle);
  fm_state_builder_borrow (builder, state);
  fm_state_builder_sort (builder);
}

FmState *
fm_state_to_canonical (FmState *self)
{
  if (self->puzzle->distinct || self->n_runs == self->puzzle->n_groups)
    return fm_state_ref (self);

  g_auto (FmStateBuilder) builder;
  init_canonical (&builder, self);
  return freeze (&builder.state);
}

static gboolean
have_same_previous (const FmState *a, const FmState *b)
{
  if (a->puzzle->n_remembered == 0 || a->previous == b->previous)
    return TRUE;
  return a->previous != NULL && b->previous != NULL
         && memcmp (a->previous, b->previous, a->puzzle->n_remembered * sizeof (gint64)) == 0;
}

static gboolean
have_same_runs (const FmState *a, const FmState *b)
{
  if (a->n_runs != b->n_runs)
    return FALSE;
  for (guint i = 0; i < a->n_runs; i++)
    if (a->runs[i].group != b->runs[i].group || a->runs[i].n_copies != b->runs[i].n_copies
        || fm_spreads_compare (a->puzzle, a->runs[i].group, a->runs[i].spreads, b->runs[i].spreads)
               != 0)
      return FALSE;
  return TRUE;
}

gboolean
fm_state_equal (const FmState *a, const FmState *b)
{
  if (memcmp (a->boats, b->boats, sizeof a->boats) != 0 || a->turn != b->turn
      || a->elapsed != b->elapsed || memcmp (a->counters, b->counters, sizeof a->counters) != 0
      || !have_same_previous (a, b))
    return FALSE;

  g_auto (FmStateBuilder) left;
  g_auto (FmStateBuilder) right;
  init_canonical (&left, a);
  init_canonical (&right, b);
  return have_same_runs (&left.state, &right.state);
}

const FmSpread *
fm_state_get_spread (const FmState *self, guint member, guint copy)
{
  const guint group = self->puzzle->members[member].group;
  guint low = 0;
  guint high = self->n_runs;

  while (high - low > 1)
    {
      const guint middle = (low + high) / 2;
      const FmRun *run = &self->runs[middle];

      if (run->group < group || (run->group == group && run->first_copy <= copy))
        low = middle;
      else
        high = middle;
    }
  return &self->runs[low].spreads[member - self->puzzle->groups[group].first_member];
}

guint64
fm_state_count (const FmState *self, guint actor, guint place)
{
  guint64 count = 0;

  for (const FmRun *run = self->runs; run < self->runs + self->n_runs; run++)
    {
      const FmGroup *group = &self->puzzle->groups[run->group];

      for (guint i = 0; i < group->n_members; i++)
        if (self->puzzle->members[group->first_member + i].actor == actor)
          count += (guint64) run->n_copies * run->spreads[i].at[place];
    }
  return count;
}

gint64
fm_state_evaluate (const FmState *self, const FmExpr *expr)
{
  /* A site with a census needs nothing of its own, so long as it only borrows. */
  FmSite site = { .puzzle = self->puzzle, .census.puzzle = self->puzzle };

  fm_judge_fill_place (&site, self, FM_EVERYWHERE);
  return fm_site_evaluate (&site, expr);
}

gint64
fm_state_get_score (const FmState *self)
{
  return self->puzzle->most != NULL ? fm_state_evaluate (self, self->puzzle->most) : 0;
}

gboolean
fm_state_has_seat (const FmState *self, const FmSeat *seat, guint place)
{
  const FmPuzzle *puzzle = self->puzzle;

  return seat->copy < puzzle->groups[puzzle->members[seat->member].group].n_copies
         && seat->count <= fm_state_get_spread (self, seat->member, seat->copy)->at[place];
}

gboolean
fm_state_has_crew (const FmState *self, const FmMove *move)
{
  for (guint i = 0; i < move->n_seats; i++)
    if (!fm_state_has_seat (self, &move->seats[i], move->from))
      return FALSE;
  return move->from == self->boats[move->boat];
}

FmState *
fm_state_apply (const FmState *self, const FmMove *move)
{
  g_return_val_if_fail (fm_state_has_crew (self, move), NULL);

  const FmPuzzle *puzzle = self->puzzle;
  if (puzzle->n_remembered == 0 && puzzle->n_changes == 0 && puzzle->deadline == FM_NO_LIMIT)
    {
      g_auto (FmStateBuilder) builder;

      fm_state_builder_init (&builder, self->puzzle);
      fm_state_builder_cross (&builder, self, move);
      return freeze (&builder.state);
    }

  g_auto (FmJudge) judge;
  fm_judge_init (&judge, self->puzzle);
  fm_judge_fill_crew (&judge.crew, self, move);
  fm_judge_land (&judge, self, move);
  return freeze (&judge.next.state);
}
