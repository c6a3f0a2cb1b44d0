#include "fm-outline.h"

#include "fm-ref-counted.h"
#include "fm-source.h"
#include "fm-yaml.h"

struct FmOutline
{
  char *text;
  FmNode *root;
};

FmOutline *
fm_outline_new (const char *text, gssize length, FmProblem **problem)
{
  const gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autoptr (FmOutline) self = g_atomic_rc_box_new0 (FmOutline);
  g_autoptr (FmProblem) fault = NULL;

  self->text = fm_source_decode (text, MIN (size, FM_MAX_FILE_SIZE));
  if (size > FM_MAX_FILE_SIZE)
    fault = fm_problem_new ((FmSpan){ 0, 0 }, "", "The file is too large. The limit is 1 MiB.");
  else
    self->root = fm_yaml_load (text, size, self->text, &fault);
  if (fault == NULL)
    return g_steal_pointer (&self);

  FmCursor cursor = fm_cursor_new (self->text);
  fm_problem_locate (fault, &cursor);
  if (problem != NULL)
    *problem = g_steal_pointer (&fault);
  return NULL;
}

static void
clear_outline (FmOutline *self)
{
  fm_node_free (self->root);
  g_free (self->text);
}

FM_DEFINE_REF_COUNTED (FmOutline, fm_outline, clear_outline)

const char *
fm_outline_get_text (const FmOutline *self)
{
  return self->text;
}

const FmNode *
fm_outline_get_root (const FmOutline *self)
{
  return self->root;
}

/* How many characters at @p spell one of the value, inside quotes of the kind @quote. */
static guint
measure_spelling (const char *p, char quote)
{
  if (quote == '\'' && *p == '\'')
    return 2;
  if (quote != '"' || *p != '\\')
    return 1;
  switch (p[1])
    {
    case 'x':
      return 4;
    case 'u':
      return 6;
    case 'U':
      return 10;
    default:
      return 2;
    }
}

static gboolean
is_blank (const char *p, char quote)
{
  if (quote == '"' && *p == '\\')
    return strchr ("nrt \t\r\n", p[1]) != NULL;
  return g_ascii_isspace (*p);
}

static guint
count_marks (const char *text, gsize length)
{
  guint count = 0;

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    count += !is_blank (p, '\0');
  return count;
}

/* YAML folds and indents the blanks of a scalar, but keeps its other characters, its marks, in
 * order. So the nth mark of the value is the nth of the text. */
FmSpan
fm_outline_locate (const FmOutline *self, const FmNode *scalar, FmSlice slice)
{
  const guint first = count_marks (scalar->text, slice.start);
  const guint end = count_marks (scalar->text, slice.end);
  FmCursor cursor = fm_cursor_new (self->text);
  FmSpan span = { scalar->span.start, scalar->span.start };

  fm_cursor_seek (&cursor, scalar->span.start);

  const char quote = (char) (scalar->style == FM_STYLE_QUOTED ? *cursor.next : '\0');
  if (scalar->style == FM_STYLE_BLOCK)
    fm_cursor_seek (&cursor,
                    cursor.offset
                        + g_utf8_strlen (cursor.next, (gssize) strcspn (cursor.next, "\r\n")));
  else if (quote != '\0')
    fm_cursor_seek (&cursor, cursor.offset + 1);

  for (guint mark = 0; mark < end && cursor.offset < scalar->span.end && *cursor.next != '\0';)
    {
      const gboolean is_mark = !is_blank (cursor.next, quote);

      if (mark == first)
        span.start = cursor.offset;
      fm_cursor_seek (&cursor, cursor.offset + measure_spelling (cursor.next, quote));
      span.end = MIN (cursor.offset, scalar->span.end);
      mark += is_mark;
    }
  return first < end ? span : (FmSpan){ span.end, span.end };
}

const FmNode *
fm_node_lookup (const FmNode *self, const char *key)
{
  if (self == NULL || self->kind != FM_NODE_MAPPING)
    return NULL;
  for (guint i = 0; i < self->n_children; i++)
    if (fm_name_equal (self->children[i]->key->text, key))
      return self->children[i];
  return NULL;
}

gboolean
fm_node_is_absent (const FmNode *self)
{
  if (self == NULL)
    return TRUE;
  if (self->kind != FM_NODE_SCALAR)
    return FALSE;
  return self->text[strspn (self->text, " \t\r\n")] == '\0'
         || (self->style == FM_STYLE_PLAIN
             && (g_str_equal (self->text, "~") || g_ascii_strcasecmp (self->text, "null") == 0));
}
