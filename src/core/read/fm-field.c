#include "fm-field.h"

#include "fm-name.h"

gboolean
fm_node_has_key (const FmNode *self, const char *key)
{
  return self->key != NULL && fm_name_equal (self->key->text, key);
}

gboolean
fm_node_is_by_name (const FmNode *self)
{
  return self->kind == FM_NODE_MAPPING
         && (fm_node_has_key (self, "parameters") || fm_node_has_key (self, "values"));
}

static gboolean
is_one_word (const FmNode *node)
{
  return node->kind == FM_NODE_SCALAR && strchr (node->text, ',') == NULL;
}

gboolean
fm_node_is_lone_item (const FmNode *self)
{
  if (self->kind == FM_NODE_MAPPING)
    return !fm_node_is_by_name (self);
  if (fm_node_is_absent (self) || !fm_node_has_key (self, "routes"))
    return FALSE;
  return self->kind == FM_NODE_SCALAR || (self->n_children > 0 && is_one_word (self->children[0]));
}

static void
add_words (GStrvBuilder *words, const FmNode *node)
{
  g_auto (GStrv) pieces = NULL;

  if (fm_node_is_absent (node) || node->kind != FM_NODE_SCALAR)
    return;
  pieces = fm_name_split (node->text);
  g_strv_builder_addv (words, (const char **) pieces);
}

GStrv
fm_node_get_words (const FmNode *self)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  add_words (words, self);
  if (self != NULL && self->kind == FM_NODE_SEQUENCE)
    for (guint i = 0; i < self->n_children; i++)
      add_words (words, self->children[i]);
  return g_strv_builder_end (words);
}

static guint
count_children (const FmNode *node)
{
  g_auto (GStrv) words = NULL;

  if (node->kind != FM_NODE_SCALAR)
    return node->n_children;
  words = fm_node_get_words (node);
  return g_strv_length (words);
}

guint
fm_node_count_items (const FmNode *self)
{
  if (fm_node_is_absent (self))
    return 0;
  return fm_node_is_lone_item (self) ? 1 : count_children (self);
}

const FmNode *
fm_node_get_item (const FmNode *self, guint index)
{
  return self->kind == FM_NODE_SCALAR || fm_node_is_lone_item (self) ? self : self->children[index];
}

static gboolean
take_number (FmReach *field, guint64 index)
{
  const FmNode *node = field->node;
  const gboolean is_lone = !field->is_lone && fm_node_is_lone_item (node);

  if (field->word != FM_NO_WORD || index >= (is_lone ? 1 : count_children (node)))
    return FALSE;
  if (!is_lone && node->kind == FM_NODE_SCALAR)
    field->word = (guint) index;
  else if (!is_lone)
    field->node = node->children[index];
  field->is_item = TRUE;
  field->is_lone = is_lone;
  return TRUE;
}

static gboolean
take_key (FmReach *field, const char *key)
{
  const FmNode *value = fm_node_lookup (field->node, key);

  if (field->is_item && field->node->kind == FM_NODE_SCALAR && g_str_equal (key, "name"))
    value = field->node;
  if (value == NULL)
    return FALSE;
  field->node = value;
  field->is_item = field->is_lone = FALSE;
  return TRUE;
}

FmReach
fm_field_follow (const FmOutline *outline, const char *path)
{
  FmReach field = { .node = fm_outline_get_root (outline), .word = FM_NO_WORD, .rest = path };

  while (*field.rest != '\0' && field.node != NULL)
    {
      const gsize length = strcspn (field.rest, "/");
      g_autofree char *step = g_strndup (field.rest, length);
      guint64 index = 0;
      const gboolean is_number = g_ascii_string_to_unsigned (step, 10, 0, G_MAXUINT, &index, NULL);

      if (!(is_number ? take_number (&field, index) : take_key (&field, step)))
        break;
      field.rest += length + (field.rest[length] == '/');
    }
  return field;
}

const FmNode *
fm_field_find (const FmOutline *outline, const char *path)
{
  const FmReach field = fm_field_follow (outline, path);

  return *field.rest == '\0' ? field.node : NULL;
}

char *
fm_field_get_text (const FmOutline *outline, const char *path)
{
  const FmReach field = fm_field_follow (outline, path);
  g_auto (GStrv) words = NULL;

  if (*field.rest != '\0' || fm_node_is_absent (field.node) || field.node->kind != FM_NODE_SCALAR)
    return NULL;
  if (field.word == FM_NO_WORD)
    return g_strdup (field.node->text);
  words = fm_node_get_words (field.node);
  return g_strdup (words[field.word]);
}

guint
fm_field_count (const FmOutline *outline, const char *path)
{
  const FmReach field = fm_field_follow (outline, path);

  if (*field.rest != '\0')
    return 0;
  return field.is_lone ? count_children (field.node) : fm_node_count_items (field.node);
}

GStrv
fm_field_get_words (const FmOutline *outline, const char *path)
{
  return fm_node_get_words (fm_field_find (outline, path));
}

char *
fm_field_number_path (const FmOutline *outline, const char *path)
{
  const char *values = strstr (path, "/values/");
  const char *name = values != NULL ? values + strlen ("/values/") : NULL;
  g_autofree char *owner = NULL;
  const FmNode *mapping;

  if (g_str_has_prefix (path, "parameters/"))
    name = path + strlen ("parameters/");
  if (name == NULL)
    return g_strdup (path);
  owner = g_strndup (path, name - path);
  mapping = fm_field_find (outline, owner);
  for (guint i = 0; mapping != NULL && fm_node_is_by_name (mapping) && i < mapping->n_children; i++)
    if (fm_name_equal (mapping->children[i]->key->text, name))
      return g_strdup_printf ("%s%u", owner, i);
  return g_strdup (path);
}
