#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-form-model.h"
#include "fm-toolkit.h"

#define ICON_PIXELS 80

struct _FmFormModel
{
  GObject parent_instance;

  FmWorkspace *workspace;
  FmOutline *outline;
  FmNameIndex *names;
  FmSpriteCache *sprites;
  GHashTable *icons; /* a GdkTexture for each FmSprite */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (FmFormModel, fm_form_model, G_TYPE_OBJECT)

static guint refresh_signal;

static void
follow_document (FmFormModel *self)
{
  FmOutline *outline = fm_document_get_outline (fm_form_model_get_document (self));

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
  g_signal_emit (self, refresh_signal, 0);
  self->is_refreshing = FALSE;
}

gboolean
fm_form_model_is_refreshing (FmFormModel *self)
{
  return self->is_refreshing;
}

FmWorkspace *
fm_form_model_get_workspace (FmFormModel *self)
{
  return self->workspace;
}

FmDocument *
fm_form_model_get_document (FmFormModel *self)
{
  return fm_workspace_get_document (self->workspace);
}

FmOutline *
fm_form_model_get_outline (FmFormModel *self)
{
  return self->outline;
}

const FmNameIndex *
fm_form_model_get_names (FmFormModel *self)
{
  return self->names;
}

const char *
fm_form_model_apply (FmFormModel *self, const FmEdit *edit)
{
  FmDocument *document = fm_form_model_get_document (self);
  g_autoptr (FmOutline) before = fm_outline_ref (self->outline);

  if (fm_edit_get_refusal (edit) != NULL)
    return fm_edit_get_refusal (edit);
  if (fm_document_get_outline (document) != before || !fm_document_apply (document, edit))
    return _ ("The text has changed. Try again.");
  /* The document does not announce an edit that changes nothing. */
  if (self->outline == before)
    fm_form_model_refresh (self);
  return NULL;
}

FmSpriteCache *
fm_form_model_get_sprites (FmFormModel *self)
{
  return self->sprites;
}

static GdkTexture *
make_icon (FmSprite *sprite, int height)
{
  g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (sprite, ICON_PIXELS, height);

  return fm_texture_new_for_image (image);
}

static GdkPaintable *
lookup_icon (FmFormModel *self, FmSprite *sprite, int height)
{
  if (!g_hash_table_contains (self->icons, sprite))
    g_hash_table_insert (self->icons, fm_sprite_ref (sprite), make_icon (sprite, height));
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
  FmDocument *document = fm_form_model_get_document (self);
  const FmPuzzle *puzzle = fm_document_get_puzzle (document);

  for (guint i = 0; puzzle != NULL && i < puzzle->n_actors; i++)
    if (g_strcmp0 (puzzle->actors[i].name, name) == 0)
      return &puzzle->actors[i];
  return NULL;
}

GdkPaintable *
fm_form_model_get_actor_icon (FmFormModel *self, const char *path)
{
  const char *folder = fm_document_get_options (fm_form_model_get_document (self)).folder;
  g_autofree char *name = dup_field (self, path, "name");
  g_autofree char *picture = dup_field (self, path, "picture");
  const FmActor *checked = find_checked_actor (self, name);
  const FmPuzzle *puzzle = fm_document_get_puzzle (fm_form_model_get_document (self));
  const guint position = checked != NULL ? (guint) (checked - puzzle->actors) : 0;
  const FmNode *tags = fm_node_lookup (fm_field_find (self->outline, path), "tags");
  g_auto (GStrv) unchecked_tags = checked == NULL ? fm_node_get_words (tags) : NULL;
  const FmActor actor = {
    .name = name != NULL ? name : (char *) "?",
    .symbol = checked != NULL ? checked->symbol : NULL,
    .picture = picture,
    .tags = checked != NULL ? checked->tags : unchecked_tags,
  };

  return lookup_icon (self, fm_sprite_cache_lookup_actor (self->sprites, &actor, position, folder),
                      ICON_PIXELS);
}

static void
fm_form_model_finalize (GObject *object)
{
  FmFormModel *self = FM_FORM_MODEL (object);

  g_object_unref (self->workspace);
  fm_name_index_free (self->names);
  fm_outline_unref (self->outline);
  g_hash_table_unref (self->icons);
  fm_sprite_cache_unref (self->sprites);
  G_OBJECT_CLASS (fm_form_model_parent_class)->finalize (object);
}

static void
fm_form_model_class_init (FmFormModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_form_model_finalize;
  refresh_signal = g_signal_new ("refresh", FM_TYPE_FORM_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
fm_form_model_init (FmFormModel *self)
{
  self->outline = fm_outline_new ("", 0, NULL);
  self->names = fm_name_index_new (self->outline);
  self->sprites = fm_sprite_cache_new ();
  self->icons =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) fm_sprite_unref, g_object_unref);
}

FmFormModel *
fm_form_model_new (FmWorkspace *workspace)
{
  FmFormModel *self = g_object_new (FM_TYPE_FORM_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}
