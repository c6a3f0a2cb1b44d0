/* Paints, solves and grades puzzles for the gallery, one after another in the order of asking. */

#pragma once

#include <gtk/gtk.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_THUMBNAILS (fm_thumbnails_get_type ())
G_DECLARE_FINAL_TYPE (FmThumbnails, fm_thumbnails, FM, THUMBNAILS, GObject)

FmThumbnails *fm_thumbnails_new (FmWorkspace *workspace);
/* A widget of @width and half that height, which will show the start of @query. @verdict, which may
 * be NULL, will say its length and difficulty. What is made is remembered by @text, if given. */
GtkWidget *fm_thumbnails_make (FmThumbnails *self, FmQuery *query, GBytes *text, int width,
                               GtkLabel *verdict);

G_END_DECLS
