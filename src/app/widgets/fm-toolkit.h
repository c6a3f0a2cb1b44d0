/* Small things that several widgets ask of GTK. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define FM_UI_PATH "/app/ferryman/Ferryman/ui/"

/* Has each signal named of @source call @callback with @self first, for as long as @self lives. */
#define fm_follow(self, callback, source, ...) \
  fm_follow_signals (self, G_CALLBACK (callback), source, (const char *[]){ __VA_ARGS__, NULL })
void fm_follow_signals (gpointer self, GCallback callback, gpointer source, const char **signals);
/* As g_set_str() of GLib 2.76. */
void fm_set_str (char **field, const char *text);

/* What a screen reader calls it. */
void fm_widget_set_accessible_label (gpointer widget, const char *label);
void fm_widget_set_css_class (gpointer widget, const char *name, gboolean is_set);
/* Does nothing if the text is the same, where GTK would wait on the X server for the pointer. */
void fm_widget_set_tooltip (gpointer widget, const char *text);
/* Gives the upper child that @share of the height, or as near as leaves both their least. */
void fm_paned_set_share (GtkPaned *paned, double share);
/* Shows @dialog over the window @parent, with which it closes. */
void fm_dialog_present (gpointer dialog, gpointer parent);
/* A question that closes with @parent, and whose answer may close that. */
AdwMessageDialog *fm_message_dialog_new (GtkWindow *parent, const char *heading, const char *body);
/* @name must be a GSimpleAction of the GActionMap. */
void fm_action_map_enable (gpointer map, const char *name, gboolean is_enabled);
/* Shares the pixels of an ARGB32 @image, which nobody may draw on afterwards. */
GdkTexture *fm_texture_new_for_image (cairo_surface_t *image);

G_END_DECLS
