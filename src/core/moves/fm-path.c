#include "fm-path.h"

#include "fm-judge.h"
#include "fm-ref-counted.h"

#define MOVES_PER_CHECKPOINT 64

typedef struct
{
  FmMove *move;
  gint64 elapsed; /* once it has landed */
} Crossing;

/* The state that was last asked for, since most readers ask for the next one next. */
typedef struct
{
  GMutex mutex;
  FmState *state;
  guint step;
} Cursor;

struct FmPath
{
  GArray *crossings;
  GPtrArray *checkpoints;
  Cursor *cursor;
  gsize size;
  gsize paid;
};

static void
clear_crossing (gpointer data)
{
  fm_move_unref (((Crossing *) data)->move);
}

FmPath *
fm_path_new (FmState *start)
{
  FmPath *self = g_atomic_rc_box_new0 (FmPath);

  self->crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_array_set_clear_func (self->crossings, clear_crossing);
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_state_unref);
  g_ptr_array_add (self->checkpoints, fm_state_ref (start));
  self->cursor = g_new0 (Cursor, 1);
  g_mutex_init (&self->cursor->mutex);
  self->cursor->state = fm_state_ref (start);
  return self;
}

FmPath *
fm_path_new_prefix (const FmPath *self, guint n_moves)
{
  g_return_val_if_fail (n_moves <= self->crossings->len, NULL);

  FmPath *prefix = fm_path_new (self->checkpoints->pdata[0]);
  for (guint i = 0; i < n_moves; i++)
    fm_path_append_known (prefix, fm_path_get_move (self, i),
                          fm_path_get_elapsed (self, i + 1) - fm_path_get_elapsed (self, i),
                          self->checkpoints->pdata[(i + 1) / MOVES_PER_CHECKPOINT]);
  return prefix;
}

static void
clear_path (FmPath *self)
{
  g_array_unref (self->crossings);
  g_ptr_array_unref (self->checkpoints);
  fm_state_unref (self->cursor->state);
  g_mutex_clear (&self->cursor->mutex);
  g_free (self->cursor);
}

FM_DEFINE_REF_COUNTED (FmPath, fm_path, clear_path)

gboolean
fm_path_wants_state (const FmPath *self)
{
  return (self->crossings->len + 1) % MOVES_PER_CHECKPOINT == 0;
}

void
fm_path_append_known (FmPath *self, FmMove *move, gint64 time, FmState *after)
{
  const gint64 before = fm_path_get_elapsed (self, self->crossings->len);
  const Crossing crossing = { fm_move_ref (move), before + MIN (time, G_MAXINT64 - before) };

  if (fm_path_wants_state (self))
    {
      g_ptr_array_add (self->checkpoints, fm_state_ref (after));
      self->size += fm_state_get_size (after);
    }
  g_array_append_val (self->crossings, crossing);
  self->size += 2 * sizeof (Crossing); /* as the array doubles */
}

void
fm_path_append (FmPath *self, FmMove *move)
{
  g_autoptr (FmState) last = fm_path_dup_state (self, self->crossings->len);
  g_return_if_fail (fm_state_has_crew (last, move));

  g_autoptr (FmState) after = fm_path_wants_state (self) ? fm_state_apply (last, move) : NULL;
  fm_path_append_known (self, move, fm_judge_time (last, move), after);
  self->size += FM_MOVE_SIZE (move->n_seats);
}

FmMove *
fm_path_append_move_to (FmPath *self, const FmState *next)
{
  g_autoptr (FmState) last = fm_path_dup_state (self, self->crossings->len);
  g_autoptr (FmMove) move = fm_judge_find_move (last, next);

  fm_path_append (self, move);
  return fm_path_get_move (self, self->crossings->len - 1);
}

gsize
fm_path_get_size (const FmPath *self)
{
  return self->size;
}

gboolean
fm_path_pay (FmPath *self, FmBudget *budget)
{
  const gsize growth = self->size - self->paid;

  self->paid = self->size;
  return fm_budget_take (budget, growth) && fm_budget_spend (budget, growth);
}

FmPuzzle *
fm_path_get_puzzle (const FmPath *self)
{
  return ((const FmState *) self->checkpoints->pdata[0])->puzzle;
}

guint
fm_path_get_length (const FmPath *self)
{
  return self->crossings->len;
}

FmMove *
fm_path_get_move (const FmPath *self, guint step)
{
  g_return_val_if_fail (step < self->crossings->len, NULL);

  return g_array_index (self->crossings, Crossing, step).move;
}

static void
move_cursor (Cursor *cursor, FmState *state, guint step)
{
  fm_state_unref (cursor->state);
  cursor->state = state;
  cursor->step = step;
}

FmState *
fm_path_dup_state (const FmPath *self, guint step)
{
  g_return_val_if_fail (step <= self->crossings->len, NULL);

  Cursor *cursor = self->cursor;
  const guint checkpoint = step / MOVES_PER_CHECKPOINT;

  g_mutex_lock (&cursor->mutex);
  if (cursor->step > step || cursor->step / MOVES_PER_CHECKPOINT != checkpoint)
    move_cursor (cursor, fm_state_ref (self->checkpoints->pdata[checkpoint]),
                 checkpoint * MOVES_PER_CHECKPOINT);
  while (cursor->step < step)
    move_cursor (cursor, fm_state_apply (cursor->state, fm_path_get_move (self, cursor->step)),
                 cursor->step + 1);

  FmState *state = fm_state_ref (cursor->state);
  g_mutex_unlock (&cursor->mutex);
  return state;
}

gint64
fm_path_get_elapsed (const FmPath *self, guint step)
{
  g_return_val_if_fail (step <= self->crossings->len, 0);

  return step == 0 ? 0 : g_array_index (self->crossings, Crossing, step - 1).elapsed;
}

gint64
fm_path_get_score (const FmPath *self)
{
  g_autoptr (FmState) last = fm_path_dup_state (self, self->crossings->len);

  return fm_state_get_score (last);
}
