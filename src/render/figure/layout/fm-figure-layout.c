#include "fm-layout-builder.h"

#define MARGIN 5.0
#define BADGE_ROOM 3.0 /* beyond the margin, on a node's corner */
#define LEAST_PADDING 2.0
#define LEAST_DIAMETER 28.0
#define MAX_STRAIGHTENED_LINKS 300
#define USUAL_ASPECT 1.4
/* Of more links than this, a sample is measured and all get its greatest width. */
#define MEASURED_LINKS 1500
#define MEASURED_NODES 400

/* By FmArrangement. */
static gboolean (*const arrangers[]) (FmLayoutBuilder *, GError **) = {
  [FM_ARRANGEMENT_COLUMNS] = fm_layout_builder_arrange_columns,
  [FM_ARRANGEMENT_LATTICE] = fm_layout_builder_arrange_lattice,
  [FM_ARRANGEMENT_CUBE] = fm_layout_builder_arrange_cube,
  [FM_ARRANGEMENT_ROWS] = fm_layout_builder_arrange_columns,
  [FM_ARRANGEMENT_FOLDED] = fm_layout_builder_arrange_columns,
  [FM_ARRANGEMENT_TREE] = fm_layout_builder_arrange_columns,
  [FM_ARRANGEMENT_FREE] = fm_layout_builder_arrange_freely,
};

/* Nodes are all alike, except in rows that are short of width. */
static void
measure_nodes (FmFigureLayout *self, FmLayoutPlan plan, FmTypesetter *typesetter)
{
  const FmFigure *figure = self->figure;
  const FmNodeShape empty = { .is_stacked = plan.is_stacked && figure->may_stack_labels };
  FmNodeShape *shape = &self->shape;

  *shape = fm_figure_has_pictures (figure) ? figure->picture_shape : empty;
  if (fm_figure_has_pictures (figure))
    return;
  if (fm_arrangement_is_upright (plan.arrangement) && plan.tightness.x >= 0.5
      && figure->n_nodes < MEASURED_NODES && !figure->has_round_nodes)
    self->widths = g_new (double, figure->n_nodes);
  for (guint i = 0; i < figure->n_nodes; i += figure->n_nodes / MEASURED_NODES + 1)
    {
      g_autofree char *text = figure->source->label_node (figure, i);
      FmNodeShape own = empty;

      fm_node_shape_fit (&own, typesetter, text);
      shape->width = fmax (shape->width, own.width);
      shape->height = fmax (shape->height, own.height);
      shape->label_height = fmax (shape->label_height, own.label_height);
      if (self->widths != NULL)
        self->widths[i] = own.width;
    }
  shape->height -=
      round (fmax (shape->height - shape->label_height - LEAST_PADDING, 0) * plan.tightness.y);
  if (figure->has_round_nodes)
    shape->width = shape->height = fmax (shape->width, LEAST_DIAMETER);
}

static void
find_links (FmLayoutBuilder *self)
{
  const FmFigure *figure = self->layout->figure;

  self->links = g_new (FmLink, figure->n_edges);
  for (guint i = 0; i < figure->n_edges; i++)
    {
      const FmFigureEdge *edge = &figure->edges[i];
      const gboolean has_lanes = edge->opposite != FM_NONE && !edge->is_merged;

      if (i < edge->opposite)
        self->links[self->n_links++] =
            (FmLink){ edge->from, edge->to, { i, edge->opposite }, has_lanes, FALSE, 0 };
    }
}

static double
measure_link (const FmFigure *figure, FmTypesetter *typesetter, const FmLink *link)
{
  double width = 0;

  for (guint lane = 0; lane < (link->has_lanes ? 2 : 1); lane++)
    {
      g_autofree char *text = figure->source->label_edge (figure, link->edges[lane]);

      width = fmax (width, fm_typesetter_measure (typesetter, FM_FACE_EDGE, text));
    }
  return width;
}

static void
measure_links (FmLayoutBuilder *self, FmTypesetter *typesetter)
{
  const guint stride = self->n_links > MEASURED_LINKS ? self->n_links / 200 : 1;
  double widest = 0;

  for (guint i = 0; i < self->n_links; i += stride)
    {
      self->links[i].label_width = measure_link (self->layout->figure, typesetter, &self->links[i]);
      widest = fmax (widest, self->links[i].label_width);
    }
  for (guint i = 0; stride > 1 && i < self->n_links; i++)
    self->links[i].label_width = widest;
}

static void
reverse_points (FmPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points / 2; i++)
    {
      const FmPoint point = points[i];

      points[i] = points[n_points - 1 - i];
      points[n_points - 1 - i] = point;
    }
}

/* Routes end on a node's box. This leads one on from its @end, away from its @control point, to the
 * circle in that box; or to the nearest of it, where it would pass by. */
