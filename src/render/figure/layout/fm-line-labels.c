/* Finds room for the labels of routes that may run any way. Those of short lines have the fewest
 * spots, so they choose first. A label never covers a node or another label, and a line only where
 * there is no other spot. */

#include "fm-layout-builder.h"

#define N_STATIONS 17 /* along a line, from its middle outwards */
#define GAP 3.0
#define LIFT 6.0 /* further out, as over the gap between two nodes */
#define N_LIFTS 2
#define NEAR 5.0

#define COST_OF_STATION 1.0
#define COST_OF_LIFT 14.0
#define COST_OF_NEAR_BOX 0.5
#define COST_OF_NEAR_LINE 8.0  /* whose label it might be taken for */
#define COST_OF_FAR_SIDE 100.0 /* of the other lane */
#define COST_OF_COVERED_LINE 200.0

typedef struct
{
  const FmLayoutBuilder *builder;
  FmObstacles *obstacles;
  const FmCurve *routes;
} Labelling;

/* Beside the line, on its left for a @side of 1 and its right for -1; or on it. */
static FmBox
get_spot (const FmLink *link, FmCurve route, double fraction, double side, double lift)
{
  FmPoint heading;
  const FmPoint point = fm_curve_travel (route, fraction, &heading);
  const FmPoint left = { heading.y, -heading.x };
  const double reach =
      (fabs (left.x) * link->label_width + fabs (left.y) * FM_LINE_LABEL_HEIGHT) / 2;

  return fm_box_around (
      link->is_label_inline ? point : fm_point_advance (point, left, side * (reach + lift)),
      link->label_width, FM_LINE_LABEL_HEIGHT);
}

static double
get_lane (const Labelling *self, guint link)
{
  return link != FM_NONE && self->builder->links[link].has_lanes ? FM_LANE : 0;
}

static double
rate_spot (const Labelling *self, guint link, FmBox spot)
{
  const GArray *found = fm_obstacles_find (self->obstacles, fm_box_grow (spot, NEAR + FM_LANE));
  double cost = fm_figure_layout_has_room (self->builder->layout, spot) ? 0 : INFINITY;

  for (guint i = 0; i < found->len && cost < INFINITY; i++)
    {
      const FmObstacle *it = &g_array_index (found, FmObstacle, i);

      if (it->kind == FM_OBSTACLE_SEGMENT && it->owner == link
          && self->builder->links[link].is_label_inline)
        continue;
      if (it->kind != FM_OBSTACLE_SEGMENT)
        cost += fm_box_meets (it->box, fm_box_grow (spot, 1)) ? INFINITY : COST_OF_NEAR_BOX;
      else if (fm_segment_meets (it->from, it->to,
                                 fm_box_grow (spot, get_lane (self, it->owner) + 0.5)))
        cost += COST_OF_COVERED_LINE;
      else if (it->owner != link && fm_segment_meets (it->from, it->to, fm_box_grow (spot, NEAR)))
        cost += COST_OF_NEAR_LINE;
    }
  return cost;
}

static FmBox
place_label (const Labelling *self, guint index, guint lane)
{
  const FmLink *link = &self->builder->links[index];
  FmBox best = FM_BOX_EMPTY;
  double least = INFINITY;

  for (guint i = 0; i < N_LIFTS * N_STATIONS * 2; i++)
    {
      const guint side = i % 2;
      const guint station = i / 2 % N_STATIONS;
      const guint lift = i / 2 / N_STATIONS;
      const guint n_steps = (station + 1) / 2;
      const double handicap = n_steps * COST_OF_STATION + lift * COST_OF_LIFT
                              + (link->has_lanes && side != lane ? COST_OF_FAR_SIDE : 0);

      if (handicap >= least)
        continue;

      const double fraction = 0.5 + (station % 2 ? 1.0 : -1.0) * n_steps / (N_STATIONS + 1);
      const FmBox spot = get_spot (link, self->routes[index], fraction, side ? -1 : 1,
                                   GAP + get_lane (self, index) + lift * LIFT);
      const double cost = handicap + rate_spot (self, index, spot);
      if (cost < least)
        {
          least = cost;
          best = spot;
        }
    }
  if (!fm_box_is_empty (best))
    fm_obstacles_add_mark (self->obstacles, best);
  return best;
}

static int
compare_lengths (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *lengths = user_data;
  const double difference = lengths[*(const guint *) a] - lengths[*(const guint *) b];

  return (difference > 0) - (difference < 0);
}

guint *
fm_layout_builder_sort_links (const FmLayoutBuilder *self)
{
  g_autofree double *lengths = g_new (double, self->n_links);
  guint *order = g_new (guint, self->n_links);

  for (guint i = 0; i < self->n_links; i++)
    {
      order[i] = i;
      lengths[i] = round (fm_point_distance (self->layout->centers[self->links[i].a],
                                             self->layout->centers[self->links[i].b]));
    }
  g_qsort_with_data (order, (int) self->n_links, sizeof *order, compare_lengths, lengths);
  return order;
}

gboolean
fm_layout_builder_add_routes (FmLayoutBuilder *self, const FmCurve *routes, FmObstacles *obstacles,
                              GError **error)
{
  const Labelling labelling = { self, obstacles, routes };
  g_autofree guint *order = fm_layout_builder_sort_links (self);

  for (guint i = 0; i < self->n_links; i++)
    {
      const FmLink *link = &self->links[order[i]];
      FmBox labels[2] = { place_label (&labelling, order[i], 0), FM_BOX_EMPTY };

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;
      if (link->has_lanes)
        labels[1] = place_label (&labelling, order[i], 1);
      fm_layout_builder_add_route (self, link, routes[order[i]], labels);
    }
  return TRUE;
}
