#include "fm-splice.h"

static gboolean
is_json (const FmEdit *edit)
{
  const FmNode *root = fm_outline_get_root (edit->outline);

  return root != NULL && root->kind == FM_NODE_MAPPING && root->style == FM_STYLE_FLOW
         && root->n_children > 0 && edit->chars[root->children[0]->key->span.start] == '"';
}

FmYamlStyle
fm_splice_get_style (const FmEdit *edit, const FmNode *parent)
{
  if (parent == NULL || parent->style != FM_STYLE_FLOW)
    return FM_YAML_BLOCK;
  return is_json (edit) ? FM_YAML_JSON : FM_YAML_FLOW;
}

gboolean
fm_splice_lacks_braces (const FmNode *node)
{
  return node->kind == FM_NODE_MAPPING && node->style == FM_STYLE_FLOW && node->n_children > 0
         && node->children[0]->key->span.start == node->span.start;
}

/* A text in quotes stays in them. */
static char *
write_in_place (const FmEdit *edit, const FmNode *node, GVariant *value)
{
  FmYamlStyle style = fm_splice_get_style (edit, node->parent);

  if (node->style == FM_STYLE_QUOTED && !g_variant_is_container (value))
    style = edit->chars[node->span.start] == '\'' ? FM_YAML_SINGLE_QUOTED : FM_YAML_JSON;
  return fm_yaml_write_value (node->key != NULL ? node->key->text : NULL, value, style);
}

/* Keeps the | or > and what follows it on its line. */
static gboolean
replace_block_text (FmEdit *edit, const FmNode *node, const char *text)
{
  const FmSpan span = fm_edit_get_span (edit, node);
  const guint header_end = fm_edit_line_end (edit, span.start);
  const guint column = fm_edit_column (edit, fm_edit_skip (edit, header_end));
  g_autofree char *lines = fm_yaml_write_block_text (text, column, edit->chars[span.start] == '>');

  if (lines == NULL || span.end <= header_end)
    return FALSE;
  fm_edit_plan (edit, (FmSpan){ header_end, fm_edit_line_end (edit, span.end) }, lines);
  return TRUE;
}

/* Replaces all from the key's colon on, or from the key itself in `{seats}`. */
static void
replace_after_key (FmEdit *edit, const FmNode *node, GVariant *value)
{
  const FmYamlStyle style = fm_splice_get_style (edit, node->parent);
  const guint colon = fm_edit_skip (edit, node->key->span.end);
  const guint column = fm_edit_column (edit, node->key->span.start);
  FmSpan span = { node->key->span.end, fm_edit_get_span (edit, node).end };
  g_autofree char *written = style == FM_YAML_BLOCK
                                 ? fm_yaml_write_block_value (node->key->text, value, column)
                                 : fm_yaml_write_value (node->key->text, value, style);
  g_autofree char *text = g_strconcat (style == FM_YAML_BLOCK ? ":" : ": ", written, NULL);

  if (node->span.start == node->span.end)
    span.end = edit->chars[colon] == ':' ? colon + 1 : span.start;
  if (*written == '\n')
    {
      fm_edit_plan_cut (edit, span, ":");
      fm_edit_plan_insert (edit, fm_edit_line_end (edit, span.end), written);
    }
  else
    fm_edit_plan_cut (edit, span, text);
}

static void
replace_missing_root (FmEdit *edit, GVariant *value)
{
  g_autofree char *written = fm_yaml_write_block_item (value, 0, TRUE);
  const gboolean on_new_line = fm_edit_column (edit, edit->n_chars) == 0;
  g_autofree char *text = g_strconcat (on_new_line ? "" : "\n", written, "\n", NULL);

  fm_edit_plan_insert (edit, edit->n_chars, text);
}

static void
replace_in_place (FmEdit *edit, const FmNode *node, GVariant *value)
{
  g_autofree char *written = write_in_place (edit, node, value);
  g_autofree char *spaced = g_strconcat (" ", written, NULL);

  fm_edit_plan_cut (edit, fm_edit_get_span (edit, node),
                    node->span.start == node->span.end ? spaced : written);
}

void
fm_splice_replace (FmEdit *edit, const FmNode *node, GVariant *value)
{
  const gboolean is_text = g_variant_is_of_type (value, G_VARIANT_TYPE_STRING);
  const char *text = is_text ? g_variant_get_string (value, NULL) : NULL;
  const gboolean is_scalar = !fm_node_is_absent (node) && node->kind == FM_NODE_SCALAR;

  if (is_scalar && g_strcmp0 (node->text, text) == 0)
    return;
  if (is_scalar && is_text && node->style == FM_STYLE_BLOCK
      && replace_block_text (edit, node, text))
    return;
  if (node == NULL || (node->parent == NULL && node->span.start == node->span.end))
    replace_missing_root (edit, value);
  else if (node->key != NULL && (!is_scalar || g_variant_is_container (value)))
    replace_after_key (edit, node, value);
  else
    replace_in_place (edit, node, value);
}

void
fm_splice_replace_text (FmEdit *edit, const FmNode *node, const char *text)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (text));

  fm_splice_replace (edit, node, value);
}

void
fm_splice_replace_key (FmEdit *edit, const FmNode *node, const char *key)
{
  g_autofree char *written = fm_yaml_write_text (key, fm_splice_get_style (edit, node->parent));

  fm_edit_plan (edit, node->key->span, written);
}

void
fm_splice_enlist (FmEdit *edit, const FmNode *node)
{
  const FmSpan span = fm_edit_get_span (edit, node);

  if (node->style == FM_STYLE_FLOW)
    {
      fm_edit_plan_insert (edit, span.start, "[");
      fm_edit_plan_insert (edit, span.end, "]");
      return;
    }
  fm_edit_plan_insert (edit, span.start, "- ");
  for (guint line = fm_edit_next_line (edit, span.start); line < span.end;
       line = fm_edit_next_line (edit, line))
    if (fm_edit_line_end (edit, line) > line)
      fm_edit_plan_insert (edit, line, "  ");
}
