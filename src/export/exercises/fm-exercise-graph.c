/* Label a blank graph; and the graph that other exercises show. */

#include "fm-exercise.h"
#include "fm-figure-painter.h"
#include "fm-graph-fit.h"
#include "fm-plate.h"

/* In points. */
#define HALF_PAGE 330.0
#define WHOLE_PAGE 660.0 /* of Letter, under a heading */
#define LEAST_BOX_HEIGHT 18.0
#define GAP 12.0
#define HANDWRITING 1.3 /* times the size of print */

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

/* Without a layout, if its labels would be less than @scale times the least that can be read. */
static Drawing
fit (const FmExercise *self, FmGraph *graph, FmLabels labels, double height, double scale)
{
  const FmFitting fitting = {
    .style.labels = labels,
    .page = { FM_HANDOUT_WIDTH / scale, height / scale },
    .may_overflow = TRUE,
    .shows_depths = TRUE,
  };
  g_autoptr (FmFigureLayout) layout =
      fm_graph_fit (graph, &fitting, self->export->limits.cancellable, NULL);
  const FmPlate plate =
      layout != NULL ? fm_plate_measure (layout, NULL, fitting.page) : (FmPlate){ 0 };

  if (fm_plate_get_state_points (&plate) < FM_LEAST_STATE_POINTS)
    return (Drawing){ .layout = NULL };
  return (Drawing){ g_steal_pointer (&layout), { .theme = FM_THEME_PRINT }, plate.points * scale };
}

static void
add_drawing (const FmExercise *self, const Drawing *drawing)
{
  fm_handout_add_drawing (self->handout, drawing->zoom * drawing->layout->height + GAP, draw_cb,
                          g_memdup2 (drawing, sizeof *drawing), drawing_free);
}

gboolean
fm_exercise_add_graph (const FmExercise *self, FmGraph *graph)
{
  const Drawing drawing = fit (self, graph, FM_LABELS_NUMBERS, HALF_PAGE, 1);

  if (drawing.layout != NULL)
    add_drawing (self, &drawing);
  return drawing.layout != NULL;
}

/* The rooms are the same for a sheet and for its key, and so is the figure. */
static Drawing
fit_for_handwriting (const FmExercise *self, FmGraph *graph)
{
  Drawing drawing = fit (self, graph, FM_LABELS_COUNTS, HALF_PAGE, HANDWRITING);

  if (drawing.layout != NULL && drawing.zoom * drawing.layout->shape.height >= LEAST_BOX_HEIGHT)
    return drawing;
  g_clear_pointer (&drawing.layout, fm_figure_layout_unref);
  drawing = fit (self, graph, FM_LABELS_COUNTS, WHOLE_PAGE, HANDWRITING);
  return drawing.layout != NULL ? drawing : fit (self, graph, FM_LABELS_COUNTS, WHOLE_PAGE, 1);
}

gboolean
fm_exercise_set_graph (const FmExercise *self, GError **error)
{
  g_autoptr (FmGraph) graph = fm_exercise_build_graph (self, error);

  if (graph == NULL)
    return FALSE;

  Drawing drawing = fit_for_handwriting (self, graph);
  if (drawing.layout == NULL)
    return !g_cancellable_set_error_if_cancelled (self->export->limits.cancellable, error)
           && FM_REFUSE (error,
                         "the %u states are too many to be labelled on one page. Choose a "
                         "smaller puzzle, or another kind of exercise",
                         graph->n_vertices);
  drawing.look.has_blank_nodes = !self->is_key;
  fm_exercise_add_task (self, "Label the graph",
                        "Each box is a state that can be reached, and each line is a crossing, "
                        "with its crew. The numbers count crossings from the start, which is "
                        "filled in. Fill in the others.");
  fm_exercise_explain_notation (self, drawing.layout->shape.is_stacked);
  fm_exercise_add_key_heading (self, drawing.zoom * drawing.layout->height + GAP);
  add_drawing (self, &drawing);
  return TRUE;
}
