#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-counter-recipes.h"
#include "fm-edit-items.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-routes.h"

#define SPRITE_PREFIX "sprite:"

static char *
invent (FmEdit *edit, FmKinds kind, const char *stem)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));

  return fm_name_index_invent (names, kind, stem);
}

static GStrv
list_names (FmEdit *edit, FmKinds kind)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));

  return fm_name_index_list (names, kind);
}

/* The picture is written out, so that it outlives a new name. The first actor has to row. */
static void
add_actor (FmEdit *edit, const char *path, const char *sprite)
{
  g_autofree char *name = invent (edit, FM_KIND_ACTOR, sprite != NULL ? sprite : "actor");
  g_auto (GStrv) actors = list_names (edit, FM_KIND_ACTOR);
  g_auto (GVariantBuilder) actor = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  g_variant_builder_add_parsed (&actor, "{'name', <%s>}", name);
  if (sprite != NULL)
    g_variant_builder_add_parsed (&actor, "{'picture', <%s>}", sprite);
  if (actors[0] == NULL)
    g_variant_builder_add_parsed (&actor, "{'rows', <true>}");
  fm_edit_append (edit, path, g_variant_builder_end (&actor));
}

static void
add_party (FmEdit *edit, const char *path)
{
  g_autofree char *party = invent (edit, FM_KIND_PARTY, "pair");
  g_autofree char *leader = invent (edit, FM_KIND_ACTOR, "leader");
  g_autofree char *partner = invent (edit, FM_KIND_ACTOR, "partner");

  fm_edit_append (edit, path,
                  g_variant_new_parsed ("{'party': <%s>, 'count': <2>, 'members': <["
                                        "{'name': <%s>, 'picture': <'man'>, 'rows': <true>},"
                                        "{'name': <%s>, 'picture': <'woman'>, 'rows': <true>}]>}",
                                        party, leader, partner));
}

static gboolean
says (const FmNode *rule, const char *key, const char *name)
{
  g_auto (GStrv) words = fm_node_get_words (fm_node_lookup (rule, key));

  return fm_name_find (name, (const char *const *) words) >= 0;
}

static gboolean
has_rule (const FmNode *rules, const char *kept, const char *kind, const char *other)
{
  for (guint i = 0; i < fm_node_count_items (rules); i++)
    if (says (fm_node_get_item (rules, i), "keep", kept)
        && says (fm_node_get_item (rules, i), kind, other))
      return TRUE;
  return FALSE;
}

/* About the last two neighbours who lack such a rule, since they are the likeliest to be new. Two
 * who must be kept apart start side by side, so the first actor is there to guard them. */
static void
add_rule (FmEdit *edit, const char *path, const char *kind)
{
  const FmNode *rules = fm_field_find (fm_edit_get_outline (edit), path);
  g_auto (GStrv) actors = list_names (edit, FM_KIND_ACTOR);
  g_auto (GVariantBuilder) rule = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  const guint n_actors = g_strv_length (actors);
  guint first = MAX (n_actors, 2) - 2;

  while (first > 0 && has_rule (rules, actors[first], kind, actors[first + 1]))
    first--;
  g_variant_builder_add_parsed (&rule, "{'keep', <%s>}", n_actors > 0 ? actors[first] : "everyone");
  g_variant_builder_add_parsed (&rule, "{%s, <%s>}", kind,
                                n_actors > 1 ? actors[first + 1] : "everyone");
  if (first > 0 && g_str_equal (kind, "away-from"))
    g_variant_builder_add_parsed (&rule, "{'unless', <%s>}", actors[0]);
  fm_edit_append (edit, path, g_variant_builder_end (&rule));
}

/* Before the last place, which is where everybody is going. Where the routes are spelt out, it gets
 * one to each neighbour. */
static guint
add_place (FmEdit *edit)
{
  g_autofree char *name = invent (edit, FM_KIND_PLACE, "island");
  g_auto (GStrv) places = list_names (edit, FM_KIND_PLACE);
  const guint n_places = g_strv_length (places);
  guint last;

  fm_edit_declare_places (edit);
  last = MAX (fm_field_count (fm_edit_get_outline (edit), "places"), 1) - 1;
  fm_edit_append (edit, "places", g_variant_new_string (name));
  fm_edit_move (edit, "places", last + 1, last);
  if (n_places >= 2 && fm_field_count (fm_edit_get_outline (edit), "routes") > 0)
    {
      fm_edit_append (edit, "routes",
                      g_variant_new_parsed ("[%s, %s]", places[n_places - 2], name));
      fm_edit_append (edit, "routes",
                      g_variant_new_parsed ("[%s, %s]", name, places[n_places - 1]));
    }
  return last;
}

