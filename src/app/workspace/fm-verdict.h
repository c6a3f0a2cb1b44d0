/* Where a workspace stands, in a line of words. */

#pragma once

#include "fm-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  FM_VERDICT_NEUTRAL,
  FM_VERDICT_HIDDEN,
  FM_VERDICT_SOLVED,
  FM_VERDICT_UNSOLVABLE,
  FM_VERDICT_ERROR,
} FmVerdictTone;

typedef struct
{
  FmVerdictTone tone;
  char *text;
  const char *button; /* what the user may want to do next, and its action; or NULL */
  const char *action;
} FmVerdict;

FmVerdict fm_verdict_make (FmWorkspace *workspace);

/* "11 crossings", or "Time 17 · 5 crossings" where time counts. */
char *fm_verdict_describe_length (const FmPath *path);
/* "Line 3, column 5: cause" */
char *fm_verdict_describe_problem (const FmProblem *problem);

G_END_DECLS
