/* The picture on a rule's card, for those who cannot read it yet. */

#pragma once

#include "fm-cards.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

#define FM_CARD_PICTURE_WIDTH 180
#define FM_CARD_PICTURE_HEIGHT 100

/* Covers that much from the origin, with a ground of its own that suits either theme. */
void fm_card_picture_paint (const FmCard *card, cairo_t *cr, FmPuzzle *puzzle,
                            FmSpriteCache *sprites);

G_END_DECLS
