/* A search as a PDF, with a page for each step. */

#include "fm-graph-fit.h"
#include "fm-page-formats.h"
#include "fm-picture.h"
#include "fm-slide.h"

#define MAX_PAGES 300
/* Every page draws the graph, so a dense one allows fewer. */
#define MAX_LINES_IN_ALL 500000

typedef struct
{
  const FmFigureLayout *layout;
  FmFigurePainter *painter;
  FmMoment first;
} Deck;

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const Deck *self = user_data;
  FmMoment moment = self->first;

  moment.step = page;
  fm_slide_paint (cr, self->layout, self->painter, &moment);
}

static gboolean
make_deck (const FmExport *export, const FmLesson *lesson, guint n_pages, GError **error)
{
  const FmGraphStyle *style = &export->options.style;
  FmFitting fitting = { *style, .frame = FM_SLIDE_GRAPH_FRAME, .shows_depths = TRUE };

  /* The lists name the states as the graph does. */
  if (style->labels == FM_LABELS_AUTO)
    fitting.style.labels = FM_LABELS_COUNTS;

  g_autoptr (FmFigureLayout) layout =
      fm_graph_fit (lesson->graph, &fitting, export->limits.cancellable, error);
  if (layout == NULL)
    return FALSE;

  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  const FmNotation notation =
      fm_labels_get_notation (fm_graph_figure_get_style (layout->figure).labels);
  Deck deck = { layout,
                painter,
                { lesson, export->options.algorithm, 0, notation, layout->figure->is_numbered } };
  const FmPicture picture = { FM_SLIDE_WIDTH, FM_SLIDE_HEIGHT, n_pages, paint_cb,
                              .user_data = &deck };
  return fm_picture_encode (&picture, export, error);
}

gboolean
fm_make_slides (const FmExport *export, GError **error)
{
  g_autoptr (FmLesson) lesson = fm_lesson_new (export->query, &export->limits, error);

  if (lesson == NULL)
    return FALSE;

  const guint n_pages = fm_trace_get_last_step (lesson->traces[export->options.algorithm]) + 1;
  const guint most = MIN (MAX_PAGES, MAX_LINES_IN_ALL / (lesson->graph->n_edges + 1));
  if (n_pages <= most)
    return make_deck (export, lesson, n_pages, error);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "this search would take %u pages, and the limit for its graph is %u. Choose a "
               "smaller puzzle, or watch it in the window",
               n_pages, most);
  return FALSE;
}
