/* What the files of the graph's painter share. */

#pragma once

#include "fm-graph-ink.h"
#include "fm-graph-painter.h"
#include "fm-sprites.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

struct FmGraphPainter
{
  FmGraphLayout *layout;
  FmTypesetter *typesetter;
  FmSprites *sprites;
  GPtrArray *vertex_texts; /* each is written when it is first seen */
  GPtrArray *line_texts;
  guint furthest; /* the greatest distance to a goal */
};

FmNodeInk fm_graph_painter_ink_vertex (const FmGraphPainter *self, const FmGraphLook *look,
                                       guint vertex);
FmLineInk fm_graph_painter_ink_line (const FmGraphPainter *self, const FmGraphLook *look,
                                     const FmLine *line);

/* These paint in the layout's coordinates. Both arrays hold indices. */
void fm_graph_painter_paint_backdrop (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look,
                                      FmBox seen, gboolean has_text);
void fm_graph_painter_paint_details (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look,
                                     const GArray *vertices, const GArray *lines);

G_END_DECLS
