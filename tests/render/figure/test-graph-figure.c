/* The figure of a state graph: what it says, and how it is painted. */

#include "fm-figure-ink.h"
#include "fm-figure-painter.h"
#include "fm-font.h"
#include "fm-graph-fit.h"
#include "fm-picture-label.h"
#include "fm-state-labels.h"
#include "fm-symbol-key.h"
#include "fm-test.h"

static FmGraph *
build_graph (const char *example, const char *settings, FmStates states, guint max_states)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_graph_new (query, states, max_states, NULL, NULL);
}

static FmFigureLayout *
lay_out (const char *example, const char *settings, FmStates states, FmGraphStyle style)
{
  g_autoptr (FmGraph) graph = build_graph (example, settings, states, 0);
  g_autoptr (GError) error = NULL;

  style.arrangement = FM_ARRANGEMENT_COLUMNS;

  FmFigureLayout *layout = fm_graph_fit (graph, &(FmFitting){ .style = style }, NULL, &error);

  g_assert_no_error (error);
  return layout;
}

/* Three states of the lions do not hold the goal, yet none of them is a dead end. */
static void
test_neighbourhood_claims_only_what_it_shows (void)
{
  g_autoptr (FmGraph) whole = build_graph ("lions-and-wildebeest", NULL, FM_STATES_REACHABLE, 0);
  g_autoptr (FmGraph) part = fm_graph_new_around (whole->query, NULL, 3, NULL, NULL);
  g_autoptr (FmFigure) figure = fm_graph_figure_new (part, &(FmGraphStyle){ 0 }, NULL);

  g_assert_nonnull (strstr (figure->terms.columns, "among the states shown"));
  g_assert_nonnull (strstr (figure->terms.dead_end, "among the states shown"));
}

static void
test_only_new_states_are_green_in_a_search (void)
{
  const FmFigureLook look = { .node_marks = &(FmNodeMark){ 0 } };
  const FmFigureNode end = { .is_start = TRUE, .is_goal = TRUE };

  g_assert_cmphex (
      fm_node_ink_choose (&look, &end, (FmMarks){ 0 }, 0).fill, !=,
      fm_node_ink_choose (&look, &end, (FmMarks){ .emphasis = FM_EMPHASIS_ACCEPTED }, 0).fill);
}

static void
test_key (void)
{
  g_autoptr (GString) text = g_string_new ("actors:\n- {name: ghost, count: 0}\n");

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "- {name: guest %c, symbol: %c, rows: true}\n", 'a' + i,
                            'A' + i + (i >= 6));

  g_autoptr (FmPuzzle) crowd = fm_test_puzzle (text->str, NULL);
  g_autoptr (FmPuzzle) lions = fm_test_example ("lions-and-wildebeest", NULL);
  g_autofree char *bounded = fm_symbol_key_write (crowd);
  g_autofree char *whole = fm_symbol_key_write (lions);

  g_assert_cmpstr (whole, ==, "W wildebeest, L lion");
  g_assert_true (g_str_has_prefix (bounded, "A guest a, B guest b, "));
  g_assert_true (g_str_has_suffix (bounded, "guest o, and 5 more"));
}

static void
test_legend_yields (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("family-and-thief", NULL, FM_STATES_REACHABLE, (FmGraphStyle){ 0 });
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  double before = INFINITY;

  for (FmLegendDetail detail = FM_LEGEND_FULL; detail <= FM_LEGEND_BRIEF; detail++)
    {
      const FmPoint size = fm_figure_painter_paint_legend (
          painter, NULL, &(FmFigureLook){ .legend_detail = detail }, 300);

      g_assert_cmpfloat (size.x, <=, 300);
      g_assert_cmpfloat (size.y, <, before);
      before = size.y;
    }
}

static void
test_only_counts_are_slashed (void)
{
  PangoContext *context = fm_font_create_context (PANGO_WEIGHT_NORMAL, 12);
  g_autoptr (PangoLayout) layout = pango_layout_new (context);

  g_object_unref (context);
  fm_font_set_text (layout, "0W100L at step 10");

  g_autofree char *attributes = pango_attr_list_to_string (pango_layout_get_attributes (layout));
  g_assert_cmpstr (attributes, ==, "0 1 font-features \"zero\"\n3 5 font-features \"zero\"");
}

static void
test_merging (void)
{
  g_autoptr (FmFigureLayout) merged =
      lay_out ("lions-and-wildebeest", NULL, FM_STATES_ALL, (FmGraphStyle){ 0 });
  g_autoptr (FmFigureLayout) directed = lay_out ("lions-and-wildebeest", NULL, FM_STATES_ALL,
                                                 (FmGraphStyle){ .edges = FM_EDGES_DIRECTED });

  g_assert_cmpuint (merged->n_lines, ==, 49);
  g_assert_cmpuint (directed->n_lines, ==, 98);
}

