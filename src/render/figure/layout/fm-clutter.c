#include "fm-clutter.h"

#define MAX_COMPARED_LINES 800

static double
get_turn (FmPoint a, FmPoint b, FmPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gboolean
separates (FmCurve a, FmCurve b)
{
  return get_turn (a.points[0], fm_curve_get_end (a), b.points[0])
             * get_turn (a.points[0], fm_curve_get_end (a), fm_curve_get_end (b))
         < -1;
}

FmClutter
fm_figure_layout_measure_clutter (const FmFigureLayout *self)
{
  FmClutter clutter = { 0 };

  for (guint i = 0; i < self->n_lines; i++)
    {
      const FmCurve curve = fm_figure_layout_get_curve (self, &self->lines[i]);

      clutter.n_unlabelled += fm_box_is_empty (self->lines[i].label);
      clutter.n_bent += curve.n_pieces > 1
                        || fabs (get_turn (curve.points[0], curve.points[3], curve.points[1])) > 1;
      for (guint k = 0; k < i && self->n_lines <= MAX_COMPARED_LINES; k++)
        {
          const FmCurve other = fm_figure_layout_get_curve (self, &self->lines[k]);

          clutter.n_crossings += separates (curve, other) && separates (other, curve);
        }
    }
  return clutter;
}
