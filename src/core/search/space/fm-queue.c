/* A radix heap. An entry lies in the bucket of the highest bit in which its cost differs from the
 * last one taken, so bucket 0 holds the cheapest. When that runs dry, the next bucket is shared out
 * again around its own least entry. Entries only ever move down, and always in sequence, which is
 * what makes this quicker than a binary heap once the queue outgrows the cache. */

#include "fm-queue.h"

/* An emptied bucket keeps its memory for next time, unless it is larger than this. */
#define MAX_KEPT (1 << 15)

void
fm_queue_init (FmQueue *self, FmBudget *budget)
{
  self->last = (FmEntry){ 0 };
  for (guint i = 0; i < FM_QUEUE_BUCKETS; i++)
    self->buckets[i] = FM_ARRAY (FmEntry, budget);
}

void
fm_queue_clear (FmQueue *self)
{
  for (guint i = 0; i < FM_QUEUE_BUCKETS; i++)
    fm_array_clear (&self->buckets[i]);
}

static guint
choose_bucket (const FmQueue *self, FmEntry entry)
{
  if (entry.time != self->last.time)
    return 32 + 64 - __builtin_clzll ((guint64) (entry.time ^ self->last.time));
  if (entry.crossings != self->last.crossings)
    return 32 - __builtin_clz (entry.crossings ^ self->last.crossings);
  return 0;
}

gboolean
fm_queue_push (FmQueue *self, FmEntry entry)
{
  FmArray *bucket = &self->buckets[choose_bucket (self, entry)];

  return fm_array_append (bucket, FmEntry, entry);
}

static gboolean
redistribute (FmQueue *self, FmArray *bucket)
{
  const FmEntry *entries = bucket->data;

  self->last = entries[0];
  for (gsize i = 1; i < bucket->len; i++)
    if (entries[i].time < self->last.time
        || (entries[i].time == self->last.time && entries[i].crossings < self->last.crossings))
      self->last = entries[i];
  for (gsize i = 0; i < bucket->len; i++)
    if (!fm_budget_spend (bucket->budget, 1) || !fm_queue_push (self, entries[i]))
      return FALSE;
  bucket->len = 0;
  if (bucket->capacity > MAX_KEPT)
    fm_array_clear (bucket);
  return TRUE;
}

gboolean
fm_queue_pop (FmQueue *self, FmEntry *entry)
{
  FmArray *cheapest = &self->buckets[0];

  for (guint i = 1; cheapest->len == 0; i++)
    if (i == FM_QUEUE_BUCKETS
        || (self->buckets[i].len > 0 && !redistribute (self, &self->buckets[i])))
      return FALSE;
  *entry = fm_array_at (cheapest, FmEntry, --cheapest->len);
  return TRUE;
}
