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
} FmArray;

#define FM_ARRAY(Type, budget_) ((FmArray){ .element_size = sizeof (Type), .budget = (budget_) })
#define fm_array_at(self, Type, index) (((Type *) (self)->data)[index])

void fm_array_clear (FmArray *self);
/* Gives up the elements, for g_free(). The budget goes on paying for them. */
gpointer fm_array_steal (FmArray *self);

gboolean fm_array_grow (FmArray *self, gsize capacity);
gboolean fm_array_extend (FmArray *self, gsize len);

/* The bytes that the budget pays for. */
static inline gsize
fm_array_get_size (const FmArray *self)
{
  return self->capacity * self->element_size;
}

/* Makes room for @extra elements after the last. */
static inline gboolean
fm_array_reserve (FmArray *self, gsize extra)
{
  return G_LIKELY (self->len + extra <= self->capacity) || fm_array_grow (self, self->len + extra);
}

/* Makes it at least @len long, with zeros. */
static inline gboolean
fm_array_cover (FmArray *self, gsize len)
{
  return G_LIKELY (self->data != NULL && len <= self->len) || fm_array_extend (self, len);
}

/* Evaluates to whether there was room. */
#define fm_array_append(self, Type, ...) \
  (fm_array_reserve ((self), 1) && (fm_array_at (self, Type, (self)->len++) = (__VA_ARGS__), TRUE))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmArray, fm_array_clear)

G_END_DECLS
