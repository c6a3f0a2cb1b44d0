/* What the files of the figure's painter share. */

#pragma once

#include "fm-figure-ink.h"
#include "fm-figure-painter.h"
#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

/* Lines are culled this many at a time, before they are one by one. */
#define FM_LINES_A_BUNDLE 32

/* The kinds of thing that a figure has. */
typedef struct
{
  gboolean has_start;
  gboolean has_goal;
  gboolean has_unsafe;
  gboolean has_unreachable;
  gboolean has_dead_end;
  gboolean has_valid;
  gboolean has_invalid;
  guint furthest; /* the greatest distance to a goal */
} FmFigureContents;

struct FmFigurePainter
{
  FmFigureLayout *layout;
  FmTypesetter *typesetter;
  FmSpriteCache *sprites;
  GPtrArray *node_texts; /* each is written when it is first seen */
  GPtrArray *line_texts;
  FmBox *bundles;
  FmFigureContents contents;
};

FmNodeInk fm_figure_painter_ink_node (const FmFigurePainter *self, const FmFigureLook *look,
                                      guint node);
FmLineInk fm_figure_painter_ink_line (const FmFigurePainter *self, const FmFigureLook *look,
                                      const FmLine *line);

/* These paint in the layout's coordinates. Both arrays hold indices. */
void fm_figure_painter_paint_backdrop (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                       FmBox seen, gboolean has_text);
void fm_figure_painter_paint_details (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                      const GArray *nodes, const GArray *lines);

G_END_DECLS
