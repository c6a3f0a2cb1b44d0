/* The preview of a picture: whole, or at its actual size and scrolling. It emits "changed" when it
 * wants the other kind. */

#pragma once

#include <gtk/gtk.h>

#include "fm-export.h"

G_BEGIN_DECLS

#define FM_TYPE_EXPORT_PICTURE (fm_export_picture_get_type ())
G_DECLARE_FINAL_TYPE (FmExportPicture, fm_export_picture, FM, EXPORT_PICTURE, GtkBox)

FmPreview fm_export_picture_get_wanted (FmExportPicture *self);
/* A page is first shown at its actual size, and anything else whole. */
void fm_export_picture_set_has_page (FmExportPicture *self, gboolean has_page);
/* @texture is a preview of that @kind. */
void fm_export_picture_show (FmExportPicture *self, GdkTexture *texture, FmPreview kind,
                             FmProof proof);

G_END_DECLS
