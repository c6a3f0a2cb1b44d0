#include "fm-edit-private.h"

static const char *
find_newline (const char *text)
{
  const char *first = text + strcspn (text, "\r\n");

  if (*first != '\r')
    return "\n";
  return first[1] == '\n' ? "\r\n" : "\r";
}

static void
take_outline (FmEdit *self, FmOutline *outline)
{
  glong n_chars = 0;

  g_clear_pointer (&self->outline, fm_outline_unref);
  g_free (self->chars);
  g_free (self->in_comment);

  self->outline = outline;
  self->chars = g_utf8_to_ucs4_fast (fm_outline_get_text (outline), -1, &n_chars);
  self->n_chars = (guint) n_chars;
  self->in_comment = g_new0 (guint8, self->n_chars + 1);
  fm_edit_find_comments (self);
}

static void
clear_replacement (gpointer replacement)
{
  g_free (((FmReplacement *) replacement)->text);
}

static GArray *
new_replacements (void)
{
  GArray *replacements = g_array_new (FALSE, FALSE, sizeof (FmReplacement));

  g_array_set_clear_func (replacements, clear_replacement);
  return replacements;
}

FmEdit *
fm_edit_new (FmOutline *outline)
{
  FmEdit *self = g_new0 (FmEdit, 1);

  self->origin = fm_outline_ref (outline);
  self->newline = find_newline (fm_outline_get_text (outline));
  self->planned = new_replacements ();
  self->replacements = new_replacements ();
  take_outline (self, fm_outline_ref (outline));
  return self;
}

void
fm_edit_free (FmEdit *self)
{
  fm_outline_unref (self->origin);
  fm_outline_unref (self->outline);
  g_array_unref (self->planned);
  g_array_unref (self->replacements);
  g_free (self->chars);
  g_free (self->in_comment);
  g_free (self->refusal);
  g_free (self->name);
  g_free (self);
}

FmOutline *
fm_edit_get_origin (const FmEdit *self)
{
  return self->origin;
}

const FmReplacement *
fm_edit_get_replacements (const FmEdit *self, guint *n_replacements)
{
  *n_replacements = self->replacements->len;
  return (const FmReplacement *) self->replacements->data;
}

const char *
fm_edit_get_text (const FmEdit *self)
{
  return fm_outline_get_text (self->outline);
}

FmOutline *
fm_edit_get_outline (const FmEdit *self)
{
  return self->outline;
}

const char *
fm_edit_get_refusal (const FmEdit *self)
{
  return self->refusal;
}

const char *
fm_edit_get_name (const FmEdit *self)
{
  return self->name;
}

void
fm_edit_set_name (FmEdit *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->name);
  va_start (arguments, format);
  self->name = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
fm_edit_refuse (FmEdit *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->refusal);
  va_start (arguments, format);
  self->refusal = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

/* Leaves out what the old and the new text begin and end with. It stops at a line break, since a
 * text buffer must not be cut between a CR and its LF. */
static void
narrow (const FmEdit *self, FmSpan *span, const char **start, const char **end)
{
  while (span->start < span->end && *start < *end && !fm_edit_is_break (self->chars[span->start])
         && g_utf8_get_char (*start) == self->chars[span->start])
    {
      span->start++;
      *start = g_utf8_next_char (*start);
    }
  while (span->start < span->end && *start < *end && !fm_edit_is_break (self->chars[span->end - 1])
         && g_utf8_get_char (g_utf8_prev_char (*end)) == self->chars[span->end - 1])
    {
      span->end--;
      *end = g_utf8_prev_char (*end);
    }
}

void
fm_edit_plan (FmEdit *self, FmSpan span, const char *text)
{
  g_autoptr (GString) written = g_string_new (text);
  g_autofree char *old = fm_edit_slice (self, span);
  FmReplacement replacement = { .span = span };
  const char *start;
  const char *end;

  g_string_replace (written, self->newline, "\n", 0);
  g_string_replace (written, "\n", self->newline, 0);
  if (g_str_equal (written->str, old))
    return;
  start = written->str;
  end = start + written->len;
  narrow (self, &replacement.span, &start, &end);
  replacement.text = g_strndup (start, end - start);
  g_array_append_val (self->planned, replacement);
}

void
fm_edit_plan_insert (FmEdit *self, guint position, const char *text)
{
  fm_edit_plan (self, (FmSpan){ position, position }, text);
}

void
fm_edit_plan_cut (FmEdit *self, FmSpan span, const char *text)
{
  const guint line = fm_edit_line_start (self, span.end);
  const guint column = fm_edit_skip_spaces (self, line) - line;
  g_autofree char *comments = fm_edit_gather_comments (self, span, column);
  g_autofree char *both = g_strdup_printf ("%s %s\n%*s", text, comments, (int) column, "");

  fm_edit_plan (self, span, *comments != '\0' ? both : text);
}

static int
compare_replacements (gconstpointer a, gconstpointer b)
{
  const FmSpan first = ((const FmReplacement *) a)->span;
  const FmSpan second = ((const FmReplacement *) b)->span;

  if (first.start != second.start)
    return first.start < second.start ? -1 : 1;
  return (first.end > second.end) - (first.end < second.end);
}

static char *
apply_planned (const FmEdit *self)
{
  GString *text = g_string_new (NULL);
  const char *old = fm_edit_get_text (self);
  guint position = 0;

  for (guint i = 0; i < self->planned->len; i++)
    {
      const FmReplacement *next = &g_array_index (self->planned, FmReplacement, i);
      const char *start = g_utf8_offset_to_pointer (old, next->span.start - position);

      g_assert (next->span.start >= position);
      g_string_append_len (text, old, start - old);
      g_string_append (text, next->text);
      old = g_utf8_offset_to_pointer (start, next->span.end - next->span.start);
      position = next->span.end;
    }
  return g_string_free (g_string_append (text, old), FALSE);
}

/* From the last to the first, so that no span moves before its turn. */
static void
keep_planned (FmEdit *self)
{
  for (guint i = self->planned->len; i-- > 0;)
    {
      FmReplacement *planned = &g_array_index (self->planned, FmReplacement, i);

      g_array_append_vals (self->replacements, planned, 1);
      planned->text = NULL;
    }
}

gboolean
fm_edit_commit (FmEdit *self)
{
  g_autoptr (FmProblem) problem = NULL;
  g_autofree char *text = NULL;
  FmOutline *outline;

  if (self->planned->len == 0)
    return TRUE;
  g_array_sort (self->planned, compare_replacements);
  text = apply_planned (self);
  outline = fm_outline_new (text, -1, &problem);
  if (outline != NULL)
    {
      keep_planned (self);
      take_outline (self, outline);
    }
  else
    fm_edit_refuse (self, "%s", problem->message);
  g_array_set_size (self->planned, 0);
  return outline != NULL;
}
