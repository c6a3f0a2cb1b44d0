/* A layout with some nodes moved. Their lines run straight, and all else stays. */

#include "fm-layout-builder.h"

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
straighten (const FmFigureLayout *self, FmLine *line, GArray *points)
{
  const FmFigureEdge *edge = &self->figure->edges[line->edge];
  const FmPoint from =
      find_rim (fm_figure_layout_get_box (self, edge->from), self->centers[edge->to]);
  const FmPoint to =
      find_rim (fm_figure_layout_get_box (self, edge->to), self->centers[edge->from]);
  const FmPoint route[] = { from, fm_point_mix (from, to, 0.33), fm_point_mix (from, to, 0.67),
                            to };
  const FmPoint heading = fm_point_toward (from, to);
  const FmPoint left = { heading.y, -heading.x };
  const double width = fmax (line->label.right - line->label.left, 0);
  const double lane = edge->opposite != FM_NONE && !edge->is_merged ? FM_LANE : 0;
  const double lift = lane + 2 + (fabs (left.x) * width + fabs (left.y) * FM_LINE_LABEL_HEIGHT) / 2;
  FmPoint beside[G_N_ELEMENTS (route)];

  fm_curve_offset ((FmCurve){ route, 1 }, lane, beside);
  g_array_append_vals (points, beside, G_N_ELEMENTS (beside));
  line->n_pieces = 1;
  if (width > 0)
    line->label = fm_box_around (fm_point_advance (fm_point_mix (from, to, 0.5), left, lift), width,
                                 FM_LINE_LABEL_HEIGHT);
  line->bounds = fm_box_union (
      fm_box_grow (fm_curve_get_bounds ((FmCurve){ route, 1 }), 2 * FM_LANE), line->label);
}

static void
follow_nodes (FmFigureLayout *self, const FmFigureLayout *base, const gboolean *is_moved)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FmPoint));

  for (FmLine *line = self->lines; line < self->lines + self->n_lines; line++)
    {
      const FmFigureEdge *edge = &self->figure->edges[line->edge];
      const FmCurve curve = fm_figure_layout_get_curve (base, line);
      const FmPoint before = base->centers[edge->from];
      const FmPoint shift = { self->centers[edge->from].x - before.x,
                              self->centers[edge->from].y - before.y };

      line->first_point = points->len;
      if (edge->from != edge->to && (is_moved[edge->from] || is_moved[edge->to]))
        {
          straighten (self, line, points);
          continue;
        }
      for (guint i = 0; i <= 3 * curve.n_pieces; i++)
        {
          const FmPoint point = fm_point_advance (curve.points[i], shift, 1);

          g_array_append_val (points, point);
        }
      line->label = fm_box_move (line->label, shift.x, shift.y);
      line->bounds = fm_box_move (line->bounds, shift.x, shift.y);
    }
  self->n_points = points->len;
  self->points = (FmPoint *) g_array_free (points, FALSE);
}

FmFigureLayout *
fm_figure_layout_move (FmFigureLayout *self, const FmPin *pins, guint n_pins)
{
  if (n_pins == 0)
    return fm_figure_layout_ref (self);

  const FmFigure *figure = self->figure;
  g_autofree gboolean *is_moved = g_new0 (gboolean, figure->n_nodes);
  FmFigureLayout *moved = g_atomic_rc_box_dup (sizeof *self, self);

  fm_figure_ref (moved->figure);
  moved->widths = g_memdup2 (self->widths, figure->n_nodes * sizeof (double));
  moved->centers = g_memdup2 (self->centers, figure->n_nodes * sizeof (FmPoint));
  moved->lines = g_memdup2 (self->lines, self->n_lines * sizeof (FmLine));
  moved->line_of_edge = g_memdup2 (self->line_of_edge, figure->n_edges * sizeof (guint));
  moved->guides = fm_guides_new ();
  for (guint i = 0; i < self->guides->len; i++)
    {
      FmGuide guide = g_array_index (self->guides, FmGuide, i);

      guide.text = g_strdup (guide.text);
      g_array_append_val (moved->guides, guide);
    }
  for (const FmPin *pin = pins; pin < pins + n_pins; pin++)
    {
      moved->centers[pin->node] = fm_point_advance (pin->center, self->origin, 1);
      is_moved[pin->node] = TRUE;
    }
  follow_nodes (moved, self, is_moved);
  fm_figure_layout_trim (moved);
  return moved;
}
