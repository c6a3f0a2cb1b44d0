/* Sweeps to and fro, sorting each column by the mean rank of its neighbours in the one just done,
 * then swaps neighbours wherever that uncrosses hops. A small figure is tried from several shuffled
 * starts, and the order with the fewest crossings is kept. The effort is fixed by the size alone,
 * so a figure is always drawn alike. */

#include "fm-columns.h"

#define SWEEP_BUDGET 400000 /* hops looked at, over all sweeps of one start */
#define START_BUDGET 3000   /* hops, over all starts */
#define SWAP_LIMIT 3000     /* hops, beyond which swapping costs more than it gives */
#define BELOW 1e9           /* added to a key, to sort it below all that can be reached */

typedef struct
{
  FmColumns *columns;
  double *keys;  /* by item */
  guint *counts; /* a Fenwick tree over a column's ranks */
  guint *best;
  guint64 best_crossings;
} Order;

static void
rank_column (FmColumns *columns, FmBucket column)
{
  for (guint i = 0; i < column.length; i++)
    columns->items[column.indices[i]].rank = i;
}

static void
sort_column (Order *self, FmBucket column)
{
  for (guint i = 0; i < column.length; i++)
    self->keys[column.indices[i]] += self->columns->items[column.indices[i]].is_below ? BELOW : 0;
  fm_bucket_sort (column, self->keys);
  rank_column (self->columns, column);
}

/* From 0 at the top of its column to 1 at the bottom. */
static double
get_level (const FmColumns *columns, guint item)
{
  const FmItem *it = &columns->items[item];

  return (it->rank + 0.5) / fm_buckets_get (&columns->columns, it->column).length;
}

static double
find_barycenter (const FmColumns *columns, guint item, FmSide side)
{
  const FmBucket hops = fm_buckets_get (&columns->sides[side], item);
  double sum = 0;

  for (guint i = 0; i < hops.length; i++)
    sum += get_level (columns, fm_hop_get_other (&columns->hops[hops.indices[i]], item));
  return hops.length > 0 ? sum / hops.length : get_level (columns, item);
}

/* Starts from @side. */
static void
sweep (Order *self, FmSide side)
{
  const guint n_columns = self->columns->n_columns;

  for (guint step = 1; step < n_columns; step++)
    {
      const FmBucket column = fm_buckets_get (&self->columns->columns,
                                              side == FM_SIDE_LEFT ? step : n_columns - 1 - step);

      for (guint i = 0; i < column.length; i++)
        self->keys[column.indices[i]] = find_barycenter (self->columns, column.indices[i], side);
      sort_column (self, column);
    }
}

/* The crossings on one side that would go, less those that would come, if the two changed places.
 */
static int
rate_swap (const FmColumns *columns, guint upper, guint lower, FmSide side)
{
  const FmBucket upper_hops = fm_buckets_get (&columns->sides[side], upper);
  const FmBucket lower_hops = fm_buckets_get (&columns->sides[side], lower);
  int gain = 0;

  for (guint i = 0; i < upper_hops.length; i++)
    for (guint j = 0; j < lower_hops.length; j++)
      {
        const FmHop *a = &columns->hops[upper_hops.indices[i]];
        const FmHop *b = &columns->hops[lower_hops.indices[j]];
        const guint a_rank = columns->items[a->items[side]].rank;
        const guint b_rank = columns->items[b->items[side]].rank;

        if (!a->is_loop && !b->is_loop)
          gain += (a_rank > b_rank) - (a_rank < b_rank);
      }
  return gain;
}

/* In ranks, from the middle of its column. */
static double
get_offset (const FmColumns *columns, guint item)
{
  const FmItem *it = &columns->items[item];

  return it->rank - (fm_buckets_get (&columns->columns, it->column).length - 1) / 2.0;
}

/* How hard its hops pull @item down, the main ones most. */
static double
find_pull (const FmColumns *columns, guint item, double offset)
{
  double pull = 0;

  for (guint side = 0; side < 2; side++)
    {
      const FmBucket hops = fm_buckets_get (&columns->sides[side], item);

      for (guint i = 0; i < hops.length; i++)
        {
          const FmHop *hop = &columns->hops[hops.indices[i]];

          pull += fm_columns_is_main (columns, hop)
                      ? 3 * (get_offset (columns, fm_hop_get_other (hop, item)) - offset) - offset
                      : get_offset (columns, fm_hop_get_other (hop, item)) - offset;
        }
    }
  return pull;
}

static gboolean
should_swap (const FmColumns *columns, guint upper, guint lower, gboolean balances)
{
  const int gain = rate_swap (columns, upper, lower, FM_SIDE_LEFT)
                   + rate_swap (columns, upper, lower, FM_SIDE_RIGHT);
  const double between = get_offset (columns, upper) + 0.5;

  if (gain != 0 || !balances)
    return gain > 0;
  return find_pull (columns, upper, between) > find_pull (columns, lower, between);
}

/* Where it @balances, also those that cross as many either way, if that makes the hops shorter. */
static gboolean
swap_neighbours (FmColumns *columns, gboolean balances)
{
  guint *order = columns->columns.indices;
  gboolean has_swapped = FALSE;

  for (guint i = 1; i < columns->n_items; i++)
    {
      const guint upper = order[i - 1];
      const guint lower = order[i];

      if (columns->items[upper].column != columns->items[lower].column
          || columns->items[upper].is_below != columns->items[lower].is_below
          || !should_swap (columns, upper, lower, balances))
        continue;
      order[i - 1] = lower;
      order[i] = upper;
      columns->items[upper].rank++;
      columns->items[lower].rank--;
      has_swapped = TRUE;
    }
  return has_swapped;
}

