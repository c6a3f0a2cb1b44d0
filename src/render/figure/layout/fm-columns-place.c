/* Every hop is a spring. Column by column, each item goes as near to where its springs pull it as
 * its neighbours in the column allow. Plain springs come first, which centre a node on its fan;
 * then each pulls the harder the shorter it is, which draws nearly level hops level.
 *
 * Where some nodes are in a band below, y = 0 lies between them and the rest. */

#include "fm-columns.h"

#define LEAST_NODE_GAP 6.0
#define PASS_HEIGHT 10.0
#define BAND_GAP 8.0
/* Towards the middle, against the 1 of a hop: keeps the figure from drifting. */
#define GRAVITY 0.06
#define ROUND_BUDGET 600000 /* items and hops looked at, over all rounds */

#define PORT_PITCH 6.0
#define PORT_MARGIN 7.0 /* keeps ports off the corners */
#define MAX_PORT_PITCH 11.0
#define PORT_LEAN 0.3 /* how far a port follows its hop, as a share of the rise */
#define MAX_GROWN_HEIGHT 58.0

typedef struct
{
  FmColumns *columns;
  double *heights; /* by item */
  FmInterval *intervals;
  gboolean has_band;
  double middle;
  double reach; /* from the middle, of the items that can be reached */
} Placer;

/* Intervals that touch, and move as one. */
typedef struct
{
  guint first;
  double weight;
  double moment;
} Block;

/* Less the room taken by those before, the intervals only have to be in order: an isotonic
 * regression, which pooling adjacent violators solves exactly. */
void
fm_intervals_spread (FmInterval *intervals, guint n_intervals, double top, double bottom)
{
  g_autofree Block *blocks = g_new (Block, n_intervals + 1);
  guint n_blocks = 0;
  double taken = 0;

  for (guint i = 0; i < n_intervals; i++)
    {
      Block block = { i, intervals[i].weight,
                      intervals[i].weight * (intervals[i].y - taken - intervals[i].above) };

      intervals[i].y = taken + intervals[i].above;
      taken += intervals[i].above + intervals[i].below;
      for (; n_blocks > 0; n_blocks--)
        {
          const Block *last = &blocks[n_blocks - 1];

          if (last->moment / last->weight <= block.moment / block.weight)
            break;
          block = (Block){ last->first, last->weight + block.weight, last->moment + block.moment };
        }
      blocks[n_blocks++] = block;
    }
  for (guint end = n_intervals; n_blocks > 0; n_blocks--)
    {
      const Block *block = &blocks[n_blocks - 1];
      const double shift = CLAMP (block->moment / block->weight, top, bottom - taken);

      for (; end > block->first; end--)
        intervals[end - 1].y += shift;
    }
}

static double
get_port_width (const FmColumns *self, guint hop)
{
  return PORT_PITCH + (self->builder->links[self->hops[hop].link].has_lanes ? 2 * FM_LANE : 0);
}

static double
measure_ports (const FmColumns *self, FmBucket hops)
{
  double total = 0;

  for (guint i = 0; i < hops.length; i++)
    total += get_port_width (self, hops.indices[i]);
  return total;
}

/* All nodes grow alike, to have room on their sides for the arrowheads of most. */
static void
grow_nodes (FmColumns *self)
{
  FmFigureLayout *layout = self->builder->layout;
  double needed = 0;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    for (guint side = 0; side < 2; side++)
      needed = fmax (needed, measure_ports (self, fm_buckets_get (&self->sides[side], i)));
  double *side = self->is_upright ? &layout->shape.width : &layout->shape.height;
  if (layout->widths == NULL && !layout->figure->has_round_nodes)
    *side = fmax (*side,
                  fmin (needed + PORT_MARGIN,
                        fmin (fm_columns_ease_breadth (self, 1.6, 1.3) * *side, MAX_GROWN_HEIGHT)));
  self->node = fm_columns_orient (self, (FmPoint){ layout->shape.width, layout->shape.height });
  /* Straight lines fan out from the centres, and their labels go between them. */
  if (layout->figure->has_round_nodes)
    self->node.y *= fm_columns_ease_breadth (self, 2.4, 1.6);
}

