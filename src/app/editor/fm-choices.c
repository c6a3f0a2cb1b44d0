#include "config.h"

#include <glib/gi18n.h>

#include "fm-choices.h"
#include "fm-field.h"
#include "fm-form-words.h"
#include "fm-formula-choices.h"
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
  { "river", N_ ("river") },
  { "sea", N_ ("sea") },
  { "gorge", N_ ("gorge") },
  { "desert", N_ ("desert") },
  { "snow", N_ ("snow") },
  { "space", N_ ("space") },
  { "town", N_ ("town") },
  { "building", N_ ("building") },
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
describe_travel (const FmOutline *outline, const char *word)
{
  const FmTravelWords travel = fm_form_words_get_travel (outline);
  const char *const sites[][2] = { { "ashore", travel.ashore },
                                   { "aboard", travel.aboard },
                                   { "pilot", travel.pilot },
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
  const char *word = is_name ? NULL : describe_travel (context->outline, choice);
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

/* Those who answer to a word only at times: with a counter above 0, or at the oars. */
static void
add_marks (const FmChoiceContext *context, GStrvBuilder *choices)
{
  for (guint i = 0; i < context->names->declarations->len; i++)
    {
      const FmDeclaration *counter = context->names->declarations->pdata[i];
      g_autofree char *each =
          counter->kind == FM_KIND_COUNTER ? fm_declaration_build_path (counter, "each") : NULL;

      if (each != NULL && fm_field_count (context->outline, each) > 0)
        g_strv_builder_add (choices, counter->name);
    }
  if (fm_name_index_find (context->names, FM_KINDS_SHARED, "pilot") == NULL)
    g_strv_builder_add (choices, "pilot");
}

/* Actors go before tags, and a lone word such as "everyone" after both. */
static void
list_words (const FmChoiceContext *context, GStrvBuilder *choices)
{
  const FmKey *schema = context->schema;
  const guint n_words = schema->words != NULL ? g_strv_length ((GStrv) schema->words) : 0;
  const gboolean is_selector = schema->refers == FM_KINDS_SELECTING;

  if (n_words > 1)
    g_strv_builder_addv (choices, (const char **) schema->words);
  add_names (context, choices, is_selector ? FM_KIND_ACTOR : schema->refers & ~FM_KIND_TAG);
  add_names (context, choices, schema->refers & FM_KIND_TAG);
  if (n_words == 1)
    g_strv_builder_add (choices, schema->words[0]);
  if ((schema->flags & FM_KEY_TAKES_OWN) != 0)
    add_own_names (context, choices);
  if (is_selector)
    add_marks (context, choices);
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

/* A default is shown as if it were chosen, unless the field has its own words for none. */
static GStrv
read_words (const FmChoiceContext *context)
{
  const FmKey *schema = context->schema;

  if (fm_field_count (context->outline, context->path) > 0)
    return fm_field_get_words (context->outline, context->path);
  if (schema->type == FM_VALUE_NAME && schema->refers == FM_KIND_PLACE)
    return read_default_place (context);
  if (g_str_equal (schema->name, "scenery"))
    return one (schema->words[schema->fallback]);
  return one (schema == fm_section_find (&fm_change_section, "where") ? schema->fallback_text
                                                                      : NULL);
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

static const FmChoices *const all_choices[] = {
  &word_choices,        &kind_choices,         &fm_party_choices,     &fm_route_from_choices,
  &fm_route_to_choices, &fm_route_way_choices, &fm_condition_choices, &fm_score_choices,
  &fm_verb_choices,     &fm_amount_choices,
};

const FmChoices *
fm_choices_lookup (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (all_choices); i++)
    if (g_strcmp0 (all_choices[i]->name, name) == 0)
      return all_choices[i];
  g_return_val_if_reached (NULL);
}
