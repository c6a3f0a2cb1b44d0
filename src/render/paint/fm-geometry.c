#include "fm-geometry.h"

#define SAMPLES_A_PIECE 12

FmPoint
fm_curve_evaluate (FmCurve self, double t)
{
  const gsize piece = MIN ((gsize) t, self.n_pieces - 1);
  const FmPoint *p = &self.points[3 * piece];
  const double u = t - (double) piece;
  const FmPoint middle = fm_point_mix (p[1], p[2], u);

  return fm_point_mix (fm_point_mix (fm_point_mix (p[0], p[1], u), middle, u),
                       fm_point_mix (middle, fm_point_mix (p[2], p[3], u), u), u);
}

static FmPoint
get_sample (FmCurve self, guint index)
{
  return fm_curve_evaluate (self, (double) index / SAMPLES_A_PIECE);
}

FmPoint
fm_point_toward (FmPoint from, FmPoint to)
{
  const double length = fm_point_distance (from, to);

  return length > 0 ? (FmPoint){ (to.x - from.x) / length, (to.y - from.y) / length }
                    : (FmPoint){ 1, 0 };
}

double
fm_curve_get_length (FmCurve self)
{
  double length = 0;

  for (guint i = 0; i < self.n_pieces * SAMPLES_A_PIECE; i++)
    length += fm_point_distance (get_sample (self, i), get_sample (self, i + 1));
  return length;
}

FmPoint
fm_curve_travel (FmCurve self, double fraction, FmPoint *heading)
{
  double left = fraction * fm_curve_get_length (self);

  for (guint i = 1;; i++)
    {
      const FmPoint from = get_sample (self, i - 1);
      const FmPoint to = get_sample (self, i);
      const double length = fm_point_distance (from, to);

      if (left <= length || i == self.n_pieces * SAMPLES_A_PIECE)
        {
          if (heading != NULL)
            *heading = fm_point_toward (from, to);
          return fm_point_mix (from, to, length > 0 ? fmin (left / length, 1) : 0);
        }
      left -= length;
    }
}

FmBox
fm_curve_get_bounds (FmCurve self)
{
  FmBox bounds = FM_BOX_EMPTY;

  for (guint i = 0; i <= 3 * self.n_pieces; i++)
    bounds = fm_box_union (bounds, fm_box_around (self.points[i], 0, 0));
  return bounds;
}

/* Tiller and Hanson's approximation: each leg of the control polygon is moved sideways, and the
 * new points are where neighbouring legs then meet. */
void
fm_curve_offset (FmCurve self, double distance, FmPoint *points)
{
  const guint last = 3 * self.n_pieces;

  for (guint i = 0; i <= last; i++)
    {
      const guint before = MAX (i, 1) - 1;
      const guint after = MIN (i, last - 1);
      const FmPoint in = fm_point_toward (self.points[before], self.points[before + 1]);
      const FmPoint out = fm_point_toward (self.points[after], self.points[after + 1]);
      const double reach = distance / fmax (1 + in.x * out.x + in.y * out.y, 0.6);

      points[i].x = self.points[i].x + (in.y + out.y) * reach;
      points[i].y = self.points[i].y - (in.x + out.x) * reach;
    }
}
