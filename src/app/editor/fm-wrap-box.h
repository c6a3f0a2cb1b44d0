/* Sets its children in lines, like words. One that expands, or is aligned to the end, takes the
 * rest of its line. With "columns", they all have one width, and as many fit a line as have room.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_TYPE_WRAP_BOX (fm_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (FmWrapBox, fm_wrap_box, FM, WRAP_BOX, GtkWidget)

G_END_DECLS
