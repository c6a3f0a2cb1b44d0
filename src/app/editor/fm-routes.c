#include "fm-routes.h"

#include "fm-field.h"
#include "fm-name-index.h"

static const char *
get_place (const FmChoiceContext *context)
{
  const FmDeclaration *place = fm_name_index_find_path (context->names, context->path);

  return place != NULL ? place->name : "";
}

static GStrv
get_other_places (const FmChoiceContext *context)
{
  g_auto (GStrv) places = fm_name_index_list (context->names, FM_KIND_PLACE);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (guint i = 0; places[i] != NULL; i++)
    if (!fm_name_equal (places[i], get_place (context)))
      g_strv_builder_add (others, places[i]);
  return g_strv_builder_end (others);
}

void
fm_routes_list (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_auto (GStrv) others = get_other_places (context);

  g_strv_builder_addv (choices, (const char **) others);
}

/* Where route number @index leads from @place; NULL if it does not touch it. */
static char *
follow_route (const FmOutline *outline, guint index, const char *place)
{
  g_auto (GStrv) ends =
      fm_node_get_words (fm_node_get_item (fm_field_find (outline, "routes"), index));
  const int near = fm_name_find (place, (const char *const *) ends);

  return near >= 0 && g_strv_length (ends) == 2 ? g_strdup (ends[1 - near]) : NULL;
}

GStrv
fm_routes_read (const FmChoiceContext *context)
{
  const guint n_routes = fm_field_count (context->outline, "routes");
  g_autoptr (GStrvBuilder) reached = g_strv_builder_new ();

  if (n_routes == 0)
    return get_other_places (context);
  for (guint i = 0; i < n_routes; i++)
    {
      g_autofree char *far = follow_route (context->outline, i, get_place (context));

      if (far != NULL)
        g_strv_builder_add (reached, far);
    }
  return g_strv_builder_end (reached);
}

static void
write_every_route (const FmChoiceContext *context, FmEdit *edit)
{
  g_auto (GStrv) places = fm_name_index_list (context->names, FM_KIND_PLACE);
  g_auto (GVariantBuilder) routes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aas"));

  for (guint i = 0; places[i] != NULL; i++)
    for (guint j = i + 1; places[j] != NULL; j++)
      g_variant_builder_add_parsed (&routes, "[%s, %s]", places[i], places[j]);
  fm_edit_set (edit, "routes", g_variant_builder_end (&routes));
}

/* New routes come first, since a list that fell empty would mean every pair again. */
void
fm_routes_write (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  g_auto (GStrv) old = fm_routes_read (context);

  if (fm_field_count (context->outline, "routes") == 0)
    write_every_route (context, edit);
  for (guint i = 0; chosen[i] != NULL; i++)
    if (fm_name_find (chosen[i], (const char *const *) old) < 0)
      fm_edit_append (edit, "routes",
                      g_variant_new_parsed ("[%s, %s]", get_place (context), chosen[i]));
  for (guint i = fm_field_count (fm_edit_get_outline (edit), "routes"); i-- > 0;)
    {
      g_autofree char *far = follow_route (fm_edit_get_outline (edit), i, get_place (context));
      g_autofree char *path = g_strdup_printf ("routes/%u", i);

      if (far != NULL && fm_name_find (far, chosen) < 0)
        fm_edit_remove (edit, path);
    }
}
