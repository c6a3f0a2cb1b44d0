#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-form-model.h"
#include "fm-toolkit.h"

#define ICON_PIXELS 80

FmFormModel *
fm_form_model_new (FmWorkspace *workspace, void (*refresh) (gpointer form), gpointer form)
{
  FmFormModel *self = g_new0 (FmFormModel, 1);

  self->workspace = g_object_ref (workspace);
  self->document = fm_workspace_get_document (workspace);
  self->outline = fm_outline_new ("", 0, NULL);
  self->names = fm_name_index_new (self->outline);
  self->sprites = fm_sprite_cache_new ();
  self->icons =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) fm_sprite_unref, g_object_unref);
  self->refresh = refresh;
  self->form = form;
  return self;
}

void
fm_form_model_free (FmFormModel *self)
{
  g_object_unref (self->workspace);
  fm_name_index_free (self->names);
  fm_outline_unref (self->outline);
  g_hash_table_unref (self->icons);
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
}

void
fm_form_model_refresh (FmFormModel *self)
{
  if (self->is_refreshing)
    return;
  self->is_refreshing = TRUE;
  follow_document (self);
  self->refresh (self->form);
  self->is_refreshing = FALSE;
}

const char *
fm_form_model_apply (FmFormModel *self, const FmEdit *edit)
{
  g_autoptr (FmOutline) before = fm_outline_ref (self->outline);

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
lookup_icon (FmFormModel *self, FmSprite *sprite, int height)
{
  if (!g_hash_table_contains (self->icons, sprite))
    {
      g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (sprite, ICON_PIXELS, height);

      g_hash_table_insert (self->icons, fm_sprite_ref (sprite), fm_texture_new_for_image (image));
    }
  return g_hash_table_lookup (self->icons, sprite);
}

GdkPaintable *
fm_form_model_get_sprite_icon (FmFormModel *self, const char *name)
{
  return lookup_icon (self, fm_sprite_cache_lookup (self->sprites, name, NULL, NULL), ICON_PIXELS);
}

GdkPaintable *
fm_form_model_get_vessel_icon (FmFormModel *self, const char *name)
{
  return lookup_icon (self, fm_sprite_cache_lookup_vessel (self->sprites, name), ICON_PIXELS / 2);
}

static char *
dup_field (FmFormModel *self, const char *actor, const char *key)
{
  g_autofree char *path = g_strjoin ("/", actor, key, NULL);

  return fm_field_get_text (self->outline, path);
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

  return lookup_icon (self, sprite, ICON_PIXELS);
}
