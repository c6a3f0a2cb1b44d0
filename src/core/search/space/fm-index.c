#include "fm-index.h"

#define MIN_SIZE 64
/* Where things are being dropped, rebuilding is frequent, and this is still well within the cache.
 */
#define MIN_DROPPING_SIZE 1024
#define MAX_SIZE ((gsize) 1 << 31)

gboolean
fm_index_rebuild (FmIndex *self)
{
  FmBudget *budget = self->slots.budget;
  g_auto (FmArray) fresh = FM_ARRAY (FmSlot, budget);
  gsize size = self->horizon > 0 ? MIN_DROPPING_SIZE : MIN_SIZE;

  while (size / 8 * 3 < self->n_used - self->horizon)
    size *= 2;
  if (size > MAX_SIZE || self->n_used > MAX_SIZE / 4 * 3)
    return fm_budget_stop (budget, FM_STOP_STATES);
  if (!fm_array_cover (&fresh, size))
    return FALSE;

  for (gsize i = 0; i < self->slots.len; i++)
    {
      const FmSlot slot = fm_array_at (&self->slots, FmSlot, i);
      gsize j = slot.hash & (size - 1);

      if (slot.successor <= self->horizon)
        continue;
      if (!fm_budget_spend (budget, 1))
        return FALSE;
      while (fm_array_at (&fresh, FmSlot, j).successor != 0)
        j = (j + 1) & (size - 1);
      fm_array_at (&fresh, FmSlot, j) = slot;
    }

  const FmArray stale = self->slots;
  self->slots = fresh;
  self->n_dropped = self->horizon;
  fresh = stale;
  return TRUE;
}
