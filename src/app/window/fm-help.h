/* The About window and the shortcuts window, each made when it is asked for. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void fm_help_show_about (GtkWindow *parent);
void fm_help_show_shortcuts (GtkApplicationWindow *parent);

G_END_DECLS
