/* Lines and dots by the ten thousand, which are too many for cairo in one frame. */

#pragma once

#include "fm-theme.h"
#include "fm-viewport.h"

G_BEGIN_DECLS

typedef struct
{
  int width;
  int height;
  FmProjection projection;
  guint16 *density; /* by pixel: 256 for each line through it */
  cairo_surface_t *image;
  guint32 *pixels; /* the image's, whose rows have no padding */
} FmHaze;

void fm_haze_init (FmHaze *self, const FmViewport *viewport, const FmProjection *projection);
void fm_haze_clear (FmHaze *self);

/* In this order. All take the layout's coordinates. */
void fm_haze_add_curve (FmHaze *self, FmCurve curve);
/* Turns the curves into pixels, each line as dark as @alpha. */
void fm_haze_develop (FmHaze *self, FmColor color, double alpha);
/* Whether a dot at @point would show: it is in the frame, and no dot is there yet. */
gboolean fm_haze_has_room (const FmHaze *self, FmPoint point);
void fm_haze_add_dot (FmHaze *self, FmPoint point, int width, int height, FmColor color);
void fm_haze_paint (FmHaze *self, cairo_t *cr);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmHaze, fm_haze_clear)

G_END_DECLS
