/* Times the main thread. Its processor time comes too, which a busy machine disturbs less. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In milliseconds. */
typedef struct
{
  double wall;
  double processor;
} FmTimes;

FmTimes fm_times_now (void);
FmTimes fm_times_since (FmTimes start);

void fm_stall_begin (void);
/* The longest that the main loop has been kept from turning since it began. */
FmTimes fm_stall_end (void);

G_END_DECLS
