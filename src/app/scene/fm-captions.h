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
/* "Crossing 3 of 11 · 12 minutes" */
char *fm_describe_progress (FmWorkspace *workspace);
/* What the player of a @game that is on is to do next. */
char *fm_describe_boarding (const FmGame *game);

/* "wife #2" */
char *fm_describe_seat (const FmPuzzle *puzzle, guint member, guint copy);
/* An item for each FmSeat of @seats, whose @action takes its member and copy. */
void fm_append_seats (GMenu *menu, const FmPuzzle *puzzle, const GArray *seats, const char *action);
/* Its name, and what its badges mean. */
char *fm_describe_pose (const FmPuzzle *puzzle, const FmPose *pose);
/* Who is where, for those who cannot see it; first the pose that is @focused, if one is. */
char *fm_describe_moment (const FmSceneMoment *moment, const FmPose *focused);

G_END_DECLS