/* With room for the labels of its hops, so that those can run level. */
static double
measure_item (const FmColumns *self, guint item, double tightness)
{
  const FmFigureLayout *layout = self->builder->layout;
  const double gap = LEAST_NODE_GAP + (self->is_upright ? 18 : 12) * (1 - tightness);
  /* In a small figure, labels may spill past their nodes. */
  const double share =
      self->n_hops <= FM_MAX_SNUG_HOPS ? 0.85 - (self->is_upright ? 0.65 : 0.35) * tightness : 1;
  double height = item < layout->figure->n_nodes
                      ? fm_columns_get_breadth (self, item) + gap + fm_columns_get_ring (self, item)
                      : PASS_HEIGHT;

  for (guint side = 0; side < 2; side++)
    {
      const FmBucket hops = fm_buckets_get (&self->sides[side], item);
      double slots = 0;

      for (guint i = 0; i < hops.length; i++)
        {
          const FmInterval slot = fm_columns_get_slot (self, &self->hops[hops.indices[i]]);

          slots += slot.above + slot.below;
        }
      height = fmax (height, hops.length > 1 ? share * slots : slots);
    }
  return height;
}

static double
get_stiffness (const FmColumns *self, const FmHop *hop)
{
  const FmFigure *figure = self->builder->layout->figure;

  if (hop->is_loop || self->items[hop->items[0]].is_below != self->items[hop->items[1]].is_below)
    return 0.01;
  if (self->builder->plan.arrangement == FM_ARRANGEMENT_TREE)
    return fm_columns_find_stem (self, hop->items[1]) == hop - self->hops ? 1 : 0.01;
  if (fm_columns_is_main (self, hop))
    return 4;
  return MIN (hop->items[0], hop->items[1]) >= figure->n_nodes ? 3 : 1;
}

static FmInterval
pull_item (const Placer *placer, guint item, gboolean levels)
{
  const FmColumns *self = placer->columns;
  const double height = placer->heights[item];
  const double y = self->items[item].y;
  double weight = levels || placer->has_band ? 1e-6 : GRAVITY;
  double pull = weight * (placer->middle - y);

  for (guint side = 0; side < 2; side++)
    {
      const FmBucket hops = fm_buckets_get (&self->sides[side], item);

      for (guint i = 0; i < hops.length; i++)
        {
          const FmHop *hop = &self->hops[hops.indices[i]];
          const double stretch = self->items[fm_hop_get_other (hop, item)].y - y;
          const double stiffness = get_stiffness (self, hop) / (levels ? fabs (stretch) + 0.2 : 1);

          weight += stiffness;
          pull += stiffness * stretch;
        }
    }
  return (FmInterval){ y + pull / weight, weight, height / 2, height / 2 };
}

static void
place_column (Placer *self, guint index, gboolean levels)
{
  FmItem *items = self->columns->items;
  const FmBucket column = fm_buckets_get (&self->columns->columns, index);
  guint n_upper = 0;

  for (guint i = 0; i < column.length; i++)
    {
      const guint item = column.indices[i];

      self->intervals[i] = pull_item (self, item, levels);
      n_upper += !items[item].is_below;
    }
  fm_intervals_spread (self->intervals, n_upper, self->middle - self->reach,
                       self->has_band ? -BAND_GAP : self->middle + self->reach);
  fm_intervals_spread (self->intervals + n_upper, column.length - n_upper, BAND_GAP, INFINITY);
  for (guint i = 0; i < column.length; i++)
    items[column.indices[i]].y = self->intervals[i].y;
}

/* Only the fullest column need be as tight as the plan says; the others ease out to its height. */
static void
measure_items (Placer *self)
{
  const FmColumns *columns = self->columns;
  const double tightness = fm_columns_ease_breadth (columns, 0, 1);
  g_autofree double *tight = g_new0 (double, columns->n_columns);
  g_autofree double *roomy = g_new0 (double, columns->n_columns);
  double tallest = 0;

  for (guint i = 0; i < columns->n_items; i++)
    {
      const guint column = columns->items[i].column;

      self->heights[i] = measure_item (columns, i, tightness);
      tight[column] += self->heights[i];
      roomy[column] += tightness > 0 ? measure_item (columns, i, 0) : 0;
      tallest = fmax (tallest, tight[column]);
    }
  for (guint i = 0; tightness > 0 && i < columns->n_items; i++)
    {
      const guint column = columns->items[i].column;
      const double share =
          fmin ((tallest - tight[column]) / fmax (roomy[column] - tight[column], 1), 1);

      self->heights[i] += share * (measure_item (columns, i, 0) - self->heights[i]);
    }
}

