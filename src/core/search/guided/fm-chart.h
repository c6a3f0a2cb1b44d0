/* What the guided search knows: the states that it has reached, and for each the least that
 * finishing from there can cost. That begins as the bound's estimate, and rises as descents fail.
 */

#pragma once

#include "fm-bound.h"
#include "fm-judge.h"
#include "fm-moves.h"
#include "fm-sieve.h"
#include "fm-state-table.h"

G_BEGIN_DECLS

/* The start's number. */
#define FM_CHART_START 0

typedef struct
{
  FmQuery *query;
  FmBudget budget;
  FmBound *bound;
  FmStateTable *table;
  FmArray costs; /* by state */
  FmJudge judge;
  gsize work_per_state;

  /* For the state whose crews are being made. */
  const FmState *viewed;
  FmSieve *sieve;
  FmLoads loads;
  guint64 due; /* the budget's work by which the next one should come */
} FmChart;

/* A crossing, and what it leads to. */
typedef struct
{
  FmCost cost;
  FmCost total;  /* at least, to a goal by this way */
  guint32 state; /* FM_NONE unless the total is within the allowance */
} FmLeg;

/* The start must be safe. Its budget has the @limits, and takes at most @max_memory. */
FmChart *fm_chart_new (FmQuery *query, const FmLimits *limits, gsize max_memory);
void fm_chart_free (FmChart *self);

guint64 fm_chart_get_work (const FmChart *self);
FmCost fm_chart_get_cost (const FmChart *self, guint32 state);
/* Notes that finishing from @state costs at least @cost. */
void fm_chart_raise (FmChart *self, guint32 state, FmCost cost);

/* Makes the sieve and the loads those of @state. */
void fm_chart_view (FmChart *self, const FmState *state);
/* As fm_moves_next(), for moves whose choice ends with fm_chart_lets_pass(). */
gboolean fm_chart_next_move (FmChart *self, FmMoves *moves);
/* Whether a crew with hopes of these @places is to go on. A hopeless one does once the move is
 * overdue, so that the search for it cannot hold up the rest of the race. */
gboolean fm_chart_lets_pass (const FmChart *self, guint places);
/* Judges @move, and charts where it leads if a goal may then be within the @allowance. */
FmLeg fm_chart_follow (FmChart *self, const FmState *state, const FmMove *move, FmCost allowance);
/* Charts where @move leads, if it is valid, however far from a goal that is. */
void fm_chart_reach (FmChart *self, const FmState *state, const FmMove *move);

G_END_DECLS