static void
test_marker_moves_smoothly (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("lions-and-wildebeest", NULL, FM_STATES_ALL, (FmGraphStyle){ 0 });
  g_autoptr (FmResult) result = fm_solve (fm_graph_figure_get_graph (layout->figure)->query, NULL);
  g_autoptr (FmWalk) walk =
      fm_graph_find_walk (fm_graph_figure_get_graph (layout->figure), result->path);
  FmPoint before = layout->centers[0];

  for (guint i = 0; i <= 1100; i++)
    {
      FmPoint point;

      g_assert_true (fm_figure_layout_locate (layout, walk, i / 100.0, &point));
      g_assert_cmpfloat (fm_point_distance (before, point), <, 5);
      before = point;
    }
  g_assert_true (layout->figure->nodes[fm_walk_get_stop (walk, 11).node].is_goal);
}

static void
assert_blank (cairo_surface_t *image, FmBox box)
{
  const guint8 *pixels = cairo_image_surface_get_data (image);
  const int stride = cairo_image_surface_get_stride (image);

  for (int y = (int) box.top; y < box.bottom; y++)
    for (int x = (int) box.left; x < box.right; x++)
      g_assert_cmpuint (pixels[y * stride + x], ==, 0);
}

static void
test_marker_covers_no_state (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("lions-and-wildebeest", NULL, FM_STATES_REACHABLE, (FmGraphStyle){ 0 });
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  g_autoptr (FmResult) result = fm_solve (fm_graph_figure_get_graph (layout->figure)->query, NULL);
  g_autoptr (FmWalk) walk =
      fm_graph_find_walk (fm_graph_figure_get_graph (layout->figure), result->path);
  const FmViewport viewport = fm_viewport_fit (layout, layout->width, layout->height);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) layout->width, (int) layout->height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (guint i = 0; i <= 220; i++)
    fm_figure_painter_paint_marker (painter, cr, &(FmFigureLook){ 0 }, &viewport, walk, i / 20.0);
  cairo_surface_flush (image);
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    assert_blank (image, fm_box_grow (fm_figure_layout_get_box (layout, i), -3));
}

static void
test_viewport (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("couples-and-island", NULL, FM_STATES_REACHABLE, (FmGraphStyle){ 0 });
  FmViewport viewport = fm_viewport_follow (layout, 930, 300, NULL, 0);
  FmProjection projection = fm_viewport_project (&viewport, layout);
  const FmPoint start = fm_projection_apply (&projection, layout->centers[0]);

  g_assert_cmpfloat (viewport.zoom, >=, FM_READABLE_ZOOM);
  g_assert_true (fm_box_contains ((FmBox){ 0, 0, 930, 300 }, start));
  fm_viewport_zoom (&viewport, layout, 2.5, start);
  g_assert_cmpuint (fm_viewport_pick (&viewport, layout, start), ==, 0);

  viewport = fm_viewport_fit (layout, 930, 300);
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    g_assert_true (fm_box_contains (fm_viewport_get_box (&viewport, layout), layout->centers[i]));
}

/* A graph with far more lines in sight than are stroked, at every level of detail. */
static void
test_crowded_frames (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("square-loads", NULL, FM_STATES_REACHABLE, (FmGraphStyle){ 0 });
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  FmViewport viewport = fm_viewport_fit (layout, 400, 200);

  for (guint i = 0; i < 8; i++)
    {
      g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_A8, 400, 200);
      g_autoptr (cairo_t) cr = cairo_create (image);
      guint n_inked = 0;

      fm_figure_painter_paint (painter, cr, &(FmFigureLook){ 0 }, &viewport);
      cairo_surface_flush (image);
      for (guint pixel = 0; pixel < 400 * 200; pixel++)
        n_inked += cairo_image_surface_get_data (image)[pixel] > 0;
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmpuint (n_inked, >, 1000);
      viewport.center = layout->centers[layout->figure->n_nodes / 2];
      viewport.zoom *= 1.9;
    }
}

static char *
label_edge (FmGraph *graph, const char *from, const char *to, FmEdges edges)
{
  g_autoptr (FmFigure) figure =
      fm_graph_figure_new (graph, &(FmGraphStyle){ .edges = edges }, NULL);
  g_autoptr (FmState) a = fm_notation_read_state (graph->query->puzzle, from, NULL, NULL);
  g_autoptr (FmState) b = fm_notation_read_state (graph->query->puzzle, to, NULL, NULL);
  const guint edge =
      fm_graph_find_edge (graph, fm_graph_find_state (graph, a), fm_graph_find_state (graph, b));

  return figure->source->label_edge (figure, edge);
}

static void
test_parties_are_counted (void)
{
  g_autoptr (FmGraph) graph = build_graph ("jealous-couples", NULL, FM_STATES_REACHABLE, 0);
  g_autofree char *couple = label_edge (graph, "* 3H3W | 0H0W", "2H2W | 1H1W *", FM_EDGES_MERGED);
  g_autofree char *wife = label_edge (graph, "3H1W | 0H2W *", "* 3H2W | 0H1W", FM_EDGES_DIRECTED);

  g_assert_cmpstr (couple, ==, "1H1W");
  g_assert_cmpstr (wife, ==, "< 1W");
}

