/* A file's bytes as characters, for pointing into them. */

#pragma once

#include "fm-problem.h"

G_BEGIN_DECLS

#define FM_BOM "\uFEFF"
#define FM_NO_BREAK_SPACE "\u00A0"

/* A position in valid UTF-8, which only moves forward. */
typedef struct
{
  const char *next;
  const char *line_start;
  guint offset;
  guint line;
  guint column;
} FmCursor;

/* What libyaml reads in @bytes, as valid UTF-8 that keeps any byte-order mark. */
char *fm_source_decode (const char *bytes, gsize length);

FmCursor fm_cursor_new (const char *text);
/* Stops early at the end of the text. */
void fm_cursor_seek (FmCursor *self, guint offset);

/* A problem whose line and column fm_problem_locate() has yet to fill in. Whatever @message quotes
 * is cut to a readable length. */
FmProblem *fm_problem_new (FmSpan span, const char *path, const char *message);
void fm_problem_locate (FmProblem *self, FmCursor *cursor);

G_END_DECLS
