/* A figure with its legend under it. */

#include "fm-figure-formats.h"
#include "fm-figure-painter.h"
#include "fm-picture.h"

#define LEGEND_MARGIN 12.0
#define MIN_LEGEND_WIDTH 420.0

typedef struct
{
  const FmFigureLayout *layout;
  FmFigurePainter *painter;
  FmFigureLook look;
  double width;
  FmPoint legend; /* its size */
} Page;

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const Page *self = user_data;

  cairo_save (cr);
  cairo_translate (cr, floor ((self->width - self->layout->width) / 2), 0);
  fm_figure_painter_paint_whole (self->painter, cr, &self->look);
  cairo_restore (cr);
  if (self->legend.y == 0)
    return;
  cairo_translate (cr, floor ((self->width - self->legend.x) / 2), self->layout->height);
  fm_figure_painter_paint_legend (self->painter, cr, &self->look, self->legend.x + 1);
}

gboolean
fm_figure_write_picture (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export,
                         GError **error)
{
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  Page page = {
    layout,
    painter,
    .look = { .colors_by_distance = export->options.colors_by_distance, .solution = solution },
  };

  if (export->options.has_legend)
    page.legend = fm_figure_painter_paint_legend (
        painter, NULL, &page.look, fmax (layout->width - 2 * LEGEND_MARGIN, MIN_LEGEND_WIDTH));
  page.width = fmax (layout->width, page.legend.x + 2 * LEGEND_MARGIN);

  const FmPicture picture = {
    .width = page.width,
    .height = layout->height + (page.legend.y > 0 ? page.legend.y + LEGEND_MARGIN / 2 : 0),
    .paint = paint_cb,
    .user_data = &page,
    .way_out = "fewer states",
    .title = layout->figure->title,
  };
  return fm_picture_encode (&picture, export, error);
}
