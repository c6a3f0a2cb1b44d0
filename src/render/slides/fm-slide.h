/* One step of a search as a slide: what happens, the marked graph or tree, and the lists. */

#pragma once

#include "fm-figure-painter.h"
#include "fm-graph-style.h"
#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_SLIDE_WIDTH 1280.0
#define FM_SLIDE_HEIGHT 720.0
/* About what the heading, the legend and the lists leave for the graph, and for the tree. */
#define FM_SLIDE_GRAPH_FRAME ((FmPoint){ 1192, 390 })
#define FM_SLIDE_TREE_FRAME ((FmPoint){ 580, 350 })

/* What the slides of one search share. None paints a background. For one thread. */
typedef struct FmDeck FmDeck;

/* @first is the moment at step 0, and @graph the layout of its lesson's graph. */
FmDeck *fm_deck_new_for_graph (const FmMoment *first, FmFigureLayout *graph, gboolean shows_all);
/* Fails as fm_search_tree_fit() does. */
FmDeck *fm_deck_new_for_tree (const FmMoment *first, const FmGraphStyle *style, GError **error);
void fm_deck_free (FmDeck *self);

/* A page for each step, and with a heuristic one more for its verdict, which comes last. */
guint fm_deck_count_pages (const FmMoment *first);
void fm_deck_paint (FmDeck *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmDeck, fm_deck_free)

G_END_DECLS
