#include "fm-weight-limit.h"

#include "fm-cast.h"
#include "fm-none.h"
#include "fm-sentences.h"

typedef struct
{
  const FmPuzzle *puzzle;
  const FmBoat *boat;
  guint64 ashore[FM_MAX_ACTORS];
  gint64 heads;
  gint64 weight; /* the reader has shown that everybody's fits */
} Crew;

static gint64
get_weight (const FmPuzzle *puzzle, guint actor)
{
  return puzzle->actors[actor].values[FM_PROPERTY_WEIGHT];
}

static Crew
begin_crew (const FmPuzzle *puzzle, const FmBoat *boat)
{
  Crew crew = { .puzzle = puzzle, .boat = boat };

  for (guint i = 0; i < puzzle->n_actors; i++)
    crew.ashore[i] = fm_cast_count (puzzle, i);
  return crew;
}

/* The heaviest who is still ashore, or for a @sign of -1 the lightest. */
static guint
find_extreme (const Crew *self, int sign, gboolean must_row)
{
  guint found = FM_NONE;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->ashore[i] > 0 && (self->puzzle->actors[i].rows || !must_row)
        && (found == FM_NONE
            || sign * get_weight (self->puzzle, i) > sign * get_weight (self->puzzle, found)))
      found = i;
  return found;
}

/* Boards up to @most of @actor, and returns whether there was room for any. */
static gboolean
board (Crew *self, guint actor, gint64 most)
{
  if (actor == FM_NONE)
    return FALSE;

  const gint64 room = MIN (most, self->boat->seats - self->heads);
  const gint64 count = MIN (room, (gint64) self->ashore[actor]);

  self->ashore[actor] -= count;
  self->heads += count;
  self->weight += count * get_weight (self->puzzle, actor);
  return count > 0;
}

static gboolean
is_too_heavy (const Crew *self)
{
  return self->weight > self->boat->max_weight;
}

static gboolean
excludes_crews (const FmPuzzle *puzzle, const FmBoat *boat)
{
  Crew crew = begin_crew (puzzle, boat);
  gboolean has_room = board (&crew, find_extreme (&crew, 1, boat->rowed), 1);

  while (has_room)
    has_room = board (&crew, find_extreme (&crew, 1, FALSE), FM_NO_LIMIT);
  return is_too_heavy (&crew);
}

static void
weigh_actor (FmWeighing *self, const FmPuzzle *puzzle, const FmBoat *boat, guint actor)
{
  const gboolean rows = puzzle->actors[actor].rows || !boat->rowed;
  Crew crew = begin_crew (puzzle, boat);

  if (!board (&crew, actor, 1))
    return;
  if (is_too_heavy (&crew))
    fm_actor_set_add (&self->too_heavy, actor);
  else if (board (&crew, find_extreme (&crew, -1, !rows), 1) && is_too_heavy (&crew))
    fm_actor_set_add (rows ? &self->only_alone : &self->too_heavy, actor);
}

static FmWeighing
weigh_boat (const FmPuzzle *puzzle, const FmBoat *boat)
{
  FmWeighing self = { .excludes_crews =
                          boat->max_weight != FM_NO_LIMIT && excludes_crews (puzzle, boat) };

  for (guint i = 0; i < puzzle->n_actors && self.excludes_crews; i++)
    weigh_actor (&self, puzzle, boat, i);
  return self;
}

/* Those whom @boat could not take at any weight, as its one seat is the rower's. */
static FmActorSet
find_seatless (const FmPuzzle *puzzle, const FmBoat *boat)
{
  FmActorSet seatless = { 0 };

  for (guint i = 0; i < puzzle->n_actors; i++)
    if (boat->seats < 2 && boat->rowed && !puzzle->actors[i].rows)
      fm_actor_set_add (&seatless, i);
  return seatless;
}

FmWeighing
fm_weigh (const FmPuzzle *puzzle)
{
  FmWeighing self = { .too_heavy = FM_EVERYONE };
  FmActorSet without_company = FM_EVERYONE;
  FmActorSet heavy_for_some = { 0 };

  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      const FmWeighing boat = weigh_boat (puzzle, &puzzle->boats[i]);

      self.excludes_crews = self.excludes_crews || boat.excludes_crews;
      heavy_for_some = fm_actor_set_union (heavy_for_some, boat.too_heavy);
      self.too_heavy = fm_actor_set_intersect (
          self.too_heavy,
          fm_actor_set_union (boat.too_heavy, find_seatless (puzzle, &puzzle->boats[i])));
      without_company = fm_actor_set_intersect (
          without_company, fm_actor_set_union (boat.too_heavy, boat.only_alone));
    }
  self.too_heavy = fm_actor_set_intersect (self.too_heavy, heavy_for_some);
  self.only_alone = fm_actor_set_subtract (without_company, self.too_heavy);
  return self;
}

static char *
say_limit (const FmPuzzle *puzzle)
{
  if (puzzle->n_boats > 1)
    return g_strdup ("weight limit of each boat");

  g_autofree char *weight = fm_say_amount (puzzle, FM_PROPERTY_WEIGHT, puzzle->boats[0].max_weight);
  return g_strconcat ("weight limit of ", weight, NULL);
}

char *
fm_weighing_say (const FmWeighing *self, const FmPuzzle *puzzle)
{
  const gboolean strands = !fm_actor_set_is_empty (self->too_heavy);
  const FmActorSet named = strands ? self->too_heavy : self->only_alone;

  if (!self->excludes_crews)
    return NULL;
  if (fm_actor_set_is_empty (named) && puzzle->n_boats > 1)
    return g_strdup ("A weight limit rules out some crews.");

  g_autofree char *limit = say_limit (puzzle);
  if (fm_actor_set_is_empty (named))
    return g_strdup_printf ("The %s rules out some crews.", limit);

  g_autofree char *who = fm_say_actors (puzzle, named);
  return g_strdup_printf ("Under the %s, %s %s.", limit, who,
                          strands ? "cannot cross at all" : "can only cross alone");
}
