/* The graph pane in the real window. The pointer and the keys are real too, through xdotool. */

#include "fm-app-test.h"
#include "fm-figure-options.h"
#include "fm-formats.h"
#include "fm-graph-canvas.h"
#include "fm-graph-export.h"
#include "fm-graph-pane.h"
#include "fm-layout-changes.h"
#include "fm-notation.h"

static FmGraphCanvas *
get_canvas (FmAppTest *test)
{
  return fm_app_test_find_type (test->window, FM_TYPE_GRAPH_CANVAS);
}

static const FmFigureLayout *
get_layout (FmAppTest *test)
{
  return fm_graph_canvas_get_layout (get_canvas (test));
}

static const FmGraph *
get_graph (FmAppTest *test)
{
  return fm_graph_figure_get_graph (get_layout (test)->figure);
}

static void
choose (FmAppTest *test, const char *action)
{
  fm_app_test_activate (fm_app_test_find (test->window, "Graph Options"), action);
  fm_app_test_settle (test);
}

static guint
find_vertex (FmAppTest *test, const char *notation)
{
  const FmGraph *graph = get_graph (test);
  g_autoptr (FmState) state = fm_notation_read_state (graph->query->puzzle, notation, NULL, NULL);

  return fm_graph_find_state (graph, state);
}

static gboolean
is_in_sight (FmAppTest *test, guint vertex)
{
  return fm_box_contains (
      fm_viewport_get_box (fm_graph_canvas_get_viewport (get_canvas (test)), get_layout (test)),
      get_layout (test)->centers[vertex]);
}

static void
xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

/* Without a window manager, the window is at the corner of the screen. */
static void
point_at (FmAppTest *test, guint vertex, const char *then)
{
  const GdkRectangle area = fm_graph_canvas_get_area (get_canvas (test), vertex);
  FmPoint point;
  FmPoint margin;

  gtk_widget_translate_coordinates (GTK_WIDGET (get_canvas (test)), GTK_WIDGET (test->window),
                                    area.x + area.width / 2.0, area.y + area.height / 2.0, &point.x,
                                    &point.y);
  gtk_native_get_surface_transform (GTK_NATIVE (test->window), &margin.x, &margin.y);

  g_autofree char *arguments =
      g_strdup_printf ("mousemove %.0f %.0f %s", point.x + margin.x, point.y + margin.y, then);
  xdotool (arguments);
}

static void
test_views (FmAppTest *test)
{
  static const struct
  {
    const char *action;
    guint n_states;
    guint n_transitions;
  } views[] = {
    { "graph.graph-states::all", 30, 98 },
    { "graph.graph-states::safe", 18, 34 },
    { "graph.graph-states::optimal", 14, 15 },
    { "graph.graph-states::reachable", 16, 34 },
  };

  g_assert_cmpuint (get_graph (test)->n_vertices, ==, 16);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      choose (test, views[i].action);
      g_assert_cmpuint (get_graph (test)->n_vertices, ==, views[i].n_states);
      g_assert_cmpuint (get_graph (test)->n_edges, ==, views[i].n_transitions);
    }
}

static void
test_styles (FmAppTest *test)
{
  choose (test, "graph.graph-edges::directed");
  g_assert_cmpuint (get_layout (test)->n_lines, ==, 34);
  choose (test, "graph.graph-layout::free");
  g_assert_cmpint (get_layout (test)->arrangement, ==, FM_ARRANGEMENT_FREE);
  choose (test, "graph.graph-labels::pictures");
  g_assert_cmpint (fm_graph_figure_get_style (get_layout (test)->figure).labels, ==,
                   FM_LABELS_PICTURES);
  choose (test, "graph.graph-distances");
  g_assert_true (fm_graph_canvas_get_look (get_canvas (test))->colors_by_distance);

  choose (test, "graph.graph-labels::vector");
  g_assert_true (fm_app_test_shows (test->window, "Vectors need"));
  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_cmpint (fm_graph_figure_get_style (get_layout (test)->figure).labels, ==,
                   FM_LABELS_VECTOR);
  g_assert_false (fm_app_test_shows (test->window, "Vectors need"));
}

