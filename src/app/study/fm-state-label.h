/* A state's notation in a label that wraps, set so that one state can be told from the next. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lines end after a bar where they can, and counts of 0 are paler, as on the graph. */
void fm_label_set_state (GtkLabel *label, const char *notation);

G_END_DECLS
