/* What is already on a drawing, indexed by where it is, for finding room for a line or a label. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

typedef enum
{
  FM_OBSTACLE_NODE,
  FM_OBSTACLE_MARK, /* a label, or the start's arrow */
  FM_OBSTACLE_SEGMENT,
} FmObstacleKind;

typedef struct
{
  FmObstacleKind kind;
  guint owner; /* the node, or the link of a segment, which may be FM_NONE */
  FmBox box;
  FmPoint from; /* of a segment */
  FmPoint to;
} FmObstacle;

typedef struct FmObstacles FmObstacles;

/* It begins with the nodes of @layout. */
FmObstacles *fm_obstacles_new (const FmFigureLayout *layout);
void fm_obstacles_free (FmObstacles *self);

void fm_obstacles_add_mark (FmObstacles *self, FmBox box);
void fm_obstacles_add_curve (FmObstacles *self, FmCurve curve, guint link);
/* Finished lines with their labels. They belong to no link. */
void fm_obstacles_add_lines (FmObstacles *self, const FmLine *lines, guint n_lines,
                             const FmPoint *points);
/* Each FmObstacle whose box meets @box, once. The array lasts until the next call. */
const GArray *fm_obstacles_find (FmObstacles *self, FmBox box);

/* How many segments stand for @curve, and one of them. */
guint fm_curve_count_segments (FmCurve curve);
FmObstacle fm_curve_get_segment (FmCurve curve, guint index, guint n_segments);
gboolean fm_segment_meets (FmPoint from, FmPoint to, FmBox box);
/* Its label counts too. */
gboolean fm_line_meets (const FmFigureLayout *layout, const FmLine *line, FmBox box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmObstacles, fm_obstacles_free)

G_END_DECLS
