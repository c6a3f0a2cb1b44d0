/* The gap after a column has three parts: room to bend, a strip of labels, and room to bend again.
 * Every hop crosses the strip level, in its own slot, with its label above it. So lines cross only
 * where there are no labels, and each part is only as wide as its hops need. */

#include "fm-columns.h"

#define STUB 8.0     /* the least room: for an arrowhead */
#define OVERHANG 2.0 /* of a label, beyond the strip */
#define MIN_STRIP 10.0
#define LOOP_ROOM 24.0
#define MAX_ROOM 500.0
#define LABEL_LIFT 2.5
#define BAND_PADDING 8.0
#define BAND_CAPTION 18.0
#define BAND_GAP 24.0 /* after the last numbered column */
#define MIN_BAND_WIDTH 170.0

typedef struct
{
  double x; /* of the column's centre */
  double rooms[2];
  double strip;
} Gap;

typedef struct
{
  FmColumns *columns;
  Gap *gaps;
  double *keys; /* by hop */
  FmInterval *intervals;
  GArray *points;
} Router;

FmInterval
fm_columns_get_slot (const FmColumns *self, const FmHop *hop)
{
  const gboolean has_lanes = self->builder->links[hop->link].has_lanes;
  const double bare = 3 + (has_lanes ? FM_LANE : 0);
  const double labelled = bare + LABEL_LIFT + FM_LINE_LABEL_HEIGHT;

  if (hop->is_loop)
    return (FmInterval){ 0, 1, has_lanes ? labelled : 10, has_lanes ? labelled : 10 };
  return (FmInterval){ 0, 1, hop->has_label ? labelled : bare,
                       hop->has_label && has_lanes ? labelled : bare };
}

static double
get_room (double rise)
{
  return fmin (STUB + fmax (3.3 * sqrt (fmax (rise - 1, 0)), 0.3 * rise), MAX_ROOM);
}

/* Gives each hop the slot nearest to @bias of the way from its left port to its right one. */
static Gap
fill_slots (Router *self, FmBucket hops, double bias)
{
  FmHop *all = self->columns->hops;
  Gap gap = { .rooms = { STUB, STUB } };

  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &all[hops.indices[i]];

      self->keys[hops.indices[i]] =
          hop->ports[0] + (hop->ports[1] - hop->ports[0]) * (hop->is_loop ? 0.5 : bias);
    }
  fm_bucket_sort (hops, self->keys);
  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &all[hops.indices[i]];

      self->intervals[i] = fm_columns_get_slot (self->columns, hop);
      self->intervals[i].y = self->keys[hops.indices[i]];
      /* A hop that bends anyway gives way to one that could run level. */
      self->intervals[i].weight = 1 / (1 + pow (hop->ports[1] - hop->ports[0], 2) / 100);
    }
  fm_intervals_spread (self->intervals, hops.length, -INFINITY, INFINITY);
  for (guint i = 0; i < hops.length; i++)
    {
      FmHop *hop = &all[hops.indices[i]];
      const double label_width = self->columns->builder->links[hop->link].label_width;

      hop->slot = self->intervals[i].y;
      for (guint end = 0; end < 2; end++)
        {
          double *room = &gap.rooms[hop->is_loop ? 0 : end];

          *room = fmax (*room, fmax (get_room (fabs (hop->slot - hop->ports[end])),
                                     hop->is_loop ? LOOP_ROOM : 0));
        }
      gap.strip =
          fmax (gap.strip, fmax (hop->has_label ? label_width - 2 * OVERHANG : 0, MIN_STRIP));
    }
  return gap;
}

/* A fan is narrowest with its labels at the open end. Labels in the middle make lines bend twice,
 * so they must save a good deal. */
