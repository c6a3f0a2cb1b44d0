/* Some crossings in little pictures: each is its crew on a strip of water, with an arrow. */

#pragma once

#include <gtk/gtk.h>

#include "fm-move.h"
#include "fm-none.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

#define FM_READING_ROW_HEIGHT 30

#define FM_TYPE_READING_PICTURE (fm_reading_picture_get_type ())
G_DECLARE_FINAL_TYPE (FmReadingPicture, fm_reading_picture, FM, READING_PICTURE, GtkDrawingArea)

/* It takes as many rows as @moves need in @width. The one at @faulty, if there is such, is red. */
GtkWidget *fm_reading_picture_new (FmPuzzle *puzzle, FmSpriteCache *sprites, GPtrArray *moves,
                                   guint faulty, int width);

G_END_DECLS
