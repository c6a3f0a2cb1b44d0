/* A reachable node's column is its depth, and a column is numbered only if that is true of all that
 * stands in it. So the nodes that are not reachable come after the last number. If lines join them
 * to the rest, each goes near its neighbours instead, in a band below, and there are no numbers.
 * But where the figure keeps them near, each is one column after the nearest node that leads to it.
 */

#include "fm-columns.h"

/* Past this many items for links passing through, the long links fly straight over. */
#define MAX_PASSES 150000
#define SETTLING_ROUNDS 4

/* Turns the counts at starts[2...] into the places at which buckets_add() begins. */
static void
buckets_allot (FmBuckets *self, guint n_buckets)
{
  for (guint i = 2; i < n_buckets + 2; i++)
    self->starts[i] += self->starts[i - 1];
  self->indices = g_new0 (guint, self->starts[n_buckets + 1] + 1);
}

/* To be called twice for each entry: first to count it, and after buckets_allot() to keep it. */
static void
buckets_add (FmBuckets *self, guint bucket, guint index)
{
  if (self->indices == NULL)
    self->starts[bucket + 2]++;
  else
    self->indices[self->starts[bucket + 1]++] = index;
}

static FmBuckets
buckets_new (guint n_buckets)
{
  return (FmBuckets){ g_new0 (guint, n_buckets + 2), NULL };
}

static void
buckets_clear (FmBuckets *self)
{
  g_free (self->starts);
  g_free (self->indices);
}

static int
compare_keys_cb (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *keys = user_data;
  const double first = keys[*(const guint *) a];
  const double second = keys[*(const guint *) b];

  return (first > second) - (first < second);
}

void
fm_bucket_sort (FmBucket self, const double *keys)
{
  g_qsort_with_data (self.indices, (int) self.length, sizeof (guint), compare_keys_cb,
                     (gpointer) keys);
}

static void
list_neighbours (const FmLayoutBuilder *builder, FmBuckets *neighbours)
{
  for (const FmLink *link = builder->links; link < builder->links + builder->n_links; link++)
    {
      buckets_add (neighbours, link->a, link->b);
      buckets_add (neighbours, link->b, link->a);
    }
}

/* The node of handing out columns, breadth first from those that have one. */
typedef struct
{
  FmItem *items;
  FmBuckets neighbours;
  guint *queue;
  guint n_done;
  guint n_queued;
  guint first_free; /* the first column that those with no depth may take */
  guint n_loose_columns;
  guint n_loose; /* so far */
  guint n_columns;
  guint cost_of_sharing; /* a column with a neighbour, to which a straight line costs nothing */
} Assigner;

static void
assign (Assigner *self, guint node, guint column)
{
  self->items[node].column = column;
  self->queue[self->n_queued++] = node;
  self->n_columns = MAX (self->n_columns, column + 1);
}

static void
assign_neighbours (Assigner *self)
{
  for (; self->n_done < self->n_queued; self->n_done++)
    {
      const guint node = self->queue[self->n_done];
      const FmBucket neighbours = fm_buckets_get (&self->neighbours, node);

      for (guint i = 0; i < neighbours.length; i++)
        if (self->items[neighbours.indices[i]].column == FM_NONE)
          assign (self, neighbours.indices[i], self->items[node].column + 1);
    }
}

/* Loose nodes take the columns in turn, so as not to pile up in the first. */
static void
assign_piece (Assigner *self, guint node)
{
  const gboolean is_loose = fm_buckets_get (&self->neighbours, node).length == 0;

  assign (self, node, self->first_free + (is_loose ? self->n_loose++ % self->n_loose_columns : 0));
  assign_neighbours (self);
}

static guint64
rate_column (const Assigner *self, FmBucket neighbours, guint column)
{
  guint64 cost = 0;

  for (guint i = 0; i < neighbours.length; i++)
    {
      const guint64 span = ABS ((gint64) self->items[neighbours.indices[i]].column - column);

      cost += span == 0 ? self->cost_of_sharing : span * span;
    }
  return cost;
}

/* Moves a node towards the middle of its neighbours, but not into a column of theirs. */
static void
settle (Assigner *self, guint node)
{
  const FmBucket neighbours = fm_buckets_get (&self->neighbours, node);
  FmItem *item = &self->items[node];
  guint64 sum = 0;

  if (neighbours.length == 0)
    return;
  for (guint i = 0; i < neighbours.length; i++)
    sum += self->items[neighbours.indices[i]].column;

  const guint middle = sum / neighbours.length;
  for (guint column = MAX (middle, self->first_free + 1) - 1;
       column < MIN (middle + 3, self->n_columns); column++)
    if (rate_column (self, neighbours, column) < rate_column (self, neighbours, item->column))
      item->column = column;
}

/* For the nodes that nothing joins to the start. */
static void
assign_pieces (Assigner *self, const FmFigure *figure)
{
  const guint n_left = figure->n_nodes - self->n_queued;

  self->n_loose_columns =
      self->first_free > 0
          ? (guint) ceil (n_left / fmax (fm_figure_get_breadth (figure), sqrt (n_left)))
          : MAX (self->n_columns, 4);
  for (guint i = 0; i < figure->n_nodes; i++)
    if (self->items[i].column == FM_NONE)
      assign_piece (self, i);
}

