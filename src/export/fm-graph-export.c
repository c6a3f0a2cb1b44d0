#include "fm-graph-export.h"

#include "fm-figure-painter.h"
#include "fm-picture.h"

#define LEGEND_MARGIN 12.0
#define MIN_LEGEND_WIDTH 420.0

FmGraph *
fm_export_build_graph (const FmExport *export, guint max_states, GError **error)
{
  const FmExportOptions *options = &export->options;
  g_autoptr (GError) cause = NULL;
  FmGraph *graph =
      options->around > 0
          ? fm_graph_new_around (export->query, export->path,
                                 MIN (options->around, max_states > 0 ? max_states : G_MAXUINT),
                                 &export->limits, &cause)
          : fm_graph_new (export->query, options->states, max_states, &export->limits, &cause);

  if (g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT))
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "%s. Choose the optimal states, or only those near the "
                 "solution (--around 300)%s",
                 cause->message, max_states > 0 ? ", or a data format such as GraphML" : "");
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return graph;
}

FmFigureLayout *
fm_export_lay_out_graph (const FmExport *export, GError **error)
{
  g_autoptr (FmGraph) graph = fm_export_build_graph (export, FM_MAX_FIGURE_STATES, error);

  if (graph == NULL)
    return NULL;
  if (graph->n_vertices == 0)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "there are no states to draw, since %s",
                   graph->states == FM_STATES_OPTIMAL ? "the puzzle has no solution"
                                                      : "the start breaks a rule or has no rower");
      return NULL;
    }
  return fm_graph_lay_out (graph, &export->options.style, export->limits.cancellable, error);
}

typedef struct
{
  const FmFigureLayout *layout;
  FmFigurePainter *painter;
  FmFigureLook look;
  double width;
  FmPoint legend; /* its size */
} Figure;

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const Figure *self = user_data;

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
fm_make_graph_picture (const FmExport *export, GError **error)
{
  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (export, error);

  if (layout == NULL)
    return FALSE;

  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  g_autoptr (FmWalk) trail =
      export->path != NULL
          ? fm_graph_find_walk (fm_graph_figure_get_graph (layout->figure), export->path)
          : NULL;
  Figure figure = {
    layout,
    painter,
    .look = { .colors_by_distance = export->options.colors_by_distance, .solution = trail },
  };

  if (export->options.has_legend)
    figure.legend = fm_figure_painter_paint_legend (
        painter, NULL, &figure.look, fmax (layout->width - 2 * LEGEND_MARGIN, MIN_LEGEND_WIDTH));
  figure.width = fmax (layout->width, figure.legend.x + 2 * LEGEND_MARGIN);

  const FmPicture picture = {
    .width = figure.width,
    .height = layout->height + (figure.legend.y > 0 ? figure.legend.y + LEGEND_MARGIN / 2 : 0),
    .paint = paint_cb,
    .user_data = &figure,
    .way_out = "fewer states",
  };
  return fm_picture_encode (&picture, export, error);
}
