/* The picture of the workspace's position, and of a game's crew as it boards. */

#pragma once

#include <adwaita.h>

#include "fm-scene.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SCENE_VIEW (fm_scene_view_get_type ())
G_DECLARE_FINAL_TYPE (FmSceneView, fm_scene_view, FM, SCENE_VIEW, GtkWidget)

/* What a player is doing to the actors. Each is the index of a pose, or -1. */
typedef struct
{
  int focused;
  int dragged;
  FmPoint offset; /* of the dragged one */
} FmPoseInput;

GtkWidget *fm_scene_view_new (FmWorkspace *workspace);

/* Both are NULL until there is a puzzle, and the view has a size. The frame is the one that the
 * picture shows once it has settled. */
FmScene *fm_scene_view_get_scene (FmSceneView *self);
FmSceneFrame *fm_scene_view_dup_frame (FmSceneView *self);
/* The index of the pose at @point; -1 if there is none. */
int fm_scene_view_find_pose (FmSceneView *self, const FmSceneFrame *frame, FmPoint point);
/* A sentence for each picture that cannot be shown. */
GStrv fm_scene_view_list_warnings (FmSceneView *self);

/* Shows @crew aboard at the end of the path; NULL for no game. */
void fm_scene_view_set_crew (FmSceneView *self, FmMove *crew);
/* Marks those of @actor who could go next; -1 for nobody. */
void fm_scene_view_point_at (FmSceneView *self, int actor);
/* What a screen reader is told before who is where; or NULL. */
void fm_scene_view_set_remark (FmSceneView *self, const char *remark);
FmPoseInput fm_scene_view_get_input (FmSceneView *self);
void fm_scene_view_set_input (FmSceneView *self, FmPoseInput input);
/* As fm_scene_layout_swap_spots(), without anybody being seen to move. */
void fm_scene_view_swap_spots (FmSceneView *self, const FmState *state, guint a, guint b);

/* Has everybody hop from where they were last seen to wherever they are next. */
void fm_scene_view_ease (FmSceneView *self);
void fm_scene_view_cheer (FmSceneView *self);

G_END_DECLS
