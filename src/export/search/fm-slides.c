/* A search as a PDF, with a page for each step. */

#include "fm-graph-fit.h"
#include "fm-picture.h"
#include "fm-search-formats.h"
#include "fm-slide.h"

#define MAX_PAGES 300
/* Every page draws the graph, so a dense one allows fewer. */
#define MAX_LINES_IN_ALL 500000

static void
paint_cb (cairo_t *cr, guint page, gpointer deck)
{
  fm_deck_paint (deck, cr, page);
}

static FmDeck *
make_deck (const FmExport *export, FmMoment first, GError **error)
{
  const FmExportOptions *options = &export->options;
  FmFitting fitting = { options->style, .frame = FM_SLIDE_GRAPH_FRAME, .shows_depths = TRUE };

  /* The lists name the states as the diagram does. A tree has no key to numbers. */
  if (fitting.style.labels == FM_LABELS_AUTO
      || (fitting.style.labels == FM_LABELS_NUMBERS && options->diagram == FM_DIAGRAM_TREE))
    fitting.style.labels = FM_LABELS_COUNTS;
  first.notation = fm_labels_get_notation (fitting.style.labels);
  first.is_numbered = fitting.style.labels == FM_LABELS_NUMBERS;
  if (options->diagram == FM_DIAGRAM_TREE)
    return fm_deck_new_for_tree (&first, &fitting.style, error);

  g_autoptr (FmFigureLayout) layout =
      fm_graph_fit (first.lesson->graph, &fitting, export->limits.cancellable, error);
  return layout != NULL ? fm_deck_new_for_graph (&first, layout, options->shows_unfound) : NULL;
}

gboolean
fm_make_slides (const FmExport *export, GError **error)
{
  const FmExportOptions *options = &export->options;
  g_autoptr (FmLesson) lesson =
      fm_lesson_new (export->query, &options->search, &export->limits, error);

  if (lesson == NULL)
    return FALSE;

  const FmMoment first = { lesson, options->algorithm, .is_predicting = options->predicts };
  const guint n_pages = fm_deck_count_pages (&first);
  const guint n_lines = options->diagram == FM_DIAGRAM_GRAPH ? lesson->graph->n_edges : 0;
  const guint most = MIN (MAX_PAGES, MAX_LINES_IN_ALL / (n_lines + 1));
  if (n_pages > most)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "this search would take %u pages, and the limit for its graph is %u. Choose a "
                   "smaller puzzle, or watch it in the window",
                   n_pages, most);
      return FALSE;
    }

  g_autoptr (FmDeck) deck = make_deck (export, first, error);
  const FmPicture picture = { FM_SLIDE_WIDTH, FM_SLIDE_HEIGHT, n_pages, paint_cb,
                              .user_data = deck };
  return deck != NULL && fm_picture_encode (&picture, export, error);
}
