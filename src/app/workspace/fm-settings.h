/* The application's settings, whether or not their schema is where GLib looks for it. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

GSettings *fm_settings_new (void);

G_END_DECLS
