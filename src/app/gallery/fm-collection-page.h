/* The puzzles of a folder, to be added to, reordered, played and exported. Each change is made on
 * the disk at once, and then the folder is read again.
 *
 * It lives in the gallery, whose "gallery.play" and "gallery.leave" it activates. */

#pragma once

#include "fm-thumbnails.h"

G_BEGIN_DECLS

#define FM_TYPE_COLLECTION_PAGE (fm_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (FmCollectionPage, fm_collection_page, FM, COLLECTION_PAGE, GtkBox)

GtkWidget *fm_collection_page_new (FmWorkspace *workspace, const char *folder);

G_END_DECLS
