/* Label a blank graph; and the graph that other exercises show. */

#include "fm-exercise.h"
#include "fm-figure-painter.h"
#include "fm-graph-fit.h"

/* In points. */
#define LEAST_HEIGHT 300.0
#define MOST_HEIGHT 640.0
#define MOST_ZOOM 0.85
#define MOST_BLANK_ZOOM 1.25 /* for handwriting */
#define GAP 12.0

typedef struct
{
  FmFigureLayout *layout;
  FmFigureLook look;
  double zoom;
} Drawing;

static void
drawing_free (gpointer data)
{
  fm_figure_layout_unref (((Drawing *) data)->layout);
  g_free (data);
}

static void
draw_cb (cairo_t *cr, gpointer data)
{
  const Drawing *self = data;
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (self->layout);

  cairo_translate (cr, (FM_HANDOUT_WIDTH - self->zoom * self->layout->width) / 2, 0);
  cairo_scale (cr, self->zoom, self->zoom);
  fm_figure_painter_paint_whole (painter, cr, &self->look);
}

FmGraph *
fm_exercise_build_graph (const FmExercise *self, GError **error)
{
  const FmExport *export = self->export;
  g_autoptr (FmGraph) graph = fm_graph_new (export->query, FM_STATES_REACHABLE,
                                            FM_MAX_EXERCISE_STATES, &export->limits, NULL);

  if (graph != NULL && graph->n_vertices > 0)
    return g_steal_pointer (&graph);
  if (graph != NULL)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         "there are no states, since the start breaks a rule or has no rower");
  else if (!g_cancellable_set_error_if_cancelled (export->limits.cancellable, error))
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "this exercise has room for %d states, and more are reachable. Choose a smaller "
                 "puzzle, or the queue or the mistake",
                 FM_MAX_EXERCISE_STATES);
  return NULL;
}

/* The room is the same on a sheet and in its key, and so is the figure. */
gboolean
fm_exercise_add_graph (const FmExercise *self, FmGraph *graph, FmLabels labels, gboolean is_blank,
                       GError **error)
{
  const double height = CLAMP (18.0 * graph->n_vertices, LEAST_HEIGHT, MOST_HEIGHT);
  const double most_zoom = labels == FM_LABELS_NUMBERS ? MOST_ZOOM : MOST_BLANK_ZOOM;
  const FmFitting fitting = {
    { labels, .form = FM_LABEL_FORM_LINE },
    .frame = { FM_HANDOUT_WIDTH / most_zoom, height / most_zoom },
    .shows_depths = TRUE,
  };
  Drawing drawing = {
    fm_graph_fit (graph, &fitting, self->export->limits.cancellable, error),
    { FM_THEME_PRINT, .has_blank_nodes = is_blank },
    most_zoom,
  };

  if (drawing.layout == NULL)
    return FALSE;
  drawing.zoom = fmin (
      most_zoom, fmin (FM_HANDOUT_WIDTH / drawing.layout->width, height / drawing.layout->height));
  fm_handout_add_drawing (self->handout, drawing.zoom * drawing.layout->height + GAP, draw_cb,
                          g_memdup2 (&drawing, sizeof drawing), drawing_free);
  return TRUE;
}

gboolean
fm_exercise_set_graph (const FmExercise *self, GError **error)
{
  g_autoptr (FmGraph) graph = fm_exercise_build_graph (self, error);

  if (graph == NULL)
    return FALSE;
  fm_exercise_add_task (self, "Label the graph",
                        "Each box is a state that can be reached, and each line is a crossing, "
                        "with its crew. The numbers count crossings from the start, which is filled in. Fill in the others.");
  fm_exercise_explain_notation (self);
  return fm_exercise_add_graph (self, graph, FM_LABELS_COUNTS, !self->is_key, error);
}
