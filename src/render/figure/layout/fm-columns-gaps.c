/* A gap too crowded for straight lines has three parts: room to bend, a strip of labels, and room
 * to bend again. Every hop crosses the strip level, in its own slot, with its label above it; in
 * rows, on it, and in a crowd by turns early and late. So lines cross only where there are no
 * labels, and each part is only as wide as its hops need. */

#include "fm-columns.h"

#define STUB 8.0     /* the least room: for an arrowhead */
#define OVERHANG 2.0 /* of a label, beyond the strip */
#define MIN_STRIP 10.0
#define LOOP_ROOM 24.0
#define MAX_ROOM 500.0
#define LABEL_LIFT 2.5
#define INLINE_GAP 3.5
#define BAND_GAP 24.0 /* after the last numbered column */
/* A figure of no more hops than the second is stretched to this share of its breadth. */
#define LEAST_LENGTH 0.6
#define MAX_STRETCHED_HOPS 3000

typedef struct
{
  double rooms[2];
  double strip;
} Gap;

typedef struct
{
  FmColumns *columns;
  double *keys; /* by hop */
  FmInterval *intervals;
  guint n_tiers; /* of inline labels in the gap at hand; 0 where they stand beside their lines */
} Planner;

FmInterval
fm_columns_get_slot (const FmColumns *self, const FmHop *hop)
{
  const gboolean has_lanes = self->builder->links[hop->link].has_lanes;
  const double bare = fm_columns_ease_breadth (self, 3, 2) + (has_lanes ? FM_LANE : 0);
  const double label = fm_columns_get_label_size (self, hop).y;
  const double labelled = bare + LABEL_LIFT + label + (self->is_upright ? 3 : 0);

  if (hop->is_loop)
    return (FmInterval){ 0, 1, has_lanes ? labelled : label / 2 + 3.5,
                         has_lanes ? labelled : label / 2 + 3.5 };
  return (FmInterval){ 0, 1, hop->has_label ? labelled : bare,
                       hop->has_label && has_lanes ? labelled : bare };
}

static double
get_room (const FmColumns *self, double rise)
{
  return fmin (STUB
                   + fm_columns_ease_length (self, 1, 0.55)
                         * fmax (3.3 * sqrt (fmax (rise - 1, 0)), 0.3 * rise),
               MAX_ROOM);
}

/* A label in two tiers only has to clear the lines beside it. */
static FmInterval
get_inline_slot (const Planner *self, FmBucket hops, guint index)
{
  const FmColumns *columns = self->columns;
  const double own = fm_columns_get_label_size (columns, &columns->hops[hops.indices[index]]).y;
  const double next = fm_columns_get_label_size (
                          columns, &columns->hops[hops.indices[MIN (index + 1, hops.length - 1)]])
                          .y;

  if (self->n_tiers == 1)
    return (FmInterval){ 0, 1, own / 2 + INLINE_GAP, own / 2 + INLINE_GAP };
  return (FmInterval){ 0, 1, 0, fmax (own, next) / 2 + INLINE_GAP };
}

static guint
count_tiers (const FmColumns *self, FmBucket hops)
{
  FmBox span = FM_BOX_EMPTY;
  double total = 0;

  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &self->hops[hops.indices[i]];

      if (!self->is_upright || hop->is_loop || self->builder->links[hop->link].has_lanes)
        return 0;
      total += fm_columns_get_label_size (self, hop).y + 2 * INLINE_GAP;
      for (guint end = 0; end < 2; end++)
        span = fm_box_union (span, fm_box_around ((FmPoint){ 0, self->items[hop->items[end]].y }, 0,
                                                  fm_columns_get_breadth (self, hop->items[end])));
    }
  return MIN (hops.length, total > span.bottom - span.top ? 2 : 1);
}

