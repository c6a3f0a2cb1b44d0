/* Routes between nodes whose places are given. Short links choose first. Each takes the straight
 * line or the gentlest bow that clears the other nodes and runs along no other line. Where no bow
 * does, it goes from corner to corner around whatever is in its way. */

#include "fm-layout-builder.h"

#define CLEARANCE 3.0
#define NEAR 7.0
#define LONG_LINK 300.0 /* beyond which the bows grow with it */
#define HOOK_STEM 10.0  /* for the arrowhead */
#define HOOK_TURN 11.0
#define LOOP_ANGLE 0.5 /* in radians, on either side of its axis */
#define LOOP_REACH 32.0
#define LOOP_SPREAD 20.0
#define LEAST_GAP 10.0 /* between two nodes, for a line to be seen in it */
#define MAX_DETOUR_DEPTH 10
#define AIM_INSET 7.0
#define FEW_LINKS 300
#define MOST_LINKS_A_NODE 6
#define CORNER_RADIUS 9.0

/* In pixels of running along another line. */
#define COST_OF_BOW 14.0
#define COST_OF_HEIGHT 0.4
#define COST_OF_MARK 60.0

typedef struct
{
  const FmFigureLayout *layout;
  FmObstacles *obstacles;
  const FmLink *link;
  double clearance;
} Router;

/* How far in from the ends the control points stand, and how far aside, in heights. */
static const struct
{
  double inset;
  double first;
  double second;
} bows[] = { { 0.3, 1, 1 }, { 0.08, 1, 1 }, { 0.25, 1, 0 }, { 0.25, 0, 1 }, { 0.3, 1, -1 } };

static const double heights[] = { 14, -14, 26, -26, 38, -38, 52, -52, 70, -70, 96, -96 };

/* The point of the curve if the three are equal, and otherwise a control point of a part of it. */
static FmPoint
blossom (const FmPoint *p, double t, double u, double v)
{
  const FmPoint middle = fm_point_mix (p[1], p[2], t);

  return fm_point_mix (fm_point_mix (fm_point_mix (p[0], p[1], t), middle, u),
                       fm_point_mix (middle, fm_point_mix (p[2], p[3], t), u), v);
}

static double
find_rim (const FmPoint *piece, FmBox box, double inside, double outside)
{
  for (guint i = 0; i < 14; i++)
    {
      const double t = (inside + outside) / 2;

      *(fm_box_contains (box, blossom (piece, t, t, t)) ? &inside : &outside) = t;
    }
  return outside;
}

/* Cuts off what lies in @from and in @to. */
static void
clip (FmPoint *piece, FmBox from, FmBox to)
{
  const double middle = fm_box_is_empty (to) ? 1 : 0.5 * !fm_box_is_empty (from);
  const double t = fm_box_is_empty (from) ? 0 : find_rim (piece, from, 0, middle);
  const double u = fm_box_is_empty (to) ? 1 : find_rim (piece, to, 1, middle);
  const FmPoint part[] = { blossom (piece, t, t, t), blossom (piece, t, t, u),
                           blossom (piece, t, u, u), blossom (piece, u, u, u) };

  memcpy (piece, part, sizeof part);
}

/* Where a line from @other heads: not for the middle of the node, where arrows would pile up. */
static FmPoint
aim (const FmFigureLayout *layout, guint node, guint other)
{
  const FmPoint center = layout->centers[node];
  const FmPoint heading = fm_point_toward (center, layout->centers[other]);
  const double across = fmax (layout->shape.width - layout->shape.height, 0) / 2;
  const double down =
      layout->figure->has_round_nodes ? 0 : fmax (layout->shape.height / 2 - AIM_INSET, 0);

  return (FmPoint){ center.x + across * heading.x,
                    center.y + CLAMP (layout->centers[other].y - center.y, -down, down) };
}

