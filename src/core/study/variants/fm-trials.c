#include "fm-trials.h"

#define MIN_WORK (FM_WORK_PER_SECOND / 100)
#define TIMES_AS_HARD 8
/* For each byte of the text: what reading the puzzle costs, and what one change does. */
#define READING_WORK 60
#define EDITING_WORK 25

FmTrials
fm_trials_begin (const FmVariants *variants, const FmLimits *limits, guint64 max_work,
                 guint n_shares)
{
  const FmLimits step = fm_limits_for_step (limits, fm_variants_get_size (variants));

  return (FmTrials){ .variants = variants,
                     .limits = step,
                     .max_work = step.max_work > 0 ? step.max_work : max_work,
                     .n_shares = n_shares,
                     .least_work = 1 };
}

void
fm_trials_calibrate (FmTrials *self, const FmOptimum *unchanged)
{
  self->least_work = MIN_WORK + TIMES_AS_HARD * unchanged->work;
}

gboolean
fm_trials_are_over (const FmTrials *self)
{
  return self->work >= self->max_work || g_cancellable_is_cancelled (self->limits.cancellable);
}

FmQuery *
fm_trials_make_query (FmTrials *self, FmChange *const *changes, guint n_changes,
                      FmOutline **outline)
{
  if (g_cancellable_is_cancelled (self->limits.cancellable))
    return NULL;

  g_autoptr (FmEdit) edit = fm_changes_make_edit (changes, n_changes, self->variants);
  self->work += strlen (fm_edit_get_text (edit)) * (READING_WORK + n_changes * EDITING_WORK);
  if (outline != NULL)
    *outline = fm_outline_ref (fm_edit_get_outline (edit));
  return fm_variants_make_query (self->variants, edit, NULL);
}

FmLimits
fm_trials_get_limits (const FmTrials *self)
{
  const guint64 left = self->max_work - MIN (self->work, self->max_work);
  FmLimits limits = self->limits;

  limits.max_work = MAX (left / self->n_shares, self->least_work);
  return limits;
}

static FmOptimum
search (FmTrials *self, FmQuery *query, FmOptimum (*find) (FmQuery *, const FmLimits *))
{
  const FmLimits limits = fm_trials_get_limits (self);
  const FmOptimum optimum = find (query, &limits);

  self->work += optimum.work;
  return optimum;
}

FmOptimum
fm_trials_solve (FmTrials *self, FmQuery *query)
{
  return search (self, query, fm_optimum_solve);
}

FmOptimum
fm_trials_count (FmTrials *self, FmQuery *query)
{
  return search (self, query, fm_optimum_count);
}
