/* How far a puzzle lets one get, and what its rules have to do with that. */

#pragma once

#include "fm-graph.h"
#include "fm-weight-limit.h"

G_BEGIN_DECLS

#define FM_MAX_CLOSEST 10

/* Immutable and reference-counted. */
typedef struct
{
  FmQuery *query;
  gboolean is_solvable;
  FmFault start_fault; /* with one, nothing is reachable and no rule is called redundant */
  guint n_reachable;
  FmWeighing weighing;
  /* Without a solution: what stops some crossing out of a reachable state. */
  gboolean misses_deadline;
  FmMarkSet run_out;  /* the counters that would go below 0 */
  FmMarkSet overflow; /* and those that would pass their max */

  /* The reachable states with the fewest individuals away from their goals, nearest first. */
  GPtrArray *closest;  /* of FmState; at most FM_MAX_CLOSEST */
  guint n_closest;     /* however many there are */
  guint64 n_misplaced; /* in each of them */
  FmPath *approach;    /* to the first, in the fewest crossings; NULL if there is none */

  /* By rule. */
  guint *n_blocked;       /* invalid transitions out of reachable states that break it first */
  gboolean *is_redundant; /* without it, the same states and transitions would be reachable */
} FmExplanation;

/* Fails with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmExplanation *fm_explain (FmQuery *query, const FmLimits *limits, GError **error);
FmExplanation *fm_explanation_ref (FmExplanation *self);
void fm_explanation_unref (FmExplanation *self);

/* How far one gets, and without a solution what weight, time and counters have to do with that. */
char *fm_explanation_say (const FmExplanation *self);
/* What a rule has to do with that; NULL where the start is at fault, and not through this rule. */
char *fm_explanation_say_rule (const FmExplanation *self, guint rule);
/* How those counts are shared out; NULL unless several rules have one. */
const char *fm_explanation_say_sharing (const FmExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmExplanation, fm_explanation_unref)

G_END_DECLS
