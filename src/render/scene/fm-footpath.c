/* A straight way is bent round whoever is most in it, on the side where that treads on the fewest,
 * and then so is each of its halves. */

#include "fm-footpath.h"

#include <math.h>

/* In sizes of an actor. */
#define FOOTPRINT_ACROSS 0.5
#define FOOTPRINT_DOWN 0.3
#define TREADING 8 /* the detour that is worth one collision */

#define BRUSHING 0.15 /* an overlap that is worth none */

typedef struct
{
  const GArray *others;
  double size;
  FmPoint spot;
} Yard;

double
fm_footpath_get_overlap (FmPoint feet, FmPoint other, double size)
{
  return MAX (0, 1
                     - hypot ((feet.x - other.x) / (FOOTPRINT_ACROSS * size),
                              (feet.y - other.y) / (FOOTPRINT_DOWN * size)));
}

/* Measured so that footprints are round. */
static FmPoint
find_nearest (FmPoint from, FmPoint to, FmPoint other)
{
  const double stretch = FOOTPRINT_ACROSS * FOOTPRINT_ACROSS / (FOOTPRINT_DOWN * FOOTPRINT_DOWN);
  const FmPoint leg = { to.x - from.x, to.y - from.y };
  const double along = ((other.x - from.x) * leg.x + stretch * (other.y - from.y) * leg.y)
                       / (leg.x * leg.x + stretch * leg.y * leg.y + 1e-9);

  return fm_point_mix (from, to, CLAMP (along, 0, 1));
}

/* What the straight way between two points costs, and who is the @worst in it, if anybody is. */
static double
measure (const Yard *self, FmPoint from, FmPoint to, const FmPoint **worst)
{
  double cost = fm_point_distance (from, to) / self->size;
  double most = BRUSHING;

  for (guint i = 0; i < self->others->len; i++)
    {
      const FmPoint *other = &g_array_index (self->others, FmPoint, i);
      const double overlap =
          fm_footpath_get_overlap (find_nearest (from, to, *other), *other, self->size);

      if (overlap == 0 || fm_point_distance (*other, self->spot) == 0) /* its own crowd */
        continue;
      cost += TREADING * overlap;
      if (worst != NULL && overlap > most)
        {
          most = overlap;
          *worst = other;
        }
    }
  return cost;
}

/* Fills in the points between way[0] and way[n_legs]. */
static void
bend (const Yard *self, FmPoint *way, guint n_legs)
{
  static const FmPoint beside[] = { { 0, 0.4 },   { 0, -0.4 },   { 0.5, 0 },    { -0.5, 0 },
                                    { 0.5, 0.4 }, { -0.5, 0.4 }, { 0.5, -0.4 }, { -0.5, -0.4 } };
  const guint middle = n_legs / 2;
  const FmPoint *worst = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 1; i < n_legs; i++)
    way[i] = way[0];
  measure (self, way[0], way[n_legs], &worst);
  if (worst == NULL || middle == 0)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (beside); i++)
    {
      const FmPoint turn = { worst->x + beside[i].x * self->size,
                             worst->y + beside[i].y * self->size };
      const double cost =
          measure (self, way[0], turn, NULL) + measure (self, turn, way[n_legs], NULL);

      if (cost < least)
        {
          least = cost;
          way[middle] = turn;
        }
    }
  bend (self, way, middle);
  bend (self, way + middle, n_legs - middle);
}

void
fm_footpath_find (FmPoint way[FM_FOOTPATH_POINTS], FmPoint spot, FmPoint gate, const GArray *others,
                  double size)
{
  way[0] = spot;
  way[FM_FOOTPATH_POINTS - 1] = gate;
  bend (&(Yard){ others, size, spot }, way, FM_FOOTPATH_POINTS - 1);
}
