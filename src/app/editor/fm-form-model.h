/* What all parts of the form show and change: the document's outline, with its names and pictures.
 *
 * "refresh" asks the form to bring every part up to date. Parts ignore their widgets' signals
 * meanwhile, since those are not the user's doing. */

#pragma once

#include "fm-name-index.h"
#include "fm-sprite-cache.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_MODEL (fm_form_model_get_type ())
G_DECLARE_FINAL_TYPE (FmFormModel, fm_form_model, FM, FORM_MODEL, GObject)

FmFormModel *fm_form_model_new (FmWorkspace *workspace);

void fm_form_model_refresh (FmFormModel *self);
gboolean fm_form_model_is_refreshing (FmFormModel *self);

FmWorkspace *fm_form_model_get_workspace (FmFormModel *self);
FmDocument *fm_form_model_get_document (FmFormModel *self);
/* Never NULL: while the YAML is broken, the last one that there was. */
FmOutline *fm_form_model_get_outline (FmFormModel *self);
const FmNameIndex *fm_form_model_get_names (FmFormModel *self);

/* Makes @edit, which began at that outline, one step of the history. Returns why it cannot, or
 * NULL. */
const char *fm_form_model_apply (FmFormModel *self, const FmEdit *edit);

FmSpriteCache *fm_form_model_get_sprites (FmFormModel *self);
/* These lend a small picture: of a built-in sprite or vessel, and of the actor at @path. */
GdkPaintable *fm_form_model_get_sprite_icon (FmFormModel *self, const char *name);
GdkPaintable *fm_form_model_get_vessel_icon (FmFormModel *self, const char *name);
GdkPaintable *fm_form_model_get_actor_icon (FmFormModel *self, const char *path);

G_END_DECLS
