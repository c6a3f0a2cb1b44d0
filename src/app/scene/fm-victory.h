/* What a game ends with: the stars, how they were earned, and the way on. */

#pragma once

#include "fm-play.h"

G_BEGIN_DECLS

#define FM_TYPE_VICTORY (fm_victory_get_type ())
G_DECLARE_FINAL_TYPE (FmVictory, fm_victory, FM, VICTORY, GtkBox)

/* It shows itself once @play is won, if the game fills the window. */
GtkWidget *fm_victory_new (FmWorkspace *workspace, FmPlay *play);

G_END_DECLS
