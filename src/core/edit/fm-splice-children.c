#include "fm-splice.h"

/* A child with its key, or with its dash. */
static FmSpan
get_entry (const FmEdit *edit, const FmNode *parent, guint index)
{
  const FmNode *child = parent->children[index];
  FmSpan span = fm_edit_get_span (edit, child);

  span.end = fm_edit_skip_back (edit, span.end);
  if (child->key != NULL)
    span.start = child->key->span.start;
  else if (parent->style == FM_STYLE_BLOCK)
    span.start = fm_edit_skip_back (edit, span.start) - 1;
  return span;
}

/* What parts two children in flow style: a new line, if @neighbour has its own. */
static char *
get_gap (const FmEdit *edit, FmSpan neighbour)
{
  if (!fm_edit_begins_line (edit, neighbour.start))
    return g_strdup (" ");
  return g_strdup_printf ("\n%*s", (int) fm_edit_column (edit, neighbour.start), "");
}

/* A comment that ends the neighbour's line stays there. */
static void
insert_flow_after (FmEdit *edit, FmSpan neighbour, const char *entry)
{
  g_autofree char *gap = get_gap (edit, neighbour);
  const guint next = fm_edit_skip_spaces (edit, neighbour.end);
  const gboolean has_comma = edit->chars[next] == ',';
  const guint comment = has_comma ? fm_edit_skip_spaces (edit, next + 1) : next;
  const gboolean after_comment = edit->in_comment[comment] && *gap == '\n';
  const char *comma = edit->chars[neighbour.end - 1] == ':' ? " ," : ",";
  g_autofree char *text = after_comment ? g_strconcat (gap, entry, has_comma ? "," : "", NULL)
                                        : g_strconcat (comma, gap, entry, NULL);

  if (after_comment && !has_comma)
    fm_edit_plan_insert (edit, neighbour.end, comma);
  fm_edit_plan_insert (edit, after_comment ? fm_edit_line_end (edit, comment) : neighbour.end,
                       text);
}

static void
insert_flow (FmEdit *edit, const FmNode *parent, guint index, const char *entry)
{
  const FmSpan neighbour = get_entry (edit, parent, MAX (index, 1) - 1);
  g_autofree char *gap = get_gap (edit, neighbour);
  g_autofree char *first = g_strconcat (entry, ",", gap, NULL);

  if (index > 0)
    insert_flow_after (edit, neighbour, entry);
  else
    fm_edit_plan_insert (edit, neighbour.start, first);
}

static char *
write_block_entry (const FmNode *neighbour, guint column, const char *key, GVariant *value)
{
  const gboolean spread = neighbour->kind == FM_NODE_MAPPING && neighbour->style == FM_STYLE_BLOCK;

  if (key != NULL)
    return fm_yaml_write_block_entry (key, value, column);

  g_autofree char *item = fm_yaml_write_block_item (value, column + 2, spread);
  return g_strconcat ("- ", item, NULL);
}

static void
insert_block (FmEdit *edit, const FmNode *parent, guint index, const char *key, GVariant *value)
{
  const guint beside = MAX (index, 1) - 1;
  const FmSpan neighbour = get_entry (edit, parent, beside);
  const guint column = fm_edit_column (edit, neighbour.start);
  g_autofree char *entry = write_block_entry (parent->children[beside], column, key, value);
  g_autofree char *text = g_strdup_printf ("%s\n%*s%s", index == 0 ? entry : "", (int) column, "",
                                           index == 0 ? "" : entry);

  fm_edit_plan_insert (edit, index == 0 ? neighbour.start : fm_edit_line_end (edit, neighbour.end),
                       text);
}

