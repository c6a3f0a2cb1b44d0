#include "fm-edit-names-private.h"

#include "fm-field.h"
#include "fm-splice.h"

/* What the loss of some names does to the text. */
typedef struct
{
  GHashTable *lost;   /* the FmKinds of each folded name that is no longer declared */
  GHashTable *doomed; /* nodes */
} Removal;

static void
clear_loss (gpointer data)
{
  FmLoss *loss = data;

  g_free (loss->path);
  g_free (loss->name);
}

GArray *
fm_losses_new (void)
{
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (FmLoss));

  g_array_set_clear_func (losses, clear_loss);
  return losses;
}

void
fm_losses_add (GArray *losses, FmLossKind kind, const char *path, const char *name, guint rule)
{
  const FmLoss *last = losses->len > 0 ? &g_array_index (losses, FmLoss, losses->len - 1) : NULL;

  if (last == NULL || !g_str_equal (last->path, path)
      || (kind == FM_LOSS_WORD && !g_str_equal (last->name, name)))
    g_array_append_vals (losses, &(FmLoss){ kind, g_strdup (path), g_strdup (name), rule }, 1);
}

static gboolean
is_lost (const Removal *removal, const FmReference *reference)
{
  return (GPOINTER_TO_UINT (g_hash_table_lookup (removal->lost, reference->folded))
          & reference->space)
         != 0;
}

static void
mark_kinds (GHashTable *lost, const FmNameIndex *names, gboolean is_before)
{
  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *declaration = names->declarations->pdata[i];
      const guint space = fm_kinds_get_reach (declaration->kind);
      const guint kinds = GPOINTER_TO_UINT (g_hash_table_lookup (lost, declaration->folded));

      g_hash_table_insert (lost, declaration->folded,
                           GUINT_TO_POINTER (is_before ? kinds | space : kinds & ~space));
    }
}

