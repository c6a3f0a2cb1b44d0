/* What the landscapes are painted with. Each has a file of its own, and a row in fm-land.c. */

#pragma once

#include "fm-land.h"
#include "fm-props.h"

G_BEGIN_DECLS

/* Where the sun stands, as a fraction of the width. */
#define FM_SUN_X 0.545

/* A landscape as it is being painted. */
typedef struct
{
  cairo_t *cr;
  const FmSceneLayout *layout;
  const FmPalette *palette;
  FmProps *props;
} FmLand;

typedef struct
{
  FmPalette day;
  FmNightColors night;
  void (*paint_sky) (const FmLand *land);
  void (*paint) (const FmLand *land);
} FmLandscape;

extern const FmLandscape fm_river_landscape;
extern const FmLandscape fm_sea_landscape;
extern const FmLandscape fm_gorge_landscape;
extern const FmLandscape fm_desert_landscape;
extern const FmLandscape fm_snow_landscape;
extern const FmLandscape fm_space_landscape;
extern const FmLandscape fm_town_landscape;
extern const FmLandscape fm_building_landscape;

/* A prop, and its height in the layout's units. */
typedef struct
{
  const char *name;
  double size;
} FmProp;

/* The props of the places. Whichever has no name is left out. */
typedef struct
{
  struct
  {
    FmProp prop;
    double along[2]; /* from the picture's edge, on the left bank and the right; 0 for not there */
    double down;
  } back[10];
  FmProp front[3];     /* at the foot of a bank, from its shore to the picture's edge */
  const char *tall[2]; /* on the islands, by turns */
  const char *low[2];  /* on each island */
} FmPlanting;

/* Draws something small at the origin, up to 1 high. */
typedef void (*FmLitterFunc) (cairo_t *cr, const FmPalette *palette);

/* The place's outline, grown by @margin and lowered by @drop; both shrink into the distance. */
void fm_land_fill_shore (const FmLand *self, guint place, double margin, double drop, FmColor color,
                         double alpha);
void fm_land_fill_gap (const FmLand *self);
void fm_land_fill_ground (const FmLand *self, guint place);
/* Strews a place with @litter of about @size, one to a square of side @spacing. */
void fm_land_scatter (const FmLand *self, guint place, FmLitterFunc litter, double spacing,
                      double size);
void fm_land_draw_patch (cairo_t *cr, const FmPalette *palette);
void fm_land_draw_tuft (cairo_t *cr, const FmPalette *palette);
void fm_land_draw_pebbles (cairo_t *cr, const FmPalette *palette);
void fm_land_plant (const FmLand *self, const FmPlanting *planting);

/* How large something at height @y is drawn. */
double fm_land_get_nearness (const FmSceneLayout *layout, double y);
/* The same for what stands on the horizon. */
double fm_land_get_growth (const FmSceneLayout *layout);
/* The point at @index of a sequence that covers @box evenly, with no pattern to be seen. */
FmPoint fm_land_spread (FmBox box, guint index);
/* An array of FmPoint, well clear of the places and of what is built there. */
GArray *fm_land_find_clearings (const FmSceneLayout *layout, guint n_tries);

/* The gap as water, and a place with a beach on it. */
void fm_land_paint_water (const FmLand *self);
void fm_land_paint_beach (const FmLand *self, guint place);

/* All of an ordinary sky, and its parts. Here @x and @y are fractions of the sky's size. */
void fm_sky_paint (const FmLand *land);
void fm_sky_paint_clear (const FmLand *land);
void fm_sky_paint_stars (const FmLand *land, double bottom);
void fm_sky_paint_sun (const FmLand *land);
void fm_sky_paint_cloud (const FmLand *land, double x, double y, double size);
void fm_sky_paint_prop (const FmLand *land, FmProp prop, double x, double y);

/* What stands on the horizon. Heights are fractions of the tallest mountain's. */
double fm_sky_get_relief (const FmSceneLayout *layout);
void fm_sky_paint_mountains (const FmLand *land, double snow_from);
void fm_sky_paint_hills (const FmLand *land);
void fm_sky_paint_towers (const FmLand *land, double height, FmColor color, guint32 seed);

G_END_DECLS
