/* Graphs of 30,000 states in the real window: the time from the text to the frame that shows the
 * graph, and then the frame rate while it is panned and zoomed. Each figure comes with one from the
 * processor time alone, which a busy machine disturbs less. */

#include "fm-app-test.h"
#include "fm-examples.h"
#include "fm-graph-canvas.h"
#include "fm-graph-fit.h"
#include "fm-layout-changes.h"
#include "fm-test.h"

#define APPEAR_TARGET_S 2.0
#define FIT_TARGET_S 0.5
#define TARGET_FPS 30.0
#define N_FRAMES 60

static const struct
{
  const char *name;
  const char *view;
  const char *text;
} workloads[] = {
  { "long: 5,000 soldiers", "reachable",
    "boat: {max-weight: 2}\n"
    "actors: [{name: soldier, count: 5000, weight: 2, rows: true}, {name: boy, count: 2, weight: "
    "1, rows: true}]\n" },
  { "broad: 122 cats and 122 dogs", "reachable",
    "boat: {seats: 2}\n"
    "actors: [{name: cat, count: 122, rows: true}, {name: dog, count: 122, rows: true}]\n" },
  { "tall: a rower and 14 goods", "reachable",
    "boat: {seats: 2}\nactors: [{name: rower, rows: true}, a, b, c, d, e, f, g, h, i, j, k, l, m, "
    "n]\n" },
  { "mostly unsafe: 122 lions, all states", "all",
    "boat: {seats: 4}\n"
    "actors: [{name: wildebeest, count: 122, rows: true}, {name: lion, count: 122, rows: true}]\n"
    "rules: [{keep: lion, from-outnumbering: wildebeest}]\n" },
};

typedef struct
{
  double wall;
  double processor;
} Times;

typedef void (*Gesture) (FmGraphCanvas *canvas, guint frame);

static Times
now (void)
{
  return (Times){ (double) g_get_monotonic_time () / 1e6, (double) clock () / CLOCKS_PER_SEC };
}

static Times
since (Times start)
{
  const Times end = now ();

  return (Times){ end.wall - start.wall, end.processor - start.processor };
}

static void
wait_for_frame (FmGraphCanvas *canvas)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (canvas));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (canvas));
  fm_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

static void
pan (FmGraphCanvas *canvas, guint frame)
{
  fm_graph_canvas_pan (canvas, 12 * cos (frame * 0.1), 8 * sin (frame * 0.1));
}

/* From the whole graph in to twice life size. */
static void
zoom_in (FmGraphCanvas *canvas, guint frame)
{
  const FmViewport *view = fm_graph_canvas_get_viewport (canvas);

  fm_graph_canvas_zoom (canvas, pow (2 / view->zoom, 1.0 / (N_FRAMES - frame)),
                        (FmPoint){ view->width / 2, view->height / 2 });
}

/* Gives the seconds on the processor that a frame takes. */
static double
time_gesture (FmGraphCanvas *canvas, const char *what, Gesture gesture)
{
  const Times start = now ();

  for (guint frame = 0; frame < N_FRAMES; frame++)
    {
      gesture (canvas, frame);
      wait_for_frame (canvas);
    }

  const Times times = since (start);
  g_test_message ("  %-24s %5.1f frames a second (%4.1f ms each on the processor), target %.0f",
                  what, N_FRAMES / times.wall, times.processor * 1e3 / N_FRAMES, TARGET_FPS);
  if (N_FRAMES / times.wall < TARGET_FPS)
    g_test_fail ();
  return times.processor / N_FRAMES;
}

static void
look_at_middle (FmGraphCanvas *canvas, double zoom)
{
  const FmViewport *view = fm_graph_canvas_get_viewport (canvas);

  gtk_widget_activate_action (GTK_WIDGET (canvas), "canvas.fit", NULL);
  fm_graph_canvas_select (canvas, fm_graph_canvas_get_layout (canvas)->figure->n_nodes / 2);
  fm_graph_canvas_zoom (canvas, zoom / view->zoom, (FmPoint){ view->width / 2, view->height / 2 });
}

static void
time_gestures (FmGraphCanvas *canvas)
{
  gtk_widget_activate_action (GTK_WIDGET (canvas), "canvas.fit", NULL);
  time_gesture (canvas, "pan, all in sight", pan);
  gtk_widget_activate_action (GTK_WIDGET (canvas), "canvas.fit", NULL);
  time_gesture (canvas, "zoom in", zoom_in);
  look_at_middle (canvas, FM_OVERVIEW_ZOOM * 1.01);
  time_gesture (canvas, "pan, smallest labels", pan);
  look_at_middle (canvas, 1);
  time_gesture (canvas, "pan, life size", pan);
}

