/* The land and the water of a stage: all under its sky that nobody built. */

#pragma once

#include "fm-scene-layout.h"
#include "fm-scenery.h"

G_BEGIN_DECLS

void fm_land_paint (cairo_t *cr, const FmSceneLayout *stage, const FmPalette *palette);
/* Adds the outline of a place to the path. */
void fm_land_trace (cairo_t *cr, const FmSceneLayout *stage, guint place);

/* An array of the FmPoint in open water at which ripples come and go. */
GArray *fm_land_find_ripples (const FmSceneLayout *stage);
void fm_land_paint_ripples (cairo_t *cr, const FmSceneLayout *stage, const FmPalette *palette,
                            const GArray *ripples, double tide);

G_END_DECLS
