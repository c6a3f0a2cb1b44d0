#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-routes.h"

#define PREFIX "routes/"

static const char *const end_keys[] = { "from", "to" };

static GStrv
list_places (const FmOutline *outline)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (outline);
  GStrv places = fm_name_index_list (names, FM_KIND_PLACE);

  for (guint i = g_strv_length (places); i-- > FM_MAX_PLACES;)
    g_clear_pointer (&places[i], g_free);
  return places;
}

static FmRoute
read_implied (const FmOutline *outline, guint64 index)
{
  g_auto (GStrv) places = list_places (outline);

  for (guint i = 0; places[i] != NULL; i++)
    for (guint j = i + 1; places[j] != NULL; j++)
      if (index-- == 0)
        return (FmRoute){ .ends = { g_strdup (places[i]), g_strdup (places[j]) } };
  return (FmRoute){ .ends = { g_strdup (""), g_strdup ("") } };
}

static const char *
get_text (const FmNode *mapping, const char *key)
{
  const FmNode *value = fm_node_lookup (mapping, key);

  return value != NULL && value->text != NULL ? value->text : "";
}

FmRoute
fm_route_read (const FmOutline *outline, const char *path)
{
  const FmNode *node = fm_field_find (outline, path);
  g_auto (GStrv) words = fm_node_get_words (node);
  FmRoute route = { .is_one_way = fm_schema_parse_boolean (get_text (node, "one-way")) == 1 };

  if (node == NULL)
    return read_implied (outline, g_ascii_strtoull (path + strlen (PREFIX), NULL, 10));
  for (guint i = 0; i < G_N_ELEMENTS (end_keys); i++)
    route.ends[i] = g_strdup (i < g_strv_length (words) ? words[i] : get_text (node, end_keys[i]));
  return route;
}

void
fm_route_clear (FmRoute *self)
{
  g_free (self->ends[0]);
  g_free (self->ends[1]);
}

guint
fm_routes_count_implied (const FmOutline *outline)
{
  g_auto (GStrv) places = list_places (outline);
  const guint n_places = g_strv_length (places);

  return n_places * (n_places - 1) / 2;
}

void
fm_routes_write_out (FmEdit *edit)
{
  const FmOutline *outline = fm_edit_get_outline (edit);
  const guint n_routes =
      fm_field_count (outline, "routes") == 0 ? fm_routes_count_implied (outline) : 0;
  g_auto (GVariantBuilder) routes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aas"));

  for (guint i = 0; i < n_routes; i++)
    {
      g_auto (FmRoute) route = read_implied (outline, i);

      g_variant_builder_add_parsed (&routes, "[%s, %s]", route.ends[0], route.ends[1]);
    }
  if (n_routes > 0)
    fm_edit_set (edit, "routes", g_variant_builder_end (&routes));
}

static gboolean
is_mapping (FmEdit *edit, const char *path)
{
  const FmNode *node = fm_field_find (fm_edit_get_outline (edit), path);

  return node != NULL && node->kind == FM_NODE_MAPPING;
}

static void
make_mapping (FmEdit *edit, const char *path)
{
  g_auto (FmRoute) route = fm_route_read (fm_edit_get_outline (edit), path);

  if (!is_mapping (edit, path))
    fm_edit_set (edit, path,
                 g_variant_new_parsed ("{'from': %s, 'to': %s}", route.ends[0], route.ends[1]));
}

void
fm_routes_prepare (FmEdit *edit, const char *path)
{
  g_autofree char *route = g_path_get_dirname (path);

  if (g_str_has_prefix (path, PREFIX))
    fm_routes_write_out (edit);
  if (g_str_has_prefix (route, PREFIX))
    make_mapping (edit, route);
}

static gboolean
leads (const FmOutline *outline, const char *from, const char *to)
{
  const guint n_routes = fm_field_count (outline, "routes");

  for (guint i = 0; i < n_routes; i++)
    {
      g_autofree char *path = g_strdup_printf (PREFIX "%u", i);
      g_auto (FmRoute) route = fm_route_read (outline, path);

      for (guint near = 0; near < (route.is_one_way ? 1 : 2); near++)
        if (fm_name_equal (route.ends[near], from) && fm_name_equal (route.ends[1 - near], to))
          return TRUE;
    }
  return n_routes == 0;
}

void
fm_routes_add (FmEdit *edit)
{
  const FmOutline *outline = fm_edit_get_outline (edit);
  g_auto (GStrv) places = list_places (outline);

  for (char **from = places; *from != NULL; from++)
    for (char **to = places; *to != NULL; to++)
      if (from != to && !leads (outline, *from, *to))
        {
          fm_edit_append (edit, "routes",
                          leads (outline, *to, *from)
                              ? g_variant_new_parsed (
                                  "{'from': <%s>, 'to': <%s>, 'one-way': <true>}", *from, *to)
                              : g_variant_new_parsed ("[%s, %s]", *from, *to));
          return;
        }
  fm_edit_refuse (edit, _ ("Every place already has a route to every other"));
}

static void
list_ends (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_auto (GStrv) places = list_places (context->outline);

  g_strv_builder_addv (choices, (const char **) places);
}

static GStrv
read_end (const FmChoiceContext *context, guint end)
{
  g_auto (FmRoute) route = fm_route_read (context->outline, context->path);

  return fm_choices_new_one (*route.ends[end] != '\0' ? g_strdup (route.ends[end]) : NULL);
}

/* Choosing the place at the other end turns the route round. */
static void
write_end (const FmChoiceContext *context, FmEdit *edit, guint end, const char *place)
{
  g_auto (FmRoute) route = fm_route_read (context->outline, context->path);
  const char *ends[2];

  ends[end] = place;
  ends[1 - end] = route.ends[fm_name_equal (place, route.ends[1 - end]) ? end : 1 - end];
  if (!is_mapping (edit, context->path))
    {
      fm_edit_set (edit, context->path, g_variant_new_strv (ends, 2));
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (end_keys); i++)
    {
      g_autofree char *path = g_strjoin ("/", context->path, end_keys[i], NULL);

      fm_edit_set_text (edit, path, ends[i]);
    }
}

static GStrv
read_from (const FmChoiceContext *context)
{
  return read_end (context, 0);
}

static GStrv
read_to (const FmChoiceContext *context)
{
  return read_end (context, 1);
}

static void
write_from (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  write_end (context, edit, 0, chosen[0]);
}

static void
write_to (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  write_end (context, edit, 1, chosen[0]);
}

static void
list_ways (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, "both-ways", "one-way", NULL);
}

static GStrv
read_way (const FmChoiceContext *context)
{
  g_auto (FmRoute) route = fm_route_read (context->outline, context->path);

  return fm_choices_new_one (g_strdup (route.is_one_way ? "one-way" : "both-ways"));
}

static void
write_way (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  g_autofree char *path = g_strconcat (context->path, "/one-way", NULL);

  make_mapping (edit, context->path);
  if (g_str_equal (chosen[0], "one-way"))
    fm_edit_set_boolean (edit, path, TRUE);
  else
    fm_edit_remove (edit, path);
}

static char *
describe_way (const FmChoiceContext *context, const char *choice)
{
  return g_strdup (g_str_equal (choice, "one-way") ? _ ("one way to") : _ ("to and from"));
}

const FmChoices fm_route_from_choices = { "route-from", list_ends, read_from, .write = write_from };
const FmChoices fm_route_to_choices = { "route-to", list_ends, read_to, .write = write_to };
const FmChoices fm_route_way_choices = { "route-way", list_ways, read_way, write_way,
                                         .describe = describe_way };
