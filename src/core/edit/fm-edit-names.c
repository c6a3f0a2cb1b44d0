#include "fm-edit-names.h"

#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-remove-references.h"
#include "fm-splice.h"

void
fm_edit_declare_places (FmEdit *self)
{
  if (fm_node_is_absent (fm_field_find (self->outline, "places")))
    fm_edit_set (self, "places", g_variant_new_parsed ("['west', 'east']"));
}

static GArray *
find_uses (const FmEdit *self, const FmDeclaration *declaration)
{
  g_autoptr (GArray) references = fm_references_new (self->outline);
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (FmReference));

  for (guint i = 0; i < references->len; i++)
    {
      FmReference use = g_array_index (references, FmReference, i);

      if ((use.space & declaration->kind) == 0 || !g_str_equal (use.folded, declaration->folded))
        continue;
      use.folded = declaration->folded;
      g_array_append_val (uses, use);
    }
  return uses;
}

static gboolean
has_tokens (const GArray *uses)
{
  for (guint i = 0; i < uses->len; i++)
    if (g_array_index (uses, FmReference, i).form == FM_REFERENCE_TOKEN)
      return TRUE;
  return FALSE;
}

/* Respells the @n_uses in one scalar. An expression of several lines keeps them. */
static void
respell_scalar (FmEdit *self, const FmReference *uses, guint n_uses, const char *spelling)
{
  const FmNode *node = uses->node;
  const gboolean in_place = uses->form == FM_REFERENCE_TOKEN
                            && fm_edit_line_end (self, node->span.start) < node->span.end;
  g_autoptr (GString) text = g_string_new (node->text);

  for (const FmReference *use = uses + n_uses; use-- > uses;)
    {
      if (in_place)
        fm_edit_plan (self, fm_outline_locate (self->outline, node, use->slice), spelling);
      g_string_erase (text, (gssize) use->slice.start,
                      (gssize) (use->slice.end - use->slice.start));
      g_string_insert (text, (gssize) use->slice.start, spelling);
    }
  if (!in_place)
    fm_splice_replace_text (self, node, text->str);
}

/* Expressions get @token, or are left alone if that is NULL; all else gets @name likewise. */
static void
respell (FmEdit *self, const GArray *uses, const char *name, const char *token)
{
  for (guint first = 0, end = 0; first < uses->len; first = end)
    {
      const FmReference *use = &g_array_index (uses, FmReference, first);
      const char *spelling = use->form == FM_REFERENCE_TOKEN ? token : name;

      while (end < uses->len && g_array_index (uses, FmReference, end).node == use->node)
        end++;
      if (spelling != NULL && use->form == FM_REFERENCE_KEY)
        fm_splice_replace_key (self, use->node, spelling);
      else if (spelling != NULL)
        respell_scalar (self, use, end - first, spelling);
    }
  fm_edit_commit (self);
}

/* Whether the uses of its name can only mean @declaration. */
static gboolean
owns_uses (const FmNameIndex *glossary, const FmDeclaration *declaration)
{
  const FmKinds space = fm_kinds_get_space (declaration->kind);
  const gboolean may_recur = (declaration->kind & (FM_KIND_TAG | FM_KIND_PROPERTY)) != 0;
  g_autofree char *fault = fm_name_check (declaration->name);

  for (guint i = 0; i < glossary->declarations->len; i++)
    {
      const FmDeclaration *other = glossary->declarations->pdata[i];
      const gboolean is_repeat = may_recur && other->kind == declaration->kind && *other->path != 0;

      if (other != declaration && (other->kind & space) != 0 && !is_repeat
          && g_str_equal (other->folded, declaration->folded))
        return FALSE;
    }
  return fault == NULL;
}

static gboolean
are_siblings (const FmDeclaration *a, const FmDeclaration *b)
{
  return strncmp (a->path, b->path, strrchr (a->path, '/') - a->path + 1) == 0;
}

/* How many others declare @name as the same kind: anywhere, or just in the same list. */
static guint
count_others (const FmNameIndex *glossary, const FmDeclaration *declaration, const char *name,
              gboolean in_same_list)
{
  g_autofree char *folded = fm_name_fold (name);
  guint count = 0;

  for (guint i = 0; i < glossary->declarations->len; i++)
    {
      const FmDeclaration *other = glossary->declarations->pdata[i];

      count += other != declaration && other->kind == declaration->kind
               && g_str_equal (other->folded, folded)
               && (!in_same_list || are_siblings (declaration, other));
    }
  return count;
}

