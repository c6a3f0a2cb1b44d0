/* Makes and solves one variant after another, with a bound on the work for all of them together.
 * One thread uses it. */

#pragma once

#include "fm-change.h"
#include "fm-optimum.h"

G_BEGIN_DECLS

typedef struct
{
  const FmVariants *variants;
  FmLimits limits;
  guint64 max_work;
  guint64 work; /* so far */
  /* A change can make a far larger puzzle. So a search may take one part in n_shares of the work
   * that is left, or least_work if that is more. */
  guint n_shares;
  guint64 least_work;
} FmTrials;

/* Borrows @variants. The bound is the max_work of @limits, or else @max_work. */
FmTrials fm_trials_begin (const FmVariants *variants, const FmLimits *limits, guint64 max_work,
                          guint n_shares);
/* Lets every search take several times what the @unchanged puzzle did, so that a hard puzzle still
 * gets the changes that leave it about as hard. */
void fm_trials_calibrate (FmTrials *self, const FmOptimum *unchanged);
/* Whether the work is spent, or they are cancelled. */
gboolean fm_trials_are_over (const FmTrials *self);

/* NULL if @changes leave no valid puzzle, or none with the states that the query names. Gives the
 * @outline that it was read from, unless that is NULL. */
FmQuery *fm_trials_make_query (FmTrials *self, FmChange *const *changes, guint n_changes,
                               FmOutline **outline);
/* The limits for the next search. */
FmLimits fm_trials_get_limits (const FmTrials *self);
/* As fm_optimum_solve() and fm_optimum_count(). */
FmOptimum fm_trials_solve (FmTrials *self, FmQuery *query);
FmOptimum fm_trials_count (FmTrials *self, FmQuery *query);

G_END_DECLS
