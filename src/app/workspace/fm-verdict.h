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

/* A problem is placed by its line if @is_text_shown, and otherwise as the form would. */
FmVerdict fm_verdict_make (FmWorkspace *workspace, gboolean is_text_shown);

/* "11 crossings", or "Time 17 · 5 crossings" where time counts. */
char *fm_verdict_describe_length (const FmPath *path);
/* The same or "No solution", with what differs from @earlier, if that is not NULL: "11 crossings
 * (was 9)". Both are decided. */
char *fm_verdict_describe_finding (const FmFinding *now, const FmFinding *earlier);
/* "medium"; NULL for the unknown. */
const char *fm_verdict_name_level (FmLevel level);
/* "Line 3, column 5: cause" */
char *fm_verdict_describe_problem (const FmProblem *problem);
/* The cause alone, in the form's words. */
char *fm_verdict_dup_form_cause (const FmProblem *problem);
/* "Rule 2: cause" or "wolf: cause". @outline is NULL if the YAML is broken. */
char *fm_verdict_describe_form_problem (const FmProblem *problem, const FmOutline *outline);

G_END_DECLS
