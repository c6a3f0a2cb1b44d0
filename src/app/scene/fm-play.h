/* The game, while the workspace is in Play: it puts the player's path on show, and says how it is
 * going. It is also the group of its actions: story, begin, cross, finish, undo, redo, restart,
 * hint, destination and boat (u), and board, land and pilot (uu: a member and a copy). Emits
 * "changed". */

#pragma once

#include "fm-captions.h"
#include "fm-game.h"
#include "fm-playback.h"
#include "fm-scene-view.h"

G_BEGIN_DECLS

#define FM_TYPE_PLAY (fm_play_get_type ())
G_DECLARE_FINAL_TYPE (FmPlay, fm_play, FM, PLAY, GSimpleActionGroup)

FmPlay *fm_play_new (FmWorkspace *workspace, FmPlayback *playback, FmSceneView *view);

/* NULL outside Play. */
const FmGame *fm_play_get_game (FmPlay *self);
/* FM_GAME_ON until the last move has been played out. */
FmGameStatus fm_play_get_status (FmPlay *self);
/* Whether the story and the cards are spread over the scene. */
gboolean fm_play_is_briefing (FmPlay *self);
/* The fault that the player has been shown, if any, and the @boat that it is about. */
FmFault fm_play_get_fault (FmPlay *self, guint *boat);
/* The closing words for a game that is won. */
char *fm_play_judge (FmPlay *self, guint *n_stars);
/* What to tell the player. */
char *fm_play_describe (FmPlay *self, FmTone *tone);
/* Cuts short a crossing, and lets go of a picked state. Whether the game was already in view. */
gboolean fm_play_catch_up (FmPlay *self);
/* Answers a player who has picked somebody from another place. */
void fm_play_refuse_absent (FmPlay *self);

G_END_DECLS
