/* The controls for playing. Its buttons need the FmPlay above them, as the group "play". */

#pragma once

#include "fm-play.h"

G_BEGIN_DECLS

#define FM_TYPE_PLAY_BAR (fm_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (FmPlayBar, fm_play_bar, FM, PLAY_BAR, GtkBox)

GtkWidget *fm_play_bar_new (FmWorkspace *workspace, FmPlay *play);

G_END_DECLS
