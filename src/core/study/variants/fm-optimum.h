/* What a variant comes to: its optimal solutions, in figures. */

#pragma once

#include "fm-solve.h"

G_BEGIN_DECLS

typedef struct
{
  FmOutcome outcome;
  guint crossings;
  gint64 time;     /* 0 unless the objective is time */
  char *solutions; /* in decimal; NULL where they were not counted */
  guint64 work;    /* that finding it took */
} FmOptimum;

/* Solves @query by the quickest way, which counts no solutions. */
FmOptimum fm_optimum_solve (FmQuery *query, const FmLimits *limits);
/* Counts the solutions too. Where that takes more than @limits allow, the outcome is a limit. */
FmOptimum fm_optimum_count (FmQuery *query, const FmLimits *limits);
void fm_optimum_clear (FmOptimum *self);

/* Of two that are solved: below 0 if @self takes less of the objective, above 0 if more. */
int fm_optimum_compare (const FmOptimum *self, const FmOptimum *other);
/* "1 solution", "12 solutions", "over a million solutions". They must have been counted. */
char *fm_optimum_say_solutions (const FmOptimum *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmOptimum, fm_optimum_clear)

G_END_DECLS
