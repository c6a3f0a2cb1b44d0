/* A growing array that a budget pays for. Unlike a GArray it can fail, where the budget or the
 * machine has no more room, and appending is inline. */

#pragma once

#include "fm-budget.h"

G_BEGIN_DECLS

typedef struct
{
  gpointer data;
  gsize len;
  gsize capacity;
  gsize element_size;
  FmBudget *budget;
} FmColumn;

#define FM_COLUMN(Type, budget_) ((FmColumn){ .element_size = sizeof (Type), .budget = (budget_) })
#define fm_column_at(self, Type, index) (((Type *) (self)->data)[index])

void fm_column_clear (FmColumn *self);
/* Gives up the elements, for g_free(). The budget goes on paying for them. */
gpointer fm_column_steal (FmColumn *self);

gboolean fm_column_grow (FmColumn *self, gsize capacity);
gboolean fm_column_extend (FmColumn *self, gsize len);

/* Makes room for @extra elements after the last. */
static inline gboolean
fm_column_reserve (FmColumn *self, gsize extra)
{
  return G_LIKELY (self->len + extra <= self->capacity) || fm_column_grow (self, self->len + extra);
}

/* Makes it at least @len long, with zeros. */
static inline gboolean
fm_column_cover (FmColumn *self, gsize len)
{
  return G_LIKELY (self->data != NULL && len <= self->len) || fm_column_extend (self, len);
}

/* Evaluates to whether there was room. */
#define fm_column_append(self, Type, ...) \
  (fm_column_reserve ((self), 1)          \
   && (fm_column_at (self, Type, (self)->len++) = (__VA_ARGS__), TRUE))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmColumn, fm_column_clear)

G_END_DECLS