/* Gives how many of the hops noted so far end below those of @item, then notes its own. The tree
 * counts ranks from the bottom of the next column, which has @n_next items. */
static guint64
cross_item (Order *self, guint item, guint n_next)
{
  const FmColumns *columns = self->columns;
  const FmBucket hops = fm_buckets_get (&columns->sides[FM_SIDE_RIGHT], item);
  guint64 crossings = 0;

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < hops.length; i++)
      {
        const FmHop *hop = &columns->hops[hops.indices[i]];
        const guint rank = columns->items[hop->items[1]].rank;

        if (hop->is_loop)
          continue;
        for (guint at = n_next - rank - 1; pass == 0 && at > 0; at -= at & -at)
          crossings += self->counts[at];
        for (guint at = n_next - rank; pass == 1 && at <= n_next; at += at & -at)
          self->counts[at]++;
      }
  return crossings;
}

static guint64
count_crossings (Order *self)
{
  const FmColumns *columns = self->columns;
  guint64 crossings = 0;

  for (guint c = 0; c + 1 < columns->n_columns; c++)
    {
      const FmBucket column = fm_buckets_get (&columns->columns, c);
      const guint n_next = fm_buckets_get (&columns->columns, c + 1).length;

      memset (self->counts, 0, (n_next + 1) * sizeof (guint));
      for (guint i = 0; i < column.length; i++)
        crossings += cross_item (self, column.indices[i], n_next);
    }
  return crossings;
}

static void
improve (Order *self)
{
  FmColumns *columns = self->columns;
  const guint n_sweeps = CLAMP (SWEEP_BUDGET / (columns->n_hops + 1), 3, 12);

  for (guint i = 0; i < n_sweeps && self->best_crossings > 0; i++)
    {
      sweep (self, i % 2 == 0 ? FM_SIDE_LEFT : FM_SIDE_RIGHT);
      for (guint round = 0; columns->n_hops <= SWAP_LIMIT && round < 8; round++)
        if (!swap_neighbours (columns, FALSE))
          break;

      const guint64 crossings = count_crossings (self);
      if (crossings < self->best_crossings)
        {
          self->best_crossings = crossings;
          memcpy (self->best, columns->columns.indices, columns->n_items * sizeof (guint));
        }
    }
}

/* Without @rand, in the order of the search. */
static void
start (Order *self, GRand *rand)
{
  for (guint i = 0; i < self->columns->n_items; i++)
    self->keys[i] = rand != NULL ? g_rand_double (rand) : i;
  for (guint i = 0; i < self->columns->n_columns; i++)
    sort_column (self, fm_buckets_get (&self->columns->columns, i));
  if (rand != NULL)
    sweep (self, FM_SIDE_RIGHT);
}

static guint *
find_best_order (FmColumns *self)
{
  g_autofree double *keys = g_new (double, self->n_items);
  g_autofree guint *counts = g_new (guint, self->n_items + 1);
  guint *best = g_new (guint, self->n_items);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint n_starts = CLAMP (START_BUDGET / (self->n_hops + 1), 1, 40);
  Order order = { self, keys, counts, best, G_MAXUINT64 };

  for (guint i = 0; i < n_starts && order.best_crossings > 0; i++)
    {
      start (&order, i > 0 ? rand : NULL);
      improve (&order);
    }
  return best;
}

guint
fm_columns_find_stem (const FmColumns *self, guint item)
{
  const FmBucket hops = fm_buckets_get (&self->sides[FM_SIDE_LEFT], item);
  guint stem = FM_NONE;

  for (guint i = 0; i < hops.length; i++)
    if (stem == FM_NONE || self->hops[hops.indices[i]].items[0] < self->hops[stem].items[0])
      stem = hops.indices[i];
  return stem;
}

/* Brothers stay together, and in their order. */
static void
order_as_tree (FmColumns *self)
{
  g_autofree double *keys = g_new (double, self->n_items);
  Order order = { self, .keys = keys };

  for (guint c = 1; c < self->n_columns; c++)
    {
      const FmBucket column = fm_buckets_get (&self->columns, c);

      for (guint i = 0; i < column.length; i++)
        {
          const guint item = column.indices[i];
          const guint stem = fm_columns_find_stem (self, item);

          keys[item] = get_level (self, stem != FM_NONE ? self->hops[stem].items[0] : item);
        }
      sort_column (&order, column);
    }
}

void
fm_columns_order (FmColumns *self)
{
  FmLayoutMemory *memory = self->builder->memory;

  if (memory->order == NULL)
    memory->order = find_best_order (self);
  memcpy (self->columns.indices, memory->order, self->n_items * sizeof (guint));
  for (guint i = 0; i < self->n_columns; i++)
    rank_column (self, fm_buckets_get (&self->columns, i));
  for (guint round = 0; self->n_hops <= FM_MAX_SNUG_HOPS && round < 12; round++)
    if (!swap_neighbours (self, TRUE))
      break;
  if (self->builder->plan.arrangement == FM_ARRANGEMENT_TREE)
    order_as_tree (self);
}
