/* The dialog of examples, each with its opening scene, its story and its length. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_GALLERY (fm_gallery_get_type ())
G_DECLARE_FINAL_TYPE (FmGallery, fm_gallery, FM, GALLERY, AdwWindow)

GtkWidget *fm_gallery_new (FmWorkspace *workspace);

G_END_DECLS
