/* People stand in rows. A walker steps into the aisle before or behind their own, follows it some
 * way, and makes for the gate from there. The best of those few ways treads on the fewest. */

#include "fm-footpath.h"

#include <math.h>

/* In sizes of an actor. */
#define FOOTPRINT_ACROSS 0.6
#define FOOTPRINT_DOWN 0.3
#define AISLE 0.42
#define TREADING 30 /* the detour that is worth one collision */

#define N_TURNINGS 8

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

static double
measure (const FmPoint *way, const GArray *others, double size)
{
  double cost = 0;

  for (guint leg = 0; leg + 1 < FM_FOOTPATH_POINTS; leg++)
    {
      cost += fm_point_distance (way[leg], way[leg + 1]) / size;
      for (guint i = 0; i < others->len; i++)
        {
          const FmPoint other = g_array_index (others, FmPoint, i);

          if (fm_point_distance (other, way[0]) > 0) /* not the crowd that it steps out of */
            cost += TREADING
                    * fm_footpath_get_overlap (find_nearest (way[leg], way[leg + 1], other), other,
                                               size);
        }
    }
  return cost;
}

void
fm_footpath_find (FmPoint way[FM_FOOTPATH_POINTS], FmPoint spot, FmPoint gate, const GArray *others,
                  double size)
{
  const double across = gate.x - spot.x;
  const double step = copysign (MIN (fabs (across), 0.35 * size), across);

  way[0] = way[1] = way[2] = spot;
  way[3] = gate;

  double least = measure (way, others, size);
  const gboolean is_clear = least <= fm_point_distance (spot, gate) / size;
  for (int side = 1; side >= -1 && !is_clear; side -= 2)
    for (guint i = 0; i <= N_TURNINGS; i++)
      {
        const double aisle = spot.y + side * AISLE * size;
        const double turning = spot.x + step + (across - step) * i / N_TURNINGS;
        const FmPoint other[] = { spot, { spot.x + step, aisle }, { turning, aisle }, gate };
        const double cost = measure (other, others, size);

        if (cost < least)
          {
            least = cost;
            memcpy (way, other, sizeof other);
          }
      }
}
