/* A member's spread is one way to share its size among the places, a copy's is a spread for each
 * member, and a group's is a choice of those for its copies: in order where they are told apart,
 * and as a multiset where they are not. Counting multiplies these; listing turns them like the
 * wheels of an odometer. */

#include "fm-all-states.h"

#include "fm-cast.h"

/* Counts stop growing here. That is far above any cap, and two such can still be multiplied. */
#define PLENTY ((guint64) G_MAXUINT32)

static guint64
multiply (guint64 a, guint64 b)
{
  return MIN (a * b, PLENTY);
}

/* The ways to share @n alike among @kinds. */
static guint64
count_multisets (guint64 kinds, guint64 n)
{
  guint64 ways = kinds > 0;

  for (guint64 i = 1; ways > 0 && ways < PLENTY && i <= MIN (n, kinds - 1); i++)
    ways = MIN (ways * MIN (MAX (n, kinds - 1) + i, PLENTY) / i, PLENTY);
  return ways;
}

/* The ways to place everybody, with @rowers_places open to those who row. */
static guint64
count_placements (const FmPuzzle *puzzle, guint rowers_places)
{
  guint64 total = 1;

  for (const FmGroup *group = puzzle->groups; group < puzzle->groups + puzzle->n_groups; group++)
    {
      guint64 kinds = 1;

      for (guint i = group->first_member; i < group->first_member + group->n_members; i++)
        {
          const guint places =
              fm_cast_get_actor (puzzle, i)->rows ? rowers_places : puzzle->n_places;

          kinds = multiply (kinds, count_multisets (places, puzzle->members[i].size));
        }
      if (!puzzle->distinct)
        total = multiply (total, count_multisets (kinds, group->n_copies));
      for (guint i = 0; puzzle->distinct && i < group->n_copies; i++)
        total = multiply (total, kinds);
    }
  return total;
}

/* Turns to the next way to place the boats; FALSE on coming round to the first. */
static gboolean
turn_boats (const FmPuzzle *puzzle, guint *boats)
{
  for (guint i = puzzle->n_boats; i-- > 0;)
    {
      boats[i] = (boats[i] + 1) % puzzle->n_places;
      if (boats[i] != 0)
        return TRUE;
    }
  return FALSE;
}

guint64
fm_all_states_count (const FmPuzzle *puzzle, guint32 cap)
{
  guint boats[FM_MAX_BOATS] = { 0 };
  guint64 stranded[FM_MAX_BOATS + 1] = { 0 }; /* by how many places have a boat */
  guint64 total = 0;
  gboolean are_rowed = TRUE;

  for (guint i = 0; i < puzzle->n_boats; i++)
    are_rowed &= puzzle->boats[i].rowed;
  if (are_rowed && count_placements (puzzle, 0) > 0) /* so nobody rows */
    return 0;

  /* Every placement is possible with the boats somewhere, so there are at least as many states. */
  const guint64 placements = count_placements (puzzle, puzzle->n_places);
  if (placements > cap)
    return (guint64) cap + 1;

  for (guint n = 1; are_rowed && n <= MIN (puzzle->n_boats, puzzle->n_places); n++)
    stranded[n] = count_placements (puzzle, puzzle->n_places - n);
  do
    {
      guint places = 0;

      for (guint i = 0; i < puzzle->n_boats; i++)
        places |= 1U << boats[i];
      total += placements - stranded[__builtin_popcount (places)];
    }
  while (turn_boats (puzzle, boats));
  return MIN (total, (guint64) cap + 1);
}

/* One wheel of the odometer: some copies that are placed alike. */
typedef struct
{
  guint group;
  guint n_copies;
  FmSpread *spreads;
} Wheel;

typedef struct
{
  FmSpace *space;
  FmArray *states;
  GArray *wheels;
  FmStateBuilder builder;
} Lister;

/* Turns to the next spread in a canonical state's order; FALSE on coming round to the first. */
static gboolean
turn_spread (FmSpread *spread, guint n_places)
{
  const guint32 at_last = spread->at[n_places - 1];

  spread->at[n_places - 1] = 0;
  for (guint place = n_places - 1; place-- > 0;)
    if (spread->at[place] > 0)
      {
        spread->at[place]--;
        spread->at[place + 1] = at_last + 1;
        return TRUE;
      }
  spread->at[0] = at_last;
  return FALSE;
}