void
fm_splice_insert (FmEdit *edit, const FmNode *parent, guint index, const char *key, GVariant *value)
{
  g_autofree char *entry = NULL;

  if (parent->style == FM_STYLE_BLOCK)
    {
      insert_block (edit, parent, index, key, value);
      return;
    }
  entry = fm_yaml_write_flow_entry (key, value, fm_splice_get_style (edit, parent));
  if (fm_splice_lacks_braces (parent))
    fm_edit_plan_insert (edit, parent->span.start, "{");
  insert_flow (edit, parent, index, entry);
  if (fm_splice_lacks_braces (parent))
    fm_edit_plan_insert (edit, get_entry (edit, parent, 0).end, "}");
}

/* The children from @first to @last go with the comma after them, or failing that the one before.
 */
static void
remove_flow (FmEdit *edit, const FmNode *parent, guint first, guint last)
{
  FmSpan span = { get_entry (edit, parent, first).start, get_entry (edit, parent, last).end };

  if (last + 1 < parent->n_children)
    span.end = get_entry (edit, parent, last + 1).start;
  else
    span.start = get_entry (edit, parent, first - 1).end;
  fm_edit_plan_cut (edit, span, "");
}

/* Whole lines go, unless they leave comments behind or the first begins with its parent's dash. */
static void
remove_block (FmEdit *edit, const FmNode *parent, guint first, guint last)
{
  const guint start = get_entry (edit, parent, first).start;
  FmSpan span = { start, fm_edit_line_end (edit, get_entry (edit, parent, last).end) };
  g_autofree char *comments = fm_edit_gather_comments (edit, span, fm_edit_column (edit, start));

  if (*comments == '\0')
    {
      span.end = fm_edit_next_line (edit, span.end);
      if (fm_edit_begins_line (edit, start))
        span.start = fm_edit_line_start (edit, start);
      else
        span.end = fm_edit_skip_spaces (edit, span.end);
    }
  fm_edit_plan (edit, span, comments);
}

static void
remove_run (FmEdit *edit, const FmNode *parent, guint first, guint last)
{
  const gboolean is_all = first == 0 && last + 1 == parent->n_children;

  if (is_all && (parent->style == FM_STYLE_FLOW || parent->parent != NULL))
    fm_edit_plan_cut (edit, fm_edit_get_span (edit, parent),
                      parent->kind == FM_NODE_MAPPING ? "{}" : "[]");
  else if (parent->style == FM_STYLE_FLOW)
    remove_flow (edit, parent, first, last);
  else
    remove_block (edit, parent, first, last);
}

void
fm_splice_remove (FmEdit *edit, const FmNode *parent, GHashTable *doomed)
{
  for (guint first = 0, end = 0; first < parent->n_children; first = ++end)
    {
      while (end < parent->n_children && g_hash_table_contains (doomed, parent->children[end]))
        end++;
      if (end > first)
        remove_run (edit, parent, first, end - 1);
    }
}

/* From the comments directly above an item's dash to the end of its last line. */
static FmSpan
get_lines (const FmEdit *edit, FmSpan entry)
{
  const guint column = fm_edit_column (edit, entry.start);

  while (fm_edit_begins_line (edit, entry.start) && entry.start > column + 1)
    {
      const guint line = entry.start - column;
      const guint above = fm_edit_line_start (edit, line - (guint) strlen (edit->newline));

      if (fm_edit_skip_spaces (edit, above) != above + column || !edit->in_comment[above + column])
        break;
      entry.start = above + column;
    }
  return (FmSpan){ entry.start, fm_edit_line_end (edit, entry.end) };
}

static FmSpan
get_slot (const FmEdit *edit, const FmNode *list, guint index)
{
  const FmSpan entry = get_entry (edit, list, index);

  return list->style == FM_STYLE_BLOCK ? get_lines (edit, entry) : entry;
}

void
fm_splice_move (FmEdit *edit, const FmNode *list, guint from, guint to)
{
  for (guint i = MIN (from, to); i <= MAX (from, to); i++)
    {
      const guint next = from < to ? i + 1 : i - 1;
      g_autofree char *text = fm_edit_slice (edit, get_slot (edit, list, i == to ? from : next));

      fm_edit_plan (edit, get_slot (edit, list, i), text);
    }
}
