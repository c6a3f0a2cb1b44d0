/* The way that somebody walks between a spot and the edge of its yard, round those who stand there.
 */

#pragma once

#include "fm-geometry.h"

G_BEGIN_DECLS

#define FM_FOOTPATH_POINTS 17

/* Fills @way, from @spot to @gate; points may repeat. @others is an array of the FmPoint at which
 * others stand, and @size is that of one of them. */
void fm_footpath_find (FmPoint way[FM_FOOTPATH_POINTS], FmPoint spot, FmPoint gate,
                       const GArray *others, double size);
/* How far a walker at @feet is inside the ground that one at @other stands on: from 0, for not at
 * all, to 1. */
double fm_footpath_get_overlap (FmPoint feet, FmPoint other, double size);

G_END_DECLS
