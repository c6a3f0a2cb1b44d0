/* The measures count heads, those who cannot row, those too heavy to cross with their like, and
 * weight. Their limits may be wider than any crew's, but never narrower. */

#include "fm-measure.h"

#include "fm-cast.h"

/* A few totals of this much can be added. */
#define MAX_TOTAL 1e17

static gint64
get_weight (const FmPuzzle *puzzle, guint actor)
{
  return puzzle->actors[actor].values[FM_PROPERTY_WEIGHT];
}

/* The most of @actors in one crew. */
static gint64
count_fitting (const FmPuzzle *puzzle, const FmBoat *boat, FmActorSet actors)
{
  const FmActorSet rowers = fm_cast_get_rowers (puzzle);
  const gboolean needs_other =
      boat->rowed && fm_actor_set_is_empty (fm_actor_set_intersect (actors, rowers));
  gint64 weight =
      boat->max_weight - (needs_other ? fm_cast_get_least (puzzle, rowers, FM_PROPERTY_WEIGHT) : 0);
  gint64 heads = 0;

  while (weight >= 0 && !fm_actor_set_is_empty (actors))
    {
      const gint64 each = fm_cast_get_least (puzzle, actors, FM_PROPERTY_WEIGHT);
      FmActorSet rest = actors;

      for (guint actor; fm_actor_set_pop (&rest, &actor);)
        if (get_weight (puzzle, actor) == each)
          {
            gint64 count = (gint64) fm_cast_count (puzzle, actor);

            if (each > 0 && boat->max_weight != FM_NO_LIMIT)
              {
                count = MIN (count, weight / each);
                weight -= count * each;
              }
            heads += count;
            actors = fm_actor_set_subtract (actors, fm_actor_set_of (actor));
          }
    }
  return CLAMP (boat->seats - needs_other, 0, heads);
}

static gint64
get_max_weight (const FmPuzzle *puzzle)
{
  gint64 weight = 0;

  for (guint i = 0; i < puzzle->n_boats; i++)
    weight = MAX (weight, puzzle->boats[i].max_weight);
  return weight;
}

static gint64
find_least_unit (const FmMeasure *self, FmActorSet actors)
{
  gint64 least = self->largest;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    least = MIN (least, self->units[actor]);
  return least;
}

/* Works out the rest from the units and the most, unless those count nothing or too much. */
static void
add (GArray *measures, FmMeasure *self, const FmPuzzle *puzzle)
{
  double total = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      self->largest = MAX (self->largest, self->units[i]);
      total += (double) self->units[i] * (double) fm_cast_count (puzzle, i);
    }
  if (total == 0 || total > MAX_TOTAL || (double) self->largest * FM_MAX_COUNT > MAX_TOTAL)
    return;

  const gint64 anyone = find_least_unit (self, fm_cast_get_present (puzzle));
  const gint64 rower = find_least_unit (self, fm_cast_get_rowers (puzzle));
  self->least = self->most;
  for (const FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    {
      const gint64 heads = MIN (boat->min_crew, FM_MAX_COUNT);

      self->least = MIN (self->least, heads * anyone + (boat->rowed ? rower - anyone : 0));
    }
  g_array_append_val (measures, *self);
}

/* One who is too heavy for any company counts as a whole crew. */
static void
add_heads (GArray *measures, const FmPuzzle *puzzle, FmCuts cuts, FmActorSet actors)
{
  const gint64 lightest =
      fm_cast_get_least (puzzle, fm_cast_get_present (puzzle), FM_PROPERTY_WEIGHT);
  FmMeasure self = { .cuts = cuts };

  for (guint i = 0; i < puzzle->n_boats; i++)
    self.most = MAX (self.most, count_fitting (puzzle, &puzzle->boats[i], actors));
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    self.units[actor] =
        get_weight (puzzle, actor) + lightest > get_max_weight (puzzle) ? MAX (self.most, 1) : 1;
  add (measures, &self, puzzle);
}

static void
add_weights (GArray *measures, const FmPuzzle *puzzle, FmCuts cuts, FmActorSet actors)
{
  FmMeasure self = { .cuts = cuts, .most = get_max_weight (puzzle) };

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    self.units[actor] = get_weight (puzzle, actor);
  add (measures, &self, puzzle);
}

void
fm_measures_add (GArray *measures, const FmQuery *query, guint goal)
{
  const FmPuzzle *puzzle = query->puzzle;
  const FmCuts cuts = fm_cuts_find (puzzle, goal);
  FmActorSet present = fm_cast_get_present (puzzle);
  FmActorSet bound = { 0 };
  FmActorSet heavy = { 0 };

  for (guint actor; fm_actor_set_pop (&present, &actor);)
    if (fm_query_get_goal (query, actor) == goal)
      {
        fm_actor_set_add (&bound, actor);
        if (2 * get_weight (puzzle, actor) > get_max_weight (puzzle))
          fm_actor_set_add (&heavy, actor);
      }

  add_heads (measures, puzzle, cuts, bound);
  add_heads (measures, puzzle, cuts, fm_actor_set_subtract (bound, fm_cast_get_rowers (puzzle)));
  add_heads (measures, puzzle, cuts, heavy);
  if (get_max_weight (puzzle) != FM_NO_LIMIT)
    add_weights (measures, puzzle, cuts, bound);
}