static void
test_first_view (FmAppTest *test)
{
  for (guint i = 0; i < 16; i++)
    g_assert_true (is_in_sight (test, i));
  fm_app_test_load_example (test, "couples-and-island");
  for (guint step = 0; step <= 26; step++)
    {
      fm_workspace_set_position (test->workspace, step, 0);

      const guint marked = fm_graph_canvas_get_marked (get_canvas (test));
      g_assert_cmpuint (get_graph (test)->vertices[marked].depth, ==, step);
      g_assert_true (is_in_sight (test, marked));
      g_assert_cmpfloat (fm_graph_canvas_get_viewport (get_canvas (test))->zoom, >=,
                         FM_READABLE_ZOOM);
    }
  g_assert_false (is_in_sight (test, 0));
  choose (test, "graph.fit");
  g_assert_true (is_in_sight (test, 0));
}

static void
test_click (FmAppTest *test)
{
  const guint dead_end = find_vertex (test, "3W2L | 0W1L *");

  point_at (test, dead_end, "click 1");
  fm_wait_until (fm_workspace_get_picked (test->workspace) != NULL);
  g_assert_cmpuint (
      fm_graph_find_state (get_graph (test), fm_workspace_get_picked (test->workspace)), ==,
      dead_end);

  point_at (test, find_vertex (test, "1W1L | 2W2L *"), "click 1");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 5);
  g_assert_null (fm_workspace_get_picked (test->workspace));
}

static void
test_wheel_and_drag (FmAppTest *test)
{
  FmGraphCanvas *canvas = get_canvas (test);
  const guint vertex = find_vertex (test, "3W0L | 0W3L *");
  const GdkRectangle before = fm_graph_canvas_get_area (canvas, vertex);
  const int middle = before.x + before.width / 2;

  point_at (test, vertex, "click --repeat 4 --delay 1 4");
  fm_wait_until (fm_graph_canvas_get_area (canvas, vertex).width >= 2 * before.width);

  const GdkRectangle zoomed = fm_graph_canvas_get_area (canvas, vertex);
  g_assert_cmpint (ABS (zoomed.x + zoomed.width / 2 - middle), <=, 3);
  xdotool ("mousemove_relative 0 70 mousedown 1 mousemove_relative 30 0 mousemove_relative 50 0 "
           "mouseup 1");
  fm_wait_until (ABS (fm_graph_canvas_get_area (canvas, vertex).x - zoomed.x - 80) <= 1);
  fm_app_test_settle (test);
  g_assert_cmpuint (fm_workspace_get_step (test->workspace), ==, 0);
}

static void
test_keys (FmAppTest *test)
{
  FmGraphCanvas *canvas = get_canvas (test);
  const double zoom = fm_graph_canvas_get_viewport (canvas)->zoom;

  point_at (test, 0, "click 1");
  fm_wait_until (gtk_widget_is_focus (GTK_WIDGET (canvas)));
  xdotool ("key Right Right Right Return");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 3);
  g_assert_true (fm_app_test_shows (test->window, "3 crossings from the start · 8 crossings"));
  xdotool ("key plus");
  fm_wait_until (fm_graph_canvas_get_viewport (canvas)->zoom > zoom);
  xdotool ("key 0");
  fm_wait_until (fm_graph_canvas_get_viewport (canvas)->zoom == zoom);
}

static void
test_solve_from_and_to (FmAppTest *test)
{
  g_signal_emit_by_name (get_canvas (test), "menu-requested", find_vertex (test, "1W1L | 2W2L *"));
  choose (test, "graph.solve-from");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 6);
  g_assert_true (get_graph (test)->vertices[find_vertex (test, "1W1L | 2W2L *")].is_start);

  g_signal_emit_by_name (get_canvas (test), "menu-requested", find_vertex (test, "* 3W3L | 0W0L"));
  choose (test, "graph.solve-to");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 5);
}

static void
search (FmAppTest *test, const char *text)
{
  choose (test, "graph.find");

  GtkEditable *entry = fm_app_test_find (test->window, "search_entry");
  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "activate");
}

