/* The parts of laying out a scene: the land, those who stand on it, and the boats. */

#pragma once

#include "fm-scene-layout.h"

G_BEGIN_DECLS

#define FM_SMALLEST_ACTOR 24.0

/* What the land leaves room for. */
typedef struct
{
  double smallest; /* below this an actor joins a crowd */
  double largest;
  double largest_crowd;
} FmSizes;

/* Fills in the spots, the sizes ashore and the feet, from the yards. */
void fm_scene_layout_place_cast (FmSceneLayout *self, const FmSizes *sizes, gboolean has_labels);
/* Fills in the berths and the hulls. The crew of each is at most @largest, and has @room to stand
 * in. */
void fm_scene_layout_build_boats (FmSceneLayout *self, double smallest, double largest,
                                  double room);

/* Each does all of the above, for its sceneries. */
void fm_scene_layout_arrange_banks (FmSceneLayout *self, gboolean has_labels);
void fm_scene_layout_arrange_floors (FmSceneLayout *self, gboolean has_labels);

/* Turns the shores that a river would have into those of the puzzle's scenery. A town's street
 * begins at @kerb. */
void fm_scene_layout_shape_coasts (FmSceneLayout *self, double kerb);

G_END_DECLS
