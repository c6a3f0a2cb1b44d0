/* The outcome of a search, as both `solve` and `analyze` begin with it. */

#pragma once

#include "fm-cli.h"
#include "fm-solve.h"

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

/* For people, a line or two. As JSON, an object's opening and its first members. */
void fm_summary_print (const FmSummary *self, FmCli *cli);

G_END_DECLS