static void
reach_circle (const FmFigureLayout *layout, guint node, FmPoint *end, FmPoint control)
{
  const FmPoint center = layout->centers[node];
  const double radius = fm_figure_layout_get_box (layout, node).right - center.x;
  const FmPoint heading = fm_point_toward (control, *end);
  const double along = (center.x - end->x) * heading.x + (center.y - end->y) * heading.y;
  const double aside = fm_point_distance (fm_point_advance (*end, heading, along), center);
  const FmPoint reached =
      fm_point_advance (*end, heading, along - sqrt (fmax (radius * radius - aside * aside, 0)));

  *end = fm_point_advance (center, fm_point_toward (center, reached), radius);
}

/* The line of the link's edge in @direction, which is 0 from a to b and 1 back. */
static void
add_line (FmLayoutBuilder *self, const FmLink *link, guint direction, FmCurve route, FmBox label)
{
  const guint n_points = 3 * route.n_pieces + 1;
  FmLine line = {
    .edge = link->edges[direction],
    .opposite = link->has_lanes ? FM_NONE : link->edges[1 - direction],
    .first_point = self->points->len,
    .n_pieces = route.n_pieces,
    .label = label,
    .is_label_inline = link->is_label_inline,
    .bounds = fm_box_union (fm_box_grow (fm_curve_get_bounds (route), 2 * FM_LANE), label),
  };

  g_array_append_vals (self->points, route.points, n_points);
  FmPoint *points = &g_array_index (self->points, FmPoint, line.first_point);
  if (link->has_lanes)
    fm_curve_offset (route, direction == 0 ? FM_LANE : -FM_LANE, points);
  if (self->layout->figure->has_round_nodes)
    {
      reach_circle (self->layout, link->a, &points[0], points[1]);
      reach_circle (self->layout, link->b, &points[n_points - 1], points[n_points - 2]);
      line.bounds =
          fm_box_union (line.bounds, fm_curve_get_bounds ((FmCurve){ points, route.n_pieces }));
    }
  if (direction == 1)
    reverse_points (points, n_points);

  self->layout->line_of_edge[line.edge] = self->lines->len;
  if (line.opposite != FM_NONE)
    self->layout->line_of_edge[line.opposite] = self->lines->len;
  g_array_append_val (self->lines, line);
}

void
fm_layout_builder_add_route (FmLayoutBuilder *self, const FmLink *link, FmCurve route,
                             const FmBox *labels)
{
  if (link->has_lanes)
    {
      add_line (self, link, 0, route, labels[0]);
      add_line (self, link, 1, route, labels[1]);
    }
  else
    add_line (self, link, link->edges[0] < link->edges[1] ? 0 : 1, route, labels[0]);
}

static void
guide_clear (gpointer data)
{
  g_free (((FmGuide *) data)->text);
}

GArray *
fm_guides_new (void)
{
  GArray *guides = g_array_new (FALSE, FALSE, sizeof (FmGuide));

  g_array_set_clear_func (guides, guide_clear);
  return guides;
}

static FmBox
find_bounds (const FmFigureLayout *self)
{
  FmBox bounds = fm_box_union (self->apart, self->frame);

  for (guint i = 0; i < self->figure->n_nodes; i++)
    {
      FmBox box = fm_figure_layout_get_box (self, i);

      box.left -= self->figure->nodes[i].is_start ? FM_START_ARROW : 0;
      box.top -= BADGE_ROOM;
      box.right += BADGE_ROOM;
      bounds = fm_box_union (bounds, box);
    }
  for (guint i = 0; i < self->n_lines; i++)
    bounds = fm_box_union (bounds, self->lines[i].bounds);
  for (guint i = 0; i < self->guides->len; i++)
    {
      const FmBox box = g_array_index (self->guides, FmGuide, i).box;

      /* An arrow's box may be inside out. */
      bounds = fm_box_union (fm_box_union (bounds, box),
                             (FmBox){ box.right, box.bottom, box.left, box.top });
    }
  if (fm_box_is_empty (bounds))
    bounds = (FmBox){ 0 };
  return fm_box_grow (bounds, MARGIN);
}

static void
move_points (FmPoint *points, guint n_points, double x, double y)
{
  for (guint i = 0; i < n_points; i++)
    points[i] = (FmPoint){ points[i].x + x, points[i].y + y };
}

void
fm_figure_layout_trim (FmFigureLayout *self)
{
  const FmBox bounds = find_bounds (self);

  self->width = ceil (bounds.right - bounds.left);
  self->height = ceil (bounds.bottom - bounds.top);
  self->frame = fm_box_move (self->frame, -bounds.left, -bounds.top);
  self->apart = fm_box_move (self->apart, -bounds.left, -bounds.top);
  move_points (self->centers, self->figure->n_nodes, -bounds.left, -bounds.top);
  move_points (self->points, self->n_points, -bounds.left, -bounds.top);
  move_points (&self->origin, 1, -bounds.left, -bounds.top);
  for (guint i = 0; i < self->guides->len; i++)
    {
      FmGuide *guide = &g_array_index (self->guides, FmGuide, i);

      guide->box = fm_box_move (guide->box, -bounds.left, -bounds.top);
    }
  for (FmLine *line = self->lines; line < self->lines + self->n_lines; line++)
    {
      line->label = fm_box_move (line->label, -bounds.left, -bounds.top);
      line->bounds = fm_box_move (line->bounds, -bounds.left, -bounds.top);
    }
}

