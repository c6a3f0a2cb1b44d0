/* The pictures of whatever carries a crew. Each is as long as its berths need, so they are drawn
 * here and not kept as files. Lengths are in berths: the side of the square that one of the crew
 * stands in. */

#pragma once

#include "fm-paint.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

/* The side of a berth, to a pen. */
#define FM_BERTH 100.0

/* What a vessel travels on. */
typedef enum
{
  FM_TERRAIN_WATER,
  FM_TERRAIN_GROUND,
  FM_TERRAIN_AIR,
} FmTerrain;

/* What its pilot holds. */
typedef enum
{
  FM_HELM_NONE,
  FM_HELM_OAR,
  FM_HELM_POLE,
  FM_HELM_WHEEL,
} FmHelm;

/* Draws a vessel that faces right, with the origin under the middle of its crew. */
typedef struct
{
  cairo_t *cr;
  FmSpriteCache *sprites;
  FmSprite *picture; /* the user's own, or NULL */
  int picture_facing;
  double half; /* of the length of its berths */
  FmColor livery;
  double speed;    /* from 0 to 1 */
  double distance; /* that it has gone */
  double tide;     /* as in a frame */
} FmVesselPen;

typedef struct
{
  const char *name;
  const char *aliases; /* the last words of other names for it */
  FmColor livery;

  double above; /* its crew's feet, to its top or their heads */
  double below;
  double overhang;  /* beyond the berths, at each end */
  double waterline; /* under their feet */
  guint least_berths;
  gboolean is_wooden; /* a picture that is stretched, so that its overhang is for each berth */
  gboolean has_front; /* and so turns round */
  gboolean has_roof;  /* which its crew cannot outgrow */
  gboolean is_hung;   /* from a cable */
  gboolean is_walked; /* a bridge, over which only the torch is carried */
  gboolean has_shaft; /* in a building */
  FmHelm helm;

  void (*paint_behind) (const FmVesselPen *pen); /* its crew; either may be NULL */
  void (*paint_before) (const FmVesselPen *pen);
} FmVesselArt;

/* NULL unless it is built in. */
const FmVesselArt *fm_vessel_art_find (const char *name);
const FmVesselArt *fm_vessel_art_get_usual (FmSceneryKind scenery);
/* The vessel that a boat's @picture names, or if that is NULL its @name does, or else the scenery
 * has. */
const FmVesselArt *fm_vessel_art_choose (FmSceneryKind scenery, const char *name,
                                         const char *picture);
/* Whether the boat's picture is none of those, but such as an actor has. */
gboolean fm_vessel_art_is_foreign (const FmBoat *boat);
/* The names of the built-in vessels. */
GStrv fm_vessel_art_list (void);

/* A built-in vessel by itself, as large as @box allows. */
void fm_vessel_art_paint_icon (const FmVesselArt *self, cairo_t *cr, FmSpriteCache *sprites,
                               FmBox box);

/* How much a wooden hull is enlarged downwards, so that a long one keeps its shape. */
double fm_vessel_art_get_depth (const FmVesselArt *self, guint n_berths);
/* An oar or a pole is at @x, and a wheel at the front. */
void fm_vessel_art_paint_helm (const FmVesselPen *pen, FmHelm helm, double x);

G_END_DECLS
