#include "fm-packing.h"

static gboolean
list_units (FmPacking *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  for (const FmGroup *group = puzzle->groups; group < puzzle->groups + puzzle->n_groups; group++)
    {
      if ((group->n_copies > 1 && (group->party != FM_NO_PARTY || !puzzle->distinct))
          || self->n_units + (gsize) group->n_copies * group->n_members > FM_MAX_UNITS)
        return FALSE;
      for (guint copy = 0; copy < group->n_copies; copy++)
        for (guint i = group->first_member; i < group->first_member + group->n_members; i++)
          self->units[self->n_units++] = (FmUnit){
            .member = i,
            .copy = copy,
            .actor = puzzle->members[i].actor,
            .size = puzzle->members[i].size,
          };
    }
  return self->n_units > 0;
}

static gboolean
add_digit (FmPacking *self, guint unit, guint place, guint64 radix)
{
  const int shift = (radix & (radix - 1)) == 0 ? __builtin_ctzll (radix) : -1;

  if (!g_uint64_checked_mul (&self->n_placements, self->n_placements, radix)
      || self->n_placements > G_MAXINT64 / FM_MAX_PLACES)
    return FALSE;
  self->digits[self->n_digits++] = (FmDigit){ unit, place, radix, shift };
  return TRUE;
}

static gboolean
add_digits (FmPacking *self, guint index)
{
  FmUnit *unit = &self->units[index];

  for (guint place = 1; place < self->puzzle->n_places; place++)
    {
      unit->strides[place] = self->n_placements * (unit->size == 1 ? place : 1);
      if (unit->size > 1 && !add_digit (self, index, place, (guint64) unit->size + 1))
        return FALSE;
    }
  return unit->size > 1 || add_digit (self, index, FM_DIGIT_IS_PLACE, self->puzzle->n_places);
}

static gboolean
fits_in_word (const FmPacking *self, const FmUnit *unit)
{
  guint64 size = self->n_placements * (unit->size == 1 ? self->puzzle->n_places : 1);

  for (guint place = 1; unit->size > 1 && place < self->puzzle->n_places && size <= 64; place++)
    size *= unit->size + 1;
  return size <= 64;
}

static gboolean
lay_out_digits (FmPacking *self, gboolean in_words)
{
  self->n_placements = 1;
  if (in_words)
    {
      for (guint i = 0; i < self->n_units; i++)
        self->units[i].is_low = fits_in_word (self, &self->units[i]) && add_digits (self, i);
      self->n_low = self->n_placements;
      self->n_low_digits = self->n_digits;
      self->n_placements = 64;
    }
  for (guint i = 0; i < self->n_units; i++)
    if (!self->units[i].is_low && !add_digits (self, i))
      return FALSE;
  return TRUE;
}

static void
find_goals (FmPacking *self)
{
  const FmState *to = self->query->to;
  gboolean all_have_goals = TRUE;

  self->boat_goal = to != NULL ? to->boats[0] : self->puzzle->boats[0].goal;
  for (FmUnit *unit = self->units; unit < self->units + self->n_units; unit++)
    {
      const guint goal = self->puzzle->actors[unit->actor].goal;

      unit->has_goal = to != NULL || goal != FM_ANY_PLACE;
      all_have_goals &= unit->has_goal;
      for (guint place = 0; place < self->puzzle->n_places; place++)
        {
          unit->goal[place] = to != NULL
                                  ? fm_state_get_spread (to, unit->member, unit->copy)->at[place]
                                  : unit->size * (place == goal);
          self->goal_placement += unit->goal[place] * unit->strides[place];
        }
    }
  if (!all_have_goals)
    self->goal_placement = G_MAXUINT64;
}

FmPacking *
fm_packing_new (FmQuery *query, gboolean in_words, FmBudget *budget)
{
  g_autoptr (FmPacking) self = g_new0 (FmPacking, 1);

  self->query = fm_query_ref (query);
  self->puzzle = query->puzzle;
  self->budget = budget;
  self->crews = FM_ARRAY (FmPackedCrew, budget);
  self->loads = FM_ARRAY (FmLoad, budget);
  self->offsets = FM_ARRAY (guint64, budget);
  self->moves = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fm_move_unref);
  fm_state_builder_init (&self->builder, query->puzzle);

  if (!list_units (self) || !lay_out_digits (self, in_words))
    return NULL;
  find_goals (self);
  return g_steal_pointer (&self);
}

