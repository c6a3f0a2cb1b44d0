/* The examples on their shelves, under a search entry. Emits "chosen" with the name of one. */

#pragma once

#include "fm-thumbnails.h"

G_BEGIN_DECLS

#define FM_TYPE_EXAMPLE_LIST (fm_example_list_get_type ())
G_DECLARE_FINAL_TYPE (FmExampleList, fm_example_list, FM, EXAMPLE_LIST, GtkBox)

/* @buttons go beside the entry, and may be NULL. */
GtkWidget *fm_example_list_new (FmThumbnails *thumbnails, GtkWidget *buttons);

G_END_DECLS
