/* One step of a search as a slide: what happens, the marked graph, and the lists. */

#pragma once

#include "fm-figure-painter.h"
#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_SLIDE_WIDTH 1280.0
#define FM_SLIDE_HEIGHT 720.0
/* About what the heading, the legend and the lists leave for the graph. */
#define FM_SLIDE_GRAPH_FRAME ((FmPoint){ 1192, 390 })

/* @layout is of the lesson's graph, and @painter is the layout's. It paints no background. */
void fm_slide_paint (cairo_t *cr, const FmFigureLayout *layout, FmFigurePainter *painter,
                     const FmMoment *moment);

G_END_DECLS
