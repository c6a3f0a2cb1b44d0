/* The places in layers, by how many routes they are from a goal. Cut c lies between the layers c
 * and c + 1, and the places above it are *behind* it. No crossing passes two cuts, so what each cut
 * takes can be added up. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_cuts;
  guint layers[FM_MAX_PLACES]; /* a place that no route joins to the goal is in the last */
  guint reaching;              /* a bit for each place from which the routes lead to the goal */
} FmCuts;

FmCuts fm_cuts_find (const FmPuzzle *puzzle, guint goal);

G_END_DECLS
