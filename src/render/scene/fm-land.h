/* The land and the water of a scene: all under its sky that nobody built. */

#pragma once

#include "fm-scene-layout.h"
#include "fm-scenery.h"

G_BEGIN_DECLS

void fm_land_paint (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette);
/* Adds the outline of a place to the path. */
void fm_land_trace (cairo_t *cr, const FmSceneLayout *layout, guint place);

/* An array of the FmPoint in open water at which ripples come and go. */
GArray *fm_land_find_ripples (const FmSceneLayout *layout);
void fm_land_paint_ripples (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette,
                            const GArray *ripples, double tide);

G_END_DECLS
