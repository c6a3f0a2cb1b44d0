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

/* The short cuts that a search may take, where they apply. Without any, it still answers. */
typedef enum
{
  FM_STRATEGY_NONE = 0,
  FM_STRATEGY_HASHED = 1 << 0,   /* states as machine words, in a hash index */
  FM_STRATEGY_RANKED = 1 << 1,   /* states as places in an array */
  FM_STRATEGY_BITMAP = 1 << 2,   /* states as bits, expanded 64 at a time */
  FM_STRATEGY_SYMMETRY = 1 << 3, /* those whom the puzzle cannot tell apart, merged */
  FM_STRATEGY_ALL = (1 << 4) - 1,

  /* Takes the short cuts however small the puzzle, and keeps their solution, first or not. */
  FM_STRATEGY_EAGER = 1 << 4,
} FmStrategies;

/* Up to this many reachable states, the solution is the first in the order of solutions. */
#define FM_ORDERED_STATES 100000

FmResult *fm_solve (FmQuery *query, const FmLimits *limits);
/* The same with only some strategies, so that tests can hold each against the others. */
FmResult *fm_solve_with (FmQuery *query, FmStrategies strategies, const FmLimits *limits);
/* A result without a path, for one who gives up on a search before it returns. */
FmResult *fm_result_new (FmQuery *query, FmOutcome outcome);
FmResult *fm_result_ref (FmResult *self);
void fm_result_unref (FmResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmResult, fm_result_unref)

G_END_DECLS
