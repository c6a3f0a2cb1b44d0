/* The landscape of a scene: its sky, its places and what lies between them. */

#pragma once

#include "fm-palette.h"
#include "fm-scene-layout.h"

G_BEGIN_DECLS

FmPalette fm_land_get_palette (FmSceneryKind scenery, gboolean is_night);

/* The two layers of the landscape. */
void fm_land_paint_sky (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette);
void fm_land_paint (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette);
/* In place of both, for little ink. */
void fm_land_paint_outlines (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette);
/* Adds the outline of a place to the path. */
void fm_land_trace (cairo_t *cr, const FmSceneLayout *layout, guint place);

/* An array of the FmPoint in open water at which ripples come and go. */
GArray *fm_land_find_ripples (const FmSceneLayout *layout);
void fm_land_paint_ripples (cairo_t *cr, const FmSceneLayout *layout, const FmPalette *palette,
                            const GArray *ripples, double tide);

G_END_DECLS