static void
test_find (FmAppTest *test)
{
  search (test, "2W3L | 1W0L *");
  g_assert_true (fm_app_test_shows (test->window, "not among those shown"));
  search (test, "3X");
  g_assert_cmpstr (gtk_label_get_label (fm_app_test_find (test->window, "search_problem")), !=, "");
  g_assert_cmpuint (fm_graph_canvas_get_selected (get_canvas (test)), ==, FM_NONE);

  fm_app_test_load_example (test, "couples-and-island");
  search (test, "0h0w|0h0w|4h4w*");

  const guint found = fm_graph_canvas_get_selected (get_canvas (test));
  g_assert_true (get_graph (test)->vertices[found].is_goal);
  g_assert_true (is_in_sight (test, found));
}

static void
test_large_text (FmAppTest *test)
{
  const FmViewport *view = fm_graph_canvas_get_viewport (get_canvas (test));
  const double legend = gtk_widget_get_height (GTK_WIDGET (get_canvas (test))) - view->height;

  g_assert_cmpfloat (view->zoom, <, 1.5 * FM_READABLE_ZOOM);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  fm_app_test_settle (test);
  g_assert_cmpfloat (view->zoom, >=, 1.5 * FM_READABLE_ZOOM);
  g_assert_cmpfloat (gtk_widget_get_height (GTK_WIDGET (get_canvas (test))) - view->height, >,
                     1.3 * legend);
  g_assert_true (is_in_sight (test, 0));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_count_is_whole (FmAppTest *test)
{
  fm_app_test_load_example (test, "couples-and-island");

  GtkLabel *summary = fm_app_test_find (test->window, "summary");
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  gtk_window_set_default_size (GTK_WINDOW (test->window), 1024, 640);
  fm_wait_until (gtk_widget_get_width (GTK_WIDGET (test->window)) <= 1024);
  fm_app_test_settle (test);
  g_assert_cmpstr (gtk_label_get_text (summary), ==, "254 states");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (summary)));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_tips (FmAppTest *test)
{
  choose (test, "graph.graph-states::all");

  g_autofree char *safe =
      fm_figure_describe_node (get_layout (test)->figure, find_vertex (test, "1W1L | 2W2L *"));
  g_autofree char *unsafe =
      fm_figure_describe_node (get_layout (test)->figure, find_vertex (test, "2W3L | 1W0L *"));
  g_assert_nonnull (strstr (safe, "2 lions"));
  g_assert_nonnull (strstr (safe, "5 crossings from the start\n6 crossings to the goal"));
  g_assert_nonnull (strstr (unsafe, "Breaks rule 1: The lions attack"));
}

static void
test_next_solution (FmAppTest *test)
{
  const guint other = find_vertex (test, "* 1W1L | 2W2L");

  g_assert_false (fm_walk_has_node (fm_graph_canvas_get_look (get_canvas (test))->solution, other));
  choose (test, "win.next-solution");
  g_assert_true (fm_walk_has_node (fm_graph_canvas_get_look (get_canvas (test))->solution, other));
}

static void
test_trace (FmAppTest *test)
{
  g_autoptr (FmPath) game = fm_path_new_prefix (fm_workspace_get_path (test->workspace), 2);
  const FmFigureLook *look = fm_graph_canvas_get_look (get_canvas (test));

  fm_workspace_show_path (test->workspace, game, FM_PATH_GAME, 2);
  g_assert_true (fm_walk_has_node (look->trace, find_vertex (test, "* 3W2L | 0W1L")));
  g_assert_false (fm_walk_has_node (look->trace, find_vertex (test, "3W0L | 0W3L *")));
  fm_workspace_show_solution (test->workspace);
  g_assert_null (look->trace);
}

