/* Points, boxes and curves. */

#pragma once

#include <glib.h>
#include <math.h>

G_BEGIN_DECLS

typedef struct
{
  double x;
  double y;
} FmPoint;

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} FmBox;

/* Cubic Bézier pieces, end to end: a first point, and three more for each piece. */
typedef struct
{
  const FmPoint *points;
  guint n_pieces;
} FmCurve;

/* Holds nothing, and is the start of a union. */
#define FM_BOX_EMPTY ((FmBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline FmPoint
fm_point_mix (FmPoint a, FmPoint b, double t)
{
  return (FmPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static inline FmPoint
fm_point_advance (FmPoint self, FmPoint heading, double distance)
{
  return (FmPoint){ self.x + heading.x * distance, self.y + heading.y * distance };
}

static inline double
fm_point_distance (FmPoint a, FmPoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline FmBox
fm_box_around (FmPoint center, double width, double height)
{
  return (FmBox){ center.x - width / 2, center.y - height / 2, center.x + width / 2,
                  center.y + height / 2 };
}

static inline FmPoint
fm_box_get_center (FmBox self)
{
  return (FmPoint){ (self.left + self.right) / 2, (self.top + self.bottom) / 2 };
}

static inline gboolean
fm_box_is_empty (FmBox self)
{
  return self.left > self.right;
}

static inline FmBox
fm_box_move (FmBox self, double x, double y)
{
  return (FmBox){ self.left + x, self.top + y, self.right + x, self.bottom + y };
}

static inline FmBox
fm_box_grow (FmBox self, double margin)
{
  return (FmBox){ self.left - margin, self.top - margin, self.right + margin,
                  self.bottom + margin };
}

static inline FmBox
fm_box_union (FmBox a, FmBox b)
{
  return (FmBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                  MAX (a.bottom, b.bottom) };
}

static inline FmBox
fm_box_intersect (FmBox a, FmBox b)
{
  return (FmBox){ MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                  MIN (a.bottom, b.bottom) };
}

static inline gboolean
fm_box_meets (FmBox a, FmBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline gboolean
fm_box_contains (FmBox self, FmPoint point)
{
  return point.x >= self.left && point.x <= self.right && point.y >= self.top
         && point.y <= self.bottom;
}

static inline FmPoint
fm_curve_get_end (FmCurve self)
{
  return self.points[(gsize) 3 * self.n_pieces];
}

/* The unit vector from one point to another. */
FmPoint fm_point_toward (FmPoint from, FmPoint to);

double fm_curve_get_length (FmCurve self);
/* The point at @t, which runs from 0 to the number of pieces. */
FmPoint fm_curve_evaluate (FmCurve self, double t);
/* The point @fraction of its length along it, and the unit vector of its @heading there, which may
 * be NULL. */
FmPoint fm_curve_travel (FmCurve self, double fraction, FmPoint *heading);
FmBox fm_curve_get_bounds (FmCurve self);
/* Writes the points of a curve that runs beside it, @distance to the left as seen on screen. */
void fm_curve_offset (FmCurve self, double distance, FmPoint *points);

G_END_DECLS