static void
assign_columns (FmColumns *self)
{
  FmFigureLayout *layout = self->builder->layout;
  const FmFigure *figure = layout->figure;
  g_autofree guint *queue = g_new (guint, figure->n_nodes);
  Assigner assigner = { .items = self->items,
                        buckets_new (figure->n_nodes),
                        queue,
                        .cost_of_sharing = figure->has_round_nodes ? 0 : 12 };

  list_neighbours (self->builder, &assigner.neighbours);
  buckets_allot (&assigner.neighbours, figure->n_nodes);
  list_neighbours (self->builder, &assigner.neighbours);
  for (guint i = 0; i < figure->n_nodes; i++)
    if (figure->nodes[i].depth != FM_NONE)
      assign (&assigner, i, figure->nodes[i].depth);
    else
      self->items[i].column = FM_NONE;

  const guint n_reachable = assigner.n_queued;
  assign_neighbours (&assigner);

  const gboolean has_band = assigner.n_queued > n_reachable && !figure->keeps_unreachable_near;
  assigner.first_free = has_band ? 0 : assigner.n_columns;
  layout->n_numbered = figure->hides_depths ? 0 : assigner.first_free;
  assign_pieces (&assigner, figure);
  for (guint round = 0; round < SETTLING_ROUNDS && !figure->keeps_unreachable_near; round++)
    for (guint i = 0; i < figure->n_nodes; i++)
      if (figure->nodes[i].depth == FM_NONE)
        settle (&assigner, i);

  for (guint i = 0; i < figure->n_nodes; i++)
    {
      self->items[i].is_below = has_band && figure->nodes[i].depth == FM_NONE;
      self->n_columns = MAX (self->n_columns, self->items[i].column + 1);
    }
  buckets_clear (&assigner.neighbours);
}

static guint
get_span (const FmColumns *self, const FmLink *link)
{
  return self->items[link->b].column - self->items[link->a].column;
}

/* Turns every link to run from left to right, and gives how many columns they pass in all. */
static guint64
turn_links (FmColumns *self)
{
  guint64 n_passes = 0;

  for (FmLink *link = self->builder->links; link < self->builder->links + self->builder->n_links;
       link++)
    {
      if (self->items[link->a].column > self->items[link->b].column)
        *link = (FmLink){
          link->b,         link->a, { link->edges[1], link->edges[0] },
          link->has_lanes, FALSE,   link->label_width,
        };
      n_passes += MAX (get_span (self, link), 1) - 1;
    }
  return n_passes;
}

static void
cut_link (FmColumns *self, guint index)
{
  const FmLink *link = &self->builder->links[index];
  const guint span = get_span (self, link);
  const guint n_hops = MAX (span, 1);
  guint left = link->a;

  for (guint i = 0; i < n_hops; i++)
    {
      const guint right = i + 1 < n_hops ? self->n_items++ : link->b;

      if (right != link->b)
        self->items[right] = (FmItem){
          self->items[left].column + 1,
          .is_below = self->items[link->a].is_below || self->items[link->b].is_below,
        };
      self->hops[self->n_hops++] = (FmHop){
        .items = { left, right },
        .link = index,
        .is_loop = span == 0,
        .has_label = i == n_hops / 2,
      };
      left = right;
    }
}

static void
cut_links (FmColumns *self)
{
  const guint64 n_passes = turn_links (self);
  const guint n_kept = n_passes <= MAX_PASSES ? n_passes : 0;

  self->items = g_renew (FmItem, self->items, self->n_items + n_kept);
  self->hops = g_new0 (FmHop, self->builder->n_links + n_kept + 1);
  for (guint i = 0; i < self->builder->n_links; i++)
    if (n_kept > 0 || get_span (self, &self->builder->links[i]) <= 1)
      cut_link (self, i);
}

static void
fill_buckets (FmColumns *self)
{
  for (guint i = 0; i < self->n_items; i++)
    buckets_add (&self->columns, self->items[i].column, i);
  for (guint i = 0; i < self->n_hops; i++)
    {
      const FmHop *hop = &self->hops[i];

      buckets_add (&self->gaps, self->items[hop->items[0]].column, i);
      buckets_add (&self->sides[FM_SIDE_RIGHT], hop->items[0], i);
      buckets_add (&self->sides[hop->is_loop ? FM_SIDE_RIGHT : FM_SIDE_LEFT], hop->items[1], i);
    }
}

static void
index_hops (FmColumns *self)
{
  self->columns = buckets_new (self->n_columns);
  self->gaps = buckets_new (self->n_columns);
  self->sides[FM_SIDE_LEFT] = buckets_new (self->n_items);
  self->sides[FM_SIDE_RIGHT] = buckets_new (self->n_items);
  fill_buckets (self);
  buckets_allot (&self->columns, self->n_columns);
  buckets_allot (&self->gaps, self->n_columns);
  buckets_allot (&self->sides[FM_SIDE_LEFT], self->n_items);
  buckets_allot (&self->sides[FM_SIDE_RIGHT], self->n_items);
  fill_buckets (self);
}

static void
columns_clear (FmColumns *self)
{
  g_free (self->items);
  g_free (self->hops);
  g_free (self->places);
  buckets_clear (&self->columns);
  buckets_clear (&self->gaps);
  buckets_clear (&self->sides[FM_SIDE_LEFT]);
  buckets_clear (&self->sides[FM_SIDE_RIGHT]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmColumns, columns_clear)

gboolean
fm_layout_builder_arrange_columns (FmLayoutBuilder *self, GError **error)
{
  static void (*const stages[]) (FmColumns *) = {
    assign_columns,       cut_links,        index_hops, fm_columns_order, fm_columns_place,
    fm_columns_plan_gaps, fm_columns_route,
  };
  const guint n_nodes = self->layout->figure->n_nodes;
  g_auto (FmColumns) columns = {
    .builder = self,
    .is_upright = fm_arrangement_is_upright (self->plan.arrangement),
    .items = g_new0 (FmItem, n_nodes),
    .n_items = n_nodes,
  };

  for (guint i = 0; i < G_N_ELEMENTS (stages); i++)
    {
      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;
      stages[i](&columns);
    }
  return TRUE;
}
