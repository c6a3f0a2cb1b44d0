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

const FmDeclaration *
fm_name_index_find_folded (const FmNameIndex *self, FmKinds kinds, const char *folded)
{
  for (const GSList *link = g_hash_table_lookup (self->by_name, folded); link != NULL;
       link = link->next)
    if ((((const FmDeclaration *) link->data)->kind & kinds) != 0)
      return link->data;
  return NULL;
}

/* Takes @path. */
static void
declare (FmNameIndex *self, FmKinds kind, const char *name, char *path)
{
  FmDeclaration *declaration = g_new (FmDeclaration, 1);

  *declaration = (FmDeclaration){
    .kind = kind,
    .name = g_strstrip (g_strdup (name)),
    .folded = fm_name_fold (name),
    .in_party = strstr (path, "/members/") != NULL,
  };
  declaration->path = path;
  g_ptr_array_add (self->declarations, declaration);
  g_hash_table_insert (self->by_path, path, declaration);

  GSList *namesakes = g_hash_table_lookup (self->by_name, declaration->folded);
  if (namesakes == NULL)
    g_hash_table_insert (self->by_name, declaration->folded, g_slist_prepend (NULL, declaration));
  else if (fm_name_index_find_folded (self, kind, declaration->folded) == NULL)
    g_slist_last (namesakes)->next = g_slist_prepend (NULL, declaration);
}

/* Takes @words. */
static void
declare_words (FmNameIndex *self, FmKinds kind, GStrv words, const char *path)
{
  for (guint i = 0; words[i] != NULL; i++)
    declare (self, kind, words[i], g_strdup_printf ("%s/%u", path, i));
  g_strfreev (words);
}

static void
declare_field (const FmVisit *visit, gpointer self)
{
  const FmKinds kind = visit->key->declares;
  const FmNode *node = visit->node;

  if (kind == 0)
    return;
  if (fm_key_get_type (visit->key, node) == FM_VALUE_NAMES)
    declare_words (self, kind, fm_node_get_words (node), visit->path);
  else if (visit->key->type == FM_VALUE_NAME && visit->text != NULL)
    declare (self, kind, visit->text, g_strdup (visit->path));
  else if (fm_node_is_by_name (node))
    for (guint i = 0; i < node->n_children; i++)
      declare (self, kind, node->children[i]->key->text, g_strdup_printf ("%s/%u", visit->path, i));
}

FmNameIndex *
fm_name_index_new (const FmOutline *outline)
{
  FmNameIndex *self = g_new (FmNameIndex, 1);

  *self = (FmNameIndex){
    .declarations = g_ptr_array_new_with_free_func (free_declaration),
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_slist_free),
    .by_path = g_hash_table_new (g_str_hash, g_str_equal),
  };
  declare (self, FM_KIND_PROPERTY, "weight", g_strdup (""));
  declare (self, FM_KIND_PROPERTY, "time", g_strdup (""));
  if (fm_node_is_absent (fm_field_find (outline, "places")))
    declare_words (self, FM_KIND_PLACE, fm_name_split (fm_schema_find ("places")->fallback_text),
                   "places");
  fm_field_walk (outline, declare_field, self);
  return self;
}

void
fm_name_index_free (FmNameIndex *self)
{
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->by_path);
  g_ptr_array_unref (self->declarations);
  g_free (self);
}

const FmDeclaration *
fm_name_index_find (const FmNameIndex *self, FmKinds kinds, const char *name)
{
  g_autofree char *folded = fm_name_fold (name);

  return fm_name_index_find_folded (self, kinds, folded);
}

const FmDeclaration *
fm_name_index_find_path (const FmNameIndex *self, const char *path)
{
  return g_hash_table_lookup (self->by_path, path);
}

GStrv
fm_name_index_list (const FmNameIndex *self, FmKinds kinds)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->declarations->len; i++)
    {
      const FmDeclaration *declaration = self->declarations->pdata[i];

      if ((declaration->kind & kinds) != 0
          && fm_name_index_find_folded (self, kinds, declaration->folded) == declaration)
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
fm_name_index_check (const FmNameIndex *self, FmKinds kind, const char *name)
{
  const FmDeclaration *holder = fm_name_index_find (self, fm_kinds_get_space (kind), name);
  const gboolean may_recur = (kind & FM_KINDS_RECURRING) != 0;

  if (holder == NULL || (may_recur && holder->kind == kind && *holder->path != '\0'))
    return fm_name_check (name);
  return g_strdup_printf ("The name “%s” is taken.", holder->name);
}

char *
fm_name_index_invent (const FmNameIndex *self, FmKinds kind, const char *stem)
{
  char *name = g_strdup (stem);

  for (guint i = 2; fm_name_index_find (self, fm_kinds_get_space (kind), name) != NULL; i++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, i);
    }
  return name;
}
