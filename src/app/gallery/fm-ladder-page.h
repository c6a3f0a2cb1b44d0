/* The ladder's chapters, each with its picture and a button for every puzzle. */

#pragma once

#include "fm-levels.h"
#include "fm-thumbnails.h"

G_BEGIN_DECLS

/* Its buttons activate "gallery.play", whose target is that of "win.play-level". */
GtkWidget *fm_ladder_page_new (const FmCollection *ladder, FmLevels *levels,
                               FmThumbnails *thumbnails);

G_END_DECLS
