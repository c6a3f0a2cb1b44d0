/* What every long call is given: its room, a way to be stopped, and someone to tell. */

#pragma once

#include "fm-error.h"

G_BEGIN_DECLS

#define FM_MIB ((gsize) 1 << 20)
#define FM_DEFAULT_MAX_MEMORY (2048 * FM_MIB)
/* About the most that a text takes together with its outline and its puzzle. */
#define FM_PUZZLE_SIZE(text_length) ((gsize) 100 * (text_length))
/* Work is counted and not timed, so that a bound gives the same result on every machine. This much
 * takes about a second. */
#define FM_WORK_PER_SECOND G_GUINT64_CONSTANT (200000000)

/* Called on the working thread, about ten times a second. A search counts states, and gives a
 * @total of 0 since it cannot know one. */
typedef void (*FmProgressFunc) (guint64 done, guint64 total, gpointer user_data);

/* All zeros, or a NULL pointer in its place, asks for the defaults. */
typedef struct
{
  gsize max_memory;
  GCancellable *cancellable;
  FmProgressFunc progress;
  gpointer progress_data;
  gsize held;       /* of max_memory, by what the caller keeps meanwhile */
  guint64 max_work; /* 0 for no bound */
} FmLimits;

/* The limits for one step of a longer call, which reports its own progress and keeps @held more
 * bytes meanwhile. */
FmLimits fm_limits_for_step (const FmLimits *self, gsize held);

G_END_DECLS