static gboolean
are_all_doomed (const Removal *removal, const FmNode *parent)
{
  for (guint i = parent->n_children; i-- > 0;)
    if (!g_hash_table_contains (removal->doomed, parent->children[i]))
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

static gboolean
is_vital (const FmReference *reference)
{
  const FmSection *section = fm_schema_get_section (reference->field->parent);

  return (reference->key->flags & FM_KEY_EXCUSE) == 0
         && (section == &fm_rule_section || section == &fm_change_section
             || section == &fm_counter_section);
}

/* A field takes its rule, change or counter along, unless it was only an excuse, and a place takes
 * its route. */
static void
doom (Removal *removal, const FmNode *node, const FmReference *cause)
{
  const FmNode *parent = node->parent;
  const gboolean ends_rule = node == cause->field && is_vital (cause);

  if (g_hash_table_add (removal->doomed, (gpointer) node)
      && (ends_rule || is_route (parent)
          || (parent->key != NULL && are_all_doomed (removal, parent))))
    doom (removal, parent, cause);
}

/* The words of a scalar that are left, given its first reference. */
static char *
join_survivors (const Removal *removal, const FmReference *references)
{
  g_auto (GStrv) words = fm_name_split (references->node->text);
  GString *text = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (!is_lost (removal, &references[i]))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", words[i]);
  return g_string_free (text, FALSE);
}

/* Dooms the scalars that cannot do without the lost names. Returns the new text of the others. */
static GHashTable *
judge_references (Removal *removal, const GArray *references)
{
  GHashTable *shortened = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const FmReference *first = NULL;

  for (guint i = 0; i < references->len; i++)
    {
      const FmReference *reference = &g_array_index (references, FmReference, i);
      g_autofree char *left = NULL;

      if (first == NULL || first->node != reference->node)
        first = reference;
      if (!is_lost (removal, reference))
        continue;
      if (reference->form == FM_REFERENCE_WORD && !is_route (reference->node))
        left = join_survivors (removal, first);
      if (left == NULL || *left == '\0')
        doom (removal, reference->node, reference);
      else
        g_hash_table_insert (shortened, (gpointer) reference->node, g_steal_pointer (&left));
    }
  return shortened;
}

/* The path of the route that @reference is an end of. */
static char *
build_route_path (const FmReference *reference)
{
  const FmNode *route = is_route (reference->node) ? reference->node : reference->node->parent;
  guint index = 0;

  while (index < route->parent->n_children && route->parent->children[index] != route)
    index++;
  return g_strdup_printf ("%s/%u", reference->path, index);
}

/* Of one that is written as a mapping. */
static void
note_lost_route (const Removal *removal, const FmReference *end, const char *path, const char *name,
                 GArray *losses)
{
  const FmNode *route = end->field->parent;

  if (g_hash_table_contains (removal->doomed, route->key != NULL ? route : route->parent))
    fm_losses_add (losses, FM_LOSS_KEY, "routes", name, FM_NO_RULE);
  else
    fm_losses_add (losses, FM_LOSS_ROUTE, path, name, FM_NO_RULE);
}

/* The largest thing that goes for want of the name that @reference is to. */
static void
note_loss (const Removal *removal, const FmReference *reference, const char *name, GArray *losses)
{
  const guint rule = reference->rule;
  const gboolean is_of_route = reference->key->type == FM_VALUE_PAIRS;
  g_autofree char *whole =
      is_of_route ? build_route_path (reference) : g_path_get_dirname (reference->path);

  if (rule != FM_NO_RULE && g_hash_table_contains (removal->doomed, reference->field->parent))
    fm_losses_add (losses, FM_LOSS_RULE, whole, name, rule);
  else if (g_hash_table_contains (removal->doomed, reference->field->parent)
           && is_vital (reference))
    fm_losses_add (losses, FM_LOSS_ITEM, whole, name, rule);
  else if (!is_of_route && g_str_has_prefix (reference->path, "routes/"))
    note_lost_route (removal, reference, whole, name, losses);
  else if (g_hash_table_contains (removal->doomed, reference->field))
    fm_losses_add (losses, FM_LOSS_KEY, reference->path, name, rule);
  else if (is_of_route)
    fm_losses_add (losses, FM_LOSS_ROUTE, whole, name, rule);
  else
    fm_losses_add (losses, FM_LOSS_WORD, reference->path, name, rule);
}

static void
plan_removal (FmEdit *self, const Removal *removal, GHashTable *shortened, const FmNode *node)
{
  const char *text = g_hash_table_lookup (shortened, node);

  if (text != NULL)
    fm_splice_replace_text (self, node, text);
  fm_splice_remove (self, node, removal->doomed);
  for (guint i = 0; i < node->n_children; i++)
    if (!g_hash_table_contains (removal->doomed, node->children[i]))
      plan_removal (self, removal, shortened, node->children[i]);
}

static const char *
find_name (const FmNameIndex *names, const FmReference *reference)
{
  const FmKinds counters = reference->space == FM_KIND_PROPERTY ? FM_KIND_COUNTER : 0;

  return fm_name_index_find_folded (names, reference->space | counters, reference->folded)->name;
}

/* A counter goes with the last of those who have it. Returns whether any does. */
static gboolean
lose_counters (Removal *removal, const FmNameIndex *names, const FmOutline *outline)
{
  gboolean is_any = FALSE;

  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *counter = names->declarations->pdata[i];

      if (counter->kind != FM_KIND_COUNTER
          || !g_hash_table_contains (removal->doomed,
                                     fm_field_find (outline, counter->path)->parent))
        continue;
      g_hash_table_insert (removal->lost, counter->folded,
                           GUINT_TO_POINTER (fm_kinds_get_reach (counter->kind)));
      is_any = TRUE;
    }
  return is_any;
}

void
fm_remove_references (FmEdit *self, const FmNameIndex *before, GArray *losses)
{
  g_autoptr (FmNameIndex) after = fm_name_index_new (self->outline);
  g_autoptr (GArray) references = fm_references_new (self->outline);
  g_autoptr (GHashTable) lost = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) shortened = NULL;
  Removal removal = { lost, doomed };

  mark_kinds (lost, before, TRUE);
  mark_kinds (lost, after, FALSE);
  shortened = judge_references (&removal, references);
  if (lose_counters (&removal, after, self->outline))
    {
      g_hash_table_unref (shortened);
      shortened = judge_references (&removal, references);
    }
  for (guint i = 0; i < references->len; i++)
    {
      const FmReference *reference = &g_array_index (references, FmReference, i);

      if (is_lost (&removal, reference))
        note_loss (&removal, reference, find_name (before, reference), losses);
    }
  if (references->len > 0)
    plan_removal (self, &removal, shortened, fm_outline_get_root (self->outline));
  fm_edit_commit (self);
}