/* Gives each hop the slot nearest to @bias of the way from its left port to its right one. */
static Gap
fill_slots (Planner *self, FmBucket hops, double bias)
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

      self->intervals[i] = self->n_tiers > 0 ? get_inline_slot (self, hops, i)
                                             : fm_columns_get_slot (self->columns, hop);
      self->intervals[i].y = self->keys[hops.indices[i]];
      /* A hop that bends anyway gives way to one that could run level. */
      self->intervals[i].weight = 1 / (1 + pow (hop->ports[1] - hop->ports[0], 2) / 100);
    }
  fm_intervals_spread (self->intervals, hops.length, -INFINITY, INFINITY);
  for (guint i = 0; i < hops.length; i++)
    {
      FmHop *hop = &all[hops.indices[i]];
      const double label_width = fm_columns_get_label_size (self->columns, hop).x;

      hop->slot = self->intervals[i].y;
      for (guint end = 0; end < 2; end++)
        {
          double *room = &gap.rooms[hop->is_loop ? 0 : end];

          *room = fmax (*room, fmax (get_room (self->columns, fabs (hop->slot - hop->ports[end])),
                                     hop->is_loop ? LOOP_ROOM : 0));
        }
      gap.strip =
          fmax (gap.strip, fmax (hop->has_label ? label_width - 2 * OVERHANG : 0, MIN_STRIP));
    }
  if (self->n_tiers > 0)
    gap.strip = self->n_tiers * FM_LINE_LABEL_HEIGHT + 2 * OVERHANG;
  return gap;
}

/* A fan is narrowest with its labels at the open end. Labels in the middle make lines bend twice,
 * so they must save a good deal. */
static Gap
plan_slots (Planner *self, guint column)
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

static void
set_labels_in_slots (const FmColumns *self, FmBucket hops, const FmColumn *column, guint n_tiers)
{
  for (guint i = 0; i < hops.length; i++)
    {
      FmHop *hop = &self->hops[hops.indices[i]];
      FmLink *link = &self->builder->links[hop->link];
      const gboolean has_lanes = link->has_lanes;
      const FmPoint size = fm_columns_get_label_size (self, hop);
      double x = (column->strip_left + column->strip_right) / 2;
      double lift = (has_lanes ? FM_LANE : 0) + LABEL_LIFT + size.y / 2;

      if (hop->is_loop)
        {
          x = column->strip_left - OVERHANG + size.x / 2;
          lift = has_lanes ? size.y / 2 + (self->is_upright ? 3 : 0.5) : 0;
        }
      if (n_tiers > 0)
        {
          x += (i % n_tiers - (n_tiers - 1) / 2.0) * (FM_LINE_LABEL_HEIGHT + 0.1);
          lift = 0;
        }
      if (hop->has_label)
        link->is_label_inline = n_tiers > 0;
      hop->labels[0] = (FmPoint){ x, hop->slot - lift };
      hop->labels[1] = (FmPoint){ x, hop->slot + lift };
    }
}

static double
find_ring (const FmColumns *self, guint index)
{
  const FmBucket items =
      index < self->n_columns ? fm_buckets_get (&self->columns, index) : (FmBucket){ 0 };
  double ring = 0;

  for (guint i = 0; i < items.length; i++)
    ring = fmax (ring, fm_columns_get_ring (self, items.indices[i]));
  return ring;
}

static void
plan_gap (Planner *self, guint index)
{
  const FmColumns *columns = self->columns;
  const FmBucket hops = fm_buckets_get (&columns->gaps, index);
  FmColumn *column = &columns->places[index];

  self->n_tiers = count_tiers (columns, hops);

  const Gap gap = plan_slots (self, index);
  column->strip_left = find_ring (columns, index) + gap.rooms[0];
  column->strip_right = column->strip_left + gap.strip;
  column->length = column->strip_right + gap.rooms[1] + find_ring (columns, index + 1);

  const double longest = fm_columns_ease_length (columns, 2, 1) * column->length + 15;
  const double straight = hops.length > 0 && columns->n_hops <= FM_MAX_SNUG_HOPS
                              ? fm_columns_straighten (columns, hops, longest)
                              : 0;
  if (straight > 0)
    {
      column->kind = FM_GAP_STRAIGHT;
      column->length = straight;
    }
  else
    set_labels_in_slots (columns, hops, column, self->n_tiers);
  if (index + 1 == columns->builder->layout->n_numbered && hops.length == 0)
    column->length += BAND_GAP;
}

