/* Small things that several widgets ask of GTK. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_UI_PATH "/app/ferryman/Ferryman/ui/"

#define FM_MAX_MENU_LABEL 60 /* characters */

/* The desktop's choice. */
FmTheme fm_theme_get_current (void);
/* Gives @buffer the colours of the current theme. */
void fm_buffer_match_theme (GtkSourceBuffer *buffer);

/* How much larger than usual the widget's text is, from 1. Having asked, the widget is allocated
 * again whenever that changes. */
double fm_widget_get_text_scale (gpointer widget);
void fm_widget_set_css_class (gpointer widget, const char *name, gboolean is_set);
/* Does nothing if the text is the same, where GTK would wait on the X server for the pointer. */
void fm_widget_set_tooltip (gpointer widget, const char *text);
/* Every popover within @widget. */
void fm_widget_close_menus (gpointer widget);
/* Gives the upper child that @share of the height, or as near as leaves both their least. */
void fm_paned_set_share (GtkPaned *paned, double share);
/* @name must be a GSimpleAction of the GActionMap. */
void fm_action_map_enable (gpointer map, const char *name, gboolean is_enabled);
/* Adds an item whose label is @name, underscores and all. */
void fm_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target);
/* Shares the pixels of an ARGB32 @image, which nobody may draw on afterwards. */
GdkTexture *fm_texture_new_for_image (cairo_surface_t *image);

G_END_DECLS
