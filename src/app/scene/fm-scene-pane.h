/* The scene with all that goes round it: Watch or Play, the caption, the controls and the steps.
 * Within it are the action groups "watch" (FmPlayback) and "play" (FmPlay). */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SCENE_PANE (fm_scene_pane_get_type ())
G_DECLARE_FINAL_TYPE (FmScenePane, fm_scene_pane, FM, SCENE_PANE, GtkBox)

GtkWidget *fm_scene_pane_new (FmWorkspace *workspace);
/* The actions of Play, which fm-play.h lists. */
GActionGroup *fm_scene_pane_get_play (FmScenePane *self);

/* For an audience: a large caption and no steps. Without the picture, it is a strip that goes with
 * the graph. */
void fm_scene_pane_set_presenting (FmScenePane *self, gboolean presenting, gboolean has_picture);

G_END_DECLS
