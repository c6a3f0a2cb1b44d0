#include "fm-twin.h"

static const char *const list_keys[] = {
  "actors", "members",           "rules",     "places", "tags", "keep", "with", "unless",
  "where",  "from-outnumbering", "away-from", NULL,
};

static JsonNode *
new_object (void)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, json_object_new ());
  return node;
}

static JsonNode *
new_array (void)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (node, json_array_new ());
  return node;
}

static JsonNode *
new_string (const char *text)
{
  return json_node_init_string (json_node_alloc (), text);
}

static gboolean
is_under (const FmNode *node, const char *key)
{
  return node != NULL && node->key != NULL && g_str_equal (node->key->text, key);
}

static JsonNode *
read_scalar (const FmNode *node)
{
  JsonNode *twin;

  if (node->key != NULL && g_strv_contains (list_keys, node->key->text))
    {
      g_auto (GStrv) words = g_strsplit (node->text, ", ", -1);

      twin = new_array ();
      for (guint i = 0; words[i] != NULL; i++)
        json_array_add_string_element (json_node_get_array (twin), words[i]);
      return twin;
    }
  if (!is_under (node->parent, "actors") && !is_under (node->parent, "members"))
    return new_string (node->text);
  twin = new_object ();
  json_object_set_string_member (json_node_get_object (twin), "name", node->text);
  return twin;
}

static JsonNode *
read_node (const FmNode *node)
{
  JsonNode *twin;

  if (node->kind == FM_NODE_SCALAR)
    return read_scalar (node);
  twin = node->kind == FM_NODE_MAPPING ? new_object () : new_array ();
  for (guint i = 0; i < node->n_children; i++)
    {
      const FmNode *child = node->children[i];

      if (child->key != NULL)
        json_object_set_member (json_node_get_object (twin), child->key->text, read_node (child));
      else
        json_array_add_element (json_node_get_array (twin), read_node (child));
    }
  return twin;
}

JsonNode *
fm_twin_read (const FmOutline *outline)
{
  return read_node (fm_outline_get_root (outline));
}

typedef struct
{
  GString *text;
  gboolean is_flow;
  guint n_notes;
} Writer;

static void write_node (Writer *writer, JsonNode *node, int indent);

static void
write_child (Writer *writer, const char *key, JsonNode *child, int indent, gboolean is_last)
{
  if (writer->n_notes % 3 == 0)
    g_string_append_printf (writer->text, "\n%*s# note %u", indent, "", writer->n_notes++);
  g_string_append_printf (writer->text, "\n%*s", indent, "");
  if (key != NULL)
    g_string_append_printf (writer->text, "%s: ", key);
  else if (!writer->is_flow)
    g_string_append (writer->text, "- ");
  write_node (writer, child, indent + 2);
  g_string_append_printf (writer->text, "%s # note %u", writer->is_flow && !is_last ? "," : "",
                          writer->n_notes++);
}

static void
write_children (Writer *writer, JsonNode *node, int indent)
{
  const gboolean is_object = JSON_NODE_HOLDS_OBJECT (node);
  g_autoptr (GList) keys = is_object ? json_object_get_members (json_node_get_object (node)) : NULL;
  const guint length = is_object ? 0 : json_array_get_length (json_node_get_array (node));

  for (const GList *key = keys; key != NULL; key = key->next)
    write_child (writer, key->data, json_object_get_member (json_node_get_object (node), key->data),
                 indent, key->next == NULL);
  for (guint i = 0; i < length; i++)
    write_child (writer, NULL, json_array_get_element (json_node_get_array (node), i), indent,
                 i + 1 == length);
}

static void
write_node (Writer *writer, JsonNode *node, int indent)
{
  const char *brackets = JSON_NODE_HOLDS_OBJECT (node) ? "{}" : "[]";

  if (JSON_NODE_HOLDS_VALUE (node))
    {
      const char *value = json_node_get_string (node);
      const char *quote = strpbrk (value, ",:") != NULL ? "\"" : "";

      g_string_append_printf (writer->text, "%s%s%s", quote, value, quote);
      return;
    }
  if (writer->is_flow)
    g_string_append_c (writer->text, brackets[0]);
  write_children (writer, node, indent);
  if (writer->is_flow)
    g_string_append_printf (writer->text, "\n%*s%c", indent, "", brackets[1]);
}

char *
fm_twin_write (JsonNode *twin, FmTwinStyle style)
{
  Writer writer = { .is_flow = style == FM_TWIN_FLOW };

  if (style == FM_TWIN_JSON)
    return json_to_string (twin, TRUE);
  writer.text = g_string_new (NULL);
  write_node (&writer, twin, 0);
  return g_string_free (writer.text, FALSE);
}

static guint
to_index (const char *step)
{
  return (guint) g_ascii_strtoull (step, NULL, 10);
}

JsonNode *
fm_twin_lookup (JsonNode *twin, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (g_str_equal (path, ".") ? "" : path, "/", -1);

  for (guint i = 0; steps[i] != NULL && twin != NULL; i++)
    twin = JSON_NODE_HOLDS_OBJECT (twin)
               ? json_object_get_member (json_node_get_object (twin), steps[i])
               : json_array_get_element (json_node_get_array (twin), to_index (steps[i]));
  return twin;
}

guint
fm_twin_count (JsonNode *twin, const char *path)
{
  JsonNode *node = fm_twin_lookup (twin, path);

  if (node == NULL)
    return 0;
  return JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_size (json_node_get_object (node))
                                       : json_array_get_length (json_node_get_array (node));
}

void
fm_twin_set (JsonNode *twin, const char *path, JsonNode *value)
{
  g_autofree char *above = g_path_get_dirname (path);
  g_autofree char *step = g_path_get_basename (path);
  JsonNode *parent;

  if (fm_twin_lookup (twin, above) == NULL)
    fm_twin_set (twin, above, new_object ());
  parent = fm_twin_lookup (twin, above);
  if (value != NULL)
    json_object_set_member (json_node_get_object (parent), step, value);
  else if (JSON_NODE_HOLDS_OBJECT (parent))
    json_object_remove_member (json_node_get_object (parent), step);
  else
    json_array_remove_element (json_node_get_array (parent), to_index (step));
  if (fm_twin_count (twin, above) == 0)
    fm_twin_set (twin, above, NULL);
}

void
fm_twin_append (JsonNode *twin, const char *path, JsonNode *value)
{
  if (fm_twin_lookup (twin, path) == NULL)
    fm_twin_set (twin, path, new_array ());
  json_array_add_element (json_node_get_array (fm_twin_lookup (twin, path)), value);
}

void
fm_twin_move (JsonNode *twin, const char *path, guint from, guint to)
{
  JsonArray *items = json_node_get_array (fm_twin_lookup (twin, path));
  g_autoptr (GList) order = json_array_get_elements (items);
  JsonNode *moved = json_array_get_element (items, from);
  JsonNode *list = new_array ();

  order = g_list_insert (g_list_remove (order, moved), moved, (int) to);
  for (const GList *item = order; item != NULL; item = item->next)
    json_array_add_element (json_node_get_array (list), json_node_copy (item->data));
  fm_twin_set (twin, path, list);
}
