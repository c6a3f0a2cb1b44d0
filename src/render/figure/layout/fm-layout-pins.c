/* A layout with some nodes moved. In a small one, their lines and those that they land on are
 * routed again, round whatever stays. In a large one their own run straight, and no others change.
 */

#include "fm-layout-builder.h"
#include "fm-layout-changes.h"

#define MAX_ROUTED_LENGTH 60000.0 /* of all those lines together */

/* Where the way from the middle of @box to @target leaves it. */
static FmPoint
find_rim (FmBox box, FmPoint target)
{
  const FmPoint center = fm_box_get_center (box);
  const double reach = fmax (fabs (target.x - center.x) / (box.right - center.x),
                             fabs (target.y - center.y) / (box.bottom - center.y));

  return fm_point_mix (center, target, 1 / fmax (reach, 1));
}

static void
add_straight_route (FmLayoutBuilder *self, const FmLink *link)
{
  const FmFigureLayout *layout = self->layout;
  const FmPoint a = find_rim (fm_figure_layout_get_box (layout, link->a), layout->centers[link->b]);
  const FmPoint b = find_rim (fm_figure_layout_get_box (layout, link->b), layout->centers[link->a]);
  const FmPoint route[] = { a, fm_point_mix (a, b, 0.33), fm_point_mix (a, b, 0.67), b };
  const FmPoint heading = fm_point_toward (a, b);
  const FmPoint left = { heading.y, -heading.x };
  const double lift =
      2 * FM_LANE + (fabs (left.x) * link->label_width + fabs (left.y) * FM_LINE_LABEL_HEIGHT) / 2;
  FmBox labels[2];

  for (guint lane = 0; lane < 2; lane++)
    labels[lane] =
        fm_box_around (fm_point_advance (fm_point_mix (a, b, 0.5), left, lane == 0 ? lift : -lift),
                       link->label_width, FM_LINE_LABEL_HEIGHT);
  fm_layout_builder_add_route (self, link, (FmCurve){ route, 1 }, labels);
}

/* By edge: those of the moved nodes, and those under the @pins. The two lanes of a route are marked
 * together. */
static gboolean *
find_disturbed (const FmFigureLayout *layout, const gboolean *is_moved, const FmPin *pins,
                guint n_pins)
{
  const FmFigure *figure = layout->figure;
  gboolean *is_disturbed = g_new0 (gboolean, figure->n_edges);

  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      const FmFigureEdge *edge = &figure->edges[line->edge];
      gboolean is_hit = is_moved[edge->from] || is_moved[edge->to];

      for (guint i = 0; i < n_pins && !is_hit; i++)
        is_hit = fm_line_meets (layout, line, fm_figure_layout_get_box (layout, pins[i].node));
      is_disturbed[line->edge] |= is_hit;
      if (edge->opposite != FM_NONE)
        is_disturbed[edge->opposite] |= is_hit;
    }
  return is_disturbed;
}

/* A typesetter is slow to make, so only a label that had no room is measured. */
static double
get_label_width (const FmFigureLayout *layout, guint edge, FmTypesetter **typesetter)
{
  const FmLine *line = &layout->lines[layout->line_of_edge[edge]];

  if (!fm_box_is_empty (line->label))
    return line->label.right - line->label.left;
  if (*typesetter == NULL)
    *typesetter = fm_typesetter_new ();

  g_autofree char *text = layout->figure->source->label_edge (layout->figure, line->edge);
  return fm_typesetter_measure (*typesetter, FM_FACE_EDGE, text);
}

static GArray *
list_links (const FmFigureLayout *layout, const gboolean *is_disturbed)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (FmLink));
  g_autoptr (FmTypesetter) typesetter = NULL;

  for (guint i = 0; i < layout->figure->n_edges; i++)
    {
      const FmFigureEdge *edge = &layout->figure->edges[i];

      if (!is_disturbed[i] || i > edge->opposite)
        continue;

      FmLink link = { edge->from,
                      edge->to,
                      { i, edge->opposite },
                      .has_lanes = edge->opposite != FM_NONE && !edge->is_merged };
      for (guint lane = 0; lane < (link.has_lanes ? 2 : 1); lane++)
        link.label_width =
            fmax (link.label_width, get_label_width (layout, link.edges[lane], &typesetter));
      g_array_append_val (links, link);
    }
  return links;
}

