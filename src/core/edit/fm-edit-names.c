#include "fm-edit-names-private.h"

#include "fm-english.h"
#include "fm-field.h"
#include "fm-splice.h"

void
fm_edit_declare_places (FmEdit *self)
{
  g_auto (GStrv) banks = fm_name_split (fm_schema_find ("places")->fallback_text);

  if (fm_node_is_absent (fm_field_find (self->outline, "places")))
    fm_edit_set_words (self, "places", (const char *const *) banks);
}

/* The FmReference among @references that are to @declaration. */
static GPtrArray *
find_uses (const GArray *references, const FmDeclaration *declaration)
{
  GPtrArray *uses = g_ptr_array_new ();

  for (guint i = 0; i < references->len; i++)
    {
      FmReference *use = &g_array_index (references, FmReference, i);

      if ((use->space & fm_kinds_get_reach (declaration->kind)) != 0
          && g_str_equal (use->folded, declaration->folded))
        g_ptr_array_add (uses, use);
    }
  return uses;
}

static gboolean
has_tokens (const GPtrArray *uses)
{
  for (guint i = 0; i < uses->len; i++)
    if (((const FmReference *) uses->pdata[i])->form == FM_REFERENCE_TOKEN)
      return TRUE;
  return FALSE;
}

/* Renames the @n_uses in one scalar. An expression of several lines keeps them. */
static void
rename_in_scalar (FmEdit *self, FmReference *const *uses, guint n_uses, const char *spelling)
{
  const FmNode *node = uses[0]->node;
  const gboolean in_place = uses[0]->form == FM_REFERENCE_TOKEN
                            && fm_edit_line_end (self, node->span.start) < node->span.end;
  g_autoptr (GString) text = g_string_new (node->text);

  while (n_uses-- > 0)
    {
      const FmSlice slice = uses[n_uses]->slice;

      if (in_place)
        fm_edit_plan (self, fm_outline_locate (self->outline, node, slice), spelling);
      g_string_erase (text, (gssize) slice.start, (gssize) (slice.end - slice.start));
      g_string_insert (text, (gssize) slice.start, spelling);
    }
  if (!in_place)
    fm_splice_replace_text (self, node, text->str);
}

/* Expressions get @token, or are left alone if that is NULL; all else gets @name likewise. */
static void
rename_uses (FmEdit *self, const GPtrArray *uses, const char *name, const char *token)
{
  FmReference *const *all = (FmReference *const *) uses->pdata;

  for (guint first = 0, end = 0; first < uses->len; first = end)
    {
      const FmReference *use = all[first];
      const char *spelling = use->form == FM_REFERENCE_TOKEN ? token : name;

      while (end < uses->len && all[end]->node == use->node)
        end++;
      if (spelling != NULL && use->form == FM_REFERENCE_KEY)
        fm_splice_replace_key (self, use->node, spelling);
      else if (spelling != NULL)
        rename_in_scalar (self, all + first, end - first, spelling);
    }
  fm_edit_commit (self);
}

