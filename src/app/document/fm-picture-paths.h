/* The paths by which a puzzle names its SVG pictures, which start from its folder. */

#pragma once

#include <gio/gio.h>

#include "fm-edit.h"

G_BEGIN_DECLS

/* The way from @folder to @file, which climbs out of it if need be. NULL if a puzzle cannot name
 * the file. */
char *fm_picture_paths_find (const char *folder, GFile *file);
/* What keeps the pictures of @text in sight when it moves between two folders; NULL if it has no
 * outline. A picture that has been copied along keeps its path. It blocks. */
FmEdit *fm_picture_paths_move (const char *text, const char *old_folder, const char *new_folder);

G_END_DECLS
