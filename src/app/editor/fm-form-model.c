#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-follow-ups.h"
#include "fm-form-model.h"
#include "fm-form-words.h"
#include "fm-rule-effects.h"
#include "fm-toolkit.h"
#include "fm-vessel-art.h"

#define ICON_PIXELS 80

typedef struct
{
  FmFormModel *model; /* only for the main thread */
  FmVariants *variants;
} Weighing;

static void
list_columns (FmFormModel *self)
{
  g_clear_pointer (&self->actor_columns, g_array_unref);
  g_clear_pointer (&self->boat_columns, g_array_unref);
  self->actor_columns = fm_columns_list (self->outline, self->names, "actors", self->width);
  self->boat_columns = fm_columns_list (self->outline, self->names, "boats", self->width);
}

FmFormModel *
fm_form_model_new (FmWorkspace *workspace, void (*refresh) (gpointer form), gpointer form)
{
  FmFormModel *self = g_new0 (FmFormModel, 1);

  self->workspace = g_object_ref (workspace);
  self->document = fm_workspace_get_document (workspace);
  self->outline = fm_outline_new ("", 0, NULL);
  self->names = fm_name_index_new (self->outline);
  self->sprites = fm_sprite_cache_new ();
  self->vessel_icons = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->icons =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) fm_sprite_unref, g_object_unref);
  self->refresh = refresh;
  self->form = form;
  list_columns (self);
  return self;
}

void
fm_form_model_free (FmFormModel *self)
{
  g_object_unref (self->workspace);
  fm_name_index_free (self->names);
  fm_outline_unref (self->outline);
  g_array_unref (self->actor_columns);
  g_array_unref (self->boat_columns);
  fm_form_model_reset (self);
  g_hash_table_unref (self->icons);
  g_hash_table_unref (self->vessel_icons);
  fm_sprite_cache_unref (self->sprites);
  g_free (self);
}

static void
follow_document (FmFormModel *self)
{
  FmOutline *outline = fm_document_get_outline (self->document);

  if (outline == NULL || outline == self->outline)
    return;
  fm_name_index_free (self->names);
  fm_outline_unref (self->outline);
  self->outline = fm_outline_ref (outline);
  self->names = fm_name_index_new (outline);
  list_columns (self);
}

gboolean
fm_form_model_set_width (FmFormModel *self, int width)
{
  const guint n_actor_columns = self->actor_columns->len;
  const guint n_boat_columns = self->boat_columns->len;

  self->width = width;
  list_columns (self);
  return self->actor_columns->len != n_actor_columns || self->boat_columns->len != n_boat_columns;
}

void
fm_form_model_reset (FmFormModel *self)
{
  g_clear_pointer (&self->effects, g_array_unref);
  g_clear_pointer (&self->weighed, fm_puzzle_unref);
}

static void
weighing_free (gpointer data)
{
  fm_variants_unref (((Weighing *) data)->variants);
  g_free (data);
}

static gpointer
weigh (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_rule_effects_find (((Weighing *) input)->variants, limits, error);
}

static void
weighed_cb (gpointer form, gpointer input, gpointer effects, const GError *error)
{
  FmFormModel *self = ((Weighing *) input)->model;

  g_clear_pointer (&self->effects, g_array_unref);
  self->effects = effects != NULL ? g_array_ref (effects) : NULL;
  self->are_effects_stale = FALSE;
  fm_form_model_refresh (self);
}

static const FmJobKind weighing_job = {
  .run = weigh,
  .done = weighed_cb,
  .free_input = weighing_free,
  .free_result = (GDestroyNotify) g_array_unref,
};

/* The rules are weighed once the puzzle's own search and count have ended, so as not to slow those.
 * Meanwhile the old effects stay, and the rows keep their height. */
static void
follow_puzzle (FmFormModel *self)
{
  FmPuzzle *puzzle = fm_document_get_puzzle (self->document);
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  g_autoptr (FmQuery) query = NULL;
  Weighing *weighing;

  self->untouched = puzzle != NULL ? fm_find_untouched_actors (puzzle) : (FmActorSet){ 0 };
  if (puzzle == self->weighed && puzzle != NULL)
    return;
  fm_jobs_drop (jobs, &weighing_job, self->form);
  g_clear_pointer (&self->weighed, fm_puzzle_unref);
  self->are_effects_stale = TRUE;
  if (puzzle == NULL || fm_field_count (self->outline, "rules") == 0
      || fm_workspace_get_stale (self->workspace)
      || fm_workspace_get_query (self->workspace)->puzzle != puzzle
      || fm_workspace_get_counting (self->workspace) == FM_COUNTING_UNDER_WAY)
    return;
  self->weighed = fm_puzzle_ref (puzzle);
  query = fm_query_new (puzzle);
  weighing = g_new (Weighing, 1);
  *weighing = (Weighing){ self, fm_variants_new (self->outline, query) };
  fm_jobs_start (jobs, &weighing_job, self->form, weighing);
}