static Gap
plan_gap (Router *self, guint column)
{
  static const double biases[] = { 0.5, 1, 0 };
  const FmBucket hops = fm_buckets_get (&self->columns->gaps, column);
  double narrowest = INFINITY;
  double best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (biases); i++)
    {
      const Gap gap = fill_slots (self, hops, biases[i]);
      const double width = (gap.rooms[0] + gap.rooms[1]) * (i == 0 ? 1.2 : 1);

      if (width < narrowest)
        {
          narrowest = width;
          best = biases[i];
        }
    }
  return fill_slots (self, hops, best);
}

static double
get_strip_left (const Router *self, const Gap *gap)
{
  return gap->x + self->columns->builder->layout->shape.width / 2 + gap->rooms[0];
}

static void
place_columns (Router *self)
{
  const FmColumns *columns = self->columns;
  FmFigureLayout *layout = columns->builder->layout;
  g_autofree gboolean *has_goal = g_new0 (gboolean, columns->n_columns + 1);
  double x = 0;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    has_goal[columns->items[i].column] |= layout->figure->nodes[i].is_goal != 0;
  layout->n_columns = columns->n_columns;
  layout->columns = g_new (double, columns->n_columns);
  for (guint i = 0; i < columns->n_columns; i++)
    {
      Gap *gap = &self->gaps[i];

      *gap = plan_gap (self, i);
      gap->x = layout->columns[i] = x;
      gap->rooms[0] += has_goal[i] ? FM_GOAL_RING : 0;
      gap->rooms[1] += has_goal[i + 1] ? FM_GOAL_RING : 0;
      x = get_strip_left (self, gap) + gap->strip + gap->rooms[1] + layout->shape.width / 2;
      x += i + 1 == layout->n_numbered ? BAND_GAP : 0;
    }
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    layout->centers[i] =
        (FmPoint){ layout->columns[columns->items[i].column], columns->items[i].y };
}

static void
add_piece (Router *self, FmPoint first, FmPoint second, FmPoint end)
{
  const FmPoint points[] = { first, second, end };

  g_array_append_vals (self->points, points, G_N_ELEMENTS (points));
}

static FmPoint
get_pen (const Router *self)
{
  return g_array_index (self->points, FmPoint, self->points->len - 1);
}

/* Leaves and arrives level. */
static void
bend_to (Router *self, FmPoint to)
{
  const FmPoint from = get_pen (self);
  const double reach = (to.x - from.x) * 0.48;

  add_piece (self, (FmPoint){ from.x + reach, from.y }, (FmPoint){ to.x - reach, to.y }, to);
}

static void
loop_to (Router *self, FmPoint apex, FmPoint to)
{
  const FmPoint from = get_pen (self);

  add_piece (self, (FmPoint){ from.x + (apex.x - from.x) * 0.8, from.y },
             (FmPoint){ apex.x, apex.y + (from.y - apex.y) * 0.7 }, apex);
  add_piece (self, (FmPoint){ apex.x, apex.y + (to.y - apex.y) * 0.7 },
             (FmPoint){ to.x + (apex.x - to.x) * 0.8, to.y }, to);
}

static FmPoint
get_rim (const Router *self, guint item, FmSide side, double y)
{
  const FmFigureLayout *layout = self->columns->builder->layout;
  const FmPoint center = { self->gaps[self->columns->items[item].column].x, y };
  const FmBox box = item < layout->figure->n_nodes ? fm_figure_layout_get_box (layout, item)
                                                   : fm_box_around (center, layout->shape.width, 0);

  return (FmPoint){ side == FM_SIDE_LEFT ? box.left : box.right, y };
}

static void
place_labels (const Router *self, const FmHop *hop, const Gap *gap, FmBox *labels)
{
  const FmLink *link = &self->columns->builder->links[hop->link];
  const double left = get_strip_left (self, gap);
  const double x = hop->is_loop ? left - OVERHANG + link->label_width / 2 : left + gap->strip / 2;
  double lift = (link->has_lanes ? FM_LANE : 0) + LABEL_LIFT + FM_LINE_LABEL_HEIGHT / 2;

  if (hop->is_loop)
    lift = link->has_lanes ? FM_LINE_LABEL_HEIGHT / 2 + 0.5 : 0;
  labels[0] =
      fm_box_around ((FmPoint){ x, hop->slot - lift }, link->label_width, FM_LINE_LABEL_HEIGHT);
  labels[1] = fm_box_move (labels[0], 0, 2 * lift);
}

