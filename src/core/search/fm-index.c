#include "fm-index.h"

#define FIRST_SIZE 64
#define MAX_SIZE ((gsize) 1 << 31)

gboolean
fm_index_grow (FmIndex *self)
{
  FmBudget *budget = self->slots.budget;
  const gsize size = MAX (FIRST_SIZE, self->slots.len * 2);
  g_auto (FmColumn) larger = FM_COLUMN (FmSlot, budget);

  if (size > MAX_SIZE)
    return fm_budget_stop (budget, FM_STOP_STATES);
  if (!fm_column_cover (&larger, size))
    return FALSE;

  for (gsize i = 0; i < self->slots.len; i++)
    {
      const FmSlot slot = fm_column_at (&self->slots, FmSlot, i);
      gsize j = slot.hash & (size - 1);

      if (slot.successor == 0)
        continue;
      if (!fm_budget_spend (budget, 1))
        return FALSE;
      while (fm_column_at (&larger, FmSlot, j).successor != 0)
        j = (j + 1) & (size - 1);
      fm_column_at (&larger, FmSlot, j) = slot;
    }

  const FmColumn smaller = self->slots;
  self->slots = larger;
  larger = smaller;
  return TRUE;
}
