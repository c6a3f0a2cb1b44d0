/* The tree is built from events, not by libyaml's loader, so that aliases, tags and deep nesting
 * are refused as soon as they appear. */

#include "fm-yaml.h"

#include "fm-quotes.h"
#include "fm-source.h"

#include <yaml.h>

typedef struct
{
  const char *bytes;
  const char *text;
  gboolean is_masked;
  FmCursor cursor;
  guint shift; /* libyaml's marks skip a byte-order mark, and spans count it */
  yaml_parser_t parser;
  yaml_event_t event;
  FmProblem *problem;
} Loader;

/* How libyaml's complaints begin, and what they mean for someone writing a puzzle. */
static const struct
{
  const char *complaint;
  const char *cause;
  gboolean is_left_open; /* so it is noticed far from where it begins */
} causes[] = {
  { "mapping values are not allowed",
    "This colon cannot start a value. Line its key up with the others, or put text that holds a "
    "colon in quotes.",
    FALSE },
  { "could not find expected ':'", "This line needs a colon and a space after its key.", TRUE },
  { "did not find expected key",
    "A key should start here. Check the indentation, and put quotes around the whole of a value.",
    FALSE },
  { "did not find expected '-'",
    "An item of the list should start here, with a dash. Check the "
    "indentation.",
    FALSE },
  { "block sequence entries are not allowed", "A list with dashes must start on a line of its own.",
    FALSE },
  { "did not find expected ',' or ']'", "This “[” is not closed, or a comma is missing in it.",
    TRUE },
  { "did not find expected ',' or '}'", "This “{” is not closed, or a comma is missing in it.",
    TRUE },
  { "found unexpected end of stream", "This quotation mark is never closed.", TRUE },
  { "found unexpected ':'", "A colon needs a space and a value after it.", FALSE },
  { "found character that cannot start", "A value that starts with this sign needs quotes.",
    FALSE },
  { "found unknown escape", "A backslash is special in double quotes. Use single quotes.", FALSE },
};

static FmNode *load_node (Loader *self, FmNode *parent, guint depth);

void
fm_node_free (FmNode *self)
{
  if (self == NULL)
    return;
  for (guint i = 0; i < self->n_children; i++)
    fm_node_free (self->children[i]);
  fm_node_free (self->key);
  g_free (self->children);
  g_free (self->text);
  g_free (self->lines);
  g_free (self);
}

static FmSpan
get_span (const Loader *self)
{
  return (FmSpan){ self->event.start_mark.index + self->shift,
                   self->event.end_mark.index + self->shift };
}

static void
fail (Loader *self, FmSpan span, const char *message)
{
  if (self->problem == NULL)
    self->problem = fm_problem_new (span, "", message);
}

static void
fail_at (Loader *self, guint offset, const char *message)
{
  const guint length = g_utf8_strlen (self->text, -1);

  fail (self, (FmSpan){ MIN (offset, length), MIN (offset + 1, length) }, message);
}

static void
fail_to_decode (Loader *self)
{
  g_autofree char *before = fm_source_decode (self->bytes, self->parser.problem_offset);
  const gboolean is_control = g_str_has_prefix (self->parser.problem, "control");
  const gboolean is_trailing = strstr (self->parser.problem, "trailing UTF-8") != NULL;

  fail_at (self, g_utf8_strlen (before, -1) - is_trailing,
           is_control ? "A puzzle is plain text, and cannot hold this control character."
                      : "This is not valid Unicode text. Save the file as UTF-8.");
}

/* Faults that libyaml notices by their effects. A no-break space, as pasted from a web page, may
 * not show until the next line. */
