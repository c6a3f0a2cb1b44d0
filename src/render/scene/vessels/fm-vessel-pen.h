/* The shapes that vessels are made of, outlined like the sprites. */

#pragma once

#include "fm-vessel-art.h"

G_BEGIN_DECLS

/* In place of a colour. */
#define FM_LIVERY 0x1000000
#define FM_SHADE 0x2000000 /* darkens what is under it, and has no outline */
#define FM_GLASS 0x3000000

/* A rounded polygon, which ends before a point at the origin. Two points are the corners of a box.
 * It is given for one berth: with more, whatever lies 20 or more from the middle moves outwards. */
typedef struct
{
  FmColor color;
  double radius;
  FmPoint points[9];
  double thickness; /* above 0, it is a bar through the points */
} FmPanel;

#define fm_vessel_pen_paint_all(self, panels) \
  fm_vessel_pen_paint (self, panels, G_N_ELEMENTS (panels))

void fm_vessel_pen_paint (const FmVesselPen *self, const FmPanel *panels, guint n_panels);
/* Where an @x that is given for one berth lies. */
double fm_vessel_pen_stretch (const FmVesselPen *self, double x);
void fm_vessel_pen_paint_wheel (const FmVesselPen *self, FmPoint hub, double radius);
/* A post from @top to @bottom between each two berths. */
void fm_vessel_pen_paint_pillars (const FmVesselPen *self, double top, double bottom,
                                  FmColor color);

G_END_DECLS