/* Ten would make three rows, and part every other couple. */
static void
test_pictured_couples (void)
{
  g_autoptr (FmPuzzle) three = fm_test_example ("jealous-couples", "n=3");
  g_autoptr (FmPuzzle) five = fm_test_example ("jealous-couples", "n=5");

  g_assert_cmpfloat (fm_picture_label_measure (five).height, ==,
                     fm_picture_label_measure (three).height);
}

/* A pen that only tells what it is asked to draw. */
typedef struct
{
  FmPen pen;
  GString *log;
} Logger;

static void
log_path (FmPen *pen, const FmBrush *brush)
{
  FmPoint point;

  cairo_get_current_point (pen->cr, &point.x, &point.y);
  cairo_new_path (pen->cr);
  g_string_append_printf (((Logger *) pen)->log, "%g,%g;", point.x, point.y);
}

static void
log_phrase (FmPen *pen, const FmPhrase *phrase)
{
  g_string_append_printf (((Logger *) pen)->log, "%s;", phrase->runs[0]);
}

static void
log_sprite (FmPen *pen, FmSprite *sprite, FmBox box)
{
  g_string_append_printf (((Logger *) pen)->log, "%g,%g;", box.left, box.top);
}

static void
test_pictures_tell_states_apart (void)
{
  static const char *const examples[] = { "borrowed-barge", "small-tank", "sentrys-round",
                                          "before-the-flood" };
  static const FmPenClass klass = { log_path, log_phrase, log_sprite };
  g_autoptr (cairo_t) cr = fm_pen_create_tracer ();
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (FmGraph) graph = build_graph (examples[i], NULL, FM_STATES_REACHABLE, 0);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
        {
          g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
          Logger logger = { { &klass, cr, .sprites = sprites }, g_string_new (NULL) };

          fm_picture_label_draw (&logger.pen, state, (FmBox){ 0, 0, 200, 100 });
          g_assert_true (g_hash_table_add (seen, g_string_free (logger.log, FALSE)));
        }
    }
}

static void
test_legend_names_every_boat (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("borrowed-barge", NULL);
  g_autofree char *tuples = fm_labels_explain (FM_LABELS_TUPLE, puzzle, FALSE);
  g_autofree char *pictures = fm_labels_explain (FM_LABELS_PICTURES, puzzle, FALSE);

  g_assert_cmpstr (tuples, ==, "(keepers, bears, canoe, barge): west");
  g_assert_cmpstr (pictures, ==, "From the top: canoe, barge");
}

/* Rules may cost any time, so here they are taken away: asking one would crash. */
static void
test_painting_asks_no_rule (void)
{
  static const char *const examples[] = { "fox-goat-cabbage", "jealous-couples" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (FmFigureLayout) layout =
          lay_out (examples[i], NULL, FM_STATES_BLOCKED, (FmGraphStyle){ 0 });
      g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
      g_autoptr (cairo_surface_t) surface =
          cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      g_autoptr (cairo_t) cr = cairo_create (surface);
      FmPuzzle *puzzle = fm_graph_figure_get_graph (layout->figure)->query->puzzle;
      FmRule *rules = g_steal_pointer (&puzzle->rules);

      fm_figure_painter_paint_whole (painter, cr, &(FmFigureLook){ 0 });
      puzzle->rules = rules;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-figure/neighbourhood", test_neighbourhood_claims_only_what_it_shows);
  g_test_add_func ("/graph-figure/green-in-a-search", test_only_new_states_are_green_in_a_search);
  g_test_add_func ("/graph-figure/key", test_key);
  g_test_add_func ("/graph-figure/legend-yields", test_legend_yields);
  g_test_add_func ("/graph-figure/slashed-zeros", test_only_counts_are_slashed);
  g_test_add_func ("/graph-figure/merging", test_merging);
  g_test_add_func ("/graph-figure/marker", test_marker_moves_smoothly);
  g_test_add_func ("/graph-figure/marker-covers-no-state", test_marker_covers_no_state);
  g_test_add_func ("/graph-figure/viewport", test_viewport);
  g_test_add_func ("/graph-figure/crowded-frames", test_crowded_frames);
  g_test_add_func ("/graph-figure/parties-are-counted", test_parties_are_counted);
  g_test_add_func ("/graph-figure/pictured-couples", test_pictured_couples);
  g_test_add_func ("/graph-figure/pictures-differ", test_pictures_tell_states_apart);
  g_test_add_func ("/graph-figure/legend-names-every-boat", test_legend_names_every_boat);
  g_test_add_func ("/graph-figure/painting-asks-no-rule", test_painting_asks_no_rule);
  return g_test_run ();
}
