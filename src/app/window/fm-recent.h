/* The files that were last opened or saved, kept in the settings. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

void fm_recent_add (GSettings *settings, GFile *file);
void fm_recent_remove (GSettings *settings, GFile *file);
/* A menu of win.open-uri items that keeps itself up to date. */
GMenuModel *fm_recent_new_menu (GSettings *settings);

G_END_DECLS
