/* What every painter shares: colours, the themes, and cleanup for cairo's types. */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

#define FM_FONT_FAMILY "Cantarell, Sans"

typedef enum
{
  FM_THEME_LIGHT,
  FM_THEME_DARK,
  FM_THEME_PRINT, /* black and white; only a figure has it */
} FmTheme;

/* 0xRRGGBB */
typedef guint32 FmColor;

static inline void
fm_set_color (cairo_t *cr, FmColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

G_END_DECLS
