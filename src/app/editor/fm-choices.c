#include "config.h"

#include <glib/gi18n.h>

#include "fm-choices.h"
#include "fm-field.h"
#include "fm-form-words.h"
#include "fm-party-choice.h"
#include "fm-routes.h"
#include "fm-shorten.h"

#define MAX_SHOWN 60

static const char *const words[][2] = {
  { "away-from", N_ ("away from") },
  { "with", N_ ("with") },
  { "from-outnumbering", N_ ("from outnumbering") },
  { "everyone", N_ ("everyone") },
  { "any", N_ ("anywhere") },
  { "crossings", N_ ("fewest crossings") },
  { "time", N_ ("least time") },
};

const char *
fm_choices_describe_word (const char *word)
{
  g_autofree char *folded = fm_name_fold (word);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (folded, words[i][0]))
      return _ (words[i][1]);
  return NULL;
}

static const char *
describe_site (const FmOutline *outline, const char *word)
{
  const FmTravelWords travel = fm_form_words_get_travel (outline);
  const char *const sites[][2] = { { "ashore", travel.ashore },
                                   { "aboard", travel.aboard },
                                   { "with-boat", travel.with_boat },
                                   { "without-boat", travel.without_boat } };

  for (guint i = 0; i < G_N_ELEMENTS (sites); i++)
    if (fm_name_equal (word, sites[i][0]))
      return sites[i][1];
  return fm_choices_describe_word (word);
}

char *
fm_choices_describe (const FmChoiceContext *context, const char *choice)
{
  const gboolean is_place = fm_name_index_find (context->names, FM_KIND_PLACE, choice) != NULL;
  const gboolean is_name =
      is_place || fm_name_index_find (context->names, FM_KINDS_SHARED, choice) != NULL;
  const char *word = is_name ? NULL : describe_site (context->outline, choice);
  g_autofree char *shortened = fm_shorten (choice, MAX_SHOWN);

  if (is_place && g_str_equal (context->schema->name, "where"))
    /* Translators: where a rule holds, such as "at island". */
    return g_strdup_printf (_ ("at %s"), shortened);
  return g_strdup (word != NULL ? word : shortened);
}

/* A key that has a value goes before one that is only named. */
const FmKey *
fm_choices_get_rule_kind (const FmNode *rule)
{
  const FmKey *best = NULL;

  for (guint i = 0; i < fm_rule_section.n_keys; i++)
    {
      const FmKey *key = &fm_rule_section.keys[i];
      const FmNode *value = fm_node_lookup (rule, key->name);

      if ((key->flags & FM_KEY_RULE_KIND) == 0)
        continue;
      if (!fm_node_is_absent (value))
        return key;
      if (best == NULL || (value != NULL && fm_node_lookup (rule, best->name) == NULL))
        best = key;
    }
  return best;
}

GStrv
fm_choices_new_one (char *choice)
{
  GStrv list = g_new0 (char *, 2);

  list[0] = choice;
  return list;
}

static GStrv
one (const char *word)
{
  return fm_choices_new_one (g_strdup (word));
}

static void
add_names (const FmChoiceContext *context, GStrvBuilder *choices, FmKinds kinds)
{
  g_auto (GStrv) names = fm_name_index_list (context->names, kinds);

  g_strv_builder_addv (choices, (const char **) names);
}

static void
add_own_names (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < context->names->declarations->len; i++)
    {
      const FmDeclaration *name = context->names->declarations->pdata[i];

      if (name->in_party && (name->kind & context->schema->refers) != 0
          && g_hash_table_add (seen, name->folded))
        {
          g_autofree char *own = g_strconcat ("own ", name->name, NULL);

          g_strv_builder_add (choices, own);
        }
    }
}

/* Actors go before tags, and a lone word such as "everyone" after both. */
static void
list_words (const FmChoiceContext *context, GStrvBuilder *choices)
{
  const FmKey *schema = context->schema;
  const guint n_words = schema->words != NULL ? g_strv_length ((GStrv) schema->words) : 0;

  if (n_words > 1)
    g_strv_builder_addv (choices, (const char **) schema->words);
  add_names (context, choices, schema->refers & ~FM_KIND_TAG);
  add_names (context, choices, schema->refers & FM_KIND_TAG);
  if (n_words == 1)
    g_strv_builder_add (choices, schema->words[0]);
  if ((schema->flags & FM_KEY_TAKES_OWN) != 0)
    add_own_names (context, choices);
}

static GStrv
read_default_place (const FmChoiceContext *context)
{
  g_auto (GStrv) places = fm_name_index_list (context->names, FM_KIND_PLACE);
  const gint64 fallback = context->schema->fallback;

  if (fallback == FM_ANY_PLACE)
    return one (context->schema->words[0]);
  return one (places[fallback == FM_LAST_PLACE ? MAX (g_strv_length (places), 1) - 1 : 0]);
}

static GStrv
read_words (const FmChoiceContext *context)
{
  const gboolean is_place =
      context->schema->type == FM_VALUE_NAME && context->schema->refers == FM_KIND_PLACE;

  if (is_place && fm_field_count (context->outline, context->path) == 0)
    return read_default_place (context);
  return fm_field_get_words (context->outline, context->path);
}

static void
write_words (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  fm_edit_set_words (edit, context->path, chosen);
}

static void
list_kinds (const FmChoiceContext *context, GStrvBuilder *choices)
{
  for (guint i = 0; i < fm_rule_section.n_keys; i++)
    {
      const FmKey *key = &fm_rule_section.keys[i];

      if ((key->flags & FM_KEY_RULE_KIND) != 0 && key->type == FM_VALUE_NAMES)
        g_strv_builder_add (choices, key->name);
    }
}

static GStrv
read_kind (const FmChoiceContext *context)
{
  return one (fm_choices_get_rule_kind (fm_field_find (context->outline, context->path))->name);
}

static void
write_kind (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  const char *kind =
      fm_choices_get_rule_kind (fm_field_find (context->outline, context->path))->name;
  g_autofree char *old = g_strjoin ("/", context->path, kind, NULL);
  g_autofree char *new = g_strjoin ("/", context->path, chosen[0], NULL);

  if (fm_field_find (context->outline, old) == NULL)
    {
      fm_edit_set_text (edit, new, "everyone");
      return;
    }
  fm_edit_remove (edit, new);
  fm_edit_set_key (edit, old, chosen[0]);
}

static const FmChoices word_choices = { NULL, list_words, read_words, .write = write_words };
static const FmChoices kind_choices = { "kind", list_kinds, read_kind, .write = write_kind };
static const FmChoices route_choices = { "routes", fm_routes_list, fm_routes_read,
                                         .write = fm_routes_write };

static const FmChoices *const all_choices[] = {
  &word_choices,
  &kind_choices,
  &fm_party_choices,
  &route_choices,
};

const FmChoices *
fm_choices_lookup (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (all_choices); i++)
    if (g_strcmp0 (all_choices[i]->name, name) == 0)
      return all_choices[i];
  g_return_val_if_reached (NULL);
}
