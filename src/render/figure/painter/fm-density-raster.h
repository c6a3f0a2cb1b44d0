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
} FmDensityRaster;

void fm_density_raster_init (FmDensityRaster *self, const FmViewport *viewport,
                             const FmProjection *projection);
void fm_density_raster_clear (FmDensityRaster *self);

/* In this order. All take the layout's coordinates. */
void fm_density_raster_add_curve (FmDensityRaster *self, FmCurve curve);
/* Turns the curves into pixels, each line as dark as @alpha. */
void fm_density_raster_develop (FmDensityRaster *self, FmColor color, double alpha);
/* Whether a dot at @point would show: it is in the frame, and no dot is there yet. */
gboolean fm_density_raster_has_room (const FmDensityRaster *self, FmPoint point);
void fm_density_raster_add_dot (FmDensityRaster *self, FmPoint point, int width, int height,
                                FmColor color);
void fm_density_raster_paint (FmDensityRaster *self, cairo_t *cr);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmDensityRaster, fm_density_raster_clear)

G_END_DECLS