static void
keep_line (FmLayoutBuilder *self, FmLine line)
{
  const FmPoint *points = &self->layout->points[line.first_point];

  line.first_point = self->points->len;
  g_array_append_vals (self->points, points, 3 * line.n_pieces + 1);
  self->layout->line_of_edge[line.edge] = self->lines->len;
  if (line.opposite != FM_NONE)
    self->layout->line_of_edge[line.opposite] = self->lines->len;
  g_array_append_val (self->lines, line);
}

static gboolean
can_afford_routing (const FmLayoutBuilder *self)
{
  const FmPoint *centers = self->layout->centers;
  double length = 0;

  for (guint i = 0; i < self->n_links; i++)
    length += fm_point_distance (centers[self->links[i].a], centers[self->links[i].b]);
  return length <= MAX_ROUTED_LENGTH;
}

static void
reroute (FmFigureLayout *self, const gboolean *is_disturbed, gboolean is_careful)
{
  g_autoptr (GArray) links = list_links (self, is_disturbed);
  FmLayoutBuilder builder = {
    .layout = self,
    .links = (FmLink *) links->data,
    .n_links = links->len,
    .lines = g_array_sized_new (FALSE, FALSE, sizeof (FmLine), self->n_lines),
    .points = g_array_sized_new (FALSE, FALSE, sizeof (FmPoint), self->n_points),
  };

  for (guint i = 0; i < self->n_lines; i++)
    if (!is_disturbed[self->lines[i].edge])
      keep_line (&builder, self->lines[i]);
  if (is_careful && can_afford_routing (&builder))
    fm_layout_builder_route_directly (&builder, NULL);
  else
    for (guint i = 0; i < builder.n_links; i++)
      add_straight_route (&builder, &builder.links[i]);
  g_free (self->lines);
  g_free (self->points);
  self->n_points = builder.points->len;
  self->lines = (FmLine *) g_array_free (builder.lines, FALSE);
  self->points = (FmPoint *) g_array_free (builder.points, FALSE);
}

static FmPoint
get_anchor (const FmFigureLayout *layout, const FmGuide *note)
{
  if (note->node != FM_NONE)
    return layout->centers[note->node];
  return fm_curve_travel (
      fm_figure_layout_get_curve (layout, &layout->lines[layout->line_of_edge[note->edge]]), 0.5,
      NULL);
}

static void
move_notes (FmFigureLayout *moved, const FmFigureLayout *before)
{
  for (guint i = 0; i < moved->guides->len; i++)
    {
      FmGuide *guide = &g_array_index (moved->guides, FmGuide, i);

      if (guide->kind != FM_GUIDE_NOTE)
        continue;

      const FmPoint shift =
          fm_point_advance (get_anchor (moved, guide), get_anchor (before, guide), -1);
      guide->box = fm_box_move (guide->box, shift.x, shift.y);
    }
}

FmFigureLayout *
fm_figure_layout_move (FmFigureLayout *self, const FmPin *pins, guint n_pins, gboolean is_hasty)
{
  if (n_pins == 0)
    return fm_figure_layout_ref (self);

  FmFigureLayout *moved = fm_figure_layout_copy (self);
  g_autofree gboolean *is_moved = g_new0 (gboolean, self->figure->n_nodes);
  for (const FmPin *pin = pins; pin < pins + n_pins; pin++)
    {
      moved->centers[pin->node] = fm_point_advance (pin->center, self->origin, 1);
      is_moved[pin->node] = TRUE;
    }

  const gboolean is_careful = !is_hasty && fm_figure_layout_is_small (self);
  g_autofree gboolean *is_disturbed =
      find_disturbed (moved, is_moved, pins, is_careful ? n_pins : 0);
  reroute (moved, is_disturbed, is_careful);
  move_notes (moved, self);
  fm_figure_layout_trim (moved);
  return moved;
}
