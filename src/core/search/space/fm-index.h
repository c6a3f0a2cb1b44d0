/* A hash index over things that are numbered from 0 and kept elsewhere. A slot holds a number and
 * its hash, so that a probe seldom looks at the thing, and growing never does. */

#pragma once

#include "fm-array.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 hash;
  guint32 successor; /* the number plus 1; 0 in an empty slot */
} FmSlot;

typedef struct
{
  FmArray slots;
  guint32 n_used;
  guint32 n_dropped;
  guint32 horizon; /* the things before this will not be looked for again, and may be dropped */
} FmIndex;

static inline FmIndex
fm_index_new (FmBudget *budget)
{
  return (FmIndex){ .slots = FM_ARRAY (FmSlot, budget) };
}

static inline guint32
fm_index_hash (guint64 key)
{
  key *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (guint32) ((key ^ key >> 29) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9) >> 32);
}

gboolean fm_index_rebuild (FmIndex *self);

/* Makes sure that a probe ends at an empty slot, which one more thing may take. */
static inline gboolean
fm_index_reserve (FmIndex *self)
{
  return G_LIKELY (self->n_used - self->n_dropped < self->slots.len / 4 * 3)
         || fm_index_rebuild (self);
}

/* The next slot that holds @hash or is empty: the first if @after is NULL. */
static inline FmSlot *
fm_index_probe (const FmIndex *self, guint32 hash, const FmSlot *after)
{
  FmSlot *slots = self->slots.data;
  const gsize mask = self->slots.len - 1;
  gsize i = (after != NULL ? (gsize) (after - slots) + 1 : hash) & mask;

  while (slots[i].successor != 0 && slots[i].hash != hash)
    i = (i + 1) & mask;
  return &slots[i];
}

/* Gives an empty @slot to the next number, and returns that. */
static inline guint32
fm_index_fill (FmIndex *self, FmSlot *slot, guint32 hash)
{
  *slot = (FmSlot){ hash, ++self->n_used };
  return self->n_used - 1;
}

G_END_DECLS