static void
make_bow (const Router *self, guint shape, double height, FmPoint *piece)
{
  const FmPoint a = aim (self->layout, self->link->a, self->link->b);
  const FmPoint b = aim (self->layout, self->link->b, self->link->a);
  const FmPoint heading = fm_point_toward (a, b);
  const FmPoint left = { heading.y, -heading.x };
  const double reach = height * fmax (fm_point_distance (a, b) / LONG_LINK, 1);

  piece[0] = a;
  piece[1] =
      fm_point_advance (fm_point_mix (a, b, bows[shape].inset), left, reach * bows[shape].first);
  piece[2] =
      fm_point_advance (fm_point_mix (b, a, bows[shape].inset), left, reach * bows[shape].second);
  piece[3] = b;
  clip (piece, fm_figure_layout_get_box (self->layout, self->link->a),
        fm_figure_layout_get_box (self->layout, self->link->b));
}

static gboolean
blocks (const Router *self, const FmObstacle *it, FmPoint from, FmPoint to)
{
  return it->kind == FM_OBSTACLE_NODE && it->owner != self->link->a && it->owner != self->link->b
         && fm_segment_meets (from, to, fm_box_grow (it->box, self->clearance));
}

/* For how long @segment runs along @other, which counts less the further apart they are. */
static double
measure_overlap (const FmObstacle *segment, const FmObstacle *other)
{
  const FmPoint way = fm_point_toward (other->from, other->to);
  const FmPoint heading = fm_point_toward (segment->from, segment->to);
  const FmPoint middle = fm_box_get_center (segment->box);
  const double along = (middle.x - other->from.x) * way.x + (middle.y - other->from.y) * way.y;
  const double across = (middle.x - other->from.x) * way.y - (middle.y - other->from.y) * way.x;

  if (fabs (way.x * heading.x + way.y * heading.y) < 0.96 || along < 0
      || along > fm_point_distance (other->from, other->to))
    return 0;
  return fm_point_distance (segment->from, segment->to) * fmax (1 - fabs (across) / NEAR, 0);
}

static double
rate_segment (const Router *self, const FmObstacle *segment)
{
  const GArray *found = fm_obstacles_find (self->obstacles, fm_box_grow (segment->box, NEAR));
  double cost = 0;

  for (guint i = 0; i < found->len; i++)
    {
      const FmObstacle *it = &g_array_index (found, FmObstacle, i);

      if (blocks (self, it, segment->from, segment->to))
        return INFINITY;
      if (it->kind == FM_OBSTACLE_SEGMENT)
        cost += measure_overlap (segment, it);
      else if (it->kind == FM_OBSTACLE_MARK
               && fm_segment_meets (segment->from, segment->to, it->box))
        cost += COST_OF_MARK;
    }
  return cost;
}

/* @cost and that of @curve, or anything from @limit up. */
static double
rate_curve (const Router *self, FmCurve curve, double cost, double limit)
{
  const guint n_segments = fm_curve_count_segments (curve);

  if (!fm_figure_layout_has_room (self->layout,
                                  fm_box_grow (fm_curve_get_bounds (curve), 2 * FM_LANE)))
    return INFINITY;
  for (guint i = 0; i < n_segments && cost < limit; i++)
    {
      const FmObstacle segment = fm_curve_get_segment (curve, i, n_segments);

      cost += rate_segment (self, &segment);
    }
  return cost;
}

static gboolean
find_bow (const Router *self, FmPoint *best)
{
  make_bow (self, 0, 0, best);

  double least = rate_curve (self, (FmCurve){ best, 1 }, 0, INFINITY);
  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    for (guint shape = 0; shape < G_N_ELEMENTS (bows); shape++)
      {
        const double handicap = COST_OF_BOW + fabs (heights[i]) * COST_OF_HEIGHT + 2.0 * shape;
        FmPoint piece[4];

        if (handicap >= least)
          continue;
        make_bow (self, shape, heights[i], piece);

        const double cost = rate_curve (self, (FmCurve){ piece, 1 }, handicap, least);
        if (cost < least)
          {
            least = cost;
            memcpy (best, piece, sizeof piece);
          }
      }
  return least < INFINITY;
}

