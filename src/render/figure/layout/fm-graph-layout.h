/* Where every state, line and label of a graph goes, in pixels at zoom 1. Immutable and
 * reference-counted; made on any thread. */

#pragma once

#include "fm-geometry.h"
#include "fm-graph-path.h"
#include "fm-graph-style.h"

G_BEGIN_DECLS

/* The most states that Graphviz is asked to place. */
#define FM_MAX_FREE_STATES 2000

/* How far a goal's second outline lies outside the first, and the start's arrow reaches. */
#define FM_GOAL_RING 3.0
#define FM_START_ARROW 15.0

/* One line of the drawing: a transition, and its opposite if they are merged. */
typedef struct
{
  guint edge;
  guint opposite;    /* or FM_NONE */
  guint first_point; /* its curve runs the way of the edge, from rim to rim */
  guint n_pieces;
  gboolean has_whole_move; /* in its label; else only the crew, which is the same both ways */
  FmBox label;             /* FM_BOX_EMPTY if there was no room for one */
  FmBox bounds;
} FmLine;

/* How the states' labels are set. */
typedef struct
{
  double width;
  double height;
  double label_height; /* a state is taller where it has many lines */
  gboolean is_stacked; /* a row for each place, so that a long graph is narrower */
} FmNodeShape;

typedef struct
{
  FmGraph *graph;
  FmGraphStyle style;
  double width; /* everything lies between 0, 0 and these */
  double height;

  FmNodeShape node;
  FmPoint *centers; /* by vertex */
  FmLine *lines;
  guint n_lines;
  guint *line_of_edge;
  FmPoint *points;

  double *columns; /* the x of each distance from the start; none in the free layout */
  guint n_columns;
  FmBox apart; /* around the states that cannot be reached, or FM_BOX_EMPTY */
} FmGraphLayout;

/* A NULL @style is the default. FM_ERROR_INPUT if the puzzle has no such labels or Graphviz fails,
 * FM_ERROR_LIMIT for a free layout of too many states, or G_IO_ERROR_CANCELLED. */
FmGraphLayout *fm_graph_layout_new (FmGraph *graph, const FmGraphStyle *style,
                                    GCancellable *cancellable, GError **error);
FmGraphLayout *fm_graph_layout_ref (FmGraphLayout *self);
void fm_graph_layout_unref (FmGraphLayout *self);

/* The @point that is @position moves along @trail: 2.5 is halfway over the third. FALSE where the
 * graph does not hold it. */
gboolean fm_graph_layout_locate (const FmGraphLayout *self, const FmGraphPath *trail,
                                 double position, FmPoint *point);

static inline FmBox
fm_graph_layout_get_box (const FmGraphLayout *self, guint vertex)
{
  return fm_box_grow (fm_box_around (self->centers[vertex], self->node.width, self->node.height),
                      self->graph->vertices[vertex].is_goal ? FM_GOAL_RING : 0);
}

static inline FmCurve
fm_graph_layout_get_curve (const FmGraphLayout *self, const FmLine *line)
{
  return (FmCurve){ &self->points[line->first_point], line->n_pieces };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGraphLayout, fm_graph_layout_unref)

G_END_DECLS
