/* The outcome of a search, as both `solve` and `analyze` begin with it. */

#pragma once

#include "fm-cli.h"
#include "fm-optimum.h"

G_BEGIN_DECLS

typedef struct
{
  FmOutcome outcome;
  guint crossings;
  gint64 time;
  FmFault start_fault;
  const GError *error; /* for a limit */
  gint64 score;
  gboolean always_scores; /* so that JSON has a null for a puzzle without `most` */
} FmSummary;

/* A comma, and the members `crossings` and `time`; and `score` where @puzzle has `most`. All are
 * null unless there is an @optimum that is solved. */
void fm_summary_print_optimum (FmCli *cli, const FmPuzzle *puzzle, const FmOptimum *optimum);

/* For people, a line or two. As JSON, an object's opening and its first members. */
void fm_summary_print (const FmSummary *self, FmCli *cli);

G_END_DECLS
