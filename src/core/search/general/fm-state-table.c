/* A state's key is its numbers, seven bits to a byte, without those that follow from the others.
 * Keys lie end to end in one arena. */

#include "fm-state-table.h"

#include "fm-cast.h"

#define MAX_NUMBER_BYTES 10

struct FmStateTable
{
  FmPuzzle *puzzle;
  FmIndex index;
  FmArray arena;
  FmArray ends; /* of each key in the arena */

  /* The key that was last looked up, which lies past the arena's end. */
  gsize last_size;
  guint32 last_hash;
  FmSlot *last_slot;

  FmBudget sealed;
};

FmStateTable *
fm_state_table_new (FmPuzzle *puzzle, FmBudget *budget)
{
  FmStateTable *self = g_new0 (FmStateTable, 1);

  self->puzzle = fm_puzzle_ref (puzzle);
  self->index = fm_index_new (budget);
  self->arena = FM_ARRAY (guint8, budget);
  self->ends = FM_ARRAY (gsize, budget);
  return self;
}

void
fm_state_table_free (FmStateTable *self)
{
  fm_array_clear (&self->index.slots);
  fm_array_clear (&self->arena);
  fm_array_clear (&self->ends);
  fm_puzzle_unref (self->puzzle);
  g_free (self);
}

gsize
fm_state_table_seal (FmStateTable *self)
{
  self->index.slots.budget = self->arena.budget = self->ends.budget = &self->sealed;
  return fm_array_get_size (&self->index.slots) + fm_array_get_size (&self->arena)
         + fm_array_get_size (&self->ends);
}

static guint8 *
write_number (guint8 *out, guint64 number)
{
  for (; number >= 0x80; number >>= 7)
    *out++ = (guint8) (number | 0x80);
  *out++ = (guint8) number;
  return out;
}

static guint64
read_number (const guint8 **in)
{
  guint64 number = 0;

  for (guint shift = 0;; shift += 7)
    {
      const guint8 byte = *(*in)++;

      number |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return number;
    }
}

static gsize
get_max_size (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  return (4 + FM_MAX_BOATS + puzzle->n_remembered + puzzle->n_counters
          + fm_state_count_spreads (state) * (puzzle->n_places + 2 + puzzle->n_counters))
         * MAX_NUMBER_BYTES;
}

static guint8 *
write_run (guint8 *out, const FmPuzzle *puzzle, const FmRun *run)
{
  const FmGroup *group = &puzzle->groups[run->group];

  if (group->n_copies > 1)
    out = write_number (out, run->n_copies);
  for (guint i = 0; i < group->n_members; i++)
    {
      const FmActor *actor = fm_cast_get_actor (puzzle, group->first_member + i);

      for (guint place = 1; place < puzzle->n_places; place++)
        out = write_number (out, run->spreads[i].at[place]);
      if (actor->max_trips != FM_NO_LIMIT)
        out = write_number (out, run->spreads[i].trips);
      for (FmMarkSet rest = actor->counters; rest != 0; rest &= rest - 1)
        out = write_number (out, run->spreads[i].counters[__builtin_ctz (rest)]);
    }
  return out;
}

static gsize
write_key (guint8 *key, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;
  const guint n_previous = state->previous != NULL ? puzzle->n_remembered : 0;
  guint8 *out = key;

  out = write_number (out, ((guint64) state->turn * 2 + (n_previous > 0)) * FM_MAX_PLACES
                               + state->boats[0]);
  out = write_number (out, fm_state_count_spreads (state) - puzzle->n_members);
  for (guint i = 1; i < puzzle->n_boats; i++)
    out = write_number (out, state->boats[i]);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      out = write_number (out, state->counters[i]);
  if (puzzle->deadline != FM_NO_LIMIT)
    out = write_number (out, (guint64) state->elapsed);
  for (guint i = 0; i < n_previous; i++)
    out = write_number (out, (guint64) state->previous[i]);
  for (guint i = 0; i < state->n_runs; i++)
    out = write_run (out, puzzle, &state->runs[i]);
  return out - key;
}

