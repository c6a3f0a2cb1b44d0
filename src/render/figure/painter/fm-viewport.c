#include "fm-viewport.h"

#define MAX_FITTED_ZOOM 1.3
#define FOLLOWING_ZOOM 0.9
#define PICK_RADIUS 7.0      /* in the frame, for nodes that have shrunk to dots */
#define OVERVIEW_MARGIN 10.0 /* in the frame, since the layout's own shrinks to nothing */

/* The scale at which the frame just holds each axis. */
static FmPoint
get_fitting_scale (const FmViewport *self, const FmFigureLayout *layout, double margin)
{
  return (FmPoint){ fmax (self->width - 2 * margin, 1) / fmax (layout->width, 1),
                    fmax (self->height - 2 * margin, 1) / fmax (layout->height, 1) };
}

static double
get_fitting_zoom (const FmViewport *self, const FmFigureLayout *layout)
{
  FmPoint scale = get_fitting_scale (self, layout, 0);

  if (fmin (scale.x, scale.y) < FM_OVERVIEW_ZOOM)
    scale = get_fitting_scale (self, layout, OVERVIEW_MARGIN);
  return fmin (fmin (scale.x, scale.y), MAX_FITTED_ZOOM);
}

FmProjection
fm_viewport_project (const FmViewport *self, const FmFigureLayout *layout)
{
  const FmPoint fitting = get_fitting_scale (self, layout, OVERVIEW_MARGIN);
  const FmPoint scale = { fmax (self->zoom, fmin (fitting.x, FM_OVERVIEW_ZOOM)),
                          fmax (self->zoom, fmin (fitting.y, FM_OVERVIEW_ZOOM)) };

  return (FmProjection){
    scale,
    { self->width / 2 - self->center.x * scale.x, self->height / 2 - self->center.y * scale.y },
  };
}

FmBox
fm_viewport_get_box (const FmViewport *self, const FmFigureLayout *layout)
{
  const FmPoint scale = fm_viewport_project (self, layout).scale;

  return fm_box_around (self->center, self->width / scale.x, self->height / scale.y);
}

FmViewport
fm_viewport_fit (const FmFigureLayout *layout, double width, double height)
{
  FmViewport self = { width, height, { layout->width / 2, layout->height / 2 }, 1 };

  self.zoom = get_fitting_zoom (&self, layout);
  return self;
}

static double
confine (double center, double seen, double whole)
{
  return seen >= whole ? whole / 2 : CLAMP (center, seen / 2, whole - seen / 2);
}

void
fm_viewport_confine (FmViewport *self, const FmFigureLayout *layout)
{
  const FmBox seen = fm_viewport_get_box (self, layout);

  self->center.x = confine (self->center.x, seen.right - seen.left, layout->width);
  self->center.y = confine (self->center.y, seen.bottom - seen.top, layout->height);
}

FmViewport
fm_viewport_follow (const FmFigureLayout *layout, double width, double height, const FmWalk *walk,
                    double position)
{
  FmViewport self = fm_viewport_fit (layout, width, height);

  if (self.zoom >= FM_READABLE_ZOOM || layout->figure->n_nodes == 0)
    return self;
  /* Where a readable zoom holds all of one axis, there is only the other to move along. */
  self.zoom = CLAMP (fmax (width / layout->width, height / layout->height), FM_READABLE_ZOOM,
                     FOLLOWING_ZOOM);
  if (width / layout->width < FM_READABLE_ZOOM && height / layout->height < FM_READABLE_ZOOM)
    self.zoom = FOLLOWING_ZOOM;
  if (!fm_figure_layout_locate (layout, walk, position, &self.center))
    self.center = layout->centers[0];
  fm_viewport_confine (&self, layout);
  return self;
}

void
fm_viewport_zoom (FmViewport *self, const FmFigureLayout *layout, double zoom, FmPoint anchor)
{
  const FmProjection before = fm_viewport_project (self, layout);
  const FmPoint fixed = fm_projection_undo (&before, anchor);

  self->zoom = CLAMP (zoom, fmin (get_fitting_zoom (self, layout), 0.5), FM_MAX_ZOOM);

  const FmProjection after = fm_viewport_project (self, layout);
  const FmPoint moved = fm_projection_undo (&after, anchor);
  self->center.x += fixed.x - moved.x;
  self->center.y += fixed.y - moved.y;
}

guint
fm_viewport_pick (const FmViewport *self, const FmFigureLayout *layout, FmPoint point)
{
  const FmProjection projection = fm_viewport_project (self, layout);
  const FmBox reach =
      fm_box_around (point, fmax (layout->shape.width * self->zoom, 2 * PICK_RADIUS),
                     fmax (layout->shape.height * self->zoom, 2 * PICK_RADIUS));
  double nearest = INFINITY;
  guint picked = FM_NONE;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmPoint center = fm_projection_apply (&projection, layout->centers[i]);

      if (fm_box_contains (reach, center) && fm_point_distance (center, point) < nearest)
        {
          nearest = fm_point_distance (center, point);
          picked = i;
        }
    }
  return picked;
}
