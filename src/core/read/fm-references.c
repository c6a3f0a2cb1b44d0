#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-token.h"

typedef struct
{
  GArray *references;
  guint rule;
} Search;

typedef void (*Visitor) (Search *search, const FmNode *node);

static void visit_fields (Search *search, const FmNode *mapping);

static void
add (Search *search, FmKinds space, FmReferenceForm form, const FmNode *node, FmSlice slice)
{
  const char *text = form == FM_REFERENCE_KEY ? node->key->text : node->text;
  g_autofree char *name = g_strndup (text + slice.start, slice.end - slice.start);
  const FmReference reference = { space, form, node, slice, fm_name_fold (name), search->rule };

  g_array_append_val (search->references, reference);
}

static void
visit_words (Search *search, const FmNode *node, FmKinds space)
{
  g_autoptr (GArray) slices = NULL;

  for (guint i = 0; node->kind == FM_NODE_SEQUENCE && i < node->n_children; i++)
    visit_words (search, node->children[i], space);
  if (node->kind != FM_NODE_SCALAR || fm_node_is_absent (node))
    return;
  slices = fm_name_slice (node->text);
  for (guint i = 0; i < slices->len; i++)
    {
      FmSlice slice = g_array_index (slices, FmSlice, i);
      const char *owned = fm_name_skip_own (node->text + slice.start);

      if (owned != NULL)
        slice.start = MIN ((gsize) (owned - node->text), slice.end);
      add (search, space, FM_REFERENCE_WORD, node, slice);
    }
}

static void
visit_names (Search *search, const FmNode *node)
{
  visit_words (search, node, FM_KINDS_SHARED);
}

static void
visit_places (Search *search, const FmNode *node)
{
  visit_words (search, node, FM_KIND_PLACE);
}

static void
visit_expression (Search *search, const FmNode *node)
{
  g_autoptr (GArray) tokens = NULL;

  if (node->kind != FM_NODE_SCALAR || fm_node_is_absent (node))
    return;
  tokens = fm_token_split (node->text);
  for (guint i = 0; i < tokens->len; i++)
    {
      const FmToken *token = &g_array_index (tokens, FmToken, i);

      if (token->kind == FM_TOKEN_NAME)
        add (search, token->is_property ? FM_KIND_PROPERTY : FM_KINDS_SHARED, FM_REFERENCE_TOKEN,
             node, token->slice);
    }
}

static void
visit_values (Search *search, const FmNode *node)
{
  for (guint i = 0; node->kind == FM_NODE_MAPPING && i < node->n_children; i++)
    {
      const FmNode *value = node->children[i];

      add (search, FM_KIND_PROPERTY, FM_REFERENCE_KEY, value,
           (FmSlice){ 0, strlen (value->key->text) });
      visit_expression (search, value);
    }
}

static void
visit_entries (Search *search, const FmNode *list)
{
  const gboolean is_rules = fm_node_has_key (list, "rules");
  const guint n_items = fm_node_count_items (list);

  for (guint i = 0; i < n_items; i++)
    {
      search->rule = is_rules ? i : FM_NO_RULE;
      visit_fields (search, fm_node_get_item (list, i));
    }
  search->rule = FM_NO_RULE;
}

/* No key means two things, wherever it stands. */
static const struct
{
  const char *key;
  Visitor visit;
} fields[] = {
  { "boat", visit_fields },
  { "actors", visit_entries },
  { "members", visit_entries },
  { "rules", visit_entries },
  { "values", visit_values },
  { "tags", visit_names },
  { "keep", visit_names },
  { "away-from", visit_names },
  { "with", visit_names },
  { "from-outnumbering", visit_names },
  { "unless", visit_names },
  { "routes", visit_places },
  { "start", visit_places },
  { "goal", visit_places },
  { "where", visit_places },
  { "never", visit_expression },
  { "seats", visit_expression },
  { "min-crew", visit_expression },
  { "max-weight", visit_expression },
  { "trip-time", visit_expression },
  { "cycle", visit_expression },
  { "count", visit_expression },
  { "weight", visit_expression },
  { "time", visit_expression },
  { "max-trips", visit_expression },
};

static void
visit_fields (Search *search, const FmNode *mapping)
{
  for (guint i = 0; mapping != NULL && mapping->kind == FM_NODE_MAPPING && i < mapping->n_children;
       i++)
    {
      g_autofree char *key = fm_name_fold (mapping->children[i]->key->text);

      for (guint j = 0; j < G_N_ELEMENTS (fields); j++)
        if (g_str_equal (key, fields[j].key))
          fields[j].visit (search, mapping->children[i]);
    }
}

static void
clear_reference (gpointer reference)
{
  g_free (((FmReference *) reference)->folded);
}

GArray *
fm_references_new (const FmOutline *outline)
{
  Search search = { g_array_new (FALSE, FALSE, sizeof (FmReference)), FM_NO_RULE };

  g_array_set_clear_func (search.references, clear_reference);
  visit_fields (&search, fm_outline_get_root (outline));
  return search.references;
}