static void
test_unsolvable (FmAppTest *test)
{
  fm_app_test_set_number (test, "parameters/n", 4);
  choose (test, "graph.graph-states::optimal");
  g_assert_true (fm_app_test_shows (test->window, "no state is on an optimal one"));
  fm_workspace_set_show_blocked (test->workspace, TRUE);
  fm_app_test_settle (test);
  g_assert_cmpint (get_graph (test)->states, ==, FM_STATES_BLOCKED);
  choose (test, "graph.graph-states::reachable");
  g_assert_cmpuint (get_graph (test)->n_vertices, ==, 11);
}

static void
test_too_heavy (FmAppTest *test)
{
  fm_app_test_load_text (
      test, "boat: {seats: 2, max-weight: 115}\n"
            "actors: [{name: farmer, weight: 80, rows: true}, {name: wolf, weight: 45}]\n");
  fm_workspace_set_show_blocked (test->workspace, TRUE);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (
      test->window, "the wolf cannot cross at all. Crews that are too heavy are not drawn."));
  g_assert_false (fm_app_test_shows (test->window, "dashed line"));
}

static void
test_what_cannot_be_drawn (FmAppTest *test)
{
  choose (test, "graph.graph-states::all");
  fm_app_test_load_example (test, "tired-rowers");
  g_assert_true (fm_app_test_shows (test->window, "these are the reachable ones"));

  choose (test, "graph.graph-states::reachable");
  fm_app_test_load_text (test, "boat: {seats: 2}\nactors: [{name: rower, rows: true}, a, b, c, d, "
                               "e, f, g, h, i, j, k, l, m, n, o]\n");
  g_assert_true (get_graph (test)->is_partial);
  g_assert_true (fm_app_test_shows (test->window, "the solution and its neighbourhood"));
  fm_workspace_set_position (test->workspace, 29, 0);
  g_assert_true (
      get_graph (test)->vertices[fm_graph_canvas_get_marked (get_canvas (test))].is_goal);
}

static void
test_hidden_pane_catches_up (FmAppTest *test)
{
  FmGraphCanvas *canvas = get_canvas (test);

  fm_app_test_activate (test->window, "win.show-graph");
  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_cmpuint (fm_graph_canvas_get_layout (canvas)->figure->n_nodes, ==, 16);
  fm_app_test_activate (test->window, "win.show-graph");
  fm_app_test_settle (test);
  g_assert_cmpuint (fm_graph_canvas_get_layout (canvas)->figure->n_nodes, ==, 10);
}

#define HALFWAY "1W1L | 2W2L *"

static gboolean
has_text (FmAppTest *test, const char *part)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  return strstr (text, part) != NULL;
}

static FmPoint
get_position (FmAppTest *test, const char *notation)
{
  return fm_figure_layout_get_position (get_layout (test), find_vertex (test, notation));
}

static void
answer (FmAppTest *test, const char *text)
{
  gtk_editable_set_text (fm_app_test_find (test->window, "prompt_entry"), text);
  choose (test, "graph.answer");
}

/* As the command line lays out the first figure. */
static void
assert_export_equals_screen (FmAppTest *test)
{
  g_autoptr (FmSavedFigure) figure =
      fm_saved_figure_new (fm_document_get_outline (test->document), 0);
  FmExport export = { fm_format_find (".svg", NULL, NULL), fm_workspace_get_query (test->workspace),
                      fm_figure_options_read (figure),
                      .path = fm_workspace_get_result (test->workspace)->path };
  g_autoptr (FmFigureLayout) layout = fm_export_lay_out_graph (&export, NULL);
  const FmFigureLayout *shown = get_layout (test);

  g_assert_cmpmem (layout->centers, layout->figure->n_nodes * sizeof (FmPoint), shown->centers,
                   shown->figure->n_nodes * sizeof (FmPoint));
  g_assert_cmpmem (layout->points, layout->n_points * sizeof (FmPoint), shown->points,
                   shown->n_points * sizeof (FmPoint));
  g_assert_cmpuint (layout->guides->len, ==, shown->guides->len);
}

