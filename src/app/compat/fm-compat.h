/* This folder works around faults of GTK and libadwaita. Each workaround asks for the version that
 * is running, and does nothing from the one that mends its fault. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The minor version that mends each. All were seen on GTK 4.8 and libadwaita 1.2. */
enum
{
  /* By libadwaita's release notes. */
  FM_ADW_MENDS_TOASTS = 3,
  FM_ADW_DROPS_LEAFLETS = 4,

  /* Gone from these; it may be that an earlier one would do. */
  FM_ADW_MENDS_STYLES = 9,
  FM_GTK_MENDS_NAMES = 22,
  FM_GTK_MENDS_PANED = 22,
  FM_GTK_MENDS_SCROLLING = 22,

  /* Still there in GTK 4.22. */
  FM_GTK_MENDS_FOCUS = G_MAXINT,
  FM_GTK_MENDS_HIGHLIGHTING = G_MAXINT,
  FM_GTK_MENDS_LINE_CACHE = G_MAXINT,
  FM_GTK_MENDS_TOOLTIPS = G_MAXINT,
};

/* Adds the workarounds of ui/compat/fm-compat.css. Call it once, when there is a display. */
void fm_compat_add_styles (void);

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
