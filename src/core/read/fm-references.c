#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-token.h"

#define RULES "rules/"

static void
add (GArray *references, const FmVisit *visit, FmReference reference)
{
  const FmNode *scalar = reference.form == FM_REFERENCE_KEY ? reference.node->key : reference.node;
  const FmSlice slice = reference.slice;
  g_autofree char *name = g_strndup (scalar->text + slice.start, slice.end - slice.start);

  reference.folded = fm_name_fold (name);
  reference.key = visit->key;
  reference.field = visit->node;
  reference.path = g_strdup (visit->path);
  reference.rule = g_str_has_prefix (visit->path, RULES)
                       ? (guint) g_ascii_strtoull (visit->path + strlen (RULES), NULL, 10)
                       : FM_NO_RULE;
  g_array_append_val (references, reference);
}

static void
add_words (GArray *references, const FmVisit *visit, const FmNode *node)
{
  const FmKinds space = fm_kinds_get_space (visit->key->refers | visit->key->declares);

  for (guint i = 0; node->kind == FM_NODE_SEQUENCE && i < node->n_children; i++)
    add_words (references, visit, node->children[i]);
  if (node->kind != FM_NODE_SCALAR || fm_node_is_absent (node))
    return;

  g_autoptr (GArray) slices = fm_name_slice (node->text);
  for (guint i = 0; i < slices->len; i++)
    {
      FmSlice slice = g_array_index (slices, FmSlice, i);
      const char *owned = fm_name_skip_own (node->text + slice.start);

      if (owned != NULL)
        slice.start = MIN ((gsize) (owned - node->text), slice.end);
      add (references, visit, (FmReference){ space, FM_REFERENCE_WORD, node, .slice = slice });
    }
}

static FmKinds
get_space (const FmToken *token)
{
  if (token->is_place)
    return FM_KIND_PLACE;
  return token->is_property ? FM_KIND_PROPERTY : FM_KINDS_SHARED;
}

static void
add_tokens (GArray *references, const FmVisit *visit, const FmNode *node)
{
  if (node->kind != FM_NODE_SCALAR || fm_node_is_absent (node))
    return;

  g_autoptr (GArray) tokens = fm_token_split (node->text);
  for (guint i = 0; i < tokens->len; i++)
    {
      const FmToken *token = &g_array_index (tokens, FmToken, i);
      const FmKinds space = get_space (token);

      if (token->kind == FM_TOKEN_NAME && token[1].kind != FM_TOKEN_OPEN)
        add (references, visit,
             (FmReference){ space, FM_REFERENCE_TOKEN, node, .slice = token->slice });
    }
}

static void
add_entries (GArray *references, const FmVisit *visit)
{
  const gboolean are_labels = (visit->key->flags & FM_KEY_LABELS) != 0;
  const FmKinds space = are_labels ? visit->key->refers : visit->key->declares;

  for (guint i = 0; i < visit->node->n_children; i++)
    {
      const FmNode *value = visit->node->children[i];
      const FmSlice key = { 0, strlen (value->key->text) };

      add (references, visit, (FmReference){ space, FM_REFERENCE_KEY, value, .slice = key });
      if (!are_labels)
        add_tokens (references, visit, value);
    }
}

static void
add_field (const FmVisit *visit, gpointer references)
{
  const FmKey *key = visit->key;
  const FmValueType type = fm_key_get_type (key, visit->node);

  if (type == FM_VALUE_CONSTANT || type == FM_VALUE_EXPRESSION)
    add_tokens (references, visit, visit->node);
  else if (key->refers == 0 && (key->declares & FM_KINDS_RECURRING) == 0)
    return;
  else if (key->type != FM_VALUE_BY_NAME)
    add_words (references, visit, visit->node);
  else if (visit->node->kind == FM_NODE_MAPPING)
    add_entries (references, visit);
}

static void
clear_reference (gpointer data)
{
  FmReference *reference = data;

  g_free (reference->folded);
  g_free (reference->path);
}

GArray *
fm_references_new (const FmOutline *outline)
{
  GArray *references = g_array_new (FALSE, FALSE, sizeof (FmReference));

  g_array_set_clear_func (references, clear_reference);
  fm_field_walk (outline, add_field, references);
  return references;
}
