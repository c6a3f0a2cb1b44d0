/* How long the crossings of a path take to watch. Boarding and landing always take the same time,
 * but the longer a crossing lasts in the puzzle, the slower its boat sails. */

#pragma once

#include "fm-scene-moment.h"

G_BEGIN_DECLS

/* The seconds that a whole crossing would take at the pace which @path has at @position. */
double fm_pace_get_seconds (const FmPath *path, double position);
/* The seconds that it takes to reach @position. */
double fm_pace_get_time (const FmPath *path, double position);
/* The position after so many @seconds, from 0 to the path's length. */
double fm_pace_get_position (const FmPath *path, double seconds);

G_END_DECLS
