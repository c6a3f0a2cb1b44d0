/* Where everybody is at one moment of a scene. Plain data, which a caller may adjust. */

#pragma once

#include "fm-readings.h"
#include "fm-sprite.h"
#include "fm-voyage.h"

G_BEGIN_DECLS

/* One actor, or a crowd. */
typedef struct
{
  guint spot;       /* its index in the layout */
  guint place;      /* or FM_ABOARD, for the crew from when it sets off until it is home */
  guint member;     /* of a crowd, the first */
  guint copy;       /* or FM_EVERY */
  guint last_actor; /* other than the member's only in a mixed crowd */
  guint64 count;
  gint64 trips_left;                 /* or FM_NO_LIMIT, which a crowd has too */
  guint32 counters[FM_MAX_COUNTERS]; /* by the puzzle's; 0 in a crowd of several copies */

  FmPoint feet;
  double size;
  double lift; /* above its shadow */
  double tilt;
  int facing;
  gboolean is_seated;
  gboolean is_pilot; /* works the boat: the move's pilot, or else the first of the crew who rows */
  gboolean is_at_fault;
  FmMood mood;
  double lunge;       /* from 1, at whom it faces, to -1, back from them */
  gboolean has_rival; /* whom it has turned to, */
  guint rival_spot;   /* and then their spot */
} FmPose;

typedef struct
{
  GArray *poses; /* of FmPose, in the order of the places and the spots; then the crew */
  FmBoatPose boats[FM_MAX_BOATS];
  guint active; /* the boat that the crew is in */
  FmReadings readings;
  double tide;        /* how far the water has moved; 1 looks like 0 */
  guint faulty_place; /* or FM_ANY_PLACE */
  double cheer;       /* how far a celebration has got, from 0 to 1 */
} FmSceneFrame;

FmSceneFrame *fm_scene_frame_new (const FmSceneLayout *layout, const FmSceneMoment *moment);
void fm_scene_frame_free (FmSceneFrame *self);

/* Puts everybody back to @fraction of the way from where they were in @before, which is a frame of
 * the same layout. */
void fm_scene_frame_blend (FmSceneFrame *self, const FmSceneFrame *before, double fraction);
/* Has everybody jump for joy. */
void fm_scene_frame_cheer (FmSceneFrame *self, double fraction);

/* With its badges and its name. */
FmBox fm_pose_get_box (const FmPose *self, const FmSceneLayout *layout);
/* Its hull, without what stands above the crew's feet. */
FmBox fm_scene_frame_get_boat_box (const FmSceneFrame *self, const FmSceneLayout *layout,
                                   guint boat);
/* All of it, with the room that its crew takes. */
FmBox fm_scene_frame_get_boat_bounds (const FmSceneFrame *self, const FmSceneLayout *layout,
                                      guint boat);
/* The boat at @point, or -1. A hull goes before the room above another. */
int fm_scene_frame_find_boat (const FmSceneFrame *self, const FmSceneLayout *layout, FmPoint point);

static inline FmPose *
fm_scene_frame_get_pose (const FmSceneFrame *self, guint index)
{
  return &g_array_index (self->poses, FmPose, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSceneFrame, fm_scene_frame_free)

G_END_DECLS