void
fm_packing_free (FmPacking *self)
{
  fm_array_clear (&self->crews);
  fm_array_clear (&self->loads);
  fm_array_clear (&self->offsets);
  fm_crew_filter_clear (&self->filter);
  fm_state_builder_clear (&self->builder);
  g_hash_table_unref (self->moves);
  fm_query_unref (self->query);
  g_free (self);
}

guint64
fm_packing_pack (const FmPacking *self, const FmState *state)
{
  guint64 key = state->boats[0] * self->n_placements;

  for (const FmUnit *unit = self->units; unit < self->units + self->n_units; unit++)
    {
      const FmSpread *spread = fm_state_get_spread (state, unit->member, unit->copy);

      for (guint place = 1; place < self->puzzle->n_places; place++)
        key += spread->at[place] * unit->strides[place];
    }
  return key;
}

/* Returns what is left of @key above the digits. */
static guint64
unpack_digits (const FmPacking *self, guint64 key, guint begin, guint end, FmUnpacked *unpacked)
{
  const guint n_places = self->puzzle->n_places;

  for (const FmDigit *digit = self->digits + begin; digit < self->digits + end; digit++)
    {
      const guint64 rest = digit->shift >= 0 ? key >> digit->shift : key / digit->radix;
      const guint32 value = key - rest * digit->radix;
      const guint unit = digit->unit;

      key = rest;
      if (digit->place == FM_DIGIT_IS_PLACE)
        {
          unpacked->at[0][unit] = unpacked->at[1][unit] = 0;
          for (guint place = 2; place < n_places; place++)
            unpacked->at[place][unit] = 0;
          unpacked->at[value][unit] = 1;
          continue;
        }
      if (digit->place == 1)
        unpacked->at[0][unit] = self->units[unit].size;
      unpacked->at[0][unit] -= value;
      unpacked->at[digit->place][unit] = value;
    }
  return key;
}

void
fm_packing_unpack (const FmPacking *self, guint64 key, FmUnpacked *unpacked)
{
  if (self->n_low > 0)
    {
      unpack_digits (self, key % 64, 0, self->n_low_digits, unpacked);
      key /= 64;
    }
  unpacked->boat = unpack_digits (self, key, self->n_low_digits, self->n_digits, unpacked);
}

const FmState *
fm_packing_build_state (FmPacking *self, const FmUnpacked *unpacked)
{
  fm_state_builder_begin (&self->builder, self->n_units, self->n_units);
  self->builder.state.boats[0] = unpacked->boat;
  for (guint unit = 0; unit < self->n_units;)
    {
      const guint group = self->puzzle->members[self->units[unit].member].group;
      FmSpread *spreads = fm_state_builder_take_spreads (&self->builder, group);

      for (guint i = 0; i < self->puzzle->groups[group].n_members; i++, unit++)
        {
          spreads[i] = (FmSpread){ 0 };
          for (guint place = 0; place < self->puzzle->n_places; place++)
            spreads[i].at[place] = unpacked->at[place][unit];
        }
      fm_state_builder_add_run (&self->builder, group, 1, spreads);
    }
  return &self->builder.state;
}

const FmState *
fm_packing_peek (FmPacking *self, guint64 key)
{
  FmUnpacked unpacked;

  fm_packing_unpack (self, key, &unpacked);
  return fm_packing_build_state (self, &unpacked);
}

gboolean
fm_packing_is_home (const FmPacking *self, const FmUnpacked *unpacked, gboolean low)
{
  for (guint i = 0; i < self->n_units; i++)
    {
      const FmUnit *unit = &self->units[i];

      for (guint place = 0; unit->has_goal && unit->is_low == low && place < self->puzzle->n_places;
           place++)
        if (unpacked->at[place][i] != unit->goal[place])
          return FALSE;
    }
  return low || self->boat_goal == FM_ANY_PLACE || self->boat_goal == unpacked->boat;
}

gboolean
fm_packing_is_goal (const FmPacking *self, guint64 key)
{
  if (self->goal_placement != G_MAXUINT64 && key % self->n_placements != self->goal_placement)
    return FALSE;

  FmUnpacked unpacked = { 0 };
  fm_packing_unpack (self, key, &unpacked);
  return fm_packing_is_home (self, &unpacked, TRUE) && fm_packing_is_home (self, &unpacked, FALSE);
}
