/* Wraps the columns into tiers. Every other tier is turned half round and runs back, so that the
 * hops at a fold are short, nested turns, and cross no more than they did. Of all the widths to
 * wrap at, the one is taken that best fills the wanted shape. */

#include "fm-columns.h"

#define NARROWING 0.96
#define HOPELESS 2.0 /* times the best size: narrower still is only taller */
#define TURN_ROOM 18.0
#define NUMBER_ROOM 4.0
#define TURN_GAP 9.0
#define LABEL_LIFT 4.0
#define WIDOW_COST 0.06 /* of a tier of one column */
#define HEIGHT_COST 0.25
#define TURN_COST 0.012 /* of each hop that turns, as a share of the figure's size */

typedef struct
{
  FmColumns *columns;
  double *turn_widths; /* by column: what a fold after it takes; infinite where there can be none */
  double tier_gap;
} Folder;

/* The lowest hop turns innermost. Gives how far the turns and their labels reach. */
static double
plan_turns (const Folder *self, guint column, gboolean keeps)
{
  const FmColumns *columns = self->columns;
  const FmBucket hops = fm_buckets_get (&columns->gaps, column);
  const FmColumn *it = &columns->places[column];
  double x = NUMBER_ROOM - columns->node.x / 2;

  for (guint i = hops.length; i-- > 0;)
    {
      FmHop *hop = &columns->hops[hops.indices[i]];
      const double lane = columns->builder->links[hop->link].has_lanes ? FM_LANE : 0;
      const double label = hop->has_label ? fm_columns_get_label_size (columns, hop).x : 0;

      if (hop->is_loop)
        return INFINITY;
      x = fmax (x + TURN_GAP + label + LABEL_LIFT, TURN_ROOM) + lane;
      if (keeps)
        {
          const double y = it->sign * (it->tier.bottom + self->tier_gap / 2 - it->origin.y);
          const double lift = (lane > 0 ? it->sign : -1) * (lane + LABEL_LIFT + label / 2);

          hop->slot = x;
          hop->labels[0] = (FmPoint){ x + lift, y };
          hop->labels[1] = (FmPoint){ x - lift, y };
          columns->builder->links[hop->link].is_label_inline &= !hop->has_label;
        }
      x += lane > 0 ? lane + LABEL_LIFT + label : 0;
    }
  return x;
}

/* The last column of the tier that begins at @first, and has @room from that one's middle. */
static guint
find_fold (const Folder *self, guint first, double room)
{
  const FmColumns *columns = self->columns;
  guint fold = FM_NONE;
  double x = columns->node.x / 2;

  for (guint i = first; i + 1 < columns->n_columns; i++)
    {
      if (x > room && fold != FM_NONE)
        return fold;
      if (i > first && isfinite (self->turn_widths[i])
          && (x + self->turn_widths[i] <= room || fold == FM_NONE))
        fold = i;
      x += columns->places[i].length + columns->node.x;
    }
  return x <= room || fold == FM_NONE ? columns->n_columns - 1 : fold;
}

/* Sets the columns from @first to @last as a tier under @top, and gives its bounds. */
static FmBox
set_tier (const Folder *self, guint first, guint last, FmPoint corner, double sign)
{
  FmColumn *places = self->columns->places;
  FmBox tier = FM_BOX_EMPTY;
  double above = INFINITY;
  double below = -INFINITY;

  for (guint i = first; i <= last; i++)
    {
      above = fmin (above, places[i].top);
      below = fmax (below, places[i].bottom);
    }
  for (guint i = first; i <= last; i++)
    {
      places[i].origin = (FmPoint){ corner.x, corner.y + (sign > 0 ? -above : below) };
      places[i].sign = sign;
      tier =
          fm_box_union (tier, fm_box_around ((FmPoint){ corner.x, corner.y + (below - above) / 2 },
                                             self->columns->node.x, below - above));
      corner.x += sign * (places[i].length + self->columns->node.x);
    }
  for (guint i = first; i <= last; i++)
    places[i].tier = tier;
  return tier;
}

/* Gives how large the figure then is, against the wanted shape. */
static double
wrap (const Folder *self, double width)
{
  const FmColumns *columns = self->columns;
  FmPoint corner = { columns->node.x / 2 + FM_START_ARROW, 0 };
  FmBox bounds = { 0 };
  double sign = 1;
  double cost = 1;

  for (guint first = 0; first < columns->n_columns;)
    {
      const guint last = find_fold (self, first, sign > 0 ? width - corner.x : corner.x);
      const FmBox tier = set_tier (self, first, last, corner, sign);

      bounds = fm_box_union (bounds, tier);
      corner = (FmPoint){ columns->places[last].origin.x, tier.bottom + self->tier_gap };
      if (last + 1 < columns->n_columns)
        {
          bounds = fm_box_union (bounds, fm_box_move (tier, sign * self->turn_widths[last], 0));
          cost += TURN_COST * pow (fm_buckets_get (&columns->gaps, last).length, 1.5) * 12
                  / (columns->n_columns + 12);
        }
      cost += first == last ? WIDOW_COST : 0;
      first = last + 1;
      sign = -sign;
    }

  const FmLayoutPlan *plan = &columns->builder->plan;
  const double size =
      fmax (fmax (bounds.right - bounds.left, plan->width) / plan->aspect, bounds.bottom);
  return cost * (size + (plan->width > 0 ? HEIGHT_COST * bounds.bottom : 0));
}

/* From the outermost turn to the innermost, which is the lowest on the page. */
static void
sort_turns (const FmColumns *self, guint column, double *keys)
{
  const FmBucket hops = fm_buckets_get (&self->gaps, column);

  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &self->hops[hops.indices[i]];

      keys[hops.indices[i]] = self->places[column].sign * (hop->ports[0] + hop->ports[1]);
    }
  fm_bucket_sort (hops, keys);
}

void
fm_columns_fold (FmColumns *self)
{
  g_autofree double *turn_widths = g_new (double, self->n_columns);
  g_autofree double *keys = g_new (double, self->n_hops + 1);
  const Folder folder = { self, turn_widths,
                          fm_columns_ease_breadth (self, 26, 8) + FM_HEADING_HEIGHT };
  double width = FM_START_ARROW + 1;
  double least = INFINITY;
  double size = 0;
  double best = 0;

  for (guint i = 0; i < self->n_columns; i++)
    {
      turn_widths[i] = plan_turns (&folder, i, FALSE);
      width += self->places[i].length + self->node.x;
    }
  while (width > 2 * self->node.x && size < HOPELESS * least)
    {
      size = wrap (&folder, width);
      if (size < least)
        {
          least = size;
          best = width;
        }
      width *= NARROWING;
    }
  wrap (&folder, best > 0 ? best : INFINITY);
  for (guint i = 0; i + 1 < self->n_columns; i++)
    if (self->places[i].sign != self->places[i + 1].sign)
      {
        self->places[i].kind = FM_GAP_TURN;
        sort_turns (self, i, keys);
        plan_turns (&folder, i, TRUE);
      }
}
