/* What the scene says in words. All of it is plain text. */

#pragma once

#include "fm-game.h"
#include "fm-scene-frame.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  FM_TONE_PLAIN,
  FM_TONE_HINT,
  FM_TONE_WARNING,
  FM_TONE_ERROR,
  FM_TONE_SUCCESS,
} FmTone;

/* The crossing that is under way, or else the last one made; 0 at the start. */
guint fm_get_current_crossing (FmWorkspace *workspace);
/* What is happening at the workspace's position. */
char *fm_describe_position (FmWorkspace *workspace, FmTone *tone);
/* "Crossing 3 of 11 · time 12" */
char *fm_describe_progress (FmWorkspace *workspace);
/* What the player is to do next; or how they did against the @best, which may be NULL. */
char *fm_describe_game (const FmGame *game, const FmPath *best, FmTone *tone);

/* "wife #2" */
char *fm_describe_seat (const FmPuzzle *puzzle, guint member, guint copy);
/* Its name, and what its badges mean. */
char *fm_describe_pose (const FmPuzzle *puzzle, const FmPose *pose);
/* Who is where, for those who cannot see it; first the pose that is @focused, if one is. */
char *fm_describe_moment (const FmSceneMoment *moment, const FmPose *focused);

G_END_DECLS
