#include "fm-edit-items.h"

#include "fm-field.h"

static GVariant *
copy_scalar (const FmNode *node)
{
  const int truth =
      fm_node_has_type (node, FM_VALUE_BOOLEAN) ? fm_schema_parse_boolean (node->text) : -1;

  return truth >= 0 ? g_variant_new_boolean (truth) : g_variant_new_string (node->text);
}

static GVariant *
copy_node (const FmNode *node)
{
  const gboolean is_mapping = node->kind == FM_NODE_MAPPING;
  GVariantBuilder copy;

  if (node->kind == FM_NODE_SCALAR)
    return copy_scalar (node);
  g_variant_builder_init (&copy, is_mapping ? G_VARIANT_TYPE_VARDICT : G_VARIANT_TYPE ("av"));
  for (guint i = 0; i < node->n_children; i++)
    {
      const FmNode *child = node->children[i];

      if (fm_node_is_absent (child))
        continue;
      if (is_mapping)
        g_variant_builder_add (&copy, "{sv}", child->key->text, copy_node (child));
      else
        g_variant_builder_add (&copy, "v", copy_node (child));
    }
  return g_variant_builder_end (&copy);
}

GVariant *
fm_edit_copy (FmEdit *self, const char *path)
{
  const FmNode *node = fm_field_find (fm_edit_get_outline (self), path);
  char *text;

  if (node != NULL && node->kind != FM_NODE_SCALAR)
    return copy_node (node);
  text = fm_field_get_text (fm_edit_get_outline (self), path);
  return text != NULL ? g_variant_new_take_string (text) : g_variant_new_parsed ("@a{sv} {}");
}

static void
insert_copy (FmEdit *self, const char *item, const char *list, guint index)
{
  const guint end = fm_field_count (fm_edit_get_outline (self), list);

  fm_edit_append (self, list, fm_edit_copy (self, item));
  fm_edit_move (self, list, end, index);
}

void
fm_edit_duplicate (FmEdit *self, const char *path, guint index)
{
  g_autofree char *item = g_strdup_printf ("%s/%u", path, index);

  insert_copy (self, item, path, index + 1);
}

/* @path, once an item has been put in front of item @index of the actors. */
static char *
shift_path (const char *path, guint index)
{
  char *rest;
  const guint top = (guint) g_ascii_strtoull (strchr (path, '/') + 1, &rest, 10);

  return g_strdup_printf ("actors/%u%s", top + (top >= index), rest);
}

void
fm_edit_transfer (FmEdit *self, const char *path, const char *list, guint index)
{
  g_autofree char *old = shift_path (path, g_str_equal (list, "actors") ? index : G_MAXUINT);
  g_autofree char *old_list = g_path_get_dirname (old);
  g_autofree char *party = g_path_get_dirname (old_list);

  insert_copy (self, path, list, index);
  if (fm_edit_get_refusal (self) != NULL)
    return;
  if (g_str_has_suffix (old_list, "/members")
      && fm_field_count (fm_edit_get_outline (self), old_list) == 1)
    fm_edit_remove (self, party);
  else
    fm_edit_remove (self, old);
}
