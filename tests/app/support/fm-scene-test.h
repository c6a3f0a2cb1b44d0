/* Drives the scene pane as a person would, with the real pointer and keys. */

#pragma once

#include "fm-app-test.h"
#include "fm-scene-view.h"

G_BEGIN_DECLS

FmSceneView *fm_scene_test_get_view (FmAppTest *test);
const char *fm_scene_test_get_caption (FmAppTest *test);
/* As the desktop's settings would. */
void fm_scene_test_allow_motion (gboolean allow);

/* Both return once the window has dealt with them. @keys is such as "Right space". */
void fm_scene_test_press (FmAppTest *test, const char *keys);
/* Presses at one point of the picture and lets go at another, which may be the same. */
void fm_scene_test_drag (FmAppTest *test, FmPoint from, FmPoint to);
/* Leaves the pointer over @widget. */
void fm_scene_test_rest_pointer (FmAppTest *test, GtkWidget *widget);

/* The first pose of the actor called @name at @place, which may be FM_ABOARD. */
FmPose fm_scene_test_find (FmAppTest *test, const char *name, guint place);
void fm_scene_test_click (FmAppTest *test, const char *name, guint place);

/* Whether what a screen reader is told of the scene contains @words. */
gboolean fm_scene_test_describes (FmAppTest *test, const char *words);

G_END_DECLS
