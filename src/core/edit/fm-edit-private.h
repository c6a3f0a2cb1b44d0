/* The text under an edit: its characters, lines and comments, and the replacements planned on it.
 *
 * A change plans any number of replacements that do not overlap, all in terms of one outline, and
 * commits them together. Planned text breaks its lines with "\n", which becomes the file's own. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

struct FmEdit
{
  FmOutline *origin;
  FmOutline *outline;
  gunichar *chars; /* the outline's text, followed by a 0 */
  guint n_chars;
  guint8 *in_comment; /* for each character */
  const char *newline;
  GArray *planned; /* both of FmReplacement */
  GArray *replacements;
  char *refusal;
  char *name;
};

void fm_edit_plan (FmEdit *self, FmSpan span, const char *text);
void fm_edit_plan_insert (FmEdit *self, guint position, const char *text);
/* The same, but any comments in @span follow the new text. */
void fm_edit_plan_cut (FmEdit *self, FmSpan span, const char *text);
/* Makes the planned replacements and reads the text again, which ends the life of every node. It
 * makes none, and returns FALSE, if the result would have no outline. */
gboolean fm_edit_commit (FmEdit *self);

static inline gboolean
fm_edit_is_break (gunichar c)
{
  return c == '\n' || c == '\r';
}

/* Fills in the zeroed in_comment. */
void fm_edit_find_comments (FmEdit *self);
char *fm_edit_slice (const FmEdit *self, FmSpan span);
/* A node's span, less the line breaks that end a block scalar. */
FmSpan fm_edit_get_span (const FmEdit *self, const FmNode *node);
guint fm_edit_line_start (const FmEdit *self, guint position);
/* Before the line break, and after it. */
guint fm_edit_line_end (const FmEdit *self, guint position);
guint fm_edit_next_line (const FmEdit *self, guint position);
guint fm_edit_column (const FmEdit *self, guint position);
gboolean fm_edit_begins_line (const FmEdit *self, guint position);
/* Past spaces and tabs. */
guint fm_edit_skip_spaces (const FmEdit *self, guint position);
/* Past line breaks and comments too: forwards to a character, and backwards to just after one. */
guint fm_edit_skip (const FmEdit *self, guint position);
guint fm_edit_skip_back (const FmEdit *self, guint position);
/* The comments in @span, one a line, all but the first indented to @column; "" if there are none.
 */
char *fm_edit_gather_comments (const FmEdit *self, FmSpan span, guint column);

G_END_DECLS
