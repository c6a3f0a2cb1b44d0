/* Menus and other popovers. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_MAX_MENU_LABEL 60 /* characters */

/* Adds an item whose label is @name, underscores and all. */
void fm_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target);
/* Every popover within @widget. */
void fm_widget_close_menus (gpointer widget);

G_END_DECLS
