/* Changes by path. Where a shorthand cannot say the new value, as when a bare actor gets a count,
 * it is first written out in full, and the change is tried again. */

#include "fm-edit.h"

#include "fm-field.h"
#include "fm-splice.h"

/* A key that the format lacks, or a name, goes last. */
static guint
get_order (const FmSection *section, const char *name)
{
  const FmKey *key = fm_section_find (section, name);

  return key != NULL ? key->order : G_MAXUINT;
}

static guint
place_key (const FmNode *mapping, const char *key)
{
  const FmSection *section = fm_schema_get_section (mapping);
  const guint order = get_order (section, key);
  guint index = mapping->n_children;

  while (index > 0 && get_order (section, mapping->children[index - 1]->key->text) > order)
    index--;
  return index;
}

/* @value inside the mappings that @path names. */
static GVariant *
nest (const char *path, GVariant *value)
{
  const gsize length = strcspn (path, "/");
  g_autofree char *key = g_strndup (path, length);
  g_autoptr (GVariant) inner = NULL;

  if (length == 0)
    return g_variant_ref (value);
  inner = nest (path + length + (path[length] == '/'), value);
  return g_variant_ref_sink (g_variant_new_parsed ("{%s: %v}", key, inner));
}

static gboolean
replace (FmEdit *self, const FmNode *node, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);

  fm_splice_replace (self, node, held);
  return fm_edit_commit (self);
}

static gboolean
add_brackets (FmEdit *self, const FmNode *scalar)
{
  g_auto (GStrv) words = fm_node_get_words (scalar);

  return replace (self, scalar, g_variant_new_strv ((const char *const *) words, -1));
}

static gboolean
write_out_list (FmEdit *self, const FmNode *node)
{
  if (node->kind == FM_NODE_SCALAR)
    return add_brackets (self, node);
  fm_splice_enlist (self, node);
  return fm_edit_commit (self);
}

static gboolean
write_out_item (FmEdit *self, FmReach field)
{
  if (field.word != FM_NO_WORD)
    return add_brackets (self, field.node);
  return replace (self, field.node, g_variant_new_parsed ("{'name': %s}", field.node->text));
}

static gboolean
is_word (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
         && strchr (g_variant_get_string (value, NULL), ',') == NULL;
}

static void
set_comma_list (FmEdit *self, const FmNode *scalar, const char *const *words)
{
  replace (self, scalar, g_variant_new_take_string (g_strjoinv (", ", (GStrv) words)));
}

/* Takes word @from out of a comma list. Unless @word is NULL, it goes in as word @to. */
static void
change_word (FmEdit *self, const FmNode *scalar, guint from, guint to, const char *word)
{
  g_auto (GStrv) words = fm_node_get_words (scalar);
  g_autoptr (GPtrArray) list = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; words[i] != NULL; i++)
    if (i != from)
      g_ptr_array_add (list, words[i]);
  if (word != NULL)
    g_ptr_array_insert (list, (int) to, (gpointer) word);
  set_comma_list (self, scalar, (const char *const *) list->pdata);
}

static void
add_key (FmEdit *self, const FmNode *mapping, const char *path, GVariant *value)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", 2);
  g_autoptr (GVariant) inner = nest (steps[1] != NULL ? steps[1] : "", value);

  fm_splice_insert (self, mapping, place_key (mapping, steps[0]), steps[0], inner);
  fm_edit_commit (self);
}

static gboolean
names_an_item (const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  for (guint i = 0; steps[i] != NULL; i++)
    if (steps[i][strspn (steps[i], "0123456789")] == '\0')
      return TRUE;
  return FALSE;
}

static void
set_missing (FmEdit *self, const char *path, FmReach field, GVariant *value)
{
  const gboolean is_absent = fm_node_is_absent (field.node);
  g_autoptr (GVariant) nested = nest (field.rest, value);

  if (names_an_item (field.rest))
    fm_edit_refuse (self, "There is nothing at “%s”.", path);
  else if (!is_absent && field.is_item && field.node->kind == FM_NODE_SCALAR)
    {
      if (write_out_item (self, field))
        fm_edit_set (self, path, value);
    }
  else if (!is_absent && field.node->kind == FM_NODE_MAPPING && field.node->n_children > 0)
    add_key (self, field.node, field.rest, value);
  else
    replace (self, field.node, nested);
}

void
fm_edit_set (FmEdit *self, const char *path, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  const FmReach field = fm_field_follow (self->outline, path);

  if (*field.rest != '\0')
    set_missing (self, path, field, held);
  else if (field.word == FM_NO_WORD)
    replace (self, field.node, held);
  else if (is_word (held))
    change_word (self, field.node, field.word, field.word, g_variant_get_string (held, NULL));
  else if (add_brackets (self, field.node))
    fm_edit_set (self, path, held);
}

void
fm_edit_set_text (FmEdit *self, const char *path, const char *text)
{
  if (text == NULL || *text == '\0')
    fm_edit_remove (self, path);
  else
    fm_edit_set (self, path, g_variant_new_string (text));
}