static gboolean
shows_text (FmAppTest *test, FmGraphCanvas *canvas)
{
  const FmFigureLayout *layout = fm_graph_canvas_get_layout (canvas);

  return layout != NULL
         && fm_graph_figure_get_graph (layout->figure)->query->puzzle
                == fm_document_get_puzzle (test->document);
}

static void
bench_large_graphs (FmAppTest *test)
{
  FmGraphCanvas *canvas = fm_app_test_find_type (test->window, FM_TYPE_GRAPH_CANVAS);

  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
    {
      fm_app_test_load_example (test, "fox-goat-cabbage");
      g_settings_set_string (fm_workspace_get_settings (test->workspace), "graph-states",
                             workloads[i].view);

      const Times start = now ();
      fm_document_replace (test->document, workloads[i].text, NULL);
      fm_wait_until (shows_text (test, canvas));
      wait_for_frame (canvas);

      const Times times = since (start);
      const FmGraph *graph =
          fm_graph_figure_get_graph (fm_graph_canvas_get_layout (canvas)->figure);
      g_assert_cmpuint (graph->n_vertices, >=, 30000);
      g_test_message (
          "%s: %u states and %u transitions appear in %.2f s (%.2f on the processor), target %.0f",
          workloads[i].name, graph->n_vertices, graph->n_edges, times.wall, times.processor,
          APPEAR_TARGET_S);
      if (times.wall > APPEAR_TARGET_S)
        g_test_fail ();
      fm_app_test_settle (test);
      time_gestures (canvas);
    }
}

static void
drag_state (FmGraphCanvas *canvas, guint frame)
{
  const guint node = fm_graph_canvas_get_selected (canvas);
  const FmPoint position =
      fm_figure_layout_get_position (fm_graph_canvas_get_layout (canvas), node);

  fm_graph_canvas_drag (
      canvas, node,
      (FmPoint){ position.x + 12 * cos (frame * 0.1), position.y + 8 * sin (frame * 0.1) });
}

/* The frame clock allows no more than 60 frames a second, so the processor's time is the test. */
static void
time_drag (FmGraphCanvas *canvas, const char *what)
{
  if (time_gesture (canvas, what, drag_state) > 1.0 / 60)
    g_test_fail_printf ("A frame of dragging takes over a sixtieth of a second");
}

static void
bench_dragging (FmAppTest *test)
{
  static const char *const texts[] = {
    "boat: {seats: 2}\nactors: [{name: man, rows: true}, a, b, c, d]\n",
    "boat: {seats: 2}\nactors: [{name: man, rows: true}, a, b, c, d, e, f, g, h, i]\n",
  };
  FmGraphCanvas *canvas = fm_app_test_find_type (test->window, FM_TYPE_GRAPH_CANVAS);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      fm_app_test_load_text (test, texts[i]);

      const FmFigureLayout *layout = fm_graph_canvas_get_layout (canvas);
      g_test_message ("%u states and %u lines:", layout->figure->n_nodes, layout->n_lines);
      look_at_middle (canvas, 1);
      time_drag (canvas, "drag, life size");
      look_at_middle (canvas, FM_OVERVIEW_ZOOM * 1.01);
      time_drag (canvas, "drag, smallest labels");
    }
}

/* A page that is too small counts too, with the search for one that would do. */
static void
bench_fitting (FmAppTest *test)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (*name, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, 0, NULL, NULL);
      FmFitting fitting = { .legend = &(FmFigureLook){ 0 } };

      fm_page_parse ("13x20cm", &fitting.page);

      const Times start = now ();
      g_autoptr (FmFigureLayout) layout = fm_graph_fit (graph, &fitting, NULL, NULL);
      const Times times = since (start);

      g_test_message ("%s: %u states are %s in %.2f s (%.2f on the processor), target %.1f", *name,
                      graph->n_vertices, layout != NULL ? "fitted" : "refused", times.wall,
                      times.processor, FIT_TARGET_S);
      if (times.wall > FIT_TARGET_S)
        g_test_fail ();
    }
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/bench/large-graphs", bench_large_graphs);
  fm_app_test_add ("/bench/fitting", bench_fitting);
  fm_app_test_add ("/bench/dragging", bench_dragging);
  return g_test_run ();
}