static gboolean
blame_character (Loader *self, guint offset)
{
  FmCursor fault = fm_cursor_new (self->text);

  fm_cursor_seek (&fault, offset);
  if (*fault.next == '\t')
    fail_at (self, offset, "YAML does not allow a tab here. Indent with spaces.");
  if (g_str_has_prefix (fault.next, "```"))
    fail_at (self, offset, "This line is Markdown, not part of the puzzle. Take it out.");

  for (FmCursor at = fm_cursor_new (self->text); at.offset < fault.offset && self->problem == NULL;
       fm_cursor_seek (&at, at.offset + 1))
    if (at.line + 1 >= fault.line && g_str_has_prefix (at.next, FM_NO_BREAK_SPACE)
        && (at.column == 1 || strchr (":- ", at.next[-1]) != NULL))
      fail_at (self, at.offset, "This is a no-break space. YAML needs an ordinary one.");
  return self->problem != NULL;
}

static void
fail_to_parse (Loader *self)
{
  const yaml_parser_t *parser = &self->parser;
  const char *complaint = parser->problem != NULL ? parser->problem : "out of memory";
  const guint offset = parser->problem_mark.index + self->shift;

  if (blame_character (self, offset))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_str_has_prefix (complaint, causes[i].complaint))
      {
        fail_at (self, causes[i].is_left_open ? parser->context_mark.index + self->shift : offset,
                 causes[i].cause);
        return;
      }

  g_autofree char *cause = g_strdup_printf ("This is not valid YAML: %s.", complaint);
  fail_at (self, offset, cause);
}

static gboolean
advance (Loader *self)
{
  if (self->problem != NULL)
    return FALSE;
  yaml_event_delete (&self->event);
  if (yaml_parser_parse (&self->parser, &self->event))
    return TRUE;
  if (self->parser.error == YAML_READER_ERROR)
    fail_to_decode (self);
  else
    fail_to_parse (self);
  return FALSE;
}

static void
refuse_tag (Loader *self, const yaml_char_t *tag)
{
  if (tag != NULL)
    fail (self, get_span (self),
          "“!” starts a YAML tag, which a puzzle cannot use. Write “not” in an expression, or put "
          "text in quotes.");
}

/* Typographic quotes around all of it count as plain ones. */
static void
load_plain (Loader *self, FmNode *node)
{
  char *inside = fm_quotes_strip (node->text);

  if (inside != NULL)
    {
      g_free (node->text);
      node->text = inside;
      node->style = FM_STYLE_QUOTED;
    }
  else if (self->event.start_mark.line < self->event.end_mark.line)
    {
      fm_cursor_seek (&self->cursor, node->span.start);
      node->lines = g_utf8_substring (self->cursor.next, 0, node->span.end - node->span.start);
    }
}

static void
load_scalar (Loader *self, FmNode *node)
{
  const yaml_scalar_style_t style = self->event.data.scalar.style;
  const char *value = (const char *) self->event.data.scalar.value;

  refuse_tag (self, self->event.data.scalar.tag);
  node->text = self->is_masked ? fm_quotes_unmask (value) : g_strdup (value);
  if (strlen (value) != self->event.data.scalar.length)
    fail (self, node->span, "A puzzle is plain text, and cannot hold a null character.");

  if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
    node->style = FM_STYLE_BLOCK;
  else if (style != YAML_PLAIN_SCALAR_STYLE)
    node->style = FM_STYLE_QUOTED;
  else
    load_plain (self, node);
}

static FmNode *
load_entry (Loader *self, FmNode *mapping, guint depth)
{
  FmNode *key = load_node (self, mapping, depth);

  if (key->kind != FM_NODE_SCALAR)
    fail (self, key->span, "A key must be a word, not something in brackets or braces.");
  advance (self);

  FmNode *value = load_node (self, mapping, depth);
  value->key = key;
  return value;
}

