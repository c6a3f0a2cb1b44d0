/* The least and the most that an expression can come to, at any site. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 least;
  gint64 most;
} FmRange;

/* The range of the top of @expr, given those of its operands, at a site that holds at most
 * @max_heads. For FM_OP_PREVIOUS, @left is the range of what it remembers, for FM_OP_DURATION
 * its own, and for FM_OP_IN the operands are not looked at. Returns FALSE if the
 * value could overflow 64 bits. */
gboolean fm_range_compute (const FmPuzzle *puzzle, const FmExpr *expr, gint64 max_heads,
                           FmRange left, FmRange right, FmRange *range);
/* Gives @range @more decimals, unless that could overflow. */
gboolean fm_range_shift (FmRange *range, guint more);

G_END_DECLS
