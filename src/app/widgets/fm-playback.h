/* Keeps the time: moves the workspace's position along its path, on a widget's frame clock and only
 * while that is on screen. It is also the group of actions for that: those of FmTransport, and
 * loop. */

#pragma once

#include "fm-transport.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_PLAYBACK (fm_playback_get_type ())
G_DECLARE_FINAL_TYPE (FmPlayback, fm_playback, FM, PLAYBACK, GSimpleActionGroup)

/* Holds @widget weakly, and keeps @transport up to date. */
FmPlayback *fm_playback_new (FmWorkspace *workspace, GtkWidget *widget, FmTransport *transport);

/* Travels to @step and stops there; at once, if there is to be no motion. */
void fm_playback_glide (FmPlayback *self, guint step);

G_END_DECLS