/* The box of a node in the way, or FM_BOX_EMPTY. */
static FmBox
find_blocker (const Router *self, FmPoint from, FmPoint to)
{
  const FmPoint piece[] = { from, from, to, to };
  const guint n_segments = fm_curve_count_segments ((FmCurve){ piece, 1 });

  for (guint i = 0; i < n_segments; i++)
    {
      const FmBox box = fm_curve_get_segment ((FmCurve){ piece, 1 }, i, n_segments).box;
      const GArray *found = fm_obstacles_find (self->obstacles, fm_box_grow (box, NEAR));

      for (guint j = 0; j < found->len; j++)
        if (blocks (self, &g_array_index (found, FmObstacle, j), from, to))
          return g_array_index (found, FmObstacle, j).box;
    }
  return FM_BOX_EMPTY;
}

/* Of the two corners that stand out on either side of the way, the one that does so less. */
static FmPoint
choose_corner (FmBox box, FmPoint from, FmPoint to)
{
  const FmPoint center = fm_box_get_center (box);
  const FmPoint left = { to.y - from.y, from.x - to.x };
  const gboolean is_on_left = left.x * (center.x - from.x) + left.y * (center.y - from.y) > 0;

  return (FmPoint){ (left.x > 0) == is_on_left ? box.left : box.right,
                    (left.y > 0) == is_on_left ? box.top : box.bottom };
}

/* Appends the corners between @from and @to. */
static void
add_corners (const Router *self, GArray *corners, FmPoint from, FmPoint to, guint depth)
{
  const FmBox blocker = depth < MAX_DETOUR_DEPTH ? find_blocker (self, from, to) : FM_BOX_EMPTY;

  if (fm_box_is_empty (blocker))
    return;

  const FmPoint corner = choose_corner (fm_box_grow (blocker, self->clearance + 2), from, to);
  add_corners (self, corners, from, corner, depth + 1);
  g_array_append_val (corners, corner);
  add_corners (self, corners, corner, to, depth + 1);
}

/* A piece from the last of @points to @to, drawn towards @control. */
static void
add_piece (GArray *points, FmPoint control, FmPoint to)
{
  const FmPoint from = g_array_index (points, FmPoint, points->len - 1);
  const FmPoint piece[] = { fm_point_mix (from, control, 2.0 / 3),
                            fm_point_mix (to, control, 2.0 / 3), to };

  g_array_append_vals (points, piece, G_N_ELEMENTS (piece));
}

static void
add_straight_piece (GArray *points, FmPoint to)
{
  add_piece (points, fm_point_mix (g_array_index (points, FmPoint, points->len - 1), to, 0.5), to);
}

/* Away from the rest of the figure, whence its other lines come. */
static void
make_round_loop (const Router *self, GArray *points)
{
  const FmFigureLayout *layout = self->layout;
  const FmPoint center = layout->centers[self->link->a];
  const double radius = layout->shape.height / 2;
  FmPoint way = { 0, 0 };

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    if (i != self->link->a)
      way = fm_point_advance (way, fm_point_toward (layout->centers[i], center), 1);
  way = fabs (way.x) > fabs (way.y) && !layout->figure->nodes[self->link->a].is_start
            ? (FmPoint){ copysign (1, way.x), 0 }
            : (FmPoint){ 0, copysign (1, way.y) };

  const FmPoint side = { -way.y, way.x };
  const FmPoint rim = fm_point_advance (center, way, radius * cos (LOOP_ANGLE));
  const FmPoint tip = fm_point_advance (rim, way, LOOP_REACH);
  const double parting = radius * sin (LOOP_ANGLE);
  const FmPoint piece[] = { fm_point_advance (rim, side, parting),
                            fm_point_advance (tip, side, LOOP_SPREAD),
                            fm_point_advance (tip, side, -LOOP_SPREAD),
                            fm_point_advance (rim, side, -parting) };
  g_array_append_vals (points, piece, G_N_ELEMENTS (piece));
}

/* For a loop, or two nodes that all but touch: out of one's side and into the other's. It is on
 * the side that faces out of the frame, unless the start's arrow is there. FALSE for other links.
 */
