/* Finds one optimal solution, by the quickest way that the puzzle allows. */

#pragma once

#include "fm-judge.h"
#include "fm-path.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef enum
{
  FM_OUTCOME_SOLVED,
  FM_OUTCOME_UNSOLVABLE,
  FM_OUTCOME_LIMIT,
  FM_OUTCOME_CANCELLED,
} FmOutcome;

/* Immutable and reference-counted. */
typedef struct
{
  FmQuery *query;
  FmOutcome outcome;
  FmPath *path;        /* NULL unless solved */
  FmFault start_fault; /* what is wrong with the start, if that is why there is no solution */
  GError *error;       /* for a limit: which, and how far the search got */
  guint64 explored;    /* states that the search saw: how far it got, and no figure of the puzzle */
  guint64 work;        /* that it took, as FmLimits counts it */
} FmResult;

FmResult *fm_solve (FmQuery *query, const FmLimits *limits);
/* A result without a path, for one who gives up on a search before it returns. */
FmResult *fm_result_new (FmQuery *query, FmOutcome outcome);
FmResult *fm_result_ref (FmResult *self);
void fm_result_unref (FmResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmResult, fm_result_unref)

G_END_DECLS