static gboolean
turn_spreads (const FmPuzzle *puzzle, guint group, FmSpread *spreads)
{
  for (guint i = puzzle->groups[group].n_members; i-- > 0;)
    if (turn_spread (&spreads[i], puzzle->n_places))
      return TRUE;
  return FALSE;
}

static gboolean
add_placement (Lister *self)
{
  FmState *state = &self->builder.state;

  fm_state_builder_begin (&self->builder, self->wheels->len, 0);
  for (guint i = 0; i < self->wheels->len; i++)
    {
      const Wheel *wheel = &g_array_index (self->wheels, Wheel, i);

      fm_state_builder_add_run (&self->builder, wheel->group, wheel->n_copies, wheel->spreads);
    }

  do
    {
      if (!fm_judge_is_possible (state))
        continue;

      const guint32 number = self->space->class->add (self->space, state);
      if (number == FM_NONE || !fm_array_append (self->states, guint32, number))
        return FALSE;
    }
  while (turn_boats (state->puzzle, state->boats));
  return fm_budget_spend (self->space->budget, 200);
}

static gboolean place_copies (Lister *self, guint group, guint n_left, const FmSpread *after);

/* Tries every number of copies on the last wheel, and places the rest on later ones. */
static gboolean
share_copies (Lister *self, guint group, guint n_left, const FmSpread *spreads, gboolean is_last)
{
  const FmPuzzle *puzzle = self->builder.state.puzzle;
  const guint wheel = self->wheels->len - 1;
  const guint most = puzzle->distinct ? 1 : n_left;
  const guint least = is_last ? most : 1;

  for (guint n = most; n >= least; n--)
    {
      g_array_index (self->wheels, Wheel, wheel).n_copies = n;
      if (!place_copies (self, group, n_left - n, puzzle->distinct ? NULL : spreads))
        return FALSE;
    }
  return TRUE;
}

/* Places @n_left copies of @group, on spreads that come @after those, and then the later groups.
 * Each wheel at least doubles the states, so the recursion is shallow. */
static gboolean
place_copies (Lister *self, guint group, guint n_left, const FmSpread *after)
{
  const FmPuzzle *puzzle = self->builder.state.puzzle;

  if (n_left == 0 && group + 1 == puzzle->n_groups)
    return add_placement (self);
  if (n_left == 0)
    return place_copies (self, group + 1, puzzle->groups[group + 1].n_copies, NULL);

  const FmGroup *whole = &puzzle->groups[group];
  g_autofree FmSpread *spreads = g_new0 (FmSpread, whole->n_members);
  g_autofree FmSpread *next = g_new0 (FmSpread, whole->n_members);
  gboolean more = TRUE;
  gboolean going = TRUE;

  for (guint i = 0; i < whole->n_members; i++)
    next[i] = after != NULL ? after[i]
                            : (FmSpread){ .at[0] = puzzle->members[whole->first_member + i].size };
  if (after != NULL)
    turn_spreads (puzzle, group, next);

  g_array_append_vals (self->wheels, &(Wheel){ group, 0, spreads }, 1);
  while (more && going)
    {
      memcpy (spreads, next, whole->n_members * sizeof (FmSpread));
      more = turn_spreads (puzzle, group, next);
      going = share_copies (self, group, n_left, spreads, !more);
    }
  g_array_set_size (self->wheels, self->wheels->len - 1);
  return going;
}

gboolean
fm_all_states_list (FmSpace *space, FmArray *states)
{
  FmPuzzle *puzzle = space->query->puzzle;
  g_autoptr (GArray) wheels = g_array_new (FALSE, FALSE, sizeof (Wheel));
  Lister self = { .space = space, .states = states, .wheels = wheels };

  if (fm_all_states_count (puzzle, 1) == 0)
    return TRUE;
  fm_state_builder_init (&self.builder, puzzle);
  const gboolean done = puzzle->n_groups == 0
                            ? add_placement (&self)
                            : place_copies (&self, 0, puzzle->groups[0].n_copies, NULL);
  fm_state_builder_clear (&self.builder);
  return done;
}
