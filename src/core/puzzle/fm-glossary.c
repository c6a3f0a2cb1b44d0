#include "fm-glossary.h"

#include "fm-field.h"

static void
free_declaration (gpointer data)
{
  FmDeclaration *declaration = data;

  g_free (declaration->name);
  g_free (declaration->folded);
  g_free (declaration->path);
  g_free (declaration);
}

/* Takes @path. */
static void
declare (GPtrArray *glossary, FmKinds kind, const char *name, char *path)
{
  FmDeclaration *declaration = g_new (FmDeclaration, 1);

  *declaration = (FmDeclaration){
    .kind = kind,
    .name = g_strstrip (g_strdup (name)),
    .folded = fm_name_fold (name),
    .in_party = strstr (path, "/members/") != NULL,
  };
  declaration->path = path;
  g_ptr_array_add (glossary, declaration);
}

static void
declare_words (GPtrArray *glossary, FmKinds kind, const FmNode *list, const char *path)
{
  g_auto (GStrv) words = fm_node_get_words (list);

  for (guint i = 0; words[i] != NULL; i++)
    declare (glossary, kind, words[i], g_strdup_printf ("%s/%u", path, i));
}

static void
declare_keys (GPtrArray *glossary, FmKinds kind, const FmNode *mapping, const char *path)
{
  for (guint i = 0; mapping != NULL && mapping->kind == FM_NODE_MAPPING && i < mapping->n_children;
       i++)
    declare (glossary, kind, mapping->children[i]->key->text, g_strdup_printf ("%s/%u", path, i));
}

static void
declare_name (GPtrArray *glossary, FmKinds kind, const FmOutline *outline, const char *entry)
{
  g_autofree char *path = g_strconcat (entry, kind == FM_KIND_PARTY ? "/party" : "/name", NULL);
  g_autofree char *name = fm_field_get_text (outline, path);

  if (name != NULL)
    declare (glossary, kind, name, g_steal_pointer (&path));
}

static void
declare_actors (GPtrArray *glossary, const FmOutline *outline, const char *list)
{
  const FmNode *items = fm_field_find (outline, list);
  const guint n_items = fm_node_count_items (items);

  for (guint i = 0; i < n_items; i++)
    {
      const FmNode *item = fm_node_get_item (items, i);
      g_autofree char *path = g_strdup_printf ("%s/%u", list, i);
      g_autofree char *tags = g_strconcat (path, "/tags", NULL);
      g_autofree char *values = g_strconcat (path, "/values", NULL);
      g_autofree char *members = g_strconcat (path, "/members", NULL);

      declare_name (glossary, FM_KIND_ACTOR, outline, path);
      declare_name (glossary, FM_KIND_PARTY, outline, path);
      declare_words (glossary, FM_KIND_TAG, fm_node_lookup (item, "tags"), tags);
      declare_keys (glossary, FM_KIND_PROPERTY, fm_node_lookup (item, "values"), values);
      declare_actors (glossary, outline, members);
    }
}

GPtrArray *
fm_glossary_new (const FmOutline *outline)
{
  GPtrArray *glossary = g_ptr_array_new_with_free_func (free_declaration);
  const FmNode *root = fm_outline_get_root (outline);
  const FmNode *places = fm_node_lookup (root, "places");

  declare (glossary, FM_KIND_PROPERTY, "weight", g_strdup (""));
  declare (glossary, FM_KIND_PROPERTY, "time", g_strdup (""));
  if (fm_node_is_absent (places))
    {
      declare (glossary, FM_KIND_PLACE, "west", g_strdup ("places/0"));
      declare (glossary, FM_KIND_PLACE, "east", g_strdup ("places/1"));
    }
  declare_words (glossary, FM_KIND_PLACE, places, "places");
  declare_actors (glossary, outline, "actors");
  declare_keys (glossary, FM_KIND_PARAMETER, fm_node_lookup (root, "parameters"), "parameters");
  return glossary;
}

const FmDeclaration *
fm_glossary_find (const GPtrArray *glossary, FmKinds kinds, const char *name)
{
  g_autofree char *folded = fm_name_fold (name);

  for (guint i = 0; i < glossary->len; i++)
    {
      const FmDeclaration *declaration = glossary->pdata[i];

      if ((declaration->kind & kinds) != 0 && g_str_equal (declaration->folded, folded))
        return declaration;
    }
  return NULL;
}

const FmDeclaration *
fm_glossary_find_path (const GPtrArray *glossary, const char *path)
{
  for (guint i = 0; i < glossary->len; i++)
    if (g_str_equal (((const FmDeclaration *) glossary->pdata[i])->path, path))
      return glossary->pdata[i];
  return NULL;
}

GStrv
fm_glossary_list (const GPtrArray *glossary, FmKinds kinds)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < glossary->len; i++)
    {
      const FmDeclaration *declaration = glossary->pdata[i];

      if ((declaration->kind & kinds) != 0 && g_hash_table_add (seen, declaration->folded))
        g_strv_builder_add (names, declaration->name);
    }
  return g_strv_builder_end (names);
}

FmKinds
fm_kinds_get_space (FmKinds kind)
{
  return (kind & FM_KINDS_SHARED) != 0 ? FM_KINDS_SHARED : kind;
}

char *
fm_glossary_check (const GPtrArray *glossary, FmKinds kind, const char *name)
{
  const FmDeclaration *holder = fm_glossary_find (glossary, fm_kinds_get_space (kind), name);
  const gboolean may_recur = kind == FM_KIND_TAG || kind == FM_KIND_PROPERTY;

  if (holder == NULL || (may_recur && holder->kind == kind && *holder->path != '\0'))
    return fm_name_check (name);
  return g_strdup_printf ("The name “%s” is taken.", holder->name);
}

char *
fm_glossary_invent (const GPtrArray *glossary, FmKinds kind, const char *stem)
{
  char *name = g_strdup (stem);

  for (guint i = 2; fm_glossary_find (glossary, fm_kinds_get_space (kind), name) != NULL; i++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, i);
    }
  return name;
}
