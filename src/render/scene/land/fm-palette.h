/* The colours of a landscape, by day or by night. */

#pragma once

#include "fm-paint.h"

G_BEGIN_DECLS

/* Of windows and lamps at night. */
#define FM_LAMPLIGHT 0xffd977

/* Each pair runs from far to near, or from light to shade. */
typedef struct
{
  gboolean is_night;
  gboolean is_monochrome;
  FmColor sky[2];
  FmColor gap[2]; /* what lies between the places: water, sand, a street */
  FmColor ground[2];
  FmColor cloud;
  FmColor mountain[2];
  FmColor hill[2];
  FmColor shallows; /* the gap, close to a place */
  FmColor mark;     /* shows up on the gap, as foam does on water */
  FmColor rim;      /* round a place */
  FmColor side;     /* under the rim */
  FmColor litter;   /* shows up on the ground, as a tuft does on grass */
  FmColor wood[3];  /* or whatever else jetties are made of */
  FmColor shadow;
} FmPalette;

/* The colours that a night is given by hand. Its others are the day's, by moonlight. */
typedef struct
{
  FmColor sky[2];
  FmColor gap[2];
  FmColor ground[2];
} FmNightColors;

/* For lines on white paper. */
FmPalette fm_palette_get_monochrome (void);
FmPalette fm_palette_darken (const FmPalette *day, const FmNightColors *night);
/* What @by_day looks like at this time of day. */
FmColor fm_palette_light (const FmPalette *self, FmColor by_day);

G_END_DECLS