static void
measure_column (const FmColumns *self, guint index)
{
  const FmBucket items = fm_buckets_get (&self->columns, index);
  const FmBucket hops = fm_buckets_get (&self->gaps, index);
  FmColumn *column = &self->places[index];
  FmBox box = FM_BOX_EMPTY;

  for (guint i = 0; i < items.length; i++)
    box = fm_box_union (
        box, fm_box_around ((FmPoint){ 0, self->items[items.indices[i]].y }, 0,
                            fm_columns_get_breadth (self, items.indices[i]) + 2 * FM_GOAL_RING));
  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &self->hops[hops.indices[i]];

      if (column->kind == FM_GAP_SLOTS)
        box = fm_box_union (box, fm_box_around ((FmPoint){ 0, hop->slot }, 0, 2 * FM_LANE));
      for (int lane = 0; hop->has_label && lane <= self->builder->links[hop->link].has_lanes;
           lane++)
        box = fm_box_union (
            box, fm_box_around (hop->labels[lane], 0, fm_columns_get_label_size (self, hop).y));
    }
  column->top = box.top;
  column->bottom = box.bottom;
}

/* Lines only grow flatter by it, so what was clear stays clear. */
static void
stretch_gap (const FmColumns *self, guint index, double factor)
{
  const FmBucket hops = fm_buckets_get (&self->gaps, index);
  FmColumn *column = &self->places[index];
  const double shift = (factor - 1) * (column->strip_left + column->strip_right) / 2;

  column->length *= factor;
  column->strip_left += shift;
  column->strip_right += shift;
  for (guint i = 0; i < 2 * hops.length; i++)
    {
      FmPoint *label = &self->hops[hops.indices[i / 2]].labels[i % 2];

      label->x = column->kind == FM_GAP_STRAIGHT ? label->x * factor : label->x + shift;
    }
}

/* A figure that is much broader than it is long would be a ribbon of steep lines. */
static void
stretch_gaps (const FmColumns *self, double breadth)
{
  const double aspect = self->builder->plan.aspect;
  const double wanted =
      breadth * fmin (LEAST_LENGTH, 0.9 * (self->is_upright ? 1 / aspect : aspect));
  double gaps = 0;

  for (guint i = 0; i + 1 < self->n_columns; i++)
    gaps += self->places[i].length;

  const double factor = (wanted - self->n_columns * self->node.x) / fmax (gaps, 1);
  for (guint i = 0; factor > 1 && i + 1 < self->n_columns; i++)
    stretch_gap (self, i, factor);
}

void
fm_columns_plan_gaps (FmColumns *self)
{
  g_autofree double *keys = g_new (double, self->n_hops + 1);
  g_autofree FmInterval *intervals = g_new (FmInterval, self->n_hops + 1);
  Planner planner = { self, keys, intervals, 0 };
  FmBox tier = FM_BOX_EMPTY;

  self->places = g_new0 (FmColumn, self->n_columns);
  for (guint i = 0; i < self->n_columns; i++)
    {
      plan_gap (&planner, i);
      measure_column (self, i);
      tier = fm_box_union (tier, (FmBox){ 0, self->places[i].top, 0, self->places[i].bottom });
    }
  if (self->builder->plan.arrangement == FM_ARRANGEMENT_FOLDED)
    {
      fm_columns_fold (self);
      return;
    }
  if (self->n_hops > 0 && self->n_hops <= MAX_STRETCHED_HOPS)
    stretch_gaps (self, tier.bottom - tier.top);
  for (FmColumn *column = self->places; column < self->places + self->n_columns; column++)
    {
      column->origin.x =
          column > self->places ? column[-1].origin.x + self->node.x + column[-1].length : 0;
      column->sign = 1;
      column->tier = tier;
    }
}