/* Keeps only the places that the arrangement gave. */
static gboolean
straighten (FmLayoutBuilder *self, GError **error)
{
  g_array_set_size (self->lines, 0);
  g_array_set_size (self->points, 0);
  /* The lines into a trap converge, so a label beside one might be taken for its neighbour's. */
  for (FmLink *link = self->links; link < self->links + self->n_links; link++)
    link->is_label_inline =
        link->a != link->b
        && self->layout->figure->edges[MIN (link->edges[0], link->edges[1])].is_invalid;
  return fm_layout_builder_route_directly (self, error);
}

static gboolean
arrange (FmFigureLayout *self, FmLayoutPlan plan, FmLayoutMemory *memory, GCancellable *cancellable,
         GError **error)
{
  FmLayoutBuilder builder = {
    .layout = self,
    .plan = plan,
    .memory = memory,
    .cancellable = cancellable,
    .lines = g_array_new (FALSE, FALSE, sizeof (FmLine)),
    .points = g_array_new (FALSE, FALSE, sizeof (FmPoint)),
  };

  if (memory->typesetter == NULL)
    memory->typesetter = fm_typesetter_new ();
  measure_nodes (self, plan, memory->typesetter);
  find_links (&builder);
  measure_links (&builder, memory->typesetter);

  const gboolean is_straight = self->figure->has_round_nodes
                               && builder.n_links <= MAX_STRAIGHTENED_LINKS
                               && self->arrangement != FM_ARRANGEMENT_FOLDED;
  const gboolean is_done = arrangers[self->arrangement](&builder, error)
                           && (!is_straight || straighten (&builder, error));

  self->n_points = builder.points->len;
  self->n_lines = builder.lines->len;
  self->lines = (FmLine *) g_array_free (builder.lines, FALSE);
  self->points = (FmPoint *) g_array_free (builder.points, FALSE);
  g_free (builder.links);
  if (is_done)
    fm_figure_layout_trim (self);
  self->origin = (FmPoint){ 0 };
  return is_done;
}

void
fm_layout_memory_clear (FmLayoutMemory *self)
{
  g_clear_pointer (&self->typesetter, fm_typesetter_free);
  g_clear_pointer (&self->order, g_free);
}

FmFigureLayout *
fm_figure_layout_new (FmFigure *figure, FmLayoutPlan plan, FmLayoutMemory *memory,
                      GCancellable *cancellable, GError **error)
{
  g_autoptr (FmFigureLayout) self = g_atomic_rc_box_new0 (FmFigureLayout);
  g_auto (FmLayoutMemory) own = { 0 };

  if (plan.arrangement == FM_ARRANGEMENT_AUTO)
    plan.arrangement = FM_ARRANGEMENT_COLUMNS;
  if (plan.aspect == 0)
    plan.aspect = USUAL_ASPECT;
  self->figure = fm_figure_ref (figure);
  self->arrangement = plan.arrangement;
  self->centers = g_new0 (FmPoint, figure->n_nodes);
  self->line_of_edge = g_new (guint, figure->n_edges);
  self->guides = fm_guides_new ();
  self->apart = self->frame = FM_BOX_EMPTY;
  if (figure->n_nodes > 0
      && !arrange (self, plan, memory != NULL ? memory : &own, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

FmFigureLayout *
fm_figure_layout_ref (FmFigureLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmFigureLayout *self = data;

  fm_figure_unref (self->figure);
  g_free (self->widths);
  g_free (self->centers);
  g_free (self->lines);
  g_free (self->line_of_edge);
  g_free (self->points);
  g_array_unref (self->guides);
}

void
fm_figure_layout_unref (FmFigureLayout *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
fm_figure_layout_locate (const FmFigureLayout *self, const FmWalk *walk, double position,
                         FmPoint *point)
{
  const guint step = (guint) position;
  const double fraction = position - step;
  const FmWalkStop stop = fm_walk_get_stop (walk, step);

  if (stop.node == FM_NONE)
    return FALSE;
  *point = self->centers[stop.node];
  if (fraction == 0 || stop.edge == FM_NONE)
    return TRUE;

  /* From the centre to the rim, along the line, and on to the next centre, at one speed. */
  const FmLine *line = &self->lines[self->line_of_edge[stop.edge]];
  const FmCurve curve = fm_figure_layout_get_curve (self, line);
  const FmFigureEdge *edge = &self->figure->edges[line->edge];
  const double lead = self->shape.width / 2;
  const double length = fm_curve_get_length (curve);
  const double gone = (line->edge == stop.edge ? fraction : 1 - fraction) * (length + 2 * lead);

  if (gone < lead)
    *point = fm_point_mix (self->centers[edge->from], curve.points[0], gone / lead);
  else if (gone < lead + length)
    *point = fm_curve_travel (curve, (gone - lead) / length, NULL);
  else
    *point = fm_point_mix (fm_curve_get_end (curve), self->centers[edge->to],
                           (gone - lead - length) / lead);
  return TRUE;
}
