/* Checks somebody's answer to a puzzle. */

#pragma once

#include "fm-problem.h"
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

/* One way to read a line. */
typedef struct
{
  GPtrArray *moves; /* of FmMove, legal or not; none if the line is passed over */
  char *notation;   /* "MG >, < M"; "" for none */
} FmLineReading;

typedef struct
{
  guint number;        /* from 1 */
  GPtrArray *readings; /* of FmLineReading: one, or its rivals; none if it cannot be read */
} FmMarkedLine;

/* "cop" is the officer. */
typedef struct
{
  const char *word;
  const char *name; /* of an actor, a party, a place or the boat; "" if the word means nothing */
} FmTaughtWord;

/* Leaves a line only the reading with this notation. It is ignored if the line has none such. */
typedef struct
{
  guint line;
  const char *notation;
} FmChoice;

/* What the person who marks has told the reader. */
typedef struct
{
  const FmTaughtWord *words;
  guint n_words;
  const FmChoice *choices;
  guint n_choices;
} FmHints;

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

  /* Of FmMarkedLine, in order: the lines that hold a crossing, may hold one or cannot be read.
   * Any other is passed over, unless it follows the problem. Rivals that agree on the verdict leave
   * the answer readable, and the path then takes the first. */
  GArray *lines;
  char *unknown_word; /* that made the answer unreadable, and could be taught; or NULL */
} FmMark;

/* Marks the answer in @text, which is a file's bytes, against the query that @best has answered.
 * @hints may be NULL. Fails with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmMark *fm_verify (const FmResult *best, const char *text, gssize length, const FmHints *hints,
                   const FmLimits *limits, GError **error);
void fm_mark_free (FmMark *self);
/* What fm_verify() may take under @limits, which is twice the text at the least. */
gsize fm_verify_get_max_memory (const FmLimits *limits);

/* "optimal", "valid" and so on. */
const char *fm_grade_to_string (FmGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmMark, fm_mark_free)

G_END_DECLS
