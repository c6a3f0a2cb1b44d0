#include "fm-field.h"

gboolean
fm_node_has_type (const FmNode *self, FmValueType type)
{
  const FmKey *key = fm_schema_get_key (self);

  return key != NULL && key->type == type;
}

gboolean
fm_node_is_by_name (const FmNode *self)
{
  return self->kind == FM_NODE_MAPPING && fm_node_has_type (self, FM_VALUE_BY_NAME);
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
  if (fm_node_is_absent (self) || !fm_node_has_type (self, FM_VALUE_PAIRS))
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
  g_auto (GStrv) words = node->kind == FM_NODE_SCALAR ? fm_node_get_words (node) : NULL;

  return words != NULL ? g_strv_length (words) : node->n_children;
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
  /* A name may hold a slash, so the mapping is found from the left. */
  for (const char *name = path; (name = strchr (name, '/')) != NULL;)
    {
      g_autofree char *owner = g_strndup (path, ++name - path);
      const FmNode *mapping = fm_field_find (outline, owner);
      const gboolean is_by_name = mapping != NULL && fm_node_is_by_name (mapping);

      for (guint i = 0; is_by_name && i < mapping->n_children; i++)
        if (fm_name_equal (mapping->children[i]->key->text, name))
          return g_strdup_printf ("%s%u", owner, i);
    }
  return g_strdup (path);
}

typedef struct
{
  FmVisitFunc func;
  gpointer data;
} Walk;

static void walk_record (const Walk *walk, const FmSection *section, const FmNode *record,
                         const char *prefix);

/* A bare word is the value of its section's first key, where that declares a name. */
static void
walk_records (const Walk *walk, const FmSection *section, const FmNode *list, const char *path)
{
  const guint n_items = fm_node_count_items (list);
  g_auto (GStrv) words = list->kind == FM_NODE_SCALAR ? fm_node_get_words (list) : NULL;

  for (guint i = 0; i < n_items; i++)
    {
      const FmNode *item = fm_node_get_item (list, i);
      const FmKey *first = &section->keys[0];
      g_autofree char *prefix = g_strdup_printf ("%s/%u/", path, i);
      g_autofree char *name = g_strconcat (prefix, first->name, NULL);

      if (item->kind == FM_NODE_MAPPING)
        walk_record (walk, fm_section_choose (section, item), item, prefix);
      else if (item->kind == FM_NODE_SCALAR && first->declares != 0 && !fm_node_is_absent (item))
        walk->func (&(FmVisit){ first, item, words != NULL ? words[i] : item->text, name },
                    walk->data);
    }
}

/* Of a key that is there twice, a path leads only to the first. */
static void
walk_record (const Walk *walk, const FmSection *section, const FmNode *record, const char *prefix)
{
  gboolean is_seen[FM_MAX_KEYS] = { FALSE };

  for (guint i = 0; record->kind == FM_NODE_MAPPING && i < record->n_children; i++)
    {
      const FmNode *node = record->children[i];
      const FmKey *key = fm_section_find (section, node->key->text);

      if (key == NULL || is_seen[key - section->keys]++ || fm_node_is_absent (node))
        continue;

      g_autofree char *path = g_strconcat (prefix, key->name, NULL);
      g_autofree char *inside = g_strconcat (path, "/", NULL);
      if (key->type == FM_VALUE_RECORDS)
        walk_records (walk, key->section, node, path);
      else if (key->type == FM_VALUE_RECORD)
        walk_record (walk, key->section, node, inside);
      else
        walk->func (&(FmVisit){ key, node, node->text, path }, walk->data);
      if (key->type == FM_VALUE_PAIRS)
        walk_records (walk, key->section, node, path);
    }
}

void
fm_field_walk (const FmOutline *outline, FmVisitFunc func, gpointer data)
{
  if (fm_outline_get_root (outline) != NULL)
    walk_record (&(Walk){ func, data }, &fm_puzzle_section, fm_outline_get_root (outline), "");
}
