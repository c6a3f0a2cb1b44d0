#include "config.h"

#include <glib/gi18n.h>

#include "fm-choices.h"
#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-routes.h"
#include "fm-shorten.h"

#define MAX_SHOWN 60

static const char *const rule_kinds[] = { "away-from", "with", "from-outnumbering", "never", NULL };

static const char *const words[][2] = {
  { "away-from", N_ ("away from") },
  { "with", N_ ("with") },
  { "from-outnumbering", N_ ("from outnumbering") },
  { "everyone", N_ ("everyone") },
  { "any", N_ ("anywhere") },
  { "ashore", N_ ("ashore") },
  { "aboard", N_ ("aboard") },
  { "with-boat", N_ ("where the boat lies") },
  { "without-boat", N_ ("where the boat is not") },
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

char *
fm_choices_describe (const FmChoices *self, const FmChoiceSite *site, const char *choice)
{
  const gboolean is_place = fm_name_index_find (site->names, FM_KIND_PLACE, choice) != NULL;
  const gboolean is_name =
      is_place || fm_name_index_find (site->names, FM_KINDS_SHARED, choice) != NULL;
  const char *word = is_name ? NULL : fm_choices_describe_word (choice);
  g_autofree char *shortened = fm_shorten (choice, MAX_SHOWN);

  if (*choice == '\0')
    return g_strdup (self->nothing != NULL ? _ (self->nothing) : _ ("choose…"));
  if (is_place && g_str_equal (self->name, "where"))
    /* Translators: where a rule holds, such as "at island". */
    return g_strdup_printf (_ ("at %s"), shortened);
  return g_strdup (word != NULL ? word : shortened);
}

const char *
fm_choices_get_rule_kind (const FmNode *rule)
{
  const char *named = NULL;

  for (guint i = 0; rule_kinds[i] != NULL; i++)
    {
      const FmNode *value = fm_node_lookup (rule, rule_kinds[i]);

      if (!fm_node_is_absent (value))
        return rule_kinds[i];
      named = named == NULL && value != NULL ? rule_kinds[i] : named;
    }
  return named != NULL ? named : rule_kinds[0];
}

static GStrv
one (const char *word)
{
  const char *list[] = { word, NULL };

  return g_strdupv ((GStrv) list);
}

static void
add_names (const FmChoiceSite *site, GStrvBuilder *choices, FmKinds kinds)
{
  g_auto (GStrv) names = fm_name_index_list (site->names, kinds);

  g_strv_builder_addv (choices, (const char **) names);
}

static GStrv
read_words (const FmChoiceSite *site)
{
  return fm_field_get_words (site->outline, site->path);
}

static void
write_words (const FmChoiceSite *site, FmEdit *edit, const char *const *chosen)
{
  fm_edit_set_words (edit, site->path, chosen);
}

static void
list_selectors (const FmChoiceSite *site, GStrvBuilder *choices)
{
  add_names (site, choices, FM_KIND_ACTOR);
  add_names (site, choices, FM_KIND_TAG);
  g_strv_builder_add (choices, "everyone");
}

static void
list_own_selectors (const FmChoiceSite *site, GStrvBuilder *choices)
{
  g_autofree char *path = g_path_get_dirname (site->path);
  const char *kind = fm_choices_get_rule_kind (fm_field_find (site->outline, path));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  list_selectors (site, choices);
  for (guint i = 0; i < site->names->declarations->len && !g_str_equal (kind, "from-outnumbering");
       i++)
    {
      const FmDeclaration *name = site->names->declarations->pdata[i];
      g_autofree char *own = g_strconcat ("own ", name->name, NULL);

      if (name->in_party && (name->kind & (FM_KIND_ACTOR | FM_KIND_TAG)) != 0
          && g_hash_table_add (seen, name->folded))
        g_strv_builder_add (choices, own);
    }
}

static void
list_kinds (const FmChoiceSite *site, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, rule_kinds[0], rule_kinds[1], rule_kinds[2], NULL);
}

static GStrv
read_kind (const FmChoiceSite *site)
{
  return one (fm_choices_get_rule_kind (fm_field_find (site->outline, site->path)));
}

static void
write_kind (const FmChoiceSite *site, FmEdit *edit, const char *const *chosen)
{
  const char *kind = fm_choices_get_rule_kind (fm_field_find (site->outline, site->path));
  g_autofree char *old = g_strjoin ("/", site->path, kind, NULL);
  g_autofree char *new = g_strjoin ("/", site->path, chosen[0], NULL);

  if (fm_field_find (site->outline, old) == NULL)
    {
      fm_edit_set_text (edit, new, "everyone");
      return;
    }
  fm_edit_remove (edit, new);
  fm_edit_set_key (edit, old, chosen[0]);
}

static void
list_sites (const FmChoiceSite *site, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, "ashore", "aboard", "with-boat", "without-boat", NULL);
  add_names (site, choices, FM_KIND_PLACE);
}

static void
list_objectives (const FmChoiceSite *site, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, "crossings", "time", NULL);
}

static void
list_places (const FmChoiceSite *site, GStrvBuilder *choices)
{
  add_names (site, choices, FM_KIND_PLACE);
}

static void
list_goals (const FmChoiceSite *site, GStrvBuilder *choices)
{
  list_places (site, choices);
  g_strv_builder_add (choices, "any");
}

/* Says what the default is, where none is written. */
static GStrv
read_place (const FmChoiceSite *site)
{
  g_auto (GStrv) places = fm_name_index_list (site->names, FM_KIND_PLACE);

  if (fm_field_count (site->outline, site->path) > 0 || places[0] == NULL)
    return read_words (site);
  if (g_str_equal (site->path, "boat/goal"))
    return one ("any");
  return one (places[g_str_has_suffix (site->path, "/goal") ? g_strv_length (places) - 1 : 0]);
}

static const FmChoices all_choices[] = {
  { "kept", TRUE, NULL, list_selectors, read_words, write_words },
  { "kind", FALSE, NULL, list_kinds, read_kind, write_kind },
  { "others", TRUE, NULL, list_own_selectors, read_words, write_words },
  { "unless", TRUE, N_ ("no exception"), list_own_selectors, read_words, write_words },
  { "where", TRUE, N_ ("everywhere"), list_sites, read_words, write_words },
  { "objective", FALSE, N_ ("automatic"), list_objectives, read_words, write_words },
  { "start", FALSE, NULL, list_places, read_place, write_words },
  { "goal", FALSE, NULL, list_goals, read_place, write_words },
  { "routes", TRUE, NULL, fm_routes_list, fm_routes_read, fm_routes_write },
};

const FmChoices *
fm_choices_lookup (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (all_choices); i++)
    if (g_str_equal (all_choices[i].name, name))
      return &all_choices[i];
  g_return_val_if_reached (NULL);
}
