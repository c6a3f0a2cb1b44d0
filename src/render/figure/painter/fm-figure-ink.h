/* What each kind of node and line looks like. No two kinds differ by colour alone. The figure and
 * its legend are both drawn with these, so they cannot disagree. */

#pragma once

#include "fm-figure-look.h"
#include "fm-figure.h"
#include "fm-paint.h"
#include "fm-pen.h"

G_BEGIN_DECLS

/* Of a node: the radius of a corner, what is cut off one, and the width of a hatched rim. */
#define FM_NODE_CORNER 7.0
#define FM_NODE_CUT 6.0
#define FM_NODE_RIM 3.8
#define FM_HATCH_SPACING 4.0
#define FM_HATCH_WIDTH 0.7
#define FM_RING_WIDTH 1.1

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
  FmColor boat;
  FmTint safe;
  FmTint start;
  FmTint goal;
  FmTint unsafe;
  FmTint solution;
  FmTint waiting;
  FmTint done;
  FmTint rejected;
  FmColor distances[3]; /* from a goal to the furthest */
  double faded_alpha;
} FmFigurePalette;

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
  gboolean is_round;
  gboolean is_cut;     /* at the corners */
  gboolean is_hatched; /* along the rim */
  gboolean is_crossed;
  gboolean is_passed; /* by a walk, between its ends */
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

/* The kinds that it shows, as SVG classes and TikZ styles, parted by @separator: "state goal". */
char *fm_node_ink_list_kinds (const FmNodeInk *self, const char *separator);
/* "valid", "invalid" or "solution" */
const char *fm_line_ink_get_kind (const FmLineInk *self);
/* The length and the width of its arrowhead. */
FmPoint fm_line_ink_measure_head (const FmLineInk *self);

void fm_node_ink_draw (const FmNodeInk *self, FmPen *pen, FmBox box);
/* With @n_heads arrowheads: the first at the end, the second at the start. */
void fm_line_ink_draw (const FmLineInk *self, FmPen *pen, FmCurve curve, guint n_heads);
void fm_line_ink_draw_arrow (const FmLineInk *self, FmPen *pen, FmPoint from, FmPoint to);
void fm_line_ink_stroke (const FmLineInk *self, FmPen *pen);

G_END_DECLS