static void
test_drag_state (FmAppTest *test)
{
  FmGraphCanvas *canvas = get_canvas (test);
  g_autoptr (FmResult) result = fm_result_ref (fm_workspace_get_result (test->workspace));
  const FmPoint before = get_position (test, HALFWAY);
  const GdkRectangle start = fm_graph_canvas_get_area (canvas, 0);
  const char *drag = "mousedown 1 mousemove_relative 0 20 mousemove_relative 0 25";

  fm_workspace_set_position (test->workspace, 2, 0);
  point_at (test, find_vertex (test, HALFWAY), drag);
  fm_wait_until (get_position (test, HALFWAY).y > before.y + 20);
  xdotool ("key Escape mouseup 1");
  fm_wait_until (get_position (test, HALFWAY).y == before.y);
  fm_app_test_settle (test);
  g_assert_false (fm_document_get_modified (test->document));

  point_at (test, find_vertex (test, HALFWAY), drag);
  xdotool ("mouseup 1");
  fm_wait_until (has_text (test, "positions:"));
  fm_app_test_settle (test);
  g_assert_true (has_text (test, "format: 2"));
  g_assert_cmpfloat (get_position (test, HALFWAY).y, >, before.y + 20);
  g_assert_cmpint (ABS (fm_graph_canvas_get_area (canvas, 0).x - start.x), <=, 1);
  g_assert_cmpint (ABS (fm_graph_canvas_get_area (canvas, 0).y - start.y), <=, 1);
  assert_export_equals_screen (test);

  choose (test, "win.undo");
  g_assert_false (fm_document_get_modified (test->document));
  g_assert_cmpfloat (get_position (test, HALFWAY).y, ==, before.y);
  g_assert_true (fm_workspace_get_result (test->workspace) == result);
  g_assert_cmpuint (fm_workspace_get_step (test->workspace), ==, 2);
}

static void
test_by_keys (FmAppTest *test)
{
  const FmPoint before = get_position (test, HALFWAY);

  point_at (test, find_vertex (test, HALFWAY), "click 1 key ctrl+Down ctrl+Down ctrl+shift+Up F2");
  answer (test, "Half <way>, #1");
  g_assert_true (has_text (test, "Half <way>, #1"));
  g_assert_cmpfloat_with_epsilon (get_position (test, HALFWAY).y, before.y + 19, 0.51);
  xdotool ("key BackSpace");
  fm_wait_until (!has_text (test, "positions:"));
  xdotool ("key Delete");
  fm_wait_until (get_graph (test)->n_vertices == 15);
  fm_app_test_settle (test);
  assert_export_equals_screen (test);
  choose (test, "graph.reset-hidden");
  g_assert_cmpuint (get_graph (test)->n_vertices, ==, 16);
  choose (test, "graph.note-crossing(uint32 0)");
  answer (test, "First");
  g_assert_true (has_text (test, "* 3W3L | 0W0L > "));
  choose (test, "graph.reset-notes");
  g_assert_false (has_text (test, "notes:"));
}

static void
test_figures (FmAppTest *test)
{
  GSettings *settings = fm_workspace_get_settings (test->workspace);

  choose (test, "graph.new-figure");
  answer (test, "book");
  choose (test, "graph.graph-states::safe");
  choose (test, "graph.graph-page::13x20cm");
  choose (test, "graph.graph-style::print");
  g_assert_true (has_text (test, "- {name: book, states: safe, page: 13x20cm, style: print}"));
  g_assert_cmpint (g_settings_get_enum (settings, "graph-states"), ==, FM_STATES_REACHABLE);
  g_assert_cmpint (fm_graph_canvas_get_look (get_canvas (test))->theme, ==, FM_THEME_PRINT);
  assert_export_equals_screen (test);
  fm_graph_canvas_drag (get_canvas (test), 0, (FmPoint){ -3000, 0 });
  fm_graph_canvas_drop (get_canvas (test));
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (test->window, "too large for its page"));

  choose (test, "graph.figure(-1)");
  g_assert_cmpuint (get_graph (test)->n_vertices, ==, 16);
  choose (test, "graph.new-figure");
  answer (test, "Book");
  g_assert_true (fm_app_test_shows (test->window, "already a figure called"));
  answer (test, "talk");
  choose (test, "graph.rename-figure");
  answer (test, "slide_1");
  g_assert_true (has_text (test, "slide_1"));
  choose (test, "graph.delete-figure");
  g_assert_false (has_text (test, "slide_1"));
  choose (test, "graph.figure(0)");
  g_assert_cmpuint (get_graph (test)->n_vertices, ==, 18);
}