static void
load_collection (Loader *self, FmNode *node, FmNodeKind kind, const yaml_char_t *tag,
                 gboolean is_flow, guint depth)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();

  node->kind = kind;
  node->style = is_flow ? FM_STYLE_FLOW : FM_STYLE_BLOCK;
  refuse_tag (self, tag);
  if (depth > FM_MAX_NESTING)
    fail (self, node->span,
          "This is nested too deeply. The limit is " G_STRINGIFY (FM_MAX_NESTING) " levels.");
  while (advance (self) && self->event.type != YAML_SEQUENCE_END_EVENT
         && self->event.type != YAML_MAPPING_END_EVENT)
    g_ptr_array_add (children, node->kind == FM_NODE_MAPPING ? load_entry (self, node, depth)
                                                             : load_node (self, node, depth));
  node->n_children = children->len;
  node->children = (FmNode **) g_ptr_array_steal (children, NULL);

  /* Without a closing bracket, the end mark lies beyond any comments that follow. */
  const FmSpan end = get_span (self);
  const gboolean is_closed = node->style == FM_STYLE_FLOW && end.start < end.end;
  node->span.end =
      is_closed || node->n_children == 0 ? end.end : node->children[node->n_children - 1]->span.end;
}

/* The node that the current event starts. After a problem, it is good only for freeing. */
static FmNode *
load_node (Loader *self, FmNode *parent, guint depth)
{
  const yaml_event_t *event = &self->event;
  FmNode *node = g_new (FmNode, 1);

  *node = (FmNode){ .span = get_span (self), .parent = parent };
  if (event->type == YAML_SCALAR_EVENT)
    load_scalar (self, node);
  else if (event->type == YAML_SEQUENCE_START_EVENT)
    load_collection (self, node, FM_NODE_SEQUENCE, event->data.sequence_start.tag,
                     event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE, depth + 1);
  else if (event->type == YAML_MAPPING_START_EVENT)
    load_collection (self, node, FM_NODE_MAPPING, event->data.mapping_start.tag,
                     event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE, depth + 1);
  else if (event->type == YAML_ALIAS_EVENT)
    fail (self, node->span,
          "“*” starts a YAML alias, which a puzzle cannot use. Write the value out, or put text in "
          "quotes.");
  return node;
}

static gboolean
find_document (Loader *self)
{
  return advance (self) && self->event.type == YAML_DOCUMENT_START_EVENT;
}

static FmNode *
load_stream (Loader *self)
{
  if (!advance (self) || !find_document (self) || !advance (self))
    return NULL;

  FmNode *root = load_node (self, NULL, 0);
  if (advance (self) && find_document (self))
    fail (self, get_span (self), "A second YAML document starts here. A file holds one puzzle.");
  return root;
}

/* Whether @text is all of @bytes, in UTF-8 or in UTF-16. If not, libyaml must see them, to say why.
 */
static gboolean
is_whole (const char *text, const char *bytes, gsize length)
{
  glong n_units = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16 (text, -1, NULL, &n_units, NULL);

  if (*bytes == '\xFF' || *bytes == '\xFE')
    return n_units * sizeof *units == length;
  return g_utf8_validate_len (bytes, length, NULL);
}

FmNode *
fm_yaml_load (const char *bytes, gsize length, const char *text, FmProblem **problem)
{
  const gboolean may_mask = fm_quotes_has_opening (text) && is_whole (text, bytes, length);
  g_autofree char *masked = may_mask ? fm_quotes_mask (text) : NULL;
  Loader self = {
    .bytes = masked != NULL ? masked : bytes,
    .text = text,
    .is_masked = masked != NULL,
    .cursor = fm_cursor_new (text),
    .shift = g_str_has_prefix (text, FM_BOM),
  };

  yaml_parser_initialize (&self.parser);
  yaml_parser_set_input_string (&self.parser, (const guchar *) self.bytes,
                                masked != NULL ? strlen (masked) : length);

  FmNode *root = load_stream (&self);
  yaml_event_delete (&self.event);
  yaml_parser_delete (&self.parser);
  if (self.problem != NULL)
    g_clear_pointer (&root, fm_node_free);
  *problem = self.problem;
  return root;
}
