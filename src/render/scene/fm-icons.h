/* The small signs on badges and cards. */

#pragma once

#include "fm-paint.h"
#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  FM_ICON_NONE,
  FM_ICON_WEIGHT,
  FM_ICON_CLOCK,
  FM_ICON_GEM,
  FM_ICON_OAR,
  FM_ICON_WHEEL,
  FM_ICON_FLAME,
  FM_ICON_BLANK, /* room for a picture */
} FmIcon;

/* In a square of side 10 about the origin. It may leave @cr turned. */
void fm_icon_draw (cairo_t *cr, FmIcon icon);
/* What those who can work the boats hold. */
FmIcon fm_icon_for_rowers (const FmPuzzle *puzzle);

G_END_DECLS