void
fm_form_model_refresh (FmFormModel *self)
{
  if (self->is_refreshing)
    return;
  self->is_refreshing = TRUE;
  follow_document (self);
  follow_puzzle (self);
  self->refresh (self->form);
  self->is_refreshing = FALSE;
}

const char *
fm_form_model_apply (FmFormModel *self, FmEdit *edit)
{
  g_autoptr (FmOutline) before = fm_outline_ref (self->outline);

  fm_follow_ups_make (edit, fm_document_get_puzzle (self->document));
  if (fm_edit_get_refusal (edit) != NULL)
    return fm_edit_get_refusal (edit);
  if (fm_document_get_outline (self->document) != before
      || !fm_document_apply (self->document, edit))
    return _ ("The text has changed. Try again.");
  /* The document does not announce an edit that changes nothing. */
  if (self->outline == before)
    fm_form_model_refresh (self);
  return NULL;
}

static GdkPaintable *
lookup_icon (FmFormModel *self, FmSprite *sprite)
{
  if (!g_hash_table_contains (self->icons, sprite))
    {
      g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (sprite, ICON_PIXELS, ICON_PIXELS);

      g_hash_table_insert (self->icons, fm_sprite_ref (sprite), fm_texture_new_for_image (image));
    }
  return g_hash_table_lookup (self->icons, sprite);
}

GdkPaintable *
fm_form_model_get_sprite_icon (FmFormModel *self, const char *name)
{
  return lookup_icon (self, fm_sprite_cache_lookup (self->sprites, name, NULL, NULL));
}

GdkPaintable *
fm_form_model_get_vessel_icon (FmFormModel *self, const char *name)
{
  const FmVesselArt *vessel = fm_vessel_art_find (name);

  if (!g_hash_table_contains (self->vessel_icons, vessel))
    {
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ICON_PIXELS, ICON_PIXELS);
      g_autoptr (cairo_t) cr = cairo_create (image);

      fm_vessel_art_paint_icon (vessel, cr, self->sprites,
                                (FmBox){ 0, 0, ICON_PIXELS, ICON_PIXELS });
      cairo_surface_flush (image);
      g_hash_table_insert (self->vessel_icons, (gpointer) vessel, fm_texture_new_for_image (image));
    }
  return g_hash_table_lookup (self->vessel_icons, vessel);
}

static char *
dup_field (FmFormModel *self, const char *actor, const char *key)
{
  g_autofree char *path = g_strjoin ("/", actor, key, NULL);

  return fm_field_get_text (self->outline, path);
}

GdkPaintable *
fm_form_model_get_boat_icon (FmFormModel *self, const char *path)
{
  const char *folder = fm_document_get_options (self->document).folder;
  g_autofree char *name = dup_field (self, path, "name");
  g_autofree char *picture = dup_field (self, path, "picture");
  const gboolean is_foreign = picture != NULL && fm_vessel_art_find (picture) == NULL;
  FmSprite *sprite =
      is_foreign ? fm_sprite_cache_lookup (self->sprites, picture, folder, NULL) : NULL;
  const FmVesselArt *vessel =
      fm_vessel_art_choose (fm_form_words_get_scenery (self->outline), name != NULL ? name : "",
                            is_foreign ? NULL : picture);

  return sprite != NULL ? lookup_icon (self, sprite)
                        : fm_form_model_get_vessel_icon (self, vessel->name);
}

/* The checked actor knows its default symbol, so that its token is the scene's. */
static const FmActor *
find_checked_actor (FmFormModel *self, const char *name)
{
  const FmPuzzle *puzzle = fm_document_get_puzzle (self->document);

  for (guint i = 0; puzzle != NULL && i < puzzle->n_actors; i++)
    if (g_strcmp0 (puzzle->actors[i].name, name) == 0)
      return &puzzle->actors[i];
  return NULL;
}

GdkPaintable *
fm_form_model_get_actor_icon (FmFormModel *self, const char *path)
{
  const char *folder = fm_document_get_options (self->document).folder;
  g_autofree char *name = dup_field (self, path, "name");
  g_autofree char *picture = dup_field (self, path, "picture");
  const FmActor *checked = find_checked_actor (self, name);
  FmPuzzle *puzzle = fm_document_get_puzzle (self->document);
  g_auto (GStrv) tags =
      fm_node_get_words (fm_node_lookup (fm_field_find (self->outline, path), "tags"));
  const FmActor unchecked = { .name = name != NULL ? name : "?", .picture = picture, .tags = tags };
  FmSprite *sprite = checked != NULL
                         ? fm_sprite_cache_lookup_in_cast (self->sprites, puzzle,
                                                           (guint) (checked - puzzle->actors))
                         : fm_sprite_cache_lookup_actor (self->sprites, &unchecked, 0, folder);

  return lookup_icon (self, sprite);
}
