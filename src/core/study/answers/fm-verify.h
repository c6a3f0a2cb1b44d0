/* Checks somebody's answer to a puzzle. */

#pragma once

#include "fm-solve.h"

G_BEGIN_DECLS

#define FM_MAX_ANSWER_SIZE (64 * FM_MIB)

typedef enum
{
  FM_GRADE_OPTIMAL,
  FM_GRADE_VALID, /* but not optimal; or the search for the optimum was stopped */
  FM_GRADE_INCOMPLETE,
  FM_GRADE_ILLEGAL,
  FM_GRADE_UNREADABLE,
} FmGrade;

typedef struct
{
  FmGrade grade;
  char *reason;    /* a sentence or two, for every grade */
  guint crossings; /* in the whole answer, legal or not */
  /* The legal moves, and then the faulty one if all that is wrong is that it breaks a rule. */
  FmPath *path;

  guint step;         /* of an illegal answer, from 1; otherwise 0 */
  FmFault fault;      /* what is wrong there */
  FmProblem *problem; /* of an unreadable answer, located in its text; NULL if it is no text */
  FmSpan span;        /* of the faulty or unreadable step in the text; otherwise empty */
} FmMark;

/* Marks the answer in @text, which is a file's bytes, against the query that @best has answered.
 * Fails with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmMark *fm_verify (const FmResult *best, const char *text, gssize length, const FmLimits *limits,
                   GError **error);
void fm_mark_free (FmMark *self);
/* What fm_verify() may take under @limits, which is twice the text at the least. */
gsize fm_verify_get_max_memory (const FmLimits *limits);

/* "optimal", "valid" and so on. */
const char *fm_grade_to_string (FmGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmMark, fm_mark_free)

G_END_DECLS