/* Whether the uses of its name can only mean @declaration. */
static gboolean
owns_uses (const FmNameIndex *names, const FmDeclaration *declaration)
{
  const FmKinds space = fm_kinds_get_space (declaration->kind);
  const gboolean may_recur = (declaration->kind & FM_KINDS_RECURRING) != 0;
  g_autofree char *fault = fm_name_check (declaration->name);

  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *other = names->declarations->pdata[i];
      const gboolean is_repeat = may_recur && other->kind == declaration->kind && *other->path != 0;

      if (other != declaration && (fm_kinds_get_reach (other->kind) & space) != 0 && !is_repeat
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
count_others (const FmNameIndex *names, const FmDeclaration *declaration, const char *name,
              gboolean in_same_list)
{
  g_autofree char *folded = fm_name_fold (name);
  guint count = 0;

  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *other = names->declarations->pdata[i];

      count += other != declaration && other->kind == declaration->kind
               && g_str_equal (other->folded, folded)
               && (!in_same_list || are_siblings (declaration, other));
    }
  return count;
}

static char *
check_name (const FmNameIndex *names, const FmDeclaration *declaration, const char *name)
{
  if (fm_name_equal (declaration->name, name))
    return fm_name_check (name);
  if (count_others (names, declaration, name, TRUE) > 0)
    return g_strdup_printf ("The name “%s” is taken.", name);
  return fm_name_index_check (names, declaration->kind, name);
}

/* Whether one actor leaves a tag or a property to others who have it, for another that exists. */
static gboolean
is_switch (const FmNameIndex *names, const FmDeclaration *declaration, const char *name)
{
  return !fm_name_equal (declaration->name, name)
         && count_others (names, declaration, declaration->name, FALSE) > 0
         && count_others (names, declaration, name, FALSE) > 0;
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

/* "wolves" suits "wolf", and after "grey " it suits "grey wolf". Any other name has its own. */
static char *
carry_plural (const char *plural, const char *old_name, const char *name)
{
  if (plural == NULL || fm_name_equal (old_name, name))
    return g_strdup (plural);
  if (!g_str_has_suffix (name, old_name))
    return NULL;
  return g_strdup_printf ("%.*s%s", (int) (strlen (name) - strlen (old_name)), name, plural);
}

/* A field of the actor that @declaration declares; NULL for any other kind. */
static char *
dup_actor_field (const FmEdit *self, const FmDeclaration *declaration, const char *key)
{
  g_autofree char *path = fm_declaration_build_path (declaration, key);

  return declaration->kind == FM_KIND_ACTOR ? fm_field_get_text (self->outline, path) : NULL;
}

static void
rename_in_prose (FmEdit *self, const FmNameIndex *names, const FmDeclaration *old, const char *name)
{
  g_autofree char *path = fm_declaration_build_path (old, "plural");
  g_autofree char *count = dup_actor_field (self, old, "count");
  g_autofree char *old_plural = dup_actor_field (self, old, "plural");
  g_autofree char *plural = carry_plural (old_plural, old->name, name);

  if (old_plural != NULL)
    fm_edit_set_text (self, path, plural);
  else
    old_plural = fm_english_plural (old->name);
  if (plural == NULL)
    plural = fm_english_plural (name);
  fm_rename_mentions (self, names, (FmNameForms){ old->name, old_plural },
                      (FmNameForms){ name, plural }, count != NULL && !g_str_equal (count, "1"));
}

static void
rename_everywhere (FmEdit *self, const char *path, const char *name)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (names, path);
  g_autofree char *token = fm_name_to_word (name);
  g_autofree char *fault = NULL;
  g_autoptr (GArray) references = fm_references_new (self->outline);
  const gboolean has_uses = owns_uses (names, declaration) && !is_switch (names, declaration, name);
  g_autoptr (GPtrArray) uses = has_uses ? find_uses (references, declaration) : g_ptr_array_new ();
  const gboolean is_unspellable = token == NULL && has_tokens (uses);

  fault = check_name (names, declaration, name);
  if (fault == NULL && is_unspellable && declaration->kind != FM_KIND_ACTOR)
    fault = g_strdup ("An expression uses this name, so it can hold only letters, digits and "
                      "spaces.");
  if (fault != NULL)
    {
      fm_edit_refuse (self, "%s", fault);
      return;
    }
  rename_uses (self, uses, name, token);
  redeclare (self, declaration, name);
  if (is_unspellable)
    keep_as_tag (self, declaration);
  if (has_uses && (declaration->kind & (FM_KIND_PARAMETER | FM_KIND_PROPERTY)) == 0)
    rename_in_prose (self, names, declaration, name);
}

/* A tag that only @actor has means the same as its name, so the name can take the tag's place. */
static const FmDeclaration *
find_own_tag (const FmNameIndex *names, const FmDeclaration *actor, const char *name)
{
  const FmDeclaration *tag = fm_name_index_find (names, FM_KIND_TAG, name);
  g_autofree char *tags = fm_declaration_build_path (actor, "tags");

  if (actor->kind != FM_KIND_ACTOR || tag == NULL || !g_str_has_prefix (tag->path, tags))
    return NULL;
  return count_others (names, tag, name, FALSE) == 0 ? tag : NULL;
}

void
fm_edit_rename (FmEdit *self, const char *path, const char *name)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (names, path);
  const FmDeclaration *tag;

  g_return_if_fail (declaration != NULL);
  tag = find_own_tag (names, declaration, name);
  if (tag != NULL)
    fm_edit_remove (self, tag->path);
  rename_everywhere (self, path, name);
}

static void
inline_parameter (FmEdit *self, const FmDeclaration *parameter, GArray *losses)
{
  g_autoptr (GArray) references = fm_references_new (self->outline);
  g_autoptr (GPtrArray) uses = find_uses (references, parameter);
  g_autofree char *number = fm_field_get_text (self->outline, parameter->path);

  for (guint i = 0; number != NULL && i < uses->len; i++)
    {
      const FmReference *use = uses->pdata[i];

      if (use->form == FM_REFERENCE_TOKEN)
        fm_losses_add (losses, FM_LOSS_PARAMETER, use->path, parameter->name, use->rule);
    }
  /* A leading minus binds tightest, so a negative number needs no brackets. */
  rename_uses (self, uses, NULL, number);
}

/* The path of what must go for @path to: a party goes with its last member. */
static char *
widen (const FmEdit *self, const char *path, GArray *losses)
{
  g_autofree char *list = g_path_get_dirname (path);

  if (!g_str_has_suffix (list, "/members") || fm_field_count (self->outline, list) != 1)
    return g_strdup (path);

  char *party = g_path_get_dirname (list);
  g_autofree char *name_path = g_strconcat (path, "/name", NULL);
  g_autofree char *name = fm_field_get_text (self->outline, name_path);
  fm_losses_add (losses, FM_LOSS_PARTY, party, name != NULL ? name : "", FM_NO_RULE);
  return party;
}

GArray *
fm_edit_remove_with_uses (FmEdit *self, const char *path)
{
  g_autoptr (FmNameIndex) before = fm_name_index_new (self->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (before, path);
  GArray *losses = fm_losses_new ();
  g_autofree char *whole = widen (self, path, losses);

  if (declaration != NULL && declaration->kind == FM_KIND_PARAMETER)
    inline_parameter (self, declaration, losses);
  fm_edit_remove (self, whole);
  fm_remove_references (self, before, losses);
  return losses;
}