static gboolean
make_hook (const Router *self, GArray *points)
{
  const FmFigureLayout *layout = self->layout;
  const FmBox a = fm_figure_layout_get_box (layout, self->link->a);
  const FmBox b = fm_figure_layout_get_box (layout, self->link->b);

  if (!fm_box_meets (fm_box_grow (a, LEAST_GAP), b) || fabs (a.left - b.left) > LEAST_GAP)
    return FALSE;

  const gboolean is_left = a.left + a.right < layout->frame.left + layout->frame.right
                           && !layout->figure->nodes[self->link->a].is_start
                           && !layout->figure->nodes[self->link->b].is_start;
  const double parting = self->link->a == self->link->b ? (a.bottom - a.top) / 3 : 0;
  const FmPoint from = { is_left ? a.left : a.right, fm_box_get_center (a).y - parting };
  const FmPoint to = { is_left ? b.left : b.right, fm_box_get_center (b).y + parting };
  const double way = is_left ? -1 : 1;
  const double x = (from.x + to.x) / 2 + way * HOOK_STEM;
  const FmPoint turn[] = { { x + way * HOOK_TURN, from.y },
                           { x + way * HOOK_TURN, to.y },
                           { x, to.y } };

  g_array_append_val (points, from);
  add_straight_piece (points, (FmPoint){ x, from.y });
  g_array_append_vals (points, turn, G_N_ELEMENTS (turn));
  add_straight_piece (points, to);
  return TRUE;
}

static FmPoint
step_toward (FmPoint corner, FmPoint target)
{
  return fm_point_mix (corner, target,
                       fmin (CORNER_RADIUS / fm_point_distance (corner, target), 0.4));
}

static void
make_detour (const Router *self, GArray *points)
{
  const FmPoint *centers = self->layout->centers;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (FmPoint));

  g_array_append_val (list, centers[self->link->a]);
  add_corners (self, list, centers[self->link->a], centers[self->link->b], 0);
  g_array_append_val (list, centers[self->link->b]);

  const FmPoint *corners = (const FmPoint *) list->data;
  g_array_append_val (points, corners[0]);
  for (guint i = 1; i + 1 < list->len; i++)
    {
      add_straight_piece (points, step_toward (corners[i], corners[i - 1]));
      add_piece (points, corners[i], step_toward (corners[i], corners[i + 1]));
    }
  add_straight_piece (points, corners[list->len - 1]);
  clip ((FmPoint *) points->data, fm_figure_layout_get_box (self->layout, self->link->a),
        FM_BOX_EMPTY);
  clip (&g_array_index (points, FmPoint, points->len - 4), FM_BOX_EMPTY,
        fm_figure_layout_get_box (self->layout, self->link->b));
}

static GArray *
find_route (const Router *self)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FmPoint));
  FmPoint bow[4];

  if (self->link->a == self->link->b && self->layout->figure->has_round_nodes)
    {
      make_round_loop (self, points);
      return points;
    }
  if (make_hook (self, points))
    return points;
  if (find_bow (self, bow))
    return g_array_append_vals (points, bow, G_N_ELEMENTS (bow));
  make_detour (self, points);
  return points;
}

gboolean
fm_layout_builder_route_directly (FmLayoutBuilder *self, GError **error)
{
  g_autoptr (FmObstacles) obstacles = fm_obstacles_new (self->layout);
  g_autoptr (GPtrArray) arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree FmCurve *routes = g_new (FmCurve, self->n_links);
  g_autofree guint *order = fm_layout_builder_sort_links (self);
  /* Then lines cannot be kept apart, and it would take long to try. */
  const gboolean is_tangle =
      self->n_links > MAX (FEW_LINKS, MOST_LINKS_A_NODE * self->layout->figure->n_nodes);

  fm_obstacles_add_lines (obstacles, (const FmLine *) self->lines->data, self->lines->len,
                          (const FmPoint *) self->points->data);
  for (guint i = 0; i < self->n_links; i++)
    {
      const FmLink *link = &self->links[order[i]];
      const Router router = { self->layout, obstacles, link,
                              CLEARANCE + (link->has_lanes ? FM_LANE : 0) };
      GArray *points = find_route (&router);

      g_ptr_array_add (arrays, points);
      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;
      routes[order[i]] = (FmCurve){ (const FmPoint *) points->data, points->len / 3 };
      if (!is_tangle)
        fm_obstacles_add_curve (obstacles, routes[order[i]], order[i]);
    }
  return fm_layout_builder_add_routes (self, routes, obstacles, error);
}
