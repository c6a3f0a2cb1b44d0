/* An answer's text, cut into steps that have been read but not yet made. Private to fm-verify.c. */

#pragma once

#include "fm-budget.h"
#include "fm-crossing.h"
#include "fm-problem.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct
{
  FmCrossing *crossing; /* or NULL, in an answer that lists only states */
  FmState *state;
  const char *start; /* where it stands in the answer's text */
  const char *end;
  guint number; /* of a move in JSON, which has no place of its own there; otherwise 0 */
} FmAnswerStep;

typedef struct
{
  FmPuzzle *puzzle;
  char *text;
  GArray *steps;
  gboolean is_binary; /* so it has no steps */
  FmProblem *problem; /* the first thing that could not be read; or NULL */
} FmAnswer;

/* Ends early where @budget stops. */
FmAnswer *fm_answer_read (const FmQuery *query, const char *bytes, gsize length, FmBudget *budget);
void fm_answer_free (FmAnswer *self);

FmSpan fm_answer_locate (const FmAnswer *self, const FmAnswerStep *step);
/* Sets the problem, and returns FALSE. */
gboolean fm_answer_refuse (FmAnswer *self, const FmAnswerStep *step, const char *message);

/* For the two readers below. */

/* Takes what @step holds, and returns whether the work may go on. */
gboolean fm_answer_add (FmAnswer *self, const FmAnswerStep *step, FmBudget *budget);
/* NULL before the first. */
const FmCrossing *fm_answer_get_last_crossing (const FmAnswer *self);
/* @step without spaces and @signs at either end. */
FmAnswerStep fm_answer_trim (FmAnswerStep step, const char *signs);
/* How far into @step the first match of @regex ends; -1 if there is none. */
int fm_answer_match (const GRegex *regex, const FmAnswerStep *step);

/* Reads the JSON that stands from @start to @end of the answer's text. */
gboolean fm_answer_read_json (FmAnswer *self, const char *start, const char *end, FmBudget *budget);
/* Reads any other text. A list of states may begin with @start. */
void fm_answer_read_text (FmAnswer *answer, const FmState *start, FmBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAnswer, fm_answer_free)

G_END_DECLS
