/* Paints a laid-out figure, for the screen and for every export. A painter keeps the text and the
 * sprites that it has set, so it belongs to one thread. It never paints a background. */

#pragma once

#include "fm-figure-look.h"
#include "fm-viewport.h"

G_BEGIN_DECLS

typedef enum
{
  FM_RING_HOVERED,
  FM_RING_SELECTED,
  FM_RING_PICKED, /* the marker, at rest */
} FmRing;

typedef struct FmFigurePainter FmFigurePainter;

FmFigurePainter *fm_figure_painter_new (FmFigureLayout *layout);
void fm_figure_painter_free (FmFigurePainter *self);
/* Turns to another layout, keeping its fonts and sprites. */
void fm_figure_painter_set_layout (FmFigurePainter *self, FmFigureLayout *layout);

/* A frame: what @viewport sees, from 0, 0 of @cr. Its cost is bounded by leaving out detail. */
void fm_figure_painter_paint (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                              const FmViewport *viewport);
/* On top of that, the marker, @position moves along @walk: 2.5 is halfway over the third. */
void fm_figure_painter_paint_marker (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                     const FmViewport *viewport, const FmWalk *walk,
                                     double position);

/* Also on top: a ring around a node. */
void fm_figure_painter_paint_ring (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                   const FmViewport *viewport, guint node, FmRing ring);
/* Fades the figure into the paper where it goes on above or below, lest it run into a page's text.
 */
void fm_figure_painter_fade_cuts (const FmFigurePainter *self, cairo_t *cr,
                                  const FmFigureLook *look, const FmViewport *viewport);

/* A figure: the whole layout in full detail, at its own size. */
void fm_figure_painter_paint_whole (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look);

/* The legend, from 0, 0, in rows no wider than @width. Gives the size that it takes; with a NULL
 * @cr it only measures. */
FmPoint fm_figure_painter_paint_legend (FmFigurePainter *self, cairo_t *cr,
                                        const FmFigureLook *look, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFigurePainter, fm_figure_painter_free)

G_END_DECLS
