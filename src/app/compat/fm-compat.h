/* This folder works around faults of GTK and libadwaita. Each workaround asks for the version that
 * is running, and does nothing from the one that mends its fault. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Where the mending version is unknown, a fault that was seen on GTK 4.8 or libadwaita 1.2 is
 * assumed up to these, on which the window is known to work without the workaround. */
#define FM_SOUND_GTK 22
#define FM_SOUND_ADW 9

static inline gboolean
fm_gtk_is_before (guint minor)
{
  return gtk_get_minor_version () < minor;
}

static inline gboolean
fm_adw_is_before (guint minor)
{
  return adw_get_minor_version () < minor;
}

G_END_DECLS