/* The only boat becomes the first of a list, where it needs a name of its own. */
static void
list_the_boat (FmEdit *edit)
{
  g_autofree char *given = fm_field_get_text (fm_edit_get_outline (edit), "boat/name");
  g_autofree char *fault = given != NULL ? fm_name_check (given) : NULL;
  g_autofree char *name =
      invent (edit, FM_KIND_BOAT, given != NULL && fault == NULL ? given : "ferry");
  GVariant *boat;

  fm_edit_set_text (edit, "boat/name", name);
  fm_edit_remove (edit, "boats");
  fm_edit_set_key (edit, "boat", "boats");
  boat = fm_edit_copy (edit, "boats");
  fm_edit_set (edit, "boats", g_variant_new_array (NULL, &boat, 1));
}

static guint
add_boat (FmEdit *edit)
{
  if (fm_field_find (fm_edit_get_outline (edit), "boat/cycle") != NULL)
    {
      fm_edit_refuse (edit, _ ("Crossings can take turns only with one boat"));
      return 0;
    }
  if (fm_field_count (fm_edit_get_outline (edit), "boats") == 0)
    list_the_boat (edit);

  g_autofree char *name = invent (edit, FM_KIND_BOAT, "canoe");
  fm_edit_append (edit, "boats", g_variant_new_parsed ("{'name': <%s>, 'seats': <1>}", name));
  return fm_field_count (fm_edit_get_outline (edit), "boats") - 1;
}

char *
fm_addition_make_parameter (FmEdit *edit, gint64 value)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));
  g_autofree char *path = NULL;
  char letter[] = "n";
  char *name;

  for (const char *next = "kmabcdpqxyz";
       *next != '\0' && fm_name_index_find (names, FM_KINDS_SHARED, letter) != NULL; next++)
    letter[0] = *next;
  name = fm_name_index_invent (names, FM_KIND_PARAMETER, letter);
  path = g_strconcat ("parameters/", name, NULL);
  fm_edit_set_number (edit, path, value);
  return name;
}

static void
add_value (FmEdit *edit, const char *path)
{
  g_autofree char *name = invent (edit, FM_KIND_PROPERTY, "value");
  g_autofree char *field = g_strjoin ("/", path, name, NULL);

  fm_edit_set_number (edit, field, 1);
}

guint
fm_addition_make (FmEdit *edit, const char *path, const char *recipe, guint n_crossings)
{
  const guint n_items = fm_field_count (fm_edit_get_outline (edit), path);

  if (g_str_equal (recipe, "place"))
    return add_place (edit);
  if (g_str_equal (recipe, "boat"))
    return add_boat (edit);
  if (g_str_equal (path, "counters"))
    fm_counter_recipes_add (edit, recipe, n_crossings);
  else if (g_str_equal (recipe, "change"))
    fm_counter_recipes_add_change (edit);
  else if (g_str_equal (recipe, "route"))
    fm_routes_add (edit);
  else if (g_str_equal (recipe, "actor"))
    add_actor (edit, path, NULL);
  else if (g_str_has_prefix (recipe, SPRITE_PREFIX))
    add_actor (edit, path, recipe + strlen (SPRITE_PREFIX));
  else if (g_str_equal (recipe, "party"))
    add_party (edit, path);
  else if (g_str_equal (recipe, "tag"))
    fm_edit_append (edit, path, g_variant_new_take_string (invent (edit, FM_KIND_TAG, "tag")));
  else if (g_str_equal (recipe, "value"))
    add_value (edit, path);
  else if (g_str_equal (recipe, "parameter"))
    g_free (fm_addition_make_parameter (edit, 1));
  else if (g_str_equal (recipe, "never"))
    fm_edit_append (edit, path,
                    g_variant_new_parsed ("{'never': 'everyone > 2', 'where': 'aboard'}"));
  else
    add_rule (edit, path, recipe);
  return n_items;
}
