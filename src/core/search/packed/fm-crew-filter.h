/* Tells which of a list of crews have everybody that they need, without looking at any of them.
 * For each unit and each number of it on hand there is a bit set of the crews that need no more,
 * and the answer is the intersection of one set for each unit. */

#pragma once

#include "fm-array.h"

G_BEGIN_DECLS

#define FM_MAX_UNITS 64

typedef struct
{
  guint n_units;
  guint n_crews;
  guint n_words;
  guint32 most[FM_MAX_UNITS]; /* that any crew needs of the unit */
  gsize first_set[FM_MAX_UNITS];
  FmArray excluded; /* the sets' complements */
  guint64 *passed;  /* the last answer */
} FmCrewFilter;

/* FALSE if the sets would be too large to be worth making, or the budget has stopped. */
gboolean fm_crew_filter_init (FmCrewFilter *self, guint n_units, const guint32 *most, guint n_crews,
                              FmBudget *budget);
void fm_crew_filter_clear (FmCrewFilter *self);

void fm_crew_filter_require (FmCrewFilter *self, guint crew, guint unit, guint32 count);
/* Fills passed, given how many of each unit are @on_hand. */
void fm_crew_filter_apply (FmCrewFilter *self, const guint32 *on_hand);

typedef struct
{
  const guint64 *words;
  guint n_words;
  guint word;
  guint64 bits;
} FmCrewFilterIter;

static inline FmCrewFilterIter
fm_crew_filter_iterate (const FmCrewFilter *self)
{
  return (FmCrewFilterIter){ self->passed, self->n_words, 0, self->passed[0] };
}

/* The crews that passed, in order. */
static inline gboolean
fm_crew_filter_iter_next (FmCrewFilterIter *self, guint *crew)
{
  while (self->bits == 0)
    {
      if (++self->word >= self->n_words)
        return FALSE;
      self->bits = self->words[self->word];
    }
  *crew = self->word * 64 + (guint) __builtin_ctzll (self->bits);
  self->bits &= self->bits - 1;
  return TRUE;
}

G_END_DECLS
