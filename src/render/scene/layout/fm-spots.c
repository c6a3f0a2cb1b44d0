#include "fm-spots.h"

#include "fm-cast.h"

static guint
skip_actor (const FmPuzzle *puzzle, guint member)
{
  const FmActor *actor = fm_cast_get_actor (puzzle, member);

  return member + (puzzle->members[member].number > 0 ? actor->count : 1);
}

static void
add_crowd (GArray *spots, const FmPuzzle *puzzle, guint member, guint copy)
{
  const FmSpot spot = { puzzle->members[member].actor, 1, copy, member, FM_EVERY };

  g_array_append_val (spots, spot);
}

static void
add_individuals (GArray *spots, const FmPuzzle *puzzle, guint first, guint copy)
{
  for (guint member = first; member < skip_actor (puzzle, first); member++)
    for (guint rank = 0; rank < puzzle->members[member].size; rank++)
      {
        const FmSpot spot = { puzzle->members[member].actor, 1, copy, member, rank };

        g_array_append_val (spots, spot);
      }
}

/* More than @most copies of a group, or of an actor within a copy, become a crowd. */
static void
add_group (GArray *spots, const FmPuzzle *puzzle, const FmGroup *group, guint most, guint enough)
{
  const guint end = group->first_member + group->n_members;
  const gboolean is_crowd = group->n_copies > most;

  for (guint copy = 0; copy < (is_crowd ? 1 : group->n_copies) && spots->len <= enough; copy++)
    for (guint member = group->first_member; member < end; member = skip_actor (puzzle, member))
      {
        const guint64 heads =
            (guint64) (skip_actor (puzzle, member) - member) * puzzle->members[member].size;

        if (is_crowd || heads > most)
          add_crowd (spots, puzzle, member, is_crowd ? FM_EVERY : copy);
        else
          add_individuals (spots, puzzle, member, copy);
      }
}

/* Gives up early on a list that is too long, except the last, which mix() needs whole. */
static gboolean
fill (GArray *spots, const FmPuzzle *puzzle, guint most, guint capacity)
{
  g_array_set_size (spots, 0);
  for (guint i = 0; i < puzzle->n_groups; i++)
    add_group (spots, puzzle, &puzzle->groups[i], most, most > 1 ? capacity : G_MAXUINT);
  return spots->len <= capacity;
}

/* From one spot an actor to @capacity spots, as evenly as that divides. */
static void
mix (GArray *spots, guint capacity)
{
  FmSpot *all = &g_array_index (spots, FmSpot, 0);

  for (guint i = 0; i < capacity; i++)
    {
      const FmSpot first = all[i * spots->len / capacity];
      const FmSpot last = all[(i + 1) * spots->len / capacity - 1];
      const guint n_actors = last.actor - first.actor + 1;

      all[i] = n_actors == 1 ? first
                             : (FmSpot){ first.actor, n_actors, FM_EVERY, first.member, FM_EVERY };
    }
  g_array_set_size (spots, capacity);
}

GArray *
fm_spots_new (const FmPuzzle *puzzle, guint capacity)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (FmSpot));

  for (guint most = capacity; most > 0; most--)
    if (fill (spots, puzzle, most, capacity))
      return spots;
  mix (spots, capacity);
  return spots;
}

static gboolean
spot_holds (const FmSpot *self, const FmPuzzle *puzzle, guint member, guint copy)
{
  const guint actor = puzzle->members[member].actor;

  if (self->copy != FM_EVERY && self->copy != copy)
    return FALSE;
  if (self->rank != FM_EVERY)
    return self->member == member;
  return actor >= self->actor && actor < self->actor + self->n_actors;
}

guint
fm_spots_find (const GArray *spots, const FmPuzzle *puzzle, guint member, guint copy)
{
  guint spot = 0;

  while (!spot_holds (&g_array_index (spots, FmSpot, spot), puzzle, member, copy))
    spot++;
  return spot;
}

guint
fm_spots_get_turn (const FmPuzzle *puzzle, guint member, guint place, guint rank)
{
  return place == puzzle->n_places - 1 ? puzzle->members[member].size - 1 - rank : rank;
}

guint64
fm_spot_count (const FmSpot *self, const FmState *state, guint place)
{
  const FmPuzzle *puzzle = state->puzzle;
  guint64 count = 0;

  if (self->rank != FM_EVERY)
    return fm_spots_get_turn (puzzle, self->member, place, self->rank)
           < fm_state_get_spread (state, self->member, self->copy)->at[place];

  if (self->copy == FM_EVERY)
    for (guint actor = self->actor; actor < self->actor + self->n_actors; actor++)
      count += fm_state_count (state, actor, place);
  else
    for (guint member = self->member; member < skip_actor (puzzle, self->member); member++)
      count += fm_state_get_spread (state, member, self->copy)->at[place];
  return count;
}
