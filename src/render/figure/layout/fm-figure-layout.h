/* Where every node, line and label of a figure goes, in pixels at zoom 1. Immutable and
 * reference-counted; made on any thread. */

#pragma once

#include <gio/gio.h>

#include "fm-figure.h"
#include "fm-walk.h"

G_BEGIN_DECLS

/* The most nodes that Graphviz is asked to place. */
#define FM_MAX_FREE_NODES 2000

/* How far a goal's second outline lies outside the first, and the start's arrow reaches. */
#define FM_GOAL_RING 3.0
#define FM_START_ARROW 15.0

typedef enum
{
  FM_ARRANGEMENT_AUTO,
  FM_ARRANGEMENT_COLUMNS, /* by distance from the start */
  FM_ARRANGEMENT_ROWS,    /* the same, from the top down */
  FM_ARRANGEMENT_FOLDED,  /* columns, which wrap */
  FM_ARRANGEMENT_LATTICE, /* a state stands at its counts */
  FM_ARRANGEMENT_CUBE,    /* a corner for each placing of the cargo */
  FM_ARRANGEMENT_TREE,    /* each node under the one from which it is first reached */
  FM_ARRANGEMENT_FREE,    /* by Graphviz */
} FmArrangement;

/* One way to lay a figure out. */
typedef struct
{
  FmArrangement arrangement;
  gboolean is_stacked; /* where the figure's labels may be */
  FmPoint tightness;   /* across and down: from 0, which is roomy, to 1 */
  double aspect;       /* the width over the height that is wanted; 0 for no wish */
  double width;        /* that costs nothing, so that height can be saved; or 0 */
} FmLayoutPlan;

/* What the layouts of figures with the same nodes and edges can share. It begins as all zeros. */
typedef struct
{
  FmTypesetter *typesetter;
  guint *order; /* within the columns */
} FmLayoutMemory;

typedef enum
{
  FM_GUIDE_TEXT,   /* in FM_FACE_EDGE, in the middle of its box */
  FM_GUIDE_ARROW,  /* thin, from the left top of its box to the right bottom */
  FM_GUIDE_REGION, /* a light area behind all else */
  FM_GUIDE_BAND,   /* a pale, broad line behind all else, placed as an arrow is */
  FM_GUIDE_NOTE,   /* a line of FM_FACE_NOTE, in front of all else */
} FmGuideKind;

/* What helps to read the places of the nodes, such as an axis. */
typedef struct
{
  FmGuideKind kind;
  FmBox box;
  char *text;
  guint node; /* A note belongs to one of these two, and the other is FM_NONE. */
  guint edge;
} FmGuide;

/* One line of the drawing: an edge, and its opposite if they are merged. */
typedef struct
{
  guint edge;
  guint opposite;    /* or FM_NONE */
  guint first_point; /* its curve runs the way of the edge, from rim to rim */
  guint n_pieces;
  FmBox label; /* FM_BOX_EMPTY if there was no room for one */
  FmBox bounds;
  gboolean is_label_inline; /* it stands on the line, and hides that part of it */
} FmLine;

typedef struct
{
  FmFigure *figure;
  FmArrangement arrangement;
  double width; /* everything lies between 0, 0 and these */
  double height;
  FmPoint origin; /* where 0, 0 was before any node was moved */

  FmNodeShape shape;
  double *widths;   /* by node, where they are less than the shape's; else NULL */
  FmPoint *centers; /* by node */
  FmLine *lines;
  guint n_lines;
  guint *line_of_edge;
  FmPoint *points;
  guint n_points;
  FmBox frame;    /* holds all nodes, lines and their labels; or FM_BOX_EMPTY for no limit */
  GArray *guides; /* of FmGuide, from fm_guides_new() */

  guint n_numbered; /* the columns or rows that a guide heads with their depth */
  FmBox apart;      /* around the nodes that cannot be reached, or FM_BOX_EMPTY */
} FmFigureLayout;

/* FM_ERROR_INPUT if Graphviz fails, FM_ERROR_LIMIT for a free layout of too many nodes, or
 * G_IO_ERROR_CANCELLED. @memory may be NULL. */
FmFigureLayout *fm_figure_layout_new (FmFigure *figure, FmLayoutPlan plan, FmLayoutMemory *memory,
                                      GCancellable *cancellable, GError **error);
void fm_layout_memory_clear (FmLayoutMemory *self);
FmFigureLayout *fm_figure_layout_ref (FmFigureLayout *self);
void fm_figure_layout_unref (FmFigureLayout *self);

/* The @point that is @position moves along @walk: 2.5 is halfway over the third. FALSE where the
 * figure does not hold it. */
gboolean fm_figure_layout_locate (const FmFigureLayout *self, const FmWalk *walk, double position,
                                  FmPoint *point);

static inline gboolean
fm_arrangement_is_upright (FmArrangement self)
{
  return self == FM_ARRANGEMENT_ROWS || self == FM_ARRANGEMENT_TREE;
}

static inline gboolean
fm_arrangement_needs_grid (FmArrangement self)
{
  return self == FM_ARRANGEMENT_LATTICE || self == FM_ARRANGEMENT_CUBE;
}

static inline gboolean
fm_line_is_on (const FmLine *self, const FmWalk *walk)
{
  return fm_walk_has_edge (walk, self->edge) || fm_walk_has_edge (walk, self->opposite);
}

/* Without a goal's ring, which fm_figure_layout_get_box() has. */
static inline FmBox
fm_figure_layout_get_outline (const FmFigureLayout *self, guint node)
{
  return fm_box_around (self->centers[node],
                        self->widths != NULL ? self->widths[node] : self->shape.width,
                        self->shape.height);
}

static inline FmBox
fm_figure_layout_get_box (const FmFigureLayout *self, guint node)
{
  return fm_box_grow (fm_figure_layout_get_outline (self, node),
                      self->figure->nodes[node].is_goal ? FM_GOAL_RING : 0);
}

static inline FmCurve
fm_figure_layout_get_curve (const FmFigureLayout *self, const FmLine *line)
{
  return (FmCurve){ &self->points[line->first_point], line->n_pieces };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmLayoutMemory, fm_layout_memory_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFigureLayout, fm_figure_layout_unref)

G_END_DECLS
