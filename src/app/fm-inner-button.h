#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A drop-down, and the arrow of a split button, give the focus to a button inside them that has no
 * accessible name. This gives it @name, or its @owner's if that is NULL. */
static inline void
fm_name_inner_button (gpointer owner, const char *name)
{
  GtkAccessible *button = GTK_ACCESSIBLE (gtk_widget_get_first_child (owner));

  if (name != NULL)
    gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  else
    gtk_accessible_update_relation (button, GTK_ACCESSIBLE_RELATION_LABELLED_BY, owner, NULL, -1);
}

G_END_DECLS
