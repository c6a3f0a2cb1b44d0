#include "fm-remove-references.h"

#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-splice.h"

/* What the loss of some names does to the text. */
typedef struct
{
  GHashTable *lost;   /* the FmKinds of each folded name that is no longer declared */
  GHashTable *doomed; /* nodes */
  GArray *rules;
} Purge;

static gboolean
is_lost (const Purge *purge, const FmReference *reference)
{
  return (GPOINTER_TO_UINT (g_hash_table_lookup (purge->lost, reference->folded))
          & reference->space)
         != 0;
}

static void
mark_kinds (GHashTable *lost, const FmNameIndex *glossary, gboolean is_before)
{
  for (guint i = 0; i < glossary->declarations->len; i++)
    {
      const FmDeclaration *declaration = glossary->declarations->pdata[i];
      const guint space = fm_kinds_get_space (declaration->kind);
      const guint kinds = GPOINTER_TO_UINT (g_hash_table_lookup (lost, declaration->folded));

      g_hash_table_insert (lost, declaration->folded,
                           GUINT_TO_POINTER (is_before ? kinds | space : kinds & ~space));
    }
}

static gboolean
are_all_doomed (const Purge *purge, const FmNode *parent)
{
  for (guint i = parent->n_children; i-- > 0;)
    if (!g_hash_table_contains (purge->doomed, parent->children[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_route (const FmNode *node)
{
  if (fm_node_has_type (node, FM_VALUE_PAIRS))
    return fm_node_is_lone_item (node);
  return node->parent != NULL && fm_node_has_type (node->parent, FM_VALUE_PAIRS);
}

/* A field takes its rule along, unless it was only an excuse, and a place takes its route. */
static void
doom (Purge *purge, const FmNode *node, guint rule)
{
  const FmNode *parent = node->parent;
  const gboolean ends_rule =
      rule != FM_NO_RULE && node->key != NULL && !(fm_schema_get_key (node)->flags & FM_KEY_EXCUSE);

  if (!g_hash_table_add (purge->doomed, (gpointer) node))
    return;
  if (ends_rule && !g_hash_table_contains (purge->doomed, parent))
    g_array_append_val (purge->rules, rule);
  if (ends_rule || is_route (parent) || (parent->key != NULL && are_all_doomed (purge, parent)))
    doom (purge, parent, ends_rule ? FM_NO_RULE : rule);
}

/* The words of a scalar that are left, given its first reference. */
static char *
join_survivors (const Purge *purge, const FmReference *references)
{
  g_auto (GStrv) words = fm_name_split (references->node->text);
  GString *text = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (!is_lost (purge, &references[i]))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", words[i]);
  return g_string_free (text, FALSE);
}

/* Dooms the scalars that cannot do without the lost names. Returns the new text of the others. */
static GHashTable *
judge_references (Purge *purge, const GArray *references)
{
  GHashTable *shortened = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const FmReference *first = NULL;

  for (guint i = 0; i < references->len; i++)
    {
      const FmReference *reference = &g_array_index (references, FmReference, i);
      g_autofree char *left = NULL;

      if (first == NULL || first->node != reference->node)
        first = reference;
      if (!is_lost (purge, reference))
        continue;
      if (reference->form == FM_REFERENCE_WORD && !is_route (reference->node))
        left = join_survivors (purge, first);
      if (left == NULL || *left == '\0')
        doom (purge, reference->node, reference->rule);
      else
        g_hash_table_insert (shortened, (gpointer) reference->node, g_steal_pointer (&left));
    }
  return shortened;
}

static void
plan_purge (FmEdit *self, const Purge *purge, GHashTable *shortened, const FmNode *node)
{
  const char *text = g_hash_table_lookup (shortened, node);

  if (text != NULL)
    fm_splice_replace_text (self, node, text);
  fm_splice_remove (self, node, purge->doomed);
  for (guint i = 0; i < node->n_children; i++)
    if (!g_hash_table_contains (purge->doomed, node->children[i]))
      plan_purge (self, purge, shortened, node->children[i]);
}

GArray *
fm_remove_references (FmEdit *self, const FmNameIndex *before)
{
  g_autoptr (FmNameIndex) after = fm_name_index_new (self->outline);
  g_autoptr (GArray) references = fm_references_new (self->outline);
  g_autoptr (GHashTable) lost = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) shortened = NULL;
  Purge purge = { lost, doomed, g_array_new (FALSE, FALSE, sizeof (guint)) };

  mark_kinds (lost, before, TRUE);
  mark_kinds (lost, after, FALSE);
  shortened = judge_references (&purge, references);
  if (references->len > 0)
    plan_purge (self, &purge, shortened, fm_outline_get_root (self->outline));
  fm_edit_commit (self);
  return purge.rules;
}
