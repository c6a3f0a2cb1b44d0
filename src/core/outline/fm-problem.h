/* Something wrong in a puzzle's text, and where. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Characters from the start of the text, as a text buffer counts them: a leading U+FEFF is one,
 * and CRLF is two. @end is one past the last. */
typedef struct
{
  guint start;
  guint end;
} FmSpan;

/* Tells apart the problems that somebody words in another way. */
typedef enum
{
  FM_PROBLEM_OTHER,
  FM_PROBLEM_NO_ROWER,
} FmProblemKind;

typedef struct
{
  FmProblemKind kind;
  FmSpan span;
  guint line; /* from 1, like the column */
  guint column;
  char *message; /* the cause, and the nearest right word where there is one */
  char *path;    /* the field at fault, such as "actors/2/count"; "" for the whole file */
} FmProblem;

void fm_problem_free (FmProblem *self);

/* "FILE:LINE:COLUMN: cause", then the line of @text with a caret under it, and no line break at
 * the end. @text is the bytes that were read, in whatever encoding. */
char *fm_problem_format (const FmProblem *self, const char *file_name, const char *text,
                         gssize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmProblem, fm_problem_free)

G_END_DECLS
