/* The two halves of laying out a scene: the land, and then those who stand on it. */

#pragma once

#include "fm-scene-layout.h"

G_BEGIN_DECLS

/* What the land leaves room for. */
typedef struct
{
  double smallest; /* below this an actor joins a crowd */
  double largest;
  double largest_crowd;
} FmSizes;

/* Fills in the spots, the sizes ashore and the feet, from the yards. */
void fm_scene_layout_place_cast (FmSceneLayout *self, const FmSizes *sizes, gboolean has_labels);

G_END_DECLS