static guint
read_run (const guint8 **in, FmStateBuilder *builder, guint index)
{
  const FmPuzzle *puzzle = builder->state.puzzle;
  const FmGroup *group = &puzzle->groups[index];
  const guint n_copies = group->n_copies > 1 ? read_number (in) : 1;
  FmSpread *spreads = fm_state_builder_take_spreads (builder, index);

  for (guint i = 0; i < group->n_members; i++)
    {
      const FmActor *actor = fm_cast_get_actor (puzzle, group->first_member + i);

      spreads[i] = (FmSpread){ .at[0] = puzzle->members[group->first_member + i].size };
      for (guint place = 1; place < puzzle->n_places; place++)
        spreads[i].at[0] -= spreads[i].at[place] = read_number (in);
      if (actor->max_trips != FM_NO_LIMIT)
        spreads[i].trips = read_number (in);
      for (FmMarkSet rest = actor->counters; rest != 0; rest &= rest - 1)
        spreads[i].counters[__builtin_ctz (rest)] = read_number (in);
    }
  fm_state_builder_add_run (builder, index, n_copies, spreads);
  return n_copies;
}

static gsize
get_begin (const FmStateTable *self, guint32 number)
{
  return number == 0 ? 0 : fm_array_at (&self->ends, gsize, number - 1);
}

void
fm_state_table_read (const FmStateTable *self, guint32 number, FmStateBuilder *builder)
{
  const FmPuzzle *puzzle = self->puzzle;
  const guint8 *in = &fm_array_at (&self->arena, guint8, get_begin (self, number));
  const guint64 head = read_number (&in);
  const gsize n_spreads = read_number (&in) + puzzle->n_members;

  fm_state_builder_begin (builder, n_spreads, n_spreads);
  builder->state.boats[0] = head % FM_MAX_PLACES;
  builder->state.turn = head / FM_MAX_PLACES / 2;
  builder->state.previous = head / FM_MAX_PLACES % 2 != 0 ? builder->previous : NULL;
  for (guint i = 1; i < puzzle->n_boats; i++)
    builder->state.boats[i] = read_number (&in);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      builder->state.counters[i] = read_number (&in);
  if (puzzle->deadline != FM_NO_LIMIT)
    builder->state.elapsed = (gint64) read_number (&in);
  for (guint i = 0; builder->state.previous != NULL && i < puzzle->n_remembered; i++)
    builder->previous[i] = (gint64) read_number (&in);
  for (guint i = 0; i < puzzle->n_groups; i++)
    for (guint left = puzzle->groups[i].n_copies; left > 0;)
      left -= read_run (&in, builder, i);
}

FmState *
fm_state_table_dup (const FmStateTable *self, guint32 number)
{
  g_auto (FmStateBuilder) builder;

  fm_state_builder_init (&builder, self->puzzle);
  fm_state_table_read (self, number, &builder);
  return fm_state_new (&builder.state);
}

static guint32
hash_key (const guint8 *key, gsize size)
{
  guint64 hash = size;

  for (gsize i = 0; i < size; i++)
    hash = (hash + key[i]) * G_GUINT64_CONSTANT (0x100000001b3);
  return fm_index_hash (hash);
}

static FmSlot *
find_slot (const FmStateTable *self, const guint8 *key, gsize size, guint32 hash)
{
  for (FmSlot *slot = NULL;;)
    {
      slot = fm_index_probe (&self->index, hash, slot);
      if (slot->successor == 0)
        return slot;

      const gsize begin = get_begin (self, slot->successor - 1);
      if (get_begin (self, slot->successor) - begin == size
          && memcmp (&fm_array_at (&self->arena, guint8, begin), key, size) == 0)
        return slot;
    }
}

guint32
fm_state_table_look_up (FmStateTable *self, const FmState *state)
{
  self->last_slot = NULL;
  if (!fm_index_reserve (&self->index) || !fm_array_reserve (&self->arena, get_max_size (state)))
    return FM_NONE;

  guint8 *key = &fm_array_at (&self->arena, guint8, self->arena.len);
  self->last_size = write_key (key, state);
  self->last_hash = hash_key (key, self->last_size);
  self->last_slot = find_slot (self, key, self->last_size, self->last_hash);
  return self->last_slot->successor - 1;
}

guint32
fm_state_table_add_last (FmStateTable *self)
{
  if (self->last_slot == NULL
      || !fm_array_append (&self->ends, gsize, self->arena.len + self->last_size))
    return FM_NONE;
  self->arena.len += self->last_size;
  return fm_index_fill (&self->index, self->last_slot, self->last_hash);
}

guint32
fm_state_table_find (const FmStateTable *self, const FmState *state)
{
  if (self->index.n_used == 0)
    return FM_NONE;

  g_autofree guint8 *key = g_malloc (get_max_size (state));
  const gsize size = write_key (key, state);
  return find_slot (self, key, size, hash_key (key, size))->successor - 1;
}
