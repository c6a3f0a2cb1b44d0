/* What a variant comes to: its optimal solutions, in figures. */

#pragma once

#include "fm-analysis.h"

G_BEGIN_DECLS

typedef struct
{
  FmOutcome outcome;
  guint crossings;
  FmDecimal time;  /* 0 unless the objective is time */
  FmDecimal score; /* 0 without `most` */
  char *solutions; /* in decimal; NULL where they were not counted */
  guint64 work;    /* that finding it took */
} FmOptimum;

/* Solves @query by the quickest way, which counts no solutions. */
FmOptimum fm_optimum_solve (FmQuery *query, const FmLimits *limits);
/* Counts the solutions too. Where that takes more than @limits allow, the outcome is a limit. */
FmOptimum fm_optimum_count (FmQuery *query, const FmLimits *limits);
FmOptimum fm_optimum_from_path (const FmPath *path);
FmOptimum fm_optimum_from_result (const FmResult *result);
FmOptimum fm_optimum_from_analysis (const FmAnalysis *analysis);
void fm_optimum_clear (FmOptimum *self);

/* Of two that are solved: below 0 if @self takes less of the objective, above 0 if more. */
int fm_optimum_compare (const FmOptimum *self, const FmOptimum *other);
/* "9 crossings", "14.5 minutes and 5 crossings, for a score of 3". It is @puzzle's, and solved. */
char *fm_optimum_say (const FmOptimum *self, const FmPuzzle *puzzle);
/* "1 solution", "12 solutions", "over a million solutions". They must have been counted. */
char *fm_optimum_say_solutions (const FmOptimum *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmOptimum, fm_optimum_clear)

G_END_DECLS
