#include "fm-crew-filter.h"

#define MAX_WORDS ((gsize) 1 << 18)

gboolean
fm_crew_filter_init (FmCrewFilter *self, guint n_units, const guint32 *most, guint n_crews,
                     FmBudget *budget)
{
  gsize n_sets = 0;

  *self = (FmCrewFilter){
    .n_units = n_units,
    .n_crews = n_crews,
    .n_words = n_crews / 64 + 1,
    .excluded = FM_ARRAY (guint64, budget),
  };
  for (guint i = 0; i < n_units; i++)
    {
      self->most[i] = most[i];
      self->first_set[i] = n_sets;
      n_sets += most[i] + 1;
    }
  self->passed = g_new0 (guint64, self->n_words);
  return n_sets * self->n_words <= MAX_WORDS
         && fm_array_cover (&self->excluded, n_sets * self->n_words);
}

void
fm_crew_filter_clear (FmCrewFilter *self)
{
  fm_array_clear (&self->excluded);
  g_clear_pointer (&self->passed, g_free);
}

static guint64 *
get_excluded (const FmCrewFilter *self, guint unit, guint32 on_hand)
{
  const gsize set = self->first_set[unit] + MIN (on_hand, self->most[unit]);

  return &fm_array_at (&self->excluded, guint64, set * self->n_words);
}

void
fm_crew_filter_require (FmCrewFilter *self, guint crew, guint unit, guint32 count)
{
  for (guint32 on_hand = 0; on_hand < count; on_hand++)
    get_excluded (self, unit, on_hand)[crew / 64] |= G_GUINT64_CONSTANT (1) << crew % 64;
}

void
fm_crew_filter_apply (FmCrewFilter *self, const guint32 *on_hand)
{
  const guint64 *sets[FM_MAX_UNITS];
  guint n_sets = 0;

  /* The last set of each unit excludes nobody. It is skipped without a branch, which could not be
   * predicted. */
  for (guint i = 0; i < self->n_units; i++)
    {
      sets[n_sets] = get_excluded (self, i, on_hand[i]);
      n_sets += on_hand[i] < self->most[i];
    }
  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 excluded = 0;

      for (guint i = 0; i < n_sets; i++)
        excluded |= sets[i][word];
      self->passed[word] = ~excluded;
    }
  self->passed[self->n_words - 1] &= (G_GUINT64_CONSTANT (1) << self->n_crews % 64) - 1;
}
