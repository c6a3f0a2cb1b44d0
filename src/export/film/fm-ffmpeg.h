/* Turns painted frames into a GIF or an MP4, through an ffmpeg subprocess. */

#pragma once

#include "fm-picture.h"

G_BEGIN_DECLS

typedef struct
{
  int width; /* in pixels, and even, like the height */
  int height;
  guint rate; /* frames a second */
  guint n_frames;
  FmPaintFunc paint; /* must cover the frame */
  gpointer user_data;
} FmFrames;

/* Both hold only one frame at a time, count frames as their progress, and write to the
 * export's stream. */
gboolean fm_ffmpeg_make_gif (const FmFrames *frames, const FmExport *export, GError **error);
gboolean fm_ffmpeg_make_mp4 (const FmFrames *frames, const FmExport *export, GError **error);

G_END_DECLS
