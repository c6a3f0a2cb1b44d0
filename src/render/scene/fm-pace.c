#include "fm-pace.h"

#include <math.h>

#define QUICKEST 0.7 /* of the usual time under sail */
#define MOST_CONTRAST 5.0
#define N_SAMPLES 64

typedef struct
{
  double least;
  double most;
} Range;

static void
widen (Range *self, double duration)
{
  if (duration > 0)
    *self = (Range){ MIN (self->least, duration), MAX (self->most, duration) };
}

static double
get_duration (const FmPath *path, guint step)
{
  return fm_decimal_to_double (fm_path_get_elapsed (path, step + 1)
                                   - fm_path_get_elapsed (path, step),
                               fm_path_get_puzzle (path)->time_decimals);
}

/* The times that the puzzle names count too, so that a game has its pace from the first move. */
static Range
measure (const FmPath *path)
{
  const FmPuzzle *puzzle = fm_path_get_puzzle (path);
  Range range = { INFINITY, 0 };

  for (guint i = 0; i < MIN (fm_path_get_length (path), N_SAMPLES); i++)
    widen (&range, get_duration (path, i));
  for (guint i = 0; i < puzzle->n_actors; i++)
    widen (&range, fm_decimal_to_double (puzzle->actors[i].values[FM_PROPERTY_TIME],
                                         puzzle->properties[FM_PROPERTY_TIME].decimals));
  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      widen (&range, fm_decimal_to_double (puzzle->route_times[from][to], puzzle->time_decimals));
  return range;
}

/* How many times as long as usual the boat is under way. It is in proportion to the duration,
 * unless the slowest crossing would then try one's patience. */
static double
get_slowness (const FmPath *path, Range range, guint step)
{
  if (range.most <= range.least || !fm_crossing_is_timed (fm_path_get_puzzle (path)))
    return 1;

  const double share =
      CLAMP ((get_duration (path, step) - range.least) / (range.most - range.least), 0, 1);
  return QUICKEST * (1 + share * (MIN (range.most / range.least, MOST_CONTRAST) - 1));
}

double
fm_pace_get_seconds (const FmPath *path, double position)
{
  const double t = position - floor (position);

  if (position >= fm_path_get_length (path) || t < FM_BOARDED || t > FM_ARRIVED)
    return FM_CROSSING_SECONDS;
  return FM_CROSSING_SECONDS * get_slowness (path, measure (path), (guint) position);
}

/* The seconds into a crossing at @t. */
static double
get_time (double slowness, double t)
{
  return FM_CROSSING_SECONDS
         * (t + (slowness - 1) * (FM_ARRIVED - FM_BOARDED) * fm_crossing_get_sailed (t));
}

double
fm_pace_get_time (const FmPath *path, double position)
{
  const Range range = measure (path);
  double seconds = 0;

  for (guint step = 0; step < MIN (position, fm_path_get_length (path)); step++)
    seconds += get_time (get_slowness (path, range, step), MIN (1, position - step));
  return seconds;
}

double
fm_pace_get_position (const FmPath *path, double seconds)
{
  const Range range = measure (path);

  for (guint step = 0; step < fm_path_get_length (path); step++)
    {
      const double slowness = get_slowness (path, range, step);
      const double sets_off = get_time (slowness, FM_BOARDED);
      const double under_way =
          CLAMP (seconds, sets_off, get_time (slowness, FM_ARRIVED)) - sets_off;

      if (seconds < get_time (slowness, 1))
        return step + MAX (0, seconds - under_way + under_way / slowness) / FM_CROSSING_SECONDS;
      seconds -= get_time (slowness, 1);
    }
  return fm_path_get_length (path);
}
