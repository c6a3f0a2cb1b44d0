/* What there is to do, by job: the ladder to play, examples to design from, things to teach with,
 * and the user's collections.
 *
 * "gallery.open-collection" takes the path of a folder, and "gallery.leave" a detailed action of
 * the window, which it activates once it has closed. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_GALLERY (fm_gallery_get_type ())
G_DECLARE_FINAL_TYPE (FmGallery, fm_gallery, FM, GALLERY, AdwWindow)

/* @page is "play", "design" or "teach". */
GtkWidget *fm_gallery_new (FmWorkspace *workspace, const char *page);

G_END_DECLS
