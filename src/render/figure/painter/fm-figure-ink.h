/* What each kind of node and line looks like. No two kinds differ by colour alone. The figure and
 * its legend are both drawn with these, so they cannot disagree. */

#pragma once

#include "fm-figure-look.h"
#include "fm-figure.h"
#include "fm-paint.h"

G_BEGIN_DECLS

/* The colours of one kind of node. */
typedef struct
{
  FmColor fill;
  FmColor stroke;
} FmTint;

typedef struct
{
  FmColor paper;
  FmColor text;
  FmColor note;
  FmColor line;
  FmColor invalid;
  FmColor trace;
  FmColor marker;
  FmColor water;
  FmTint safe;
  FmTint end; /* the start, and a goal */
  FmTint unsafe;
  FmTint solution;
  FmTint waiting;
  FmTint done;
  FmTint rejected;
  FmColor distances[3]; /* from a goal to the furthest */
  double faded_alpha;
} FmFigurePalette;

typedef enum
{
  FM_DASH_NONE,
  FM_DASH_DASHED,
  FM_DASH_DOTTED,
} FmDash;

typedef struct
{
  FmColor color;
  double width;
  FmDash dash;
  FmColor text;
  double alpha;
  guint level; /* higher ones are painted later; 0 and 1 may be left out of a crowded frame */
} FmLineInk;

#define FM_N_LINE_LEVELS 3

typedef struct
{
  FmColor fill;
  FmLineInk outline;
  gboolean has_arrow;
  gboolean has_ring;
  gboolean is_cut; /* at the corners */
  gboolean is_crossed;
} FmNodeInk;

/* What a look says of one node or line, besides what the figure does. */
typedef struct
{
  gboolean is_on_solution;
  gboolean is_on_trace;
  FmEmphasis emphasis;
} FmMarks;

const FmFigurePalette *fm_figure_palette_get (FmTheme theme);

/* @furthest is the greatest distance to a goal in the figure. */
FmNodeInk fm_node_ink_choose (const FmFigureLook *look, const FmFigureNode *node, FmMarks marks,
                              guint furthest);
FmLineInk fm_line_ink_choose (const FmFigureLook *look, gboolean is_valid, FmMarks marks);

void fm_node_ink_paint (const FmNodeInk *self, cairo_t *cr, FmBox box);
/* With @n_heads arrowheads: the first at the end, the second at the start. */
void fm_line_ink_paint (const FmLineInk *self, cairo_t *cr, FmCurve curve, guint n_heads);
void fm_line_ink_stroke (const FmLineInk *self, cairo_t *cr);

G_END_DECLS
