#include "fm-array.h"

#include <sys/mman.h>

/* Zeroing runs this far ahead, so that an array which grows by ones is seldom extended. */
#define EXTEND_STEP 256
#define LARGE_PAGE (2 * FM_MIB)

void
fm_array_clear (FmArray *self)
{
  if (self->capacity > 0)
    fm_budget_give_back (self->budget, fm_array_get_size (self));
  g_free (fm_array_steal (self));
}

gpointer
fm_array_steal (FmArray *self)
{
  self->len = self->capacity = 0;
  return g_steal_pointer (&self->data);
}

/* A large table is read all over, and on small pages most of that time goes to finding the page. */
static void
ask_for_large_pages (char *data, gsize size)
{
#ifdef MADV_HUGEPAGE
  const gsize lead = -(guintptr) data % LARGE_PAGE;

  if (size >= lead + LARGE_PAGE)
    madvise (data + lead, (size - lead) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
#endif
}

static gboolean
reallocate (FmArray *self, gsize capacity, gboolean zeroed)
{
  const gsize extra = (capacity - self->capacity) * self->element_size;

  if (!fm_budget_take (self->budget, extra))
    return FALSE;

  gpointer data = zeroed ? g_try_malloc0_n (capacity, self->element_size)
                         : g_try_realloc_n (self->data, capacity, self->element_size);
  if (data == NULL)
    {
      fm_budget_give_back (self->budget, extra);
      return fm_budget_stop (self->budget, FM_STOP_MEMORY);
    }
  self->data = data;
  self->capacity = capacity;
  return TRUE;
}

gboolean
fm_array_grow (FmArray *self, gsize capacity)
{
  /* Doubles while room is plentiful, then grows by less, so that little is paid for unused. */
  const gsize spare = MIN (self->capacity + 16, self->budget->room / self->element_size / 16);

  return reallocate (self, MAX (capacity, self->capacity + spare), FALSE);
}

gboolean
fm_array_extend (FmArray *self, gsize len)
{
  /* Fresh zeros cost nothing until they are touched, which suits a table over a whole space. */
  if (self->data == NULL)
    {
      if (!reallocate (self, MAX (len, 1), TRUE))
        return FALSE;
      ask_for_large_pages (self->data, len * self->element_size);
      self->len = len;
      return TRUE;
    }

  if (!fm_array_reserve (self, len - self->len))
    return FALSE;
  len = MIN (self->capacity, len + EXTEND_STEP);
  memset ((char *) self->data + self->len * self->element_size, 0,
          (len - self->len) * self->element_size);
  self->len = len;
  return TRUE;
}
