/* The states that a lowest-cost search has yet to expand: least time first, then fewest crossings.
 * Costs never fall below that of the entry last taken out. */

#pragma once

#include "fm-array.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 time;
  guint32 crossings;
  guint32 state;
} FmEntry;

#define FM_QUEUE_BUCKETS (1 + 32 + 64)

typedef struct
{
  FmArray buckets[FM_QUEUE_BUCKETS];
  FmEntry last;
} FmQueue;

void fm_queue_init (FmQueue *self, FmBudget *budget);
void fm_queue_clear (FmQueue *self);

gboolean fm_queue_push (FmQueue *self, FmEntry entry);
/* FALSE once it is empty, or the budget has stopped. */
gboolean fm_queue_pop (FmQueue *self, FmEntry *entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmQueue, fm_queue_clear)

G_END_DECLS
