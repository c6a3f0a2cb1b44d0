/* Keeps the time for a widget that goes through steps: a solution's crossings, or a search's. It
 * moves the widget's playhead on the frame clock, and only while the widget is on screen. It is
 * also the group of actions for that: those of FmTransport, and loop. */

#pragma once

#include "fm-transport.h"

G_BEGIN_DECLS

typedef struct
{
  double position; /* from 0 to the length */
  guint length;
  gboolean is_running;
  gboolean is_away; /* something else is on show, until the next step */
  gboolean is_game; /* which goes at its own pace, and which no action moves */
} FmPlayhead;

/* The owner holds the playhead. */
typedef struct
{
  FmPlayhead (*get_playhead) (gpointer owner);
  void (*set_position) (gpointer owner, double position);
  void (*set_running) (gpointer owner, gboolean is_running);
  /* Of a step at normal speed, at the pace of the playhead; NULL if there is nothing between two
   * steps. */
  double (*get_motion_seconds) (gpointer owner);
  double rest_seconds; /* on each step when there is no motion, and before a loop starts again */
  double speeds[5];
} FmTimeline;

#define FM_TYPE_PLAYBACK (fm_playback_get_type ())
G_DECLARE_FINAL_TYPE (FmPlayback, fm_playback, FM, PLAYBACK, GSimpleActionGroup)

/* Keeps @transport up to date. The @owner must call g_object_run_dispose() on it as it goes.
 * @settings remember the speed and the loop, unless they are NULL. */
FmPlayback *fm_playback_new (const FmTimeline *timeline, GtkWidget *owner, FmTransport *transport,
                             GSettings *settings);

/* Call this whenever something else has changed the playhead. */
void fm_playback_follow (FmPlayback *self);
/* Both stop at @step. A glide travels there, unless there is to be no motion. */
void fm_playback_jump (FmPlayback *self, double step);
void fm_playback_glide (FmPlayback *self, guint step);

G_END_DECLS
