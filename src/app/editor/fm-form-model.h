/* What all parts of the form show and change: the document's outline, with its names and pictures.
 *
 * It belongs to the form, which outlives every part within it. */

#pragma once

#include "fm-columns.h"
#include "fm-sprite-cache.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  FmWorkspace *workspace;
  FmDocument *document; /* the workspace's */
  FmOutline *outline;   /* never NULL: while the YAML is broken, the last one that there was */
  FmNameIndex *names;
  FmSpriteCache *sprites;
  GArray *actor_columns; /* both of FmColumn */
  GArray *boat_columns;
  FmActorSet untouched; /* the actors in no rule */
  GArray *effects;      /* an FmRuleEffect for each rule; or NULL */
  gboolean are_effects_stale;
  gboolean is_refreshing; /* so that a widget's signal is not the user's doing */

  /* Private */
  int width;
  FmPuzzle *weighed;        /* whose effects are known or sought; or NULL */
  GHashTable *icons;        /* a GdkTexture for each FmSprite */
  GHashTable *vessel_icons; /* and for each FmVesselArt */
  void (*refresh) (gpointer form);
  gpointer form;
} FmFormModel;

FmFormModel *fm_form_model_new (FmWorkspace *workspace, void (*refresh) (gpointer form),
                                gpointer form);
void fm_form_model_free (FmFormModel *self);

/* Follows the document, and has the form bring every part up to date. */
void fm_form_model_refresh (FmFormModel *self);

/* Takes the form's new @width, and says whether the tables then need a refresh. */
gboolean fm_form_model_set_width (FmFormModel *self, int width);
/* Forgets the effects, for another puzzle. */
void fm_form_model_reset (FmFormModel *self);

/* Makes @edit, which began at that outline, one step of the history. Returns why it cannot, or
 * NULL. */
const char *fm_form_model_apply (FmFormModel *self, FmEdit *edit);

/* These lend a small picture: of a built-in sprite or vessel, and of the boat or the actor at
 * @path. */
GdkPaintable *fm_form_model_get_sprite_icon (FmFormModel *self, const char *name);
GdkPaintable *fm_form_model_get_vessel_icon (FmFormModel *self, const char *name);
GdkPaintable *fm_form_model_get_boat_icon (FmFormModel *self, const char *path);
GdkPaintable *fm_form_model_get_actor_icon (FmFormModel *self, const char *path);

G_END_DECLS