void
fm_edit_set_number (FmEdit *self, const char *path, gint64 number)
{
  fm_edit_set (self, path, g_variant_new_int64 (number));
}

void
fm_edit_set_boolean (FmEdit *self, const char *path, gboolean value)
{
  fm_edit_set (self, path, g_variant_new_boolean (value));
}

void
fm_edit_set_key (FmEdit *self, const char *path, const char *key)
{
  const FmNode *node = fm_field_find (self->outline, path);

  if (node == NULL || node->key == NULL)
    return;
  fm_splice_replace_key (self, node, key);
  fm_edit_commit (self);
}

static gboolean
is_comma_list (const FmNode *node)
{
  return node->kind == FM_NODE_SCALAR && strchr (node->text, ',') != NULL;
}

void
fm_edit_append (FmEdit *self, const char *path, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  const FmNode *list = fm_field_find (self->outline, path);

  if (fm_node_count_items (list) == 0)
    fm_edit_set (self, path, g_variant_new_array (NULL, &held, 1));
  else if (list->kind == FM_NODE_SEQUENCE && !fm_node_is_lone_item (list))
    {
      fm_splice_insert (self, list, list->n_children, NULL, held);
      fm_edit_commit (self);
    }
  else if (is_comma_list (list) && is_word (held))
    replace (self, list,
             g_variant_new_printf ("%s, %s", list->text, g_variant_get_string (held, NULL)));
  else if (write_out_list (self, list))
    fm_edit_append (self, path, held);
}

static void
remove_node (FmEdit *self, const FmNode *node)
{
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);

  while (node->parent != NULL && node->parent->n_children == 1 && node->parent->key != NULL)
    node = node->parent;
  if (node->parent == NULL)
    return;
  g_hash_table_add (doomed, (gpointer) node);
  fm_splice_remove (self, node->parent, doomed);
  fm_edit_commit (self);
}

void
fm_edit_remove (FmEdit *self, const char *path)
{
  const FmReach field = fm_field_follow (self->outline, path);

  if (*field.rest != '\0' || field.node == NULL)
    return;
  if (field.word == FM_NO_WORD || fm_node_count_items (field.node) == 1)
    remove_node (self, field.node);
  else
    change_word (self, field.node, field.word, 0, NULL);
}

void
fm_edit_move (FmEdit *self, const char *path, guint from, guint to)
{
  const FmNode *list = fm_field_find (self->outline, path);
  g_auto (GStrv) words = fm_node_get_words (list);

  if (from == to || MAX (from, to) >= fm_node_count_items (list))
    return;
  if (list->kind == FM_NODE_SCALAR)
    change_word (self, list, from, to, words[from]);
  else
    {
      fm_splice_move (self, list, from, to);
      fm_edit_commit (self);
    }
}

/* Whether @list is a real list with one word an item, so that words and items count alike. */
static gboolean
is_itemised (const FmNode *list)
{
  if (list == NULL || list->kind != FM_NODE_SEQUENCE)
    return FALSE;
  for (guint i = 0; i < list->n_children; i++)
    if (list->children[i]->kind != FM_NODE_SCALAR || is_comma_list (list->children[i]))
      return FALSE;
  return list->n_children > 0;
}

/* Replaces the items that must go by the words that are new, then removes or adds the rest. */
static void
adjust_items (FmEdit *self, const char *path, const char *const *words)
{
  const FmNode *list = fm_field_find (self->outline, path);
  const guint n_words = g_strv_length ((GStrv) words);
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);
  guint n_done = 0;

  for (guint i = 0; i < list->n_children; i++)
    {
      const FmNode *item = list->children[i];
      const gboolean can_spare = list->n_children - i > n_words - n_done;

      if (can_spare && g_strcmp0 (item->text, words[n_done]) != 0)
        g_hash_table_add (doomed, (gpointer) item);
      else
        fm_splice_replace_text (self, item, words[n_done++]);
    }
  fm_splice_remove (self, list, doomed);
  fm_edit_commit (self);
  for (; n_done < n_words; n_done++)
    fm_edit_append (self, path, g_variant_new_string (words[n_done]));
}

void
fm_edit_set_words (FmEdit *self, const char *path, const char *const *words)
{
  const FmNode *list = fm_field_find (self->outline, path);

  if (words[0] == NULL)
    fm_edit_remove (self, path);
  else if (is_itemised (list))
    adjust_items (self, path, words);
  else if (list != NULL && is_comma_list (list))
    set_comma_list (self, list, words);
  else
    fm_edit_set (self, path,
                 words[1] == NULL ? g_variant_new_string (words[0])
                                  : g_variant_new_strv (words, -1));
}

void
fm_edit_declare_format (FmEdit *self)
{
  g_autofree char *format = fm_field_get_text (self->outline, "format");

  if (format == NULL || g_ascii_strtod (format, NULL) < 2)
    fm_edit_set_number (self, "format", 2);
}
