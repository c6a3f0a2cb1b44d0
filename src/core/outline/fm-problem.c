#include "fm-problem.h"

#include "fm-source.h"

#define OPENING_QUOTE 0x201C
#define CLOSING_QUOTE 0x201D
#define ELLIPSIS 0x2026

#define MAX_QUOTED 60
/* How many characters of a long line show on each side of the caret. */
#define MAX_CONTEXT 100

static gunichar
make_printable (gunichar c)
{
  return g_unichar_iscntrl (c) ? ' ' : c;
}

static char *
tidy_message (const char *message)
{
  GString *tidy = g_string_new (NULL);
  guint n_quoted = 0;

  for (const char *p = message; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (c == CLOSING_QUOTE)
        n_quoted = 0;
      else if (c == OPENING_QUOTE || n_quoted > 0)
        n_quoted++;
      if (n_quoted <= MAX_QUOTED)
        g_string_append_unichar (tidy, n_quoted == MAX_QUOTED ? ELLIPSIS : make_printable (c));
    }
  return g_string_free (tidy, FALSE);
}

FmProblem *
fm_problem_new (FmSpan span, const char *path, const char *message)
{
  FmProblem *self = g_new (FmProblem, 1);

  *self = (FmProblem){ .span = span, .message = tidy_message (message), .path = g_strdup (path) };
  return self;
}

void
fm_problem_free (FmProblem *self)
{
  g_free (self->message);
  g_free (self->path);
  g_free (self);
}

void
fm_problem_locate (FmProblem *self, FmCursor *cursor)
{
  fm_cursor_seek (cursor, self->span.start);
  self->line = cursor->line;
  self->column = cursor->column;
}

static void
append_line (GString *out, const char *start, guint n_characters)
{
  for (const char *p = start; *p != '\0' && *p != '\n' && *p != '\r'; p = g_utf8_next_char (p))
    {
      if (n_characters-- == 0)
        {
          g_string_append (out, "…");
          break;
        }
      g_string_append_unichar (out, *p == '\t' ? '\t' : make_printable (g_utf8_get_char (p)));
    }
}

/* Blanks that are as wide on a terminal as the text from @start to @end. */
static void
append_blanks (GString *out, const char *start, const char *end)
{
  for (const char *p = start; p < end; p = g_utf8_next_char (p))
    if (*p == '\t')
      g_string_append_c (out, '\t');
    else if (!g_unichar_iszerowidth (g_utf8_get_char (p)))
      g_string_append (out, g_unichar_iswide (g_utf8_get_char (p)) ? "  " : " ");
}

char *
fm_problem_format (const FmProblem *self, const char *file_name, const char *text, gssize length)
{
  g_autofree char *source = fm_source_decode (text, length < 0 ? strlen (text) : (gsize) length);
  FmCursor cursor = fm_cursor_new (source);
  GString *out = g_string_new (NULL);

  fm_cursor_seek (&cursor, self->span.start);

  const guint n_before = MIN (cursor.column - 1, MAX_CONTEXT);
  const char *start = g_utf8_offset_to_pointer (cursor.next, -(glong) n_before);
  const gboolean is_cut = start > cursor.line_start;

  g_string_printf (out, "%s:%u:%u: %s\n%s", file_name, self->line, self->column, self->message,
                   is_cut ? "…" : "");
  append_line (out, start, n_before + MAX_CONTEXT);
  g_string_append (out, is_cut ? "\n " : "\n");
  append_blanks (out, start, cursor.next);
  g_string_append_c (out, '^');
  return g_string_free (out, FALSE);
}