static char *
check_name (const FmNameIndex *glossary, const FmDeclaration *declaration, const char *name)
{
  if (fm_name_equal (declaration->name, name))
    return fm_name_check (name);
  if (count_others (glossary, declaration, name, TRUE) > 0)
    return g_strdup_printf ("The name “%s” is taken.", name);
  return fm_name_index_check (glossary, declaration->kind, name);
}

/* Whether one actor leaves a tag or a property to others who have it, for another that exists. */
static gboolean
is_switch (const FmNameIndex *glossary, const FmDeclaration *declaration, const char *name)
{
  return !fm_name_equal (declaration->name, name)
         && count_others (glossary, declaration, declaration->name, FALSE) > 0
         && count_others (glossary, declaration, name, FALSE) > 0;
}

static void
redeclare (FmEdit *self, const FmDeclaration *declaration, const char *name)
{
  if (declaration->kind == FM_KIND_PLACE)
    fm_edit_declare_places (self);
  if (declaration->kind == FM_KIND_PARAMETER || declaration->kind == FM_KIND_PROPERTY)
    fm_edit_set_key (self, declaration->path, name);
  else
    fm_edit_set_text (self, declaration->path, name);
}

static void
keep_as_tag (FmEdit *self, const FmDeclaration *actor)
{
  g_autofree char *tags = fm_declaration_build_path (actor, "tags");

  fm_edit_append (self, tags, g_variant_new_string (actor->name));
}

static void
rename_everywhere (FmEdit *self, const char *path, const char *name)
{
  g_autoptr (FmNameIndex) glossary = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (glossary, path);
  g_autofree char *token = fm_name_to_word (name);
  g_autofree char *fault = NULL;
  g_autoptr (GArray) uses = find_uses (self, declaration);
  gboolean is_unspellable;

  if (!owns_uses (glossary, declaration) || is_switch (glossary, declaration, name))
    g_array_set_size (uses, 0);
  is_unspellable = token == NULL && has_tokens (uses);

  fault = check_name (glossary, declaration, name);
  if (fault == NULL && is_unspellable && declaration->kind != FM_KIND_ACTOR)
    fault = g_strdup ("An expression uses this name, so it can hold only letters, digits and "
                      "spaces.");
  if (fault != NULL)
    {
      fm_edit_refuse (self, "%s", fault);
      return;
    }
  respell (self, uses, name, token);
  redeclare (self, declaration, name);
  if (is_unspellable)
    keep_as_tag (self, declaration);
}

/* A tag that only @actor has means the same as its name, so the name can take the tag's place. */
static const FmDeclaration *
find_own_tag (const FmNameIndex *glossary, const FmDeclaration *actor, const char *name)
{
  const FmDeclaration *tag = fm_name_index_find (glossary, FM_KIND_TAG, name);
  g_autofree char *tags = fm_declaration_build_path (actor, "tags");

  if (actor->kind != FM_KIND_ACTOR || tag == NULL || !g_str_has_prefix (tag->path, tags))
    return NULL;
  return count_others (glossary, tag, name, FALSE) == 0 ? tag : NULL;
}

void
fm_edit_rename (FmEdit *self, const char *path, const char *name)
{
  g_autoptr (FmNameIndex) glossary = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (glossary, path);
  const FmDeclaration *tag;

  g_return_if_fail (declaration != NULL);
  tag = find_own_tag (glossary, declaration, name);
  if (tag != NULL)
    fm_edit_remove (self, tag->path);
  rename_everywhere (self, path, name);
}

static void
inline_parameter (FmEdit *self, const FmDeclaration *parameter)
{
  g_autoptr (GArray) uses = find_uses (self, parameter);
  g_autofree char *number = fm_field_get_text (self->outline, parameter->path);

  /* A leading minus binds tightest, so a negative number needs no brackets. */
  respell (self, uses, NULL, number);
}

/* A party goes with its last member. */
static char *
widen (const FmEdit *self, const char *path)
{
  g_autofree char *list = g_path_get_dirname (path);

  if (g_str_has_suffix (list, "/members") && fm_field_count (self->outline, list) == 1)
    return g_path_get_dirname (list);
  return g_strdup (path);
}

GArray *
fm_edit_retire (FmEdit *self, const char *path)
{
  g_autoptr (FmNameIndex) before = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (before, path);
  g_autofree char *whole = widen (self, path);

  if (declaration != NULL && declaration->kind == FM_KIND_PARAMETER)
    inline_parameter (self, declaration);
  fm_edit_remove (self, whole);
  return fm_remove_references (self, before);
}