/* The reachable nodes start centred on one line, high enough to clear the band. */
static void
center_columns (Placer *self)
{
  FmColumns *columns = self->columns;
  g_autofree double *totals = g_new0 (double, columns->n_columns);
  double tallest = 0;

  for (guint i = 0; i < columns->n_items; i++)
    {
      const guint item = columns->columns.indices[i];
      double *total = &totals[columns->items[item].column];

      self->has_band |= columns->items[item].is_below;
      if (columns->items[item].is_below)
        continue;
      columns->items[item].y = *total + self->heights[item] / 2;
      *total += self->heights[item];
      tallest = fmax (tallest, *total);
    }
  self->middle = -tallest / 2 - BAND_GAP;
  self->reach =
      tallest / 2
      * fm_columns_ease_breadth (columns, columns->n_hops <= FM_MAX_SNUG_HOPS ? 1.3 : 100, 1.001);
  for (FmItem *item = columns->items; item < columns->items + columns->n_items; item++)
    item->y += item->is_below ? 0 : self->middle - totals[item->column] / 2;
}

/* The order in which hops leave a side without crossing: loops outermost, the shortest first. */
static double
get_port_key (const FmColumns *self, const FmHop *hop, guint item)
{
  const double rise = self->items[fm_hop_get_other (hop, item)].y - self->items[item].y;

  return hop->is_loop ? copysign (1e12, rise) - rise : rise;
}

static void
place_ports (FmColumns *self, guint item, FmSide side, double *keys, FmInterval *ports)
{
  const FmBucket hops = fm_buckets_get (&self->sides[side], item);
  const double needed = measure_ports (self, hops);
  const double room = fm_columns_get_breadth (self, item) - PORT_MARGIN;
  const double stretch = fmin (room / fmax (needed, 1), MAX_PORT_PITCH / PORT_PITCH);
  const double y = self->items[item].y;
  const double lean = item < self->builder->layout->figure->n_nodes ? PORT_LEAN : 0;

  for (guint i = 0; i < hops.length; i++)
    keys[hops.indices[i]] = get_port_key (self, &self->hops[hops.indices[i]], item);
  fm_bucket_sort (hops, keys);
  for (guint i = 0; i < hops.length; i++)
    {
      const double half = get_port_width (self, hops.indices[i]) * stretch / 2;

      ports[i] = (FmInterval){ y + CLAMP (keys[hops.indices[i]] * lean, -room / 2, room / 2), 1,
                               half, half };
    }
  fm_intervals_spread (ports, hops.length, y - room / 2, y + room / 2);
  for (guint i = 0; i < hops.length; i++)
    {
      FmHop *hop = &self->hops[hops.indices[i]];
      /* A loop from a node to itself is in the list twice running. */
      const gboolean is_return = i > 0 && hops.indices[i - 1] == hops.indices[i];

      hop->ports[hop->items[0] != item || is_return] = ports[i].y;
    }
}

/* A hop that is alone on a node's side may slide along it, if it then runs level. */
static void
level_port (const FmColumns *self, FmHop *hop, guint end)
{
  const FmFigureLayout *layout = self->builder->layout;
  const guint item = hop->items[end];
  const double slack =
      (fm_columns_get_breadth (self, item) - get_port_width (self, hop - self->hops)) / 2 - 2;

  if (!hop->is_loop && item < layout->figure->n_nodes
      && fm_buckets_get (&self->sides[end == 0 ? FM_SIDE_RIGHT : FM_SIDE_LEFT], item).length == 1
      && fabs (hop->ports[1 - end] - self->items[item].y) <= fmin (slack, MAX_PORT_PITCH))
    hop->ports[end] = hop->ports[1 - end];
}

void
fm_columns_place (FmColumns *self)
{
  g_autofree double *heights = g_new0 (double, self->n_items);
  g_autofree double *keys = g_new (double, self->n_hops + 1);
  g_autofree FmInterval *intervals = g_new (FmInterval, self->n_items + 2 * (gsize) self->n_hops);
  const guint n_rounds = CLAMP (ROUND_BUDGET / (self->n_items + self->n_hops), 4, 240);
  Placer placer = { self, heights, .intervals = intervals };
  const guint n_plain =
      self->builder->plan.arrangement == FM_ARRANGEMENT_TREE ? n_rounds : n_rounds / 3;

  grow_nodes (self);
  measure_items (&placer);
  center_columns (&placer);
  for (guint round = 0; round < n_rounds; round++)
    for (guint i = 0; i < self->n_columns; i++)
      place_column (&placer, round % 2 == 0 ? i : self->n_columns - 1 - i, round >= n_plain);

  for (guint i = 0; i < self->n_items; i++)
    {
      place_ports (self, i, FM_SIDE_LEFT, keys, intervals);
      place_ports (self, i, FM_SIDE_RIGHT, keys, intervals);
    }
  for (guint i = 0; i < 2 * self->n_hops; i++)
    level_port (self, &self->hops[i / 2], i % 2);
}
