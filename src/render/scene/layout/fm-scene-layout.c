#include "fm-cast.h"
#include "fm-scene-layout-private.h"

#define MAX_BERTHS 6
#define USUAL_OVERHANG 0.3 /* of a rowing boat, for each berth */

static const FmTerrain terrains[FM_N_SCENERIES] = {
  [FM_SCENERY_RIVER] = FM_TERRAIN_WATER, [FM_SCENERY_SEA] = FM_TERRAIN_WATER,
  [FM_SCENERY_GORGE] = FM_TERRAIN_AIR,   [FM_SCENERY_DESERT] = FM_TERRAIN_GROUND,
  [FM_SCENERY_SNOW] = FM_TERRAIN_GROUND, [FM_SCENERY_SPACE] = FM_TERRAIN_AIR,
  [FM_SCENERY_TOWN] = FM_TERRAIN_GROUND, [FM_SCENERY_BUILDING] = FM_TERRAIN_AIR,
};

static guint64
count_largest_crew (const FmPuzzle *puzzle, const FmBoat *boat)
{
  gint64 lightest = G_MAXINT64;
  guint64 heads = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      heads += fm_cast_count (puzzle, i);
      lightest = MIN (lightest, puzzle->actors[i].values[FM_PROPERTY_WEIGHT]);
    }
  if (lightest > 0)
    heads = MIN (heads, (guint64) (boat->max_weight / lightest));
  return MIN (heads, (guint64) boat->seats);
}

/* In berths. A wooden hull is stretched, ends and all. */
static double
measure (const FmHull *hull)
{
  const FmVesselArt *vessel = hull->vessel;

  return hull->n_berths + vessel->overhang * (vessel->is_wooden ? hull->n_berths : 2);
}

void
fm_scene_layout_build_boats (FmSceneLayout *self, double smallest, double largest, double room)
{
  const guint n_fit = MIN (MAX_BERTHS, (guint) (room / MAX (smallest, 0.45 * largest)));

  self->berth_size = largest;
  for (guint i = 0; i < self->n_boats; i++)
    {
      FmHull *hull = &self->hulls[i];
      const guint64 crew = count_largest_crew (self->puzzle, &self->puzzle->boats[i]);

      hull->n_berths = MAX (hull->vessel->least_berths, MIN (crew, MAX (2, n_fit)));
      self->berth_size = MIN (self->berth_size, room / hull->n_berths);
      self->berth_size =
          MIN (self->berth_size, MAX (smallest, (1 + USUAL_OVERHANG) * room / measure (hull)));
    }
  for (guint i = 0; i < self->n_boats; i++)
    {
      FmHull *hull = &self->hulls[i];

      hull->group_size = hull->vessel->has_roof ? self->berth_size : largest;
      hull->length = measure (hull) * self->berth_size;
    }
}

/* Where it matters who the pilot is, there is always something to show it. */
static FmHelm
choose_helm (const FmPuzzle *puzzle, guint boat, const FmVesselArt *vessel)
{
  if (!puzzle->boats[boat].rowed || vessel->is_walked)
    return FM_HELM_NONE;
  return vessel->helm == FM_HELM_NONE && puzzle->uses_pilot ? FM_HELM_WHEEL : vessel->helm;
}

FmSceneLayout *
fm_scene_layout_new (FmPuzzle *puzzle, double width, double height, gboolean has_labels)
{
  FmSceneLayout *self = g_new0 (FmSceneLayout, 1);

  self->puzzle = fm_puzzle_ref (puzzle);
  self->width = width;
  self->height = height;
  self->terrain = terrains[puzzle->scenery];
  self->is_upright = puzzle->scenery == FM_SCENERY_BUILDING;
  self->n_boats = puzzle->n_boats;
  for (guint i = 0; i < self->n_boats; i++)
    {
      self->hulls[i].vessel =
          fm_vessel_art_choose (puzzle->scenery, puzzle->boats[i].name, puzzle->boats[i].picture);
      self->hulls[i].helm = choose_helm (puzzle, i, self->hulls[i].vessel);
    }
  if (self->is_upright)
    fm_scene_layout_arrange_floors (self, has_labels);
  else
    fm_scene_layout_arrange_banks (self, has_labels);
  return self;
}

void
fm_scene_layout_free (FmSceneLayout *self)
{
  for (guint i = 0; i < self->puzzle->n_places; i++)
    g_free (self->places[i].feet);
  g_array_unref (self->spots);
  fm_puzzle_unref (self->puzzle);
  g_free (self);
}

FmPoint
fm_scene_layout_sail (const FmSceneLayout *self, guint boat, guint from, guint to, double fraction)
{
  const double reach = fabs ((double) to - from) / (self->puzzle->n_places - 1);
  FmPoint point = fm_point_mix (self->places[from].moorings[boat].dock,
                                self->places[to].moorings[boat].dock, fraction);

  point.y += self->sag * reach * reach * 4 * fraction * (1 - fraction);
  return point;
}

guint
fm_scene_layout_find_place (const FmSceneLayout *self, FmPoint point)
{
  guint nearest = 0;
  double least = INFINITY;

  for (guint i = 0; i < self->puzzle->n_places; i++)
    {
      const FmGround *ground = &self->places[i];
      const FmBox land =
          fm_box_union (self->is_upright ? ground->room : ground->yard, ground->sign);
      const FmPoint edge = { CLAMP (point.x, land.left, land.right),
                             CLAMP (point.y, land.top, land.bottom) };

      if (fm_point_distance (point, edge) < least)
        {
          least = fm_point_distance (point, edge);
          nearest = i;
        }
    }
  return nearest;
}

void
fm_scene_layout_swap_spots (FmSceneLayout *self, const FmState *state, guint a, guint b)
{
  const FmSpot *spots = &g_array_index (self->spots, FmSpot, 0);

  for (guint place = 0; place < self->puzzle->n_places; place++)
    if (fm_spot_count (&spots[a], state, place) == fm_spot_count (&spots[b], state, place))
      {
        FmPoint *feet = self->places[place].feet;
        const FmPoint first = feet[a];

        feet[a] = feet[b];
        feet[b] = first;
      }
}
