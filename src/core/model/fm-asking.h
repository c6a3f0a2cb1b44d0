/* What an expression asks of a site. Code that is right only for some expressions says what they
 * may ask, so that a new operator is left alone. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  FM_ASKS_OWN = 1 << 0,        /* how many of one copy of a party are there */
  FM_ASKS_HEADS = 1 << 1,      /* how many of some actors, or how many boats */
  FM_ASKS_PROPERTIES = 1 << 2, /* that never change */
  FM_ASKS_COPIES = 1 << 3,     /* of a party that has several, or none */
  FM_ASKS_ELSEWHERE = 1 << 4,  /* another place, or the route */
  FM_ASKS_PAST = 1 << 5,       /* the turn, or the crew before */
  FM_ASKS_MORE = 1 << 6,
} FmAsking;

/* Whether @expr, which may be NULL, asks nothing but what is @allowed. */
gboolean fm_asking_is_within (const FmPuzzle *puzzle, const FmExpr *expr, FmAsking allowed);

G_END_DECLS
