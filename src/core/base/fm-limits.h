/* What every long call is given: its room, a way to be stopped, and someone to tell. */

#pragma once

#include "fm-error.h"

G_BEGIN_DECLS

#define FM_MIB ((gsize) 1 << 20)
#define FM_DEFAULT_MAX_MEMORY (2048 * FM_MIB)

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
} FmLimits;

G_END_DECLS
