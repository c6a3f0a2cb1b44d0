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
  guint64 explored;    /* states that the search saw: how far it got, and no figure of the puzzle */
} FmResult;

/* Up to this many reachable states, the solution is the first in the order of solutions. */
#define FM_ORDERED_STATES 100000

FmResult *fm_solve (FmQuery *query, const FmLimits *limits);
FmResult *fm_result_ref (FmResult *self);
void fm_result_unref (FmResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmResult, fm_result_unref)

G_END_DECLS
