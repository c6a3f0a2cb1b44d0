/* The paths by which a puzzle names its pictures, which start from its folder. */

#pragma once

#include <gio/gio.h>

#include "fm-edit.h"

G_BEGIN_DECLS

/* The way from @folder to @file, which climbs out of it if need be. NULL if a puzzle cannot name
 * the file. */
char *fm_picture_paths_find (const char *folder, GFile *file);
/* What keeps the pictures of @outline in sight when it moves between two folders. A picture that
 * has been copied along keeps its path. */
FmEdit *fm_picture_paths_move (FmOutline *outline, const char *old_folder, const char *new_folder);
/* The file at the end of any symbolic links. */
GFile *fm_file_resolve_links (GFile *file);

G_END_DECLS
