#include "fm-edit-figures.h"

#include "fm-field.h"
#include "fm-splice.h"

static char *
make_path (guint figure, const char *key)
{
  return g_strdup_printf ("figures/%u%s%s", figure, key != NULL ? "/" : "", key != NULL ? key : "");
}

static const FmNode *
find (FmEdit *self, guint figure, const char *key)
{
  g_autofree char *path = make_path (figure, key);

  return fm_field_find (self->outline, path);
}

guint
fm_edit_add_figure (FmEdit *self, const char *name)
{
  const guint index = fm_field_count (self->outline, "figures");

  fm_edit_declare_format (self);
  fm_edit_append (self, "figures", g_variant_new_parsed ("{'name': %s}", name));
  return index;
}

void
fm_edit_remove_figure (FmEdit *self, guint figure)
{
  g_autofree char *path = make_path (figure, NULL);

  fm_edit_remove (self, path);
}

void
fm_edit_set_in_figure (FmEdit *self, guint figure, const char *key, GVariant *value)
{
  g_autofree char *path = make_path (figure, key);

  if (value != NULL)
    fm_edit_set (self, path, value);
  else
    fm_edit_remove (self, path);
}

/* Gives each child of a collection in brackets a line of its own, since it is going to grow. One
 * that is laid out over several lines, or is inside other brackets, stays as it is. */
static void
spread (FmEdit *self, const FmNode *node)
{
  if (node == NULL || node->style != FM_STYLE_FLOW || node->parent->style != FM_STYLE_BLOCK
      || node->n_children == 0 || fm_edit_line_end (self, node->span.start) < node->span.end)
    return;

  const guint start =
      node->key != NULL ? fm_edit_skip_back (self, node->span.start) : node->span.start;
  const guint column = node->key != NULL ? fm_edit_column (self, node->key->span.start) + 2
                                         : fm_edit_column (self, start);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < node->n_children; i++)
    {
      const FmNode *child = node->children[i];
      const FmNode *first = child->key != NULL ? child->key : child;
      g_autofree char *entry = fm_edit_slice (self, (FmSpan){ first->span.start, child->span.end });

      /* What is good YAML only in brackets: `{key}` and `{"key":value}`. */
      if (child->key != NULL && child->span.start < child->key->span.end + 2)
        return;
      if (i > 0 || node->key != NULL)
        g_string_append_printf (text, "\n%*s", (int) column, "");
      g_string_append_printf (text, "%s%s", child->key != NULL ? "" : "- ", entry);
    }
  fm_edit_plan_cut (self, (FmSpan){ start, node->span.end }, text->str);
  fm_edit_commit (self);
}

static void
add_adjustment (FmEdit *self, guint figure, FmAdjustmentKind kind, const char *key, GVariant *value)
{
  const char *name = fm_adjustment_keys[kind];
  const gboolean is_listed = kind == FM_ADJUSTMENT_HIDDEN;

  fm_edit_declare_format (self);
  spread (self, find (self, figure, NULL));

  const FmNode *list = find (self, figure, name);
  if (list == NULL || list->n_children == 0)
    fm_edit_set_in_figure (self, figure, name,
                           is_listed ? g_variant_new_array (NULL, &value, 1)
                                     : g_variant_new_parsed ("{%s: %v}", key, value));
  else
    {
      fm_splice_insert (self, list, list->n_children, is_listed ? NULL : key, value);
      fm_edit_commit (self);
    }
  spread (self, find (self, figure, name));
}

void
fm_edit_set_adjustment (FmEdit *self, guint figure, FmAdjustmentKind kind, guint index,
                        const char *key, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autofree char *entry = g_strdup_printf ("%s/%u", fm_adjustment_keys[kind], index);
  const FmNode *list = find (self, figure, fm_adjustment_keys[kind]);

  /* A path would take a lone state apart at its commas. */
  if (!fm_node_is_absent (list) && list->kind == FM_NODE_SCALAR)
    fm_edit_set_in_figure (self, figure, fm_adjustment_keys[kind],
                           g_variant_new_parsed ("[%s]", list->text));
  if (find (self, figure, entry) != NULL)
    fm_edit_set_in_figure (self, figure, entry, held);
  else
    add_adjustment (self, figure, kind, key, held);
}

void
fm_edit_remove_adjustments (FmEdit *self, guint figure, FmAdjustmentKind kind,
                            const GArray *indices)
{
  const FmNode *list = find (self, figure, fm_adjustment_keys[kind]);
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);

  if (indices->len == 0)
    return;
  if (indices->len >= list->n_children)
    {
      fm_edit_set_in_figure (self, figure, fm_adjustment_keys[kind], NULL);
      return;
    }
  for (guint i = 0; i < indices->len; i++)
    g_hash_table_add (doomed, list->children[g_array_index (indices, guint, i)]);
  fm_splice_remove (self, list, doomed);
  fm_edit_commit (self);
}

static const FmActor *
find_actor (const FmPuzzle *puzzle, const char *name)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (fm_name_equal (puzzle->actors[i].name, name))
      return &puzzle->actors[i];
  return NULL;
}

/* From each old symbol that has changed to the new one. */
static GHashTable *
match_symbols (const FmPuzzle *before, const FmPuzzle *after)
{
  GHashTable *symbols = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < before->n_actors; i++)
    {
      const FmActor *old = &before->actors[i];
      const FmActor *heir = find_actor (after, old->name);

      if (heir == NULL && after->n_actors == before->n_actors
          && find_actor (before, after->actors[i].name) == NULL)
        heir = &after->actors[i];
      if (heir != NULL && !g_str_equal (old->symbol, heir->symbol))
        g_hash_table_insert (symbols, (gpointer) old->symbol, (gpointer) heir->symbol);
    }
  return symbols;
}

static gboolean
respell_symbol (const GMatchInfo *match, GString *text, gpointer symbols)
{
  g_autofree char *old = g_match_info_fetch (match, 0);
  const char *new = g_hash_table_lookup (symbols, old);

  g_string_append (text, new != NULL ? new : old);
  return FALSE;
}

static void
respell_states (FmEdit *self, const FmNode *list, const GRegex *symbol, GHashTable *symbols)
{
  for (guint i = 0; i < (list->kind == FM_NODE_SCALAR ? 1 : list->n_children); i++)
    {
      const FmNode *node = list->kind == FM_NODE_SCALAR ? list : list->children[i];
      const char *old = list->kind == FM_NODE_MAPPING ? node->key->text : node->text;
      g_autofree char *new =
          g_regex_replace_eval (symbol, old, -1, 0, 0, respell_symbol, symbols, NULL);

      if (g_str_equal (old, new))
        continue;
      if (list->kind == FM_NODE_MAPPING)
        fm_splice_replace_key (self, node, new);
      else
        fm_splice_replace_text (self, node, new);
    }
}

void
fm_edit_carry_figures (FmEdit *self, const FmPuzzle *before, const FmPuzzle *after)
{
  g_autoptr (GHashTable) symbols = match_symbols (before, after);
  g_autoptr (GRegex) symbol = g_regex_new ("\\p{Lu}\\p{Ll}*", 0, 0, NULL);
  const guint n_figures = fm_field_count (self->outline, "figures");

  for (guint figure = 0; g_hash_table_size (symbols) > 0 && figure < n_figures; figure++)
    for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
      {
        const FmNode *list = find (self, figure, fm_adjustment_keys[kind]);

        if (!fm_node_is_absent (list))
          respell_states (self, list, symbol, symbols);
      }
  fm_edit_commit (self);
}
