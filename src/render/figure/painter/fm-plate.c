#include "fm-plate.h"

#include "fm-figure-painter.h"

/* Of FM_FACE_STATE, and of the smallest face. */
#define STATE_SIZE 12.5
#define LEAST_SIZE 11.0

#define LEGEND_MARGIN 4.0
#define LEGEND_GAP 6.0
#define MIN_LEGEND_WIDTH 420.0
/* Labels grow no larger than the text around them: that of a book, or more on a wide page. */
#define BOOK_POINTS 10.0
#define LINES_ACROSS 40.0
#define NARROWINGS 6

static FmPlate
set_legend (FmFigurePainter *painter, const FmFigureLayout *layout, const FmFigureLook *legend,
            double room)
{
  const FmPoint size = legend != NULL ? fm_figure_painter_paint_legend (painter, NULL, legend,
                                                                        room - 2 * LEGEND_MARGIN)
                                      : (FmPoint){ 0 };
  const double width = fmax (layout->width, ceil (size.x) + 2 * LEGEND_MARGIN);

  return (FmPlate){
    .width = width,
    .height = layout->height + (size.y > 0 ? LEGEND_GAP + size.y + LEGEND_MARGIN : 0),
    .figure = { floor ((width - layout->width) / 2), 0 },
    .legend = { floor ((width - size.x) / 2), layout->height + LEGEND_GAP },
    .legend_width = size.y > 0 ? room - 2 * LEGEND_MARGIN : 0,
  };
}

static double
get_most_points (FmPage page)
{
  return fmax (BOOK_POINTS, page.width / LINES_ACROSS) / STATE_SIZE;
}

double
fm_page_get_ample_points (FmPage page)
{
  return 0.9 * get_most_points (page);
}

FmPlate
fm_plate_measure (FmFigureLayout *layout, const FmFigureLook *legend, FmPage page)
{
  g_autoptr (FmFigurePainter) painter = legend != NULL ? fm_figure_painter_new (layout) : NULL;

  if (!fm_page_is_set (page))
    return set_legend (painter, layout, legend, fmax (layout->width, MIN_LEGEND_WIDTH));

  /* The legend takes the page's width, so the smaller the figure, the fewer its rows. */
  const double most = get_most_points (page);
  double high = fmin (most, fmin (page.width / layout->width, page.height / layout->height));
  FmPlate plate = set_legend (painter, layout, legend, floor (page.width / high));

  plate.points = fmin (high, fmin (page.height / plate.height, page.width / plate.width));
  for (guint i = 0; i < NARROWINGS && plate.points < 0.995 * high; i++)
    {
      const double points = (plate.points + high) / 2;
      FmPlate wider = set_legend (painter, layout, legend, floor (page.width / points));

      wider.points = fmin (points, fmin (page.height / wider.height, page.width / wider.width));
      if (wider.points < points)
        high = points;
      if (wider.points > plate.points)
        plate = wider;
    }
  return plate;
}

double
fm_plate_get_state_points (const FmPlate *self)
{
  return self->points * STATE_SIZE;
}

double
fm_plate_get_least_points (const FmPlate *self)
{
  return self->points * LEAST_SIZE;
}
