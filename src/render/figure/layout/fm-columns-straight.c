/* A gap whose hops all run straight. It is made longer until every label finds a spot beside its
 * own line, or in a crowd on it, that no other line or label touches. The label with the fewest
 * spots left chooses first.
 */

#include "fm-columns.h"

#define MAX_HOPS 48
#define GROWTH 1.12
#define CLEARANCE 2.5      /* of a label from its own line */
#define HEAD_CLEARANCE 5.0 /* on a line so short that it stands beside an arrowhead */
#define SHORT_LINE 34.0
#define STRANGER_GAP 4.5 /* and from any other, so that it is plain whose it is */
#define INLINE_GAP 1.5   /* from any other, where it stands on its own */
#define INLINE_END 11.0  /* of such a line, that is left for the arrowhead */
#define ROOMY_GAP 14.0
#define END_MARGIN 2.0

static const double fractions[] = { 0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1, 1, 0 };

#define MAX_SPOTS (3 * G_N_ELEMENTS (fractions))

typedef struct
{
  FmPoint from;
  FmPoint to;
  FmPoint left; /* the unit normal */
  double lane;
} Segment;

typedef struct
{
  FmBox box;
  double cost;
  gboolean is_inline;
} Spot;

typedef struct
{
  FmPoint *center; /* to be set */
  FmLink *link;
  Spot spots[MAX_SPOTS];
  guint n_spots;
} Label;

typedef struct
{
  const FmColumns *columns;
  FmBucket hops;
  gboolean allows_inline;
  FmBox zone; /* where labels may be */
  Segment segments[MAX_HOPS];
  Label labels[2 * MAX_HOPS];
  guint n_labels;
} Strait;

/* How far a box of @size reaches from its middle towards @segment. */
static double
get_reach (const Segment *segment, FmPoint size)
{
  return (fabs (segment->left.x) * size.x + fabs (segment->left.y) * size.y) / 2 + segment->lane;
}

static double
find_nearest_stranger (const Strait *self, guint own, FmPoint center, FmPoint size)
{
  double nearest = ROOMY_GAP;

  for (guint i = 0; i < self->hops.length && nearest >= INLINE_GAP; i++)
    {
      const Segment *it = &self->segments[i];
      const double distance =
          fabs ((center.x - it->from.x) * it->left.x + (center.y - it->from.y) * it->left.y);

      if (i != own)
        nearest = MIN (nearest, distance - get_reach (it, size));
    }
  return nearest;
}

/* On the left of its line for a @side of 1, on the right for -1, and on the line for 0. */
static void
add_spots (const Strait *self, Label *label, guint index, double side)
{
  const Segment *segment = &self->segments[index];
  const FmPoint size =
      fm_columns_get_label_size (self->columns, &self->columns->hops[self->hops.indices[index]]);
  const gboolean is_short = fm_point_distance (segment->from, segment->to) < SHORT_LINE;
  const double lift = side * (get_reach (segment, size) + (is_short ? HEAD_CLEARANCE : CLEARANCE));
  const gboolean is_usual_side = (side > 0) != self->columns->is_upright;

  for (guint i = 0; i < G_N_ELEMENTS (fractions); i++)
    {
      const FmPoint foot = fm_point_mix (segment->from, segment->to, 0.1 + 0.8 * fractions[i]);
      const FmPoint center = fm_point_advance (foot, segment->left, lift);
      const FmBox box = fm_box_around (center, size.x, size.y);

      if (box.left < self->zone.left || box.right > self->zone.right
          || (side == 0
              && (fm_box_contains (fm_box_grow (box, INLINE_END), segment->from)
                  || fm_box_contains (fm_box_grow (box, INLINE_END), segment->to))))
        continue;

      const double nearest = find_nearest_stranger (self, index, center, size);
      const double overhang = fmax (self->zone.top - box.top, box.bottom - self->zone.bottom);
      if (nearest >= (side == 0 ? INLINE_GAP : STRANGER_GAP))
        label->spots[label->n_spots++] = (Spot){
          box,
          fabs (fractions[i] - 0.5) - nearest / 40 + fmax (overhang, 0) / 100
              + (is_usual_side ? 0 : 0.01) - (side == 0),
          side == 0,
        };
    }
}

