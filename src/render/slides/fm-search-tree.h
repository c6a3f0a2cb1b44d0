/* The search tree, as it stands at one step, as a figure. */

#pragma once

#include "fm-figure-fit.h"
#include "fm-narration.h"

G_BEGIN_DECLS

typedef enum
{
  FM_TREE_STEP,  /* one of a series, to be marked: a large one keeps to what is recent */
  FM_TREE_ALONE, /* all of it, with the order of the visits as badges */
} FmTreeUse;

/* Fails as fm_figure_fit() does, and with FM_ERROR_LIMIT for one that is too large to stand alone.
 * The figure keeps the lesson alive. */
FmFigureLayout *fm_search_tree_fit (const FmMoment *moment, FmTreeUse use, const FmFitting *fitting,
                                    GCancellable *cancellable, GError **error);

const FmMoment *fm_search_tree_get_moment (const FmFigure *figure);
const FmSearchNode *fm_search_tree_get_node (const FmFigure *figure, guint index);
/* The figure's node for @node, and the edge that leads there; FM_NONE where it has none. */
FmWalkStop fm_search_tree_find (const FmFigure *figure, const FmSearchNode *node);
/* The answer, if it has been found by that step; else NULL. */
FmWalk *fm_search_tree_find_answer (const FmFigure *figure);

G_END_DECLS
