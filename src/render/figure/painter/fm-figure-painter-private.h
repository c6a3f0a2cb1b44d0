/* What the files of the figure's painter share. */

#pragma once

#include "fm-figure-parts.h"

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
  gboolean has_region;
  guint furthest; /* the greatest distance to a goal */
} FmFigureContents;

struct FmFigurePainter
{
  FmFigureLayout *layout;
  FmTypesetter *typesetter;
  FmSpriteCache *sprites;
  GPtrArray *node_texts; /* each is written when it is first seen */
  GPtrArray *line_texts;
  GPtrArray *key; /* what the numbers stand for; NULL until it is needed */
  double key_width;
  FmBox *bundles;
  FmFigureContents contents;
};

/* In the layout's coordinates, with the notes. Both arrays hold indices. */
void fm_figure_painter_draw_details (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                                     const GArray *nodes, const GArray *lines);

G_END_DECLS
