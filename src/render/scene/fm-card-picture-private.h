#pragma once

#include "fm-card-picture.h"
#include "fm-feuds.h"
#include "fm-icons.h"
#include "fm-typesetter.h"
#include "fm-vessel-art.h"

G_BEGIN_DECLS

#define WIDTH FM_CARD_PICTURE_WIDTH
#define HEIGHT FM_CARD_PICTURE_HEIGHT
#define FLOOR 90
#define MAX_IN_ROW 4
#define RED 0xe5322d
#define GREEN 0x2f9e57
#define BLUE 0x385ca8

typedef struct
{
  cairo_t *cr;
  FmPuzzle *puzzle;
  guint index;
  FmSpriteCache *sprites;
  FmTypesetter *typesetter;
} FmCardPicture;

/* Some actors side by side. */
typedef struct
{
  FmSide who;
  double left;
  double right;
  FmMood mood;
  int facing;
  guint least; /* figures, where there are that many to repeat */
  double floor;
  double size;
  guint most;          /* figures; 0 for as many as fit */
  gboolean has_values; /* those of the property are written under them */
  guint property;
} FmCardRow;

/* fm-card-parts.c */
void fm_card_paint_icon (const FmCardPicture *self, FmIcon icon, FmPoint center, double size);
void fm_card_fill_outlined (const FmCardPicture *self, FmColor color);
void fm_card_paint_label (const FmCardPicture *self, FmPoint center, double room, FmIcon icon,
                          const char *text);
/* Its emoji, or else its name. */
void fm_card_paint_counter_sign (const FmCardPicture *self, guint index, FmPoint center,
                                 double size);
FmActorSet fm_card_get_actors (const FmCardPicture *self, FmSide side);
gboolean fm_card_has_anybody (const FmCardPicture *self, FmSide side);
void fm_card_paint_row (const FmCardPicture *self, FmCardRow row);
void fm_card_paint_ban (const FmCardPicture *self, FmPoint center, double radius);
void fm_card_paint_arrow (const FmCardPicture *self, FmPoint from, FmPoint to, FmColor color,
                          double width);
const FmVesselArt *fm_card_get_vessel (const FmCardPicture *self, const FmBoat *boat);
void fm_card_paint_vessel (const FmCardPicture *self, guint index, FmBox box);

/* fm-card-rule.c */
void fm_card_paint_rule (const FmCardPicture *self);

G_END_DECLS
