/* The boats' part in a frame: one sails, and the others lie where they are. */

#pragma once

#include "fm-scene-layout.h"
#include "fm-scene-moment.h"

G_BEGIN_DECLS

typedef struct
{
  guint place;    /* or FM_ABOARD, while it is under way */
  FmPoint feet;   /* the middle of it, at the height of its crew's feet */
  FmPoint course; /* the way that it is bound, along one axis */
  int heading;    /* the way that its crew looks */
  double nose;    /* the way that it points, which passes from 1 to -1 as it turns round */
  double tilt;
  double speed;  /* from 0 to 1 */
  double helm;   /* how far from the middle its pilot is */
  FmPoint torch; /* on a bridge */
} FmBoatPose;

FmBoatPose fm_voyage_pose_boat (const FmSceneLayout *layout, const FmSceneMoment *moment,
                                guint boat);
/* Puts it back to @t of the way from where it was @before. */
void fm_boat_pose_blend (FmBoatPose *self, const FmBoatPose *before, double t);

G_END_DECLS