#define CAST "boat: {seats: 2}\nactors: [{name: man, rows: true}, wolf, goat]\n"

static void
test_figure_survives_edits (FmAppTest *test)
{
  fm_app_test_load_text (test, CAST
                         "figures: [{name: a, positions: {W | MG *: [7, 300], 9Z: [1, 1]}}]\n");

  g_autoptr (FmResult) result = fm_result_ref (fm_workspace_get_result (test->workspace));
  fm_document_set_text (test->document, CAST "figures: [{name: a, layout: ro}]\n");
  g_assert_nonnull (strstr (fm_app_test_get_verdict (test), "“layout” takes one of"));
  choose (test, "win.undo");
  g_assert_true (fm_workspace_get_result (test->workspace) == result);
  g_assert_false (fm_workspace_get_stale (test->workspace));

  g_autoptr (FmEdit) edit = fm_edit_new (fm_document_get_outline (test->document));
  fm_edit_set_text (edit, "actors/1/name", "fox");
  g_assert_true (fm_document_apply (test->document, edit));
  fm_app_test_settle (test);
  g_assert_cmpfloat_with_epsilon (get_position (test, "F | MG *").y, 300, 1e-6);
  choose (test, "graph.reset-positions");
  g_assert_true (has_text (test, "positions: {9Z: [1, 1]}"));
}

static void
test_fits_its_shape (FmAppTest *test)
{
  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_true (fm_figure_has_pictures (get_layout (test)->figure));
  choose (test, "graph.graph-layout::lattice");
  g_assert_true (fm_app_test_shows (test->window, "The layout is automatic, since"));
  choose (test, "graph.graph-layout::auto");
  fm_app_test_load_example (test, "jealous-couples");

  g_autoptr (FmFigureLayout) low =
      fm_figure_layout_ref (fm_graph_canvas_get_layout (get_canvas (test)));
  fm_app_test_activate (test->window, "win.show-scene");
  fm_wait_until (get_layout (test)->height > 1.3 * low->height);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/graph-pane/views", test_views);
  fm_app_test_add ("/graph-pane/styles", test_styles);
  fm_app_test_add ("/graph-pane/first-view", test_first_view);
  fm_app_test_add ("/graph-pane/click", test_click);
  fm_app_test_add ("/graph-pane/wheel-and-drag", test_wheel_and_drag);
  fm_app_test_add ("/graph-pane/keys", test_keys);
  fm_app_test_add ("/graph-pane/solve-from-and-to", test_solve_from_and_to);
  fm_app_test_add ("/graph-pane/find", test_find);
  fm_app_test_add ("/graph-pane/large-text", test_large_text);
  fm_app_test_add ("/graph-pane/tips", test_tips);
  fm_app_test_add ("/graph-pane/next-solution", test_next_solution);
  fm_app_test_add ("/graph-pane/trace", test_trace);
  fm_app_test_add ("/graph-pane/unsolvable", test_unsolvable);
  fm_app_test_add ("/graph-pane/too-heavy", test_too_heavy);
  fm_app_test_add ("/graph-pane/what-cannot-be-drawn", test_what_cannot_be_drawn);
  fm_app_test_add ("/graph-pane/hidden", test_hidden_pane_catches_up);
  fm_app_test_add ("/graph-pane/count-is-whole", test_count_is_whole);
  fm_app_test_add ("/graph-pane/drag-state", test_drag_state);
  fm_app_test_add ("/graph-pane/by-keys", test_by_keys);
  fm_app_test_add ("/graph-pane/figures", test_figures);
  fm_app_test_add ("/graph-pane/figure-survives-edits", test_figure_survives_edits);
  fm_app_test_add ("/graph-pane/fits-its-shape", test_fits_its_shape);
  return g_test_run ();
}
