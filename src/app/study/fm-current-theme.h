/* The theme, for a widget that paints without a workspace. */

#pragma once

#include <adwaita.h>

#include "fm-theme.h"

G_BEGIN_DECLS

static inline FmTheme
fm_theme_get_current (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? FM_THEME_DARK
                                                                       : FM_THEME_LIGHT;
}

G_END_DECLS
