#include "fm-state-builder.h"

#include "fm-cast.h"

void
fm_state_builder_init (FmStateBuilder *self, FmPuzzle *puzzle)
{
  *self =
      (FmStateBuilder){ .state.puzzle = puzzle, .previous = g_new0 (gint64, puzzle->n_remembered) };
}

void
fm_state_builder_clear (FmStateBuilder *self)
{
  g_clear_pointer (&self->runs, g_free);
  g_clear_pointer (&self->spreads, g_free);
  g_clear_pointer (&self->previous, g_free);
}

void
fm_state_builder_begin (FmStateBuilder *self, gsize n_runs, gsize n_spreads)
{
  if (n_runs >= self->max_runs)
    {
      self->max_runs = n_runs + 1;
      self->runs = g_renew (FmRun, self->runs, self->max_runs);
    }
  if (n_spreads >= self->max_spreads)
    {
      self->max_spreads = n_spreads + 1;
      self->spreads = g_renew (FmSpread, self->spreads, self->max_spreads);
    }
  self->state.runs = self->runs;
  self->state.n_runs = 0;
  self->n_spreads = 0;
}

FmSpread *
fm_state_builder_take_spreads (FmStateBuilder *self, guint group)
{
  FmSpread *spreads = &self->spreads[self->n_spreads];

  self->n_spreads += self->state.puzzle->groups[group].n_members;
  return spreads;
}

int
fm_spreads_compare (const FmPuzzle *puzzle, guint group, const FmSpread *a, const FmSpread *b)
{
  for (guint i = 0; i < puzzle->groups[group].n_members; i++)
    {
      for (guint place = 0; place < puzzle->n_places; place++)
        if (a[i].at[place] != b[i].at[place])
          return a[i].at[place] > b[i].at[place] ? -1 : 1;
      if (a[i].trips != b[i].trips)
        return a[i].trips < b[i].trips ? -1 : 1;
      for (guint j = 0; j < puzzle->n_counters; j++)
        if (a[i].counters[j] != b[i].counters[j])
          return a[i].counters[j] < b[i].counters[j] ? -1 : 1;
    }
  return 0;
}

void
fm_state_builder_add_run (FmStateBuilder *self, guint group, guint n_copies,
                          const FmSpread *spreads)
{
  guint first_copy = 0;

  if (n_copies == 0)
    return;
  if (self->state.n_runs > 0 && self->runs[self->state.n_runs - 1].group == group)
    {
      FmRun *last = &self->runs[self->state.n_runs - 1];

      if (fm_spreads_compare (self->state.puzzle, group, last->spreads, spreads) == 0)
        {
          last->n_copies += n_copies;
          return;
        }
      first_copy = last->first_copy + last->n_copies;
    }
  self->runs[self->state.n_runs++] = (FmRun){ group, first_copy, n_copies, spreads };
}

void
fm_state_builder_borrow (FmStateBuilder *self, const FmState *state)
{
  self->state = *state;
  fm_state_builder_begin (self, state->n_runs, 0);
  self->state.previous = state->puzzle->n_remembered > 0 ? state->previous : NULL;
  for (guint i = 0; i < state->n_runs; i++)
    fm_state_builder_add_run (self, state->runs[i].group, state->runs[i].n_copies,
                              state->runs[i].spreads);
}

static gboolean
is_same_copy (const FmPuzzle *puzzle, const FmSeat *seat, guint group, guint copy)
{
  return puzzle->members[seat->member].group == group && seat->copy == copy;
}

static gsize
count_new_spreads (const FmPuzzle *puzzle, const FmSeat *seats, guint n_seats)
{
  gsize n_spreads = 0;

  for (guint i = 0; i < n_seats; i++)
    {
      const guint group = puzzle->members[seats[i].member].group;

      if (i == 0 || !is_same_copy (puzzle, &seats[i - 1], group, seats[i].copy))
        n_spreads += puzzle->groups[group].n_members;
    }
  return n_spreads;
}

/* Adds the copy that @seat is from, with all of its seats moved. Returns the seat after them. */
static const FmSeat *
cross_copy (FmStateBuilder *self, const FmRun *run, const FmMove *move, const FmSeat *seat,
            const FmSeat *end)
{
  const FmPuzzle *puzzle = self->state.puzzle;
  const FmGroup *group = &puzzle->groups[run->group];
  const guint copy = seat->copy;
  FmSpread *spreads = fm_state_builder_take_spreads (self, run->group);

  for (guint i = 0; i < group->n_members; i++)
    spreads[i] = run->spreads[i];
  for (; seat < end && is_same_copy (puzzle, seat, run->group, copy); seat++)
    {
      FmSpread *spread = &spreads[seat->member - group->first_member];

      spread->at[move->from] -= seat->count;
      spread->at[move->to] += seat->count;
      spread->trips += fm_cast_get_actor (puzzle, seat->member)->max_trips != FM_NO_LIMIT;
    }
  fm_state_builder_add_run (self, run->group, 1, spreads);
  return seat;
}

void
fm_state_builder_cross (FmStateBuilder *self, const FmState *state, const FmMove *move)
{
  const FmPuzzle *puzzle = state->puzzle;
  const FmSeat *seat = move->seats;
  const FmSeat *end = seat + move->n_seats;

  self->state = *state;
  fm_state_builder_begin (self, state->n_runs + 2 * (gsize) move->n_seats,
                          count_new_spreads (puzzle, seat, move->n_seats));
  self->state.boats[move->boat] = move->to;
  self->state.turn = state->turn + 1 < puzzle->cycle ? state->turn + 1 : 0;

  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const guint end_copy = run->first_copy + run->n_copies;
      guint copy = run->first_copy;

      while (seat < end && puzzle->members[seat->member].group == run->group
             && seat->copy < end_copy)
        {
          fm_state_builder_add_run (self, run->group, seat->copy - copy, run->spreads);
          copy = seat->copy + 1;
          seat = cross_copy (self, run, move, seat, end);
        }
      fm_state_builder_add_run (self, run->group, end_copy - copy, run->spreads);
    }
}

static int
compare_runs (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const FmRun *left = a;
  const FmRun *right = b;

  return fm_spreads_compare (user_data, left->group, left->spreads, right->spreads);
}

void
fm_state_builder_sort (FmStateBuilder *self)
{
  FmPuzzle *puzzle = self->state.puzzle;
  const guint n_runs = self->state.n_runs;

  if (puzzle->distinct || n_runs == puzzle->n_groups)
    return;

  for (guint first = 0, end = 0; first < n_runs; first = end)
    {
      while (end < n_runs && self->runs[end].group == self->runs[first].group)
        end++;
      if (end - first > 1)
        g_qsort_with_data (&self->runs[first], (int) (end - first), sizeof (FmRun), compare_runs,
                           puzzle);
    }

  self->state.n_runs = 0;
  for (guint i = 0; i < n_runs; i++)
    fm_state_builder_add_run (self, self->runs[i].group, self->runs[i].n_copies,
                              self->runs[i].spreads);
}