static void
follow_hop (Router *self, const FmHop *hop, FmBox *labels)
{
  const Gap *gap = &self->gaps[self->columns->items[hop->items[0]].column];
  const FmPoint start = get_rim (self, hop->items[0], FM_SIDE_RIGHT, hop->ports[0]);
  const double left = get_strip_left (self, gap);

  if (self->points->len == 0)
    g_array_append_val (self->points, start);
  else
    bend_to (self, start);
  if (hop->has_label)
    place_labels (self, hop, gap, labels);
  if (hop->is_loop)
    {
      loop_to (self, (FmPoint){ left - OVERHANG - 2 * FM_LANE, hop->slot },
               get_rim (self, hop->items[1], FM_SIDE_RIGHT, hop->ports[1]));
      return;
    }
  bend_to (self, (FmPoint){ left, hop->slot });
  bend_to (self, (FmPoint){ left + gap->strip, hop->slot });
  bend_to (self, get_rim (self, hop->items[1], FM_SIDE_LEFT, hop->ports[1]));
}

/* For a link that was not cut into hops. */
static void
fly (Router *self, const FmLink *link)
{
  const FmItem *items = self->columns->items;
  const FmPoint start = get_rim (self, link->a, FM_SIDE_RIGHT, items[link->a].y);

  g_array_append_val (self->points, start);
  bend_to (self, get_rim (self, link->b, FM_SIDE_LEFT, items[link->b].y));
}

static void
route_links (Router *self)
{
  const FmColumns *columns = self->columns;
  guint hop = 0;

  for (guint i = 0; i < columns->builder->n_links; i++)
    {
      FmBox labels[2] = { FM_BOX_EMPTY, FM_BOX_EMPTY };

      g_array_set_size (self->points, 0);
      for (; hop < columns->n_hops && columns->hops[hop].link == i; hop++)
        follow_hop (self, &columns->hops[hop], labels);
      if (self->points->len == 0)
        fly (self, &columns->builder->links[i]);
      fm_layout_builder_add_route (
          columns->builder, &columns->builder->links[i],
          (FmCurve){ (const FmPoint *) self->points->data, self->points->len / 3 }, labels);
    }
}

/* Around the columns that have no number, or the part of them that is below, with a caption under
 * everything in it. */
static FmBox
find_band (const FmColumns *self)
{
  const FmFigureLayout *layout = self->builder->layout;
  FmBox band = FM_BOX_EMPTY;
  gboolean is_below = FALSE;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    if (self->items[i].column >= layout->n_numbered)
      {
        band = fm_box_union (band, fm_figure_layout_get_box (layout, i));
        is_below |= self->items[i].is_below;
      }
  if (fm_box_is_empty (band))
    return band;
  for (guint i = 0; i < self->builder->lines->len; i++)
    {
      const FmLine *line = &g_array_index (self->builder->lines, FmLine, i);

      if (self->items[layout->figure->edges[line->edge].from].column >= layout->n_numbered)
        band = fm_box_union (band, line->bounds);
    }
  band = fm_box_grow (band, BAND_PADDING);
  return (FmBox){ band.left, is_below ? 0 : band.top, fmax (band.right, band.left + MIN_BAND_WIDTH),
                  band.bottom + BAND_CAPTION };
}

void
fm_columns_route (FmColumns *self)
{
  g_autofree Gap *gaps = g_new0 (Gap, self->n_columns);
  g_autofree double *keys = g_new (double, self->n_hops + 1);
  g_autofree FmInterval *intervals = g_new (FmInterval, self->n_hops + 1);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FmPoint));
  Router router = { self, gaps, keys, intervals, points };

  place_columns (&router);
  route_links (&router);
  self->builder->layout->apart = find_band (self);
}
