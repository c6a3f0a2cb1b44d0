#include "fm-name-index.h"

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

static const FmDeclaration *
find_folded (const FmNameIndex *glossary, FmKinds kinds, const char *folded)
{
  for (const GSList *link = g_hash_table_lookup (glossary->by_name, folded); link != NULL;
       link = link->next)
    if ((((const FmDeclaration *) link->data)->kind & kinds) != 0)
      return link->data;
  return NULL;
}

static void
index_declaration (FmNameIndex *glossary, FmDeclaration *declaration)
{
  GSList *namesakes = g_hash_table_lookup (glossary->by_name, declaration->folded);

  g_hash_table_insert (glossary->by_path, declaration->path, declaration);
  if (find_folded (glossary, declaration->kind, declaration->folded) != NULL)
    return;
  g_hash_table_steal (glossary->by_name, declaration->folded);
  g_hash_table_insert (glossary->by_name, declaration->folded,
                       g_slist_append (namesakes, declaration));
}

/* Takes @path. */
static void
declare (FmNameIndex *glossary, FmKinds kind, const char *name, char *path)
{
  FmDeclaration *declaration = g_new (FmDeclaration, 1);

  *declaration = (FmDeclaration){
    .kind = kind,
    .name = g_strstrip (g_strdup (name)),
    .folded = fm_name_fold (name),
    .in_party = strstr (path, "/members/") != NULL,
  };
  declaration->path = path;
  g_ptr_array_add (glossary->declarations, declaration);
  index_declaration (glossary, declaration);
}

static void
declare_words (FmNameIndex *glossary, FmKinds kind, const FmNode *list, const char *path)
{
  g_auto (GStrv) words = fm_node_get_words (list);

  for (guint i = 0; words[i] != NULL; i++)
    declare (glossary, kind, words[i], g_strdup_printf ("%s/%u", path, i));
}

static void
declare_keys (FmNameIndex *glossary, FmKinds kind, const FmNode *mapping, const char *path)
{
  for (guint i = 0; mapping != NULL && mapping->kind == FM_NODE_MAPPING && i < mapping->n_children;
       i++)
    declare (glossary, kind, mapping->children[i]->key->text, g_strdup_printf ("%s/%u", path, i));
}

static void
declare_name (FmNameIndex *glossary, FmKinds kind, const FmOutline *outline, const char *entry)
{
  g_autofree char *path = g_strconcat (entry, kind == FM_KIND_PARTY ? "/party" : "/name", NULL);
  g_autofree char *name = fm_field_get_text (outline, path);

  if (name != NULL)
    declare (glossary, kind, name, g_steal_pointer (&path));
}

static void
declare_actors (FmNameIndex *glossary, const FmOutline *outline, const char *list)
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

FmNameIndex *
fm_name_index_new (const FmOutline *outline)
{
  FmNameIndex *glossary = g_new (FmNameIndex, 1);
  const FmNode *root = fm_outline_get_root (outline);
  const FmNode *places = fm_node_lookup (root, "places");

  *glossary = (FmNameIndex){
    .declarations = g_ptr_array_new_with_free_func (free_declaration),
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_slist_free),
    .by_path = g_hash_table_new (g_str_hash, g_str_equal),
  };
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

void
fm_name_index_free (FmNameIndex *glossary)
{
  g_hash_table_unref (glossary->by_name);
  g_hash_table_unref (glossary->by_path);
  g_ptr_array_unref (glossary->declarations);
  g_free (glossary);
}

const FmDeclaration *
fm_name_index_find (const FmNameIndex *glossary, FmKinds kinds, const char *name)
{
  g_autofree char *folded = fm_name_fold (name);

  return find_folded (glossary, kinds, folded);
}

const FmDeclaration *
fm_name_index_find_path (const FmNameIndex *glossary, const char *path)
{
  return g_hash_table_lookup (glossary->by_path, path);
}

GStrv
fm_name_index_list (const FmNameIndex *glossary, FmKinds kinds)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < glossary->declarations->len; i++)
    {
      const FmDeclaration *declaration = glossary->declarations->pdata[i];

      if ((declaration->kind & kinds) != 0
          && find_folded (glossary, kinds, declaration->folded) == declaration)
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
fm_declaration_build_path (const FmDeclaration *actor, const char *key)
{
  g_autofree char *entry = g_path_get_dirname (actor->path);

  return g_strjoin ("/", entry, key, NULL);
}

char *
fm_name_index_check (const FmNameIndex *glossary, FmKinds kind, const char *name)
{
  const FmDeclaration *holder = fm_name_index_find (glossary, fm_kinds_get_space (kind), name);
  const gboolean may_recur = kind == FM_KIND_TAG || kind == FM_KIND_PROPERTY;

  if (holder == NULL || (may_recur && holder->kind == kind && *holder->path != '\0'))
    return fm_name_check (name);
  return g_strdup_printf ("The name “%s” is taken.", holder->name);
}

char *
fm_name_index_invent (const FmNameIndex *glossary, FmKinds kind, const char *stem)
{
  char *name = g_strdup (stem);

  for (guint i = 2; fm_name_index_find (glossary, fm_kinds_get_space (kind), name) != NULL; i++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, i);
    }
  return name;
}
