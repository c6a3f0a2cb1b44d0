/* The layouts by distance from the start, after Sugiyama. Each stage has a file:
 *
 *   fm-columns.c         gives each node a column, and cuts the links into hops between columns
 *   fm-columns-order.c   orders each column so that few hops cross
 *   fm-columns-place.c   gives each item its height
 *   fm-columns-gaps.c    gives each gap its length and each label its place: beside a straight
 *                        line where fm-columns-straight.c finds room, else in a slot
 *   fm-columns-fold.c    wraps the columns into tiers
 *   fm-columns-route.c   draws it all
 *
 * A link passes a column as an item of its own, and a label has room of its own in a gap, so
 * nothing overlaps. Rows are columns with x and y exchanged, which only the last stage does. */

#pragma once

#include "fm-layout-builder.h"

G_BEGIN_DECLS

#define FM_HEADING_HEIGHT 16.0 /* for the columns' numbers */
/* With more hops than this, a figure is too large for a page, and is made in haste. */
#define FM_MAX_SNUG_HOPS 500

typedef enum
{
  FM_SIDE_LEFT,
  FM_SIDE_RIGHT,
} FmSide;

/* A node, or a link on its way through a column. The nodes come first, by node. */
typedef struct
{
  guint column;
  guint rank;        /* from the top of its column */
  gboolean is_below; /* in the band under the reachable nodes */
  double y;
} FmItem;

/* From one column to the next. A loop joins two items of one column, on their right. */
typedef struct
{
  guint items[2];
  guint link;
  guint is_loop : 1;
  guint has_label : 1;
  double ports[2];   /* the y at which it meets each item */
  double slot;       /* the y at which it passes the labels, or how far out it turns */
  FmPoint labels[2]; /* the middle of each lane's, with x from the start of the gap */
} FmHop;

typedef enum
{
  FM_GAP_SLOTS,
  FM_GAP_STRAIGHT,
  FM_GAP_TURN,
} FmGapKind;

/* A column, and the gap after it. */
typedef struct
{
  FmGapKind kind;
  double length;
  double strip_left; /* of the slots, from the start of the gap */
  double strip_right;
  double top; /* of all that is in both */
  double bottom;

  FmPoint origin; /* where its middle has a y of 0 */
  double sign;    /* -1 where it is turned half round */
  FmBox tier;     /* around the columns that stand in line with it */
} FmColumn;

/* Lists of indices, end to end. */
typedef struct
{
  guint *starts;
  guint *indices;
} FmBuckets;

typedef struct
{
  guint *indices;
  guint length;
} FmBucket;

typedef struct
{
  FmLayoutBuilder *builder;
  gboolean is_upright; /* the columns are drawn as rows */
  FmPoint node;        /* its size, before x and y are exchanged */
  FmItem *items;
  guint n_items;
  FmHop *hops; /* by link, from left to right */
  guint n_hops;
  FmColumn *places;
  guint n_columns;

  FmBuckets columns;  /* each column's items, by rank */
  FmBuckets gaps;     /* the hops to the right of each column */
  FmBuckets sides[2]; /* each item's hops on either side */
} FmColumns;

/* The room of something that is set in a row with others, by fm_intervals_spread(). */
typedef struct
{
  double y; /* where it would like to be; afterwards, where it is */
  double weight;
  double above; /* the room that it takes */
  double below;
} FmInterval;

static inline FmBucket
fm_buckets_get (const FmBuckets *self, guint index)
{
  return (FmBucket){ self->indices + self->starts[index],
                     self->starts[index + 1] - self->starts[index] };
}

static inline guint
fm_hop_get_other (const FmHop *self, guint item)
{
  return self->items[self->items[0] == item];
}

static inline FmPoint
fm_columns_orient (const FmColumns *self, FmPoint point)
{
  return self->is_upright ? (FmPoint){ point.y, point.x } : point;
}

/* Between the two, as tight as the plan wants: from column to column, and within one. */
static inline double
fm_columns_ease_length (const FmColumns *self, double roomy, double tight)
{
  return roomy + (tight - roomy) * fm_columns_orient (self, self->builder->plan.tightness).x;
}

static inline double
fm_columns_ease_breadth (const FmColumns *self, double roomy, double tight)
{
  return roomy + (tight - roomy) * fm_columns_orient (self, self->builder->plan.tightness).y;
}

static inline FmPoint
fm_columns_get_label_size (const FmColumns *self, const FmHop *hop)
{
  return fm_columns_orient (
      self, (FmPoint){ self->builder->links[hop->link].label_width, FM_LINE_LABEL_HEIGHT });
}

static inline double
fm_columns_get_breadth (const FmColumns *self, guint item)
{
  const FmFigureLayout *layout = self->builder->layout;

  return layout->widths != NULL && item < layout->figure->n_nodes ? layout->widths[item]
                                                                  : self->node.y;
}

/* How far @item reaches into the gaps beside it. */
static inline double
fm_columns_get_ring (const FmColumns *self, guint item)
{
  const FmFigure *figure = self->builder->layout->figure;

  return item < figure->n_nodes && figure->nodes[item].is_goal ? FM_GOAL_RING : 0;
}

static inline gboolean
fm_columns_is_main (const FmColumns *self, const FmHop *hop)
{
  const FmLink *link = &self->builder->links[hop->link];

  return self->builder->layout->figure->edges[MIN (link->edges[0], link->edges[1])].is_main != 0;
}

/* Sorts @self by the @keys of its indices, keeping the order of equals. */
void fm_bucket_sort (FmBucket self, const double *keys);
/* Moves @intervals, in their order, as little as leaves each its room between @top and @bottom. */
void fm_intervals_spread (FmInterval *intervals, guint n_intervals, double top, double bottom);

/* The room that @hop needs where it passes the labels. */
FmInterval fm_columns_get_slot (const FmColumns *self, const FmHop *hop);
/* Places the labels of a gap's @hops beside straight lines, and gives the length that this takes;
 * or 0 if that is over @longest. */
double fm_columns_straighten (const FmColumns *self, FmBucket hops, double longest);
/* The hop by which a tree reaches @item, or FM_NONE. */
guint fm_columns_find_stem (const FmColumns *self, guint item);

void fm_columns_order (FmColumns *self);
void fm_columns_place (FmColumns *self);
void fm_columns_plan_gaps (FmColumns *self);
void fm_columns_fold (FmColumns *self);
void fm_columns_route (FmColumns *self);

G_END_DECLS
