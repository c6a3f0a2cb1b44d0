/* Keeps the time: moves the workspace's position along its path, on a widget's frame clock and only
 * while that is on screen. It is also the group of actions for that: toggle, first, previous, next,
 * last, speed and loop. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_PLAYBACK (fm_playback_get_type ())
G_DECLARE_FINAL_TYPE (FmPlayback, fm_playback, FM, PLAYBACK, GSimpleActionGroup)

/* Holds @widget weakly. */
FmPlayback *fm_playback_new (FmWorkspace *workspace, GtkWidget *widget);

/* Travels to @step and stops there; at once, if there is to be no motion. */
void fm_playback_glide (FmPlayback *self, guint step);

G_END_DECLS
