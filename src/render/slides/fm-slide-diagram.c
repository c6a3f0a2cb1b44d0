/* The graph or the tree on a slide, with its legend. */

#include "fm-slide-private.h"

#define LEGEND_ZOOM 1.3
#define LEGEND_GAP 6.0
/* Labels can be read across a room from the first of these; past the second, room is wasted. */
#define LEAST_PROJECTED_ZOOM 1.0
#define PROJECTED_ZOOM 1.35
#define LEAST_OPENING_ZOOM 0.5
#define LEAST_TREE_ZOOM 1.45
#define MOST_TREE_ZOOM 1.9
#define STEP_MARGIN 14.0

/* On the step, at no more than @zoom: less if that shows all of it. */
static void
close_in (FmViewport *viewport, const FmSearchMarks *marks, double zoom, double least)
{
  const FmBox step = fm_box_grow (marks->step, STEP_MARGIN);
  const double fitting = fmin (viewport->width / (step.right - step.left),
                               viewport->height / (step.bottom - step.top));

  viewport->zoom = fmax (fmin (zoom, fitting), fmax (viewport->zoom, least));
  viewport->center =
      fitting >= least ? fm_box_get_center (step) : marks->layout->centers[marks->focus];
}

/* The whole graph if that can be read, and to open and close. Else the step, as large as fits. It
 * goes by the @whole, so that what has been found stays where it is. */
static FmViewport
frame_graph (const FmSlide *self, const FmSearchMarks *marks, const FmFigureLayout *whole,
             FmPoint size)
{
  const FmPoint shift = fm_point_advance (marks->layout->origin, whole->origin, -1);
  const double upright = size.y / whole->height; /* which leaves only one axis to move along */
  const gboolean is_opening = self->moment->step == 0 && marks->layout == whole;
  FmViewport viewport = fm_viewport_fit (whole, size.x, size.y);

  if (viewport.zoom < (is_opening ? LEAST_OPENING_ZOOM : LEAST_PROJECTED_ZOOM))
    {
      if (fm_moment_is_last (self->moment))
        return fm_viewport_fit (marks->layout, size.x, size.y);
      close_in (&viewport, marks, CLAMP (upright, LEAST_PROJECTED_ZOOM, PROJECTED_ZOOM),
                FM_READABLE_ZOOM);
      viewport.center = fm_point_advance (viewport.center, shift, -1);
      fm_viewport_confine (&viewport, whole);
    }
  viewport.center = fm_point_advance (viewport.center, shift, 1);
  return viewport;
}

static FmViewport
frame_tree (const FmSlide *self, const FmSearchMarks *marks, FmPoint size)
{
  const FmFigureLayout *layout = marks->layout;
  FmViewport viewport = fm_viewport_fit (layout, size.x, size.y);
  const double fitting = fmin (size.x / layout->width, size.y / layout->height);

  if (fitting >= LEAST_TREE_ZOOM)
    viewport.zoom = fmin (fitting, MOST_TREE_ZOOM);
  else if (!fm_moment_is_last (self->moment))
    close_in (&viewport, marks, LEAST_TREE_ZOOM, LEAST_PROJECTED_ZOOM);
  fm_viewport_confine (&viewport, layout);
  return viewport;
}

void
fm_slide_paint_diagram (FmSlide *self, FmBox box, const FmSearchMarks *marks,
                        const FmFigureLayout *whole, FmFigurePainter *painter)
{
  FmFigureLook look = fm_search_marks_get_look (marks, FM_THEME_LIGHT);
  const double measure = (box.right - box.left) / LEGEND_ZOOM;

  if (marks->is_tree)
    look.legend_detail = FM_LEGEND_KEYLESS;

  const double legend_top =
      box.bottom - LEGEND_ZOOM * fm_figure_painter_paint_legend (painter, NULL, &look, measure).y;
  const FmPoint size = { box.right - box.left, legend_top - LEGEND_GAP - box.top };
  FmViewport viewport =
      marks->is_tree ? frame_tree (self, marks, size) : frame_graph (self, marks, whole, size);

  /* A graph that goes on runs off the page, not into a margin. */
  if (viewport.zoom >= FM_OVERVIEW_ZOOM && !marks->is_tree)
    viewport.width = FM_SLIDE_WIDTH;
  cairo_save (self->cr);
  cairo_translate (self->cr, fm_box_get_center (box).x - viewport.width / 2, box.top);
  fm_figure_painter_paint (painter, self->cr, &look, &viewport);
  fm_figure_painter_fade_cuts (painter, self->cr, &look, &viewport);
  cairo_restore (self->cr);

  cairo_save (self->cr);
  cairo_translate (self->cr, box.left, legend_top);
  cairo_scale (self->cr, LEGEND_ZOOM, LEGEND_ZOOM);
  fm_figure_painter_paint_legend (painter, self->cr, &look, measure);
  cairo_restore (self->cr);
}
