#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call this before a list loses rows: GTK would go on scrolling to where they were, and warn. */
static inline void
fm_stop_gliding (gpointer list)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (list);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

G_END_DECLS