static void
list_spots (Strait *self)
{
  self->n_labels = 0;
  for (guint i = 0; i < self->hops.length; i++)
    {
      FmHop *hop = &self->columns->hops[self->hops.indices[i]];
      const gboolean has_lanes = self->segments[i].lane > 0;

      for (guint side = 0; side < 2; side++)
        {
          if (side == 0 || has_lanes)
            self->labels[self->n_labels++] =
                (Label){ &hop->labels[side], .link = &self->columns->builder->links[hop->link] };
          add_spots (self, &self->labels[self->n_labels - 1], i, side == 0 ? 1 : -1);
        }
      if (self->allows_inline && !has_lanes)
        add_spots (self, &self->labels[self->n_labels - 1], i, 0);
    }
}

static void
strike_spots (Label *label, FmBox taken)
{
  guint n_kept = 0;

  for (guint i = 0; i < label->n_spots; i++)
    if (!fm_box_meets (label->spots[i].box, taken))
      label->spots[n_kept++] = label->spots[i];
  label->n_spots = n_kept;
}

static gboolean
choose_spots (Strait *self)
{
  while (self->n_labels > 0)
    {
      Label *neediest = self->labels;

      for (Label *label = self->labels; label < self->labels + self->n_labels; label++)
        if (label->n_spots < neediest->n_spots)
          neediest = label;
      if (neediest->n_spots == 0)
        return FALSE;

      Spot best = neediest->spots[0];
      for (guint i = 1; i < neediest->n_spots; i++)
        if (neediest->spots[i].cost < best.cost)
          best = neediest->spots[i];
      *neediest->center = fm_box_get_center (best.box);
      neediest->link->is_label_inline = best.is_inline;
      *neediest = self->labels[--self->n_labels];

      /* Words need a space between them; lines of text have their own. */
      const FmPoint space = self->columns->is_upright ? (FmPoint){ 0.1, 6 } : (FmPoint){ 6, 0.1 };
      const FmBox taken = { best.box.left - space.x, best.box.top - space.y,
                            best.box.right + space.x, best.box.bottom + space.y };
      for (guint i = 0; i < self->n_labels; i++)
        strike_spots (&self->labels[i], taken);
    }
  return TRUE;
}

static gboolean
try_length (Strait *self, double length)
{
  const FmColumns *columns = self->columns;

  self->zone.left = END_MARGIN;
  self->zone.right = length - END_MARGIN;
  for (guint i = 0; i < self->hops.length; i++)
    {
      const FmHop *hop = &columns->hops[self->hops.indices[i]];
      const FmPoint from = { fm_columns_get_ring (columns, hop->items[0]), hop->ports[0] };
      const FmPoint to = { length - fm_columns_get_ring (columns, hop->items[1]), hop->ports[1] };
      const FmPoint heading = fm_point_toward (from, to);

      self->segments[i] = (Segment){
        from,
        to,
        { heading.y, -heading.x },
        columns->builder->links[hop->link].has_lanes ? FM_LANE : 0,
      };
      self->zone.left = fmax (self->zone.left, from.x + END_MARGIN);
      self->zone.right = fmin (self->zone.right, to.x - END_MARGIN);
    }
  list_spots (self);
  return choose_spots (self);
}

double
fm_columns_straighten (const FmColumns *self, FmBucket hops, double longest)
{
  const guint n_nodes = self->builder->layout->figure->n_nodes;
  g_autofree Strait *strait = g_new (Strait, 1);
  double least = fm_columns_ease_length (self, self->is_upright ? 38 : 42, 23);

  strait->columns = self;
  strait->hops = hops;
  strait->zone = FM_BOX_EMPTY;
  for (guint i = 0; i < hops.length; i++)
    {
      const FmHop *hop = &self->hops[hops.indices[i]];
      const double rise = fabs (hop->ports[1] - hop->ports[0]);

      if (hops.length > MAX_HOPS || hop->is_loop || MAX (hop->items[0], hop->items[1]) >= n_nodes)
        return 0;
      /* A line that grazes a node loses its arrowhead in the outline. */
      least = fmax (least, rise * fm_columns_ease_length (self, 0.36, 0.16));
      least = fmax (least,
                    fm_columns_get_label_size (self, hop).x + fm_columns_ease_length (self, 18, 9));
      for (guint end = 0; end < 2; end++)
        strait->zone = fm_box_union (
            strait->zone, fm_box_around ((FmPoint){ 0, self->items[hop->items[end]].y }, 0,
                                         fm_columns_get_breadth (self, hop->items[end])));
    }
  for (guint i = 0; least * pow (GROWTH, i) <= longest; i++)
    {
      const double length = least * pow (GROWTH, i);

      strait->allows_inline = FALSE;
      if (try_length (strait, length))
        return length;
      strait->allows_inline = TRUE;
      if (length >= least + fm_columns_ease_length (self, 35, 12) && try_length (strait, length))
        return length;
    }
  return 0;
}
