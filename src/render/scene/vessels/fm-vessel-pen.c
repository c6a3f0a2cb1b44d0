#include "fm-vessel-pen.h"

#define OUTLINE 2.3
#define RIGID 20
#define KAPPA 0.5523 /* makes a cubic curve a quarter of a circle */

double
fm_vessel_pen_stretch (const FmVesselPen *self, double x)
{
  return fabs (x) < RIGID ? x : x + copysign (self->half - FM_BERTH / 2, x);
}

static guint
get_corners (const FmVesselPen *self, const FmPanel *panel, FmPoint *corners)
{
  guint n = 0;

  for (; n < G_N_ELEMENTS (panel->points) && (panel->points[n].x != 0 || panel->points[n].y != 0);
       n++)
    corners[n] = (FmPoint){ fm_vessel_pen_stretch (self, panel->points[n].x), panel->points[n].y };
  if (n != 2 || panel->thickness > 0)
    return n;
  corners[2] = corners[1];
  corners[1].y = corners[0].y;
  corners[3] = (FmPoint){ corners[0].x, corners[2].y };
  return 4;
}

static void
trace_corner (cairo_t *cr, FmPoint before, FmPoint corner, FmPoint after, double radius)
{
  const FmPoint a =
      fm_point_mix (corner, before, MIN (0.5, radius / fm_point_distance (corner, before)));
  const FmPoint d =
      fm_point_mix (corner, after, MIN (0.5, radius / fm_point_distance (corner, after)));
  const FmPoint b = fm_point_mix (a, corner, KAPPA);
  const FmPoint c = fm_point_mix (d, corner, KAPPA);

  cairo_line_to (cr, a.x, a.y);
  cairo_curve_to (cr, b.x, b.y, c.x, c.y, d.x, d.y);
}

static void
fill_outlined (const FmVesselPen *self, FmColor color)
{
  const gboolean is_monochrome = fm_is_monochrome (self->cr);

  if (color == FM_SHADE)
    {
      fm_fill (self->cr, FM_INK, is_monochrome ? 0 : 0.16);
      return;
    }
  if (color == FM_GLASS)
    fm_set_color (self->cr, 0xd9f2fc, 0.8);
  else if (is_monochrome)
    fm_set_color (self->cr, FM_PAPER, 1);
  else
    fm_set_color (self->cr, color == FM_LIVERY ? self->livery : color, 1);
  cairo_fill_preserve (self->cr);
  fm_stroke (self->cr, FM_INK, 1, OUTLINE);
}

static void
paint_panel (const FmVesselPen *self, const FmPanel *panel)
{
  FmPoint corners[G_N_ELEMENTS (panel->points)];
  const guint n = get_corners (self, panel, corners);

  for (guint i = 0; i < n; i++)
    if (panel->thickness > 0 && (i == 0 || i == n - 1))
      cairo_line_to (self->cr, corners[i].x, corners[i].y);
    else
      trace_corner (self->cr, corners[(i + n - 1) % n], corners[i], corners[(i + 1) % n],
                    panel->radius);
  if (panel->thickness == 0)
    {
      cairo_close_path (self->cr);
      fill_outlined (self, panel->color);
      return;
    }
  fm_set_color (self->cr, FM_INK, 1);
  cairo_set_line_width (self->cr, panel->thickness + 2 * OUTLINE);
  cairo_stroke_preserve (self->cr);
  fm_stroke (self->cr, panel->color == FM_LIVERY ? self->livery : panel->color, 1,
             panel->thickness);
}

void
fm_vessel_pen_paint (const FmVesselPen *self, const FmPanel *panels, guint n_panels)
{
  for (guint i = 0; i < n_panels; i++)
    paint_panel (self, &panels[i]);
}

void
fm_vessel_pen_paint_wheel (const FmVesselPen *self, FmPoint hub, double radius)
{
  hub.x = fm_vessel_pen_stretch (self, hub.x);
  fm_trace_ellipse (self->cr, hub, radius, radius);
  fill_outlined (self, 0x4a4d60);
  fm_trace_ellipse (self->cr, hub, 0.55 * radius, 0.55 * radius);
  fill_outlined (self, 0xd0d5de);
  for (int i = 0; i < 3; i++)
    {
      const double angle = self->distance / radius + 2 * G_PI * i / 3;

      fm_trace_ellipse (
          self->cr, fm_point_advance (hub, (FmPoint){ cos (angle), sin (angle) }, 0.27 * radius),
          0.1 * radius, 0.1 * radius);
    }
  fm_fill (self->cr, 0x69728b, 1);
}

void
fm_vessel_pen_paint_pillars (const FmVesselPen *self, double top, double bottom, FmColor color)
{
  for (int i = 1; i * FM_BERTH < 2 * self->half - 1; i++)
    {
      cairo_rectangle (self->cr, i * FM_BERTH - self->half - 3, top, 6, bottom - top);
      fill_outlined (self, color);
    }
}
