#include "fm-edit-private.h"

#define BYTE_ORDER_MARK 0xfeff

static gboolean
is_space (gunichar c)
{
  return c == ' ' || c == '\t';
}

static gboolean
is_filler (const FmEdit *self, guint position)
{
  return is_space (self->chars[position]) || fm_edit_is_break (self->chars[position])
         || self->in_comment[position];
}

char *
fm_edit_slice (const FmEdit *self, FmSpan span)
{
  return g_ucs4_to_utf8 (self->chars + span.start, span.end - span.start, NULL, NULL, NULL);
}

guint
fm_edit_line_start (const FmEdit *self, guint position)
{
  const guint first = self->chars[0] == BYTE_ORDER_MARK;

  while (position > first && !fm_edit_is_break (self->chars[position - 1]))
    position--;
  return position;
}

guint
fm_edit_line_end (const FmEdit *self, guint position)
{
  while (position < self->n_chars && !fm_edit_is_break (self->chars[position]))
    position++;
  return position;
}

guint
fm_edit_next_line (const FmEdit *self, guint position)
{
  position = fm_edit_line_end (self, position);
  position += self->chars[position] == '\r';
  return position + (self->chars[position] == '\n');
}

guint
fm_edit_column (const FmEdit *self, guint position)
{
  return position - fm_edit_line_start (self, position);
}

guint
fm_edit_skip_spaces (const FmEdit *self, guint position)
{
  while (is_space (self->chars[position]))
    position++;
  return position;
}

gboolean
fm_edit_begins_line (const FmEdit *self, guint position)
{
  return fm_edit_skip_spaces (self, fm_edit_line_start (self, position)) == position;
}

guint
fm_edit_skip (const FmEdit *self, guint position)
{
  while (is_filler (self, position))
    position++;
  return position;
}

guint
fm_edit_skip_back (const FmEdit *self, guint position)
{
  while (position > 0 && is_filler (self, position - 1))
    position--;
  return position;
}

FmSpan
fm_edit_get_span (const FmEdit *self, const FmNode *node)
{
  FmSpan span = node->span;

  if (node->style == FM_STYLE_BLOCK)
    span.end = MAX (span.start, fm_edit_skip_back (self, span.end));
  return span;
}

char *
fm_edit_gather_comments (const FmEdit *self, FmSpan span, guint column)
{
  GString *comments = g_string_new (NULL);

  for (guint i = span.start; i < span.end; i++)
    {
      if (!self->in_comment[i])
        continue;
      if (comments->len > 0 && !self->in_comment[i - 1])
        g_string_append_printf (comments, "\n%*s", (int) column, "");
      g_string_append_unichar (comments, self->chars[i]);
    }
  return g_string_free (comments, FALSE);
}

/* Outside the scalars, every # begins a comment. Returns how far it has got. */
static guint
mark_comments (FmEdit *self, guint position, guint end)
{
  for (; position < end; position++)
    if (self->chars[position] == '#')
      {
        const guint length = fm_edit_line_end (self, position) - position;

        memset (self->in_comment + position, TRUE, length);
        position += length - 1;
      }
  return position;
}

static guint
mark_comments_through (FmEdit *self, guint position, const FmNode *node)
{
  if (node->key != NULL)
    position = mark_comments_through (self, position, node->key);
  for (guint i = 0; i < node->n_children; i++)
    position = mark_comments_through (self, position, node->children[i]);
  if (node->kind != FM_NODE_SCALAR)
    return position;

  position = mark_comments (self, position, node->span.start);
  if (node->style == FM_STYLE_BLOCK)
    mark_comments (self, position, fm_edit_line_end (self, position));
  return MAX (position, node->span.end);
}

void
fm_edit_find_comments (FmEdit *self)
{
  const FmNode *root = fm_outline_get_root (self->outline);

  mark_comments (self, root != NULL ? mark_comments_through (self, 0, root) : 0, self->n_chars);
}
