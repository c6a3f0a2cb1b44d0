/* A figure with its legend under it. */

#include "fm-figure-formats.h"
#include "fm-figure-ink.h"
#include "fm-figure-painter.h"
#include "fm-picture.h"

typedef struct
{
  FmFigurePainter *painter;
  FmFigureLook look;
  FmPlate plate;
  gboolean has_dark_paper;
  double margin; /* to its left */
} Page;

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const Page *self = user_data;

  if (self->has_dark_paper)
    {
      fm_set_color (cr, fm_figure_palette_get (self->look.theme)->paper, 1);
      cairo_paint (cr);
    }
  cairo_translate (cr, self->margin, 0);
  cairo_save (cr);
  cairo_translate (cr, self->plate.figure.x, self->plate.figure.y);
  fm_figure_painter_paint_whole (self->painter, cr, &self->look);
  cairo_restore (cr);
  cairo_translate (cr, self->plate.legend.x, self->plate.legend.y);
  fm_figure_painter_paint_legend (self->painter, cr, &self->look, self->plate.legend_width);
}

/* A preview is of the whole page, with the figure at its top. */
static void
show_on_page (Page *self, FmPicture *picture, const FmExport *export)
{
  const FmPlate *plate = &self->plate;

  picture->width = export->options.page.width / plate->points;
  picture->height = export->options.page.height / plate->points;
  self->margin = (picture->width - plate->width) / 2;
  if (export->proof != NULL)
    *export->proof = (FmProof){ plate->width * plate->points, plate->height * plate->points,
                                fm_plate_get_least_points (plate) };
}

gboolean
fm_figure_write_picture (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export,
                         GError **error)
{
  if (export->preview == FM_PREVIEW_NONE && g_str_equal (export->format->extension, "svg"))
    return fm_figure_write_svg (layout, solution, export, error);

  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  const FmFigureLook look = fm_export_get_look (export, solution);
  Page page = {
    painter,
    look,
    fm_plate_measure (layout, &look, export->options.page),
    look.theme == FM_THEME_DARK && !export->options.is_transparent,
    0,
  };
  FmPicture picture = {
    .width = page.plate.width,
    .height = page.plate.height,
    .points = page.plate.points,
    .paint = paint_cb,
    .user_data = &page,
    .way_out = "fewer states",
    .title = layout->figure->title,
  };

  if (export->preview != FM_PREVIEW_NONE && picture.points > 0)
    show_on_page (&page, &picture, export);
  return fm_picture_encode (&picture, export, error);
}
