/* What the formats that show the scene share: their limits and their captions. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

/* The longest solutions that each takes, in crossings. */
#define FM_MAX_FILM_CROSSINGS 100
#define FM_MAX_STORYBOARD_CROSSINGS 200
#define FM_MAX_WORKSHEET_CROSSINGS 2000
#define FM_MAX_BOOKLET_CROSSINGS 20000 /* in all */

/* Painting pixels, the scene keeps this many rasters of its own size. */
#define FM_SCENE_CACHES 2

/* Fails with FM_ERROR_LIMIT if the export has a solution of more than @most crossings. */
gboolean fm_export_check_length (const FmExport *export, guint most, GError **error);
/* "Crossing 3 of 5 · 12 minutes", or "Start" for @crossing 0. */
char *fm_export_say_progress (const FmPath *path, guint crossing);
/* "Solved in 11 crossings."; for a NULL @path, that there is no solution. */
char *fm_export_say_outcome (const FmPath *path);

/* One step of the solution: an FmMakeFunc. */
gboolean fm_make_scene_picture (const FmExport *export, GError **error);

G_END_DECLS
