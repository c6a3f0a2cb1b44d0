/* What every painter shares: colours, the themes, and cleanup for cairo's types. */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

#define FM_FONT_FAMILY "Cantarell, Sans"

typedef enum
{
  FM_THEME_LIGHT,
  FM_THEME_DARK,
  FM_THEME_PRINT, /* black and white */
} FmTheme;

/* 0xRRGGBB */
typedef guint32 FmColor;

void fm_set_color (cairo_t *cr, FmColor color, double alpha);
/* In monochrome, colours turn to black, grey or white, and sprites to outlines. Gives the old
 * setting, which cairo_restore() does not bring back. */
gboolean fm_set_monochrome (cairo_t *cr, gboolean is_monochrome);
gboolean fm_is_monochrome (cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

G_END_DECLS
