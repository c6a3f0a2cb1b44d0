/* Lays its children out like words, in lines. One that expands takes a whole line. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_TYPE_WRAP_BOX (fm_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (FmWrapBox, fm_wrap_box, FM, WRAP_BOX, GtkWidget)

G_END_DECLS
