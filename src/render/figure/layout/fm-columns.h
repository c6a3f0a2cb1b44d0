/* The column layout, after Sugiyama. Each stage has a file:
 *
 *   fm-columns.c         gives each node a column, and cuts the links into hops between columns
 *   fm-columns-order.c   orders each column so that few hops cross
 *   fm-columns-place.c   gives each item its height
 *   fm-columns-route.c   gives each hop a slot for its label, then the columns their x
 *
 * A link passes a column as an item of its own, and a label as a slot of its own. Nothing else is
 * ever where an item or a slot is, so nothing overlaps. */

#pragma once

#include "fm-layout-builder.h"

G_BEGIN_DECLS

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
  double ports[2]; /* the y at which it meets each item */
  double slot;     /* the y at which it passes the labels */
} FmHop;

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
  FmItem *items;
  guint n_items;
  FmHop *hops; /* by link, from left to right */
  guint n_hops;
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

/* Sorts @self by the @keys of its indices, keeping the order of equals. */
void fm_bucket_sort (FmBucket self, const double *keys);
/* Moves @intervals, in their order, as little as leaves each its room between @top and @bottom. */
void fm_intervals_spread (FmInterval *intervals, guint n_intervals, double top, double bottom);

/* The room that @hop needs where it passes the labels. */
FmInterval fm_columns_get_slot (const FmColumns *self, const FmHop *hop);

void fm_columns_order (FmColumns *self);
void fm_columns_place (FmColumns *self);
void fm_columns_route (FmColumns *self);

G_END_DECLS
