/* How a puzzle's actors look in a scene: their sprites, and what tells them apart. One thread. */

#pragma once

#include "fm-scene-frame.h"
#include "fm-lettering.h"
#include "fm-scenery.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

typedef struct
{
  FmSprite *sprite;
  char *tag;          /* the words that tell it from those who look alike; NULL if nobody does */
  guint party_color;  /* of its party's first copy */
  guint party_number; /* for a party of one copy */
} FmCostume;

typedef struct
{
  FmPuzzle *puzzle;
  FmCostume *costumes; /* by actor */
  gboolean has_labels;
  FmLettering *lettering;
} FmTroupe;

FmTroupe *fm_troupe_new (FmPuzzle *puzzle, FmSprites *sprites);
void fm_troupe_free (FmTroupe *self);

/* Whether @figure is of one copy of a party, and then the @color and @number that it wears. */
gboolean fm_troupe_get_party (const FmTroupe *self, const FmFigure *figure, FmColor *color,
                              guint *number);

/* The three layers of a figure, from the back. */
void fm_troupe_paint_shadow (const FmTroupe *self, cairo_t *cr, const FmFigure *figure,
                             const FmPalette *palette);
void fm_troupe_paint_body (const FmTroupe *self, cairo_t *cr, const FmFigure *figure);
void fm_troupe_paint_badges (const FmTroupe *self, cairo_t *cr, const FmFigure *figure,
                             const FmStage *stage);
/* The most that the @vessel bears, on a card at the top of the picture that nobody reaches. */
void fm_troupe_paint_max_weight (const FmTroupe *self, cairo_t *cr, FmSprite *vessel,
                                 const FmStage *stage);
/* The mark of whatever is at fault. */
void fm_troupe_paint_alarm (const FmTroupe *self, cairo_t *cr, FmPoint center, double size);

G_END_DECLS
