/* A figure part by part, in the layout's coordinates, for a format that names or groups the parts.
 * They lie in this order: the backdrop, the lines by their level, the nodes, the notes. */

#pragma once

#include "fm-figure-ink.h"
#include "fm-figure-painter.h"

G_BEGIN_DECLS

typedef enum
{
  FM_SAMPLE_NONE,
  FM_SAMPLE_NODE,
  FM_SAMPLE_LINE, /* in the ink's outline */
  FM_SAMPLE_REGION,
} FmSampleKind;

/* A line of the legend's text, and the sample before it. */
typedef struct
{
  char *text;
  FmBox box;
  FmColor color;
  FmSampleKind kind;
  FmBox sample;
  FmNodeInk ink;
} FmLegendEntry;

/* One that paints on @cr. It borrows the painter's typesetter and sprites. */
FmPen fm_figure_painter_lend_pen (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look);

FmNodeInk fm_figure_painter_ink_node (const FmFigurePainter *self, const FmFigureLook *look,
                                      guint node);
FmLineInk fm_figure_painter_ink_line (const FmFigurePainter *self, const FmFigureLook *look,
                                      const FmLine *line);
/* The number on a node's rim, and its box; NULL for none. */
char *fm_figure_painter_write_badge (FmFigurePainter *self, const FmFigureLook *look, guint node,
                                     FmBox *box);

/* Only what meets @seen. */
void fm_figure_painter_draw_backdrop (FmFigurePainter *self, FmPen *pen, FmBox seen,
                                      gboolean has_text);
void fm_figure_draw_regions (FmPen *pen, const FmBox *boxes, guint n_boxes);
/* Each with its label. */
void fm_figure_painter_draw_line (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                                  guint index);
void fm_figure_painter_draw_node (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                                  guint node);
void fm_figure_painter_draw_notes (FmFigurePainter *self, FmPen *pen);

/* The FmLegendEntry of a legend, as fm_figure_painter_paint_legend() sets it. */
GArray *fm_figure_painter_set_legend (FmFigurePainter *self, const FmFigureLook *look,
                                      double width);
void fm_legend_draw (const GArray *entries, FmPen *pen);
void fm_legend_entry_write (const FmLegendEntry *self, FmPen *pen);

G_END_DECLS
