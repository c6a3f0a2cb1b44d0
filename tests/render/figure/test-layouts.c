/* The layouts and their fitting, judged from their geometry alone. */

#include "fm-examples.h"
#include "fm-graph-fit.h"
#include "fm-test-folder.h"
#include "fm-test.h"

#define SAMPLES_A_PIECE 60
#define LIONS "lions-and-wildebeest"

static const FmFigureLook plain_look = { 0 };

static FmGraph *
build_graph (const char *example, const char *settings, FmStates states, guint max_states)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_graph_new (query, states, max_states, NULL, NULL);
}

static FmFigureLayout *
fit (FmGraph *graph, FmFitting fitting)
{
  g_autoptr (GError) error = NULL;
  FmFigureLayout *layout = fm_graph_fit (graph, &fitting, NULL, &error);

  g_assert_no_error (error);
  return layout;
}

static FmFigureLayout *
lay_out (const char *example, const char *settings, FmStates states, FmGraphStyle style)
{
  g_autoptr (FmGraph) graph = build_graph (example, settings, states, 0);

  return fit (graph, (FmFitting){ .style = style });
}

static FmPage
read_page (const char *text)
{
  FmPage page;

  g_assert_true (fm_page_parse (text, &page));
  return page;
}

/* The states' boxes, then the labels'. */
static GArray *
list_boxes (const FmFigureLayout *layout)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (FmBox));

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmBox box = fm_figure_layout_get_box (layout, i);

      g_array_append_val (boxes, box);
    }
  for (guint i = 0; i < layout->n_lines; i++)
    g_array_append_val (boxes, layout->lines[i].label);
  return boxes;
}

static void
assert_no_overlap (const FmFigureLayout *layout)
{
  g_autoptr (GArray) list = list_boxes (layout);
  const FmBox *boxes = (const FmBox *) list->data;

  for (guint i = 0; i < list->len; i++)
    {
      g_assert_false (fm_box_is_empty (boxes[i]));
      g_assert_true (boxes[i].left >= 0 && boxes[i].right <= layout->width);
      g_assert_true (boxes[i].top >= 0 && boxes[i].bottom <= layout->height);
      for (guint j = 0; j < i; j++)
        g_assert_false (fm_box_meets (boxes[i], boxes[j]));
    }
}

static void
assert_lines_avoid (const FmFigureLayout *layout, FmBox box, const FmLine *except)
{
  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      const FmCurve curve = fm_figure_layout_get_curve (layout, line);

      for (guint i = 0; line != except && fm_box_meets (line->bounds, box)
                        && i <= curve.n_pieces * SAMPLES_A_PIECE;
           i++)
        g_assert_false (
            fm_box_contains (box, fm_curve_evaluate (curve, 1.0 * i / SAMPLES_A_PIECE)));
    }
}

static void
assert_lines_join_their_states (const FmFigureLayout *layout, double slack)
{
  for (guint i = 0; i < layout->figure->n_edges; i++)
    {
      const FmLine *line = &layout->lines[layout->line_of_edge[i]];
      const FmFigureEdge *edge = &layout->figure->edges[line->edge];
      const FmCurve curve = fm_figure_layout_get_curve (layout, line);

      g_assert_true (line->edge == i || line->opposite == i);
      g_assert_true (fm_box_contains (
          fm_box_grow (fm_figure_layout_get_box (layout, edge->from), slack), curve.points[0]));
      g_assert_true (
          fm_box_contains (fm_box_grow (fm_figure_layout_get_box (layout, edge->to), slack),
                           fm_curve_get_end (curve)));
    }
}

static void
assert_labels_fit (const FmFigureLayout *layout)
{
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();

  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      g_autofree char *text = layout->figure->source->label_edge (layout->figure, line->edge);

      g_assert_cmpfloat (fm_typesetter_measure (typesetter, FM_FACE_EDGE, text), <=,
                         line->label.right - line->label.left + 0.01);
    }
}

static void
assert_clean (const FmFigureLayout *layout)
{
  assert_no_overlap (layout);
  assert_labels_fit (layout);
  assert_lines_join_their_states (layout, FM_GOAL_RING + 0.5);
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    assert_lines_avoid (layout, fm_box_grow (fm_figure_layout_get_box (layout, i), -FM_GOAL_RING),
                        NULL);
  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    assert_lines_avoid (layout, fm_box_grow (line->label, -0.5),
                        line->is_label_inline ? line : NULL);
}

static FmLayoutPlan
draw_plan (GRand *rand, guint turn)
{
  static const FmArrangement arrangements[] = {
    FM_ARRANGEMENT_COLUMNS,
    FM_ARRANGEMENT_ROWS,
    FM_ARRANGEMENT_FOLDED,
    FM_ARRANGEMENT_TREE,
  };
  FmLayoutPlan plan = { arrangements[turn % 4], .is_stacked = g_rand_boolean (rand) };

  plan.tightness.x = g_rand_int_range (rand, 0, 3) / 2.0;
  plan.tightness.y = g_rand_int_range (rand, 0, 3) / 2.0;
  plan.aspect = g_rand_double_range (rand, 0.4, 2);
  return plan;
}

static void
assert_plan_is_clean (FmGraph *graph, FmGraphStyle style, FmLayoutPlan plan)
{
  g_autoptr (FmFigure) figure = fm_graph_figure_new (graph, &style, NULL);
  g_autoptr (FmFigureLayout) layout = fm_figure_layout_new (figure, plan, NULL, NULL, NULL);

  g_test_message ("%s: arrangement %d, edges %d, tightness %g, %g", figure->title, plan.arrangement,
                  style.edges, plan.tightness.x, plan.tightness.y);
  assert_clean (layout);
}

static void
test_examples (void)
{
  static const FmGraphStyle styles[] = {
    { 0 },
    { .edges = FM_EDGES_DIRECTED },
    { .labels = FM_LABELS_PICTURES },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (GStrv) names = fm_examples_list ();
  guint n_tested = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmGraph) graph = build_graph (*name, NULL, FM_STATES_REACHABLE, 160);

      n_tested += graph != NULL;
      for (guint i = 0; graph != NULL && i < 4 * G_N_ELEMENTS (styles); i++)
        assert_plan_is_clean (graph, styles[i / 4], draw_plan (rand, i));
    }
  g_assert_cmpuint (n_tested, >=, 17);
}

/* Long links, links within a column, and pieces that nothing joins to the start. */
static void
test_other_views (void)
{
  static const struct
  {
    const char *example;
    const char *settings;
    FmStates states;
  } cases[] = {
    { "lions-and-wildebeest", NULL, FM_STATES_ALL },
    { "lions-and-wildebeest", "n=4", FM_STATES_ALL },
    { "lions-and-wildebeest", "n=4", FM_STATES_SAFE },
    { "lions-and-wildebeest", "n=4", FM_STATES_BLOCKED },
    { "lions-and-wildebeest", NULL, FM_STATES_OPTIMAL },
    { "lions-and-island", "n=2", FM_STATES_REACHABLE },
    { "fox-goat-cabbage", NULL, FM_STATES_ALL },
    { "family-and-thief", NULL, FM_STATES_SAFE },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 8 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmGraph) graph =
          build_graph (cases[i / 8].example, cases[i / 8].settings, cases[i / 8].states, 0);

      assert_plan_is_clean (graph, (FmGraphStyle){ .edges = i % 2 }, draw_plan (rand, i / 2));
    }
}

static void
test_set_apart (void)
{
  static const struct
  {
    const char *example;
    const char *settings;
    FmStates states;
    guint n_numbers;
  } cases[] = {
    { LIONS, NULL, FM_STATES_SAFE, 13 },
    { LIONS, NULL, FM_STATES_ALL, 0 },
    { LIONS, "n=4", FM_STATES_SAFE, 7 },
    { "family-and-thief", NULL, FM_STATES_SAFE, 19 },
  };

  for (guint k = 0; k < 2 * G_N_ELEMENTS (cases); k++)
    {
      const guint c = k / 2;
      const FmGraphStyle style = { .arrangement =
                                       k % 2 ? FM_ARRANGEMENT_ROWS : FM_ARRANGEMENT_COLUMNS };
      g_autoptr (FmFigureLayout) layout =
          lay_out (cases[c].example, cases[c].settings, cases[c].states, style);

      g_assert_cmpuint (layout->n_numbered, ==, cases[c].n_numbers);
      g_assert_false (fm_box_is_empty (layout->apart));
      for (guint i = 0; i < layout->figure->n_nodes; i++)
        g_assert_cmpint (fm_box_meets (layout->apart, fm_figure_layout_get_box (layout, i)), ==,
                         layout->figure->nodes[i].depth == FM_NONE);
      for (guint i = 0; i < layout->n_numbered; i++)
        g_assert_false (
            fm_box_meets (layout->apart, g_array_index (layout->guides, FmGuide, i).box));
    }
}

/* A blocked state counts the crossing that leads to it. */
static void
test_states_stand_by_their_numbers (void)
{
  g_autoptr (FmGraph) graph = build_graph (LIONS, NULL, FM_STATES_BLOCKED, 0);

  for (FmArrangement kind = FM_ARRANGEMENT_COLUMNS; kind <= FM_ARRANGEMENT_FOLDED; kind++)
    {
      g_autoptr (FmFigureLayout) layout = fit (graph, (FmFitting){ .style.arrangement = kind });

      for (guint i = 0; i < graph->n_vertices; i++)
        {
          guint depth = graph->vertices[i].depth;

          for (const FmEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
            if (edge->to == i)
              depth = MIN (depth, graph->vertices[edge->from].depth + 1);
          g_assert_cmpuint (depth, <, layout->n_numbered);

          const FmGuide *number = &g_array_index (layout->guides, FmGuide, depth);
          const FmPoint at = fm_box_get_center (number->box);
          g_assert_cmpuint (g_ascii_strtoull (number->text, NULL, 10), ==, depth);
          g_assert_cmpfloat_with_epsilon (kind == FM_ARRANGEMENT_ROWS ? layout->centers[i].y - at.y
                                                                      : layout->centers[i].x - at.x,
                                          0, 1e-6);
        }
    }
}

/* Of lines between neighbouring columns. */
static guint
count_crossings (const FmFigureLayout *layout)
{
  guint crossings = 0;

  for (guint i = 0; i < layout->n_lines; i++)
    for (guint j = 0; j < i; j++)
      {
        const FmFigureEdge *a = &layout->figure->edges[layout->lines[i].edge];
        const FmFigureEdge *b = &layout->figure->edges[layout->lines[j].edge];
        const FmPoint *at = layout->centers;

        crossings += at[a->from].x == at[b->from].x
                     && (at[a->from].y - at[b->from].y) * (at[a->to].y - at[b->to].y) < 0;
      }
  return crossings;
}

static void
test_planar_graphs_have_no_crossing (void)
{
  static const char *const examples[] = { "lions-and-wildebeest", "fox-goat-cabbage",
                                          "family-and-thief" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (FmFigureLayout) layout =
          lay_out (examples[i], NULL, FM_STATES_REACHABLE,
                   (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_COLUMNS });

      g_assert_cmpuint (count_crossings (layout), ==, 0);
    }
}

static void
test_free (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("fox-goat-cabbage", NULL, FM_STATES_ALL,
               (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_FREE });

  assert_no_overlap (layout);
  assert_lines_join_their_states (layout, 4);
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    assert_lines_avoid (layout, fm_box_grow (fm_figure_layout_get_box (layout, i), -2), NULL);
}

static void
assert_refused (FmGraph *graph, FmGraphStyle style, GCancellable *cancellable, GQuark domain,
                int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fm_graph_fit (graph, &(FmFitting){ .style = style }, cancellable, &error));
  g_assert_error (error, domain, code);
}

static void
test_refusals (void)
{
  const FmGraphStyle free_style = { .arrangement = FM_ARRANGEMENT_FREE };
  g_autoptr (FmGraph) small = build_graph ("lions-and-wildebeest", NULL, FM_STATES_ALL, 0);
  g_autoptr (FmGraph) large = build_graph ("soldiers-and-boys", "n=400", FM_STATES_REACHABLE, 0);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  assert_refused (small, (FmGraphStyle){ .labels = FM_LABELS_VECTOR }, NULL, FM_ERROR,
                  FM_ERROR_INPUT);
  assert_refused (large, free_style, NULL, FM_ERROR, FM_ERROR_LIMIT);
  assert_refused (small, free_style, cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_refused (small, (FmGraphStyle){ 0 }, cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_bad_graphviz (void)
{
  const FmGraphStyle style = { .arrangement = FM_ARRANGEMENT_FREE };
  g_autoptr (FmGraph) graph = build_graph ("lions-and-wildebeest", NULL, FM_STATES_ALL, 0);
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *program = g_build_filename (fm_test_get_folder (), "dot", NULL);
  g_autoptr (GError) error = NULL;

  g_setenv ("PATH", fm_test_get_folder (), TRUE);
  assert_refused (graph, style, NULL, FM_ERROR, FM_ERROR_INPUT);

  g_file_set_contents_full (program, "#!/bin/sh\necho 'No such engine' >&2\nexit 1\n", -1, 0, 0700,
                            NULL);
  g_assert_null (fm_graph_fit (graph, &(FmFitting){ .style = style }, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Graphviz failed: No such engine");
  g_setenv ("PATH", search_path, TRUE);
}

static void
test_pages_as_typed (void)
{
  static const char *const books[] = { "13x20cm", "130x200mm", "13cm x 200mm", "13,0 × 20 CM",
                                       "5.11811x7.87402in" };
  static const char *const slips[] = { "",        "13x20",   "13cm",      "0x20cm", "-13x20cm",
                                       "13x20pt", "1e9x1cm", "99999x1in", "a3" };
  FmPage page;

  for (guint i = 0; i < G_N_ELEMENTS (books); i++)
    g_assert_true (fm_page_equal (read_page (books[i]), (FmPage){ 368.504, 566.929 }));
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    g_assert_false (fm_page_parse (slips[i], &page));

  g_autofree char *book = fm_page_write (read_page ("130x200mm"));
  g_autofree char *sheet = fm_page_write (read_page ("A4"));
  g_assert_cmpstr (book, ==, "13x20cm");
  g_assert_cmpstr (sheet, ==, "a4");
}

static void
assert_fits (FmFigureLayout *layout, const FmFitting *fitting)
{
  const FmPlate plate = fm_plate_measure (layout, fitting->legend, fitting->page);

  g_assert_cmpfloat (plate.width * plate.points, <=, fitting->page.width + 1e-6);
  g_assert_cmpfloat (plate.height * plate.points, <=, fitting->page.height + 1e-6);
  g_assert_cmpfloat (fm_plate_get_state_points (&plate), >=, 7);
  g_assert_cmpfloat (fm_plate_get_least_points (&plate), >=, 6);
}

static void
test_examples_fit_a_book (void)
{
  g_auto (GStrv) names = fm_examples_list ();
  guint n_tested = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmGraph) graph = build_graph (*name, NULL, FM_STATES_REACHABLE, 52);
      /* With an island or a second boat, such labels are too long for so many states. */
      if (graph == NULL || graph->query->puzzle->n_places + graph->query->puzzle->n_boats > 3)
        continue;

      g_test_message ("%s", *name);
      g_autoptr (FmResult) result = fm_solve (graph->query, NULL);
      g_autoptr (FmWalk) walk =
          result->path != NULL ? fm_graph_find_walk (graph, result->path) : NULL;
      const FmFitting book = { .page = read_page ("13x20cm"),
                               .legend = &(FmFigureLook){ .solution = walk } };
      g_autoptr (FmFigureLayout) printed = fit (graph, book);
      g_autoptr (FmFigureLayout) loose = fit (graph, (FmFitting){ .legend = book.legend });
      const FmPlate plate = fm_plate_measure (loose, book.legend, (FmPage){ 0 });

      assert_fits (printed, &book);
      assert_clean (printed);
      g_assert_false (printed->figure->is_numbered);
      g_assert_cmpfloat (fmax (plate.width / plate.height, plate.height / plate.width), <=, 2);
      n_tested++;
    }
  g_assert_cmpuint (n_tested, >=, 14);
}

static void
test_choices_are_respected (void)
{
  g_autoptr (FmGraph) graph = build_graph (LIONS, NULL, FM_STATES_REACHABLE, 0);

  for (FmArrangement kind = FM_ARRANGEMENT_COLUMNS; kind <= FM_ARRANGEMENT_LATTICE; kind++)
    {
      const FmFitting fitting = {
        { FM_LABELS_COUNTS, kind, FM_EDGES_MERGED,
          kind % 2 ? FM_LABEL_FORM_STACKED : FM_LABEL_FORM_LINE },
        read_page ("slide"),
        .legend = &plain_look,
      };
      g_autoptr (FmFigureLayout) layout = fit (graph, fitting);
      const FmGraphStyle style = fm_graph_figure_get_style (layout->figure);

      assert_fits (layout, &fitting);
      g_assert_cmpmem (&style, sizeof style, &fitting.style, sizeof style);
      g_assert_cmpint (layout->arrangement, ==, kind);
      g_assert_cmpint (layout->shape.is_stacked, ==, kind % 2);
    }
}

static void
test_numbers_are_the_last_resort (void)
{
  g_autoptr (FmGraph) graph = build_graph ("guards-and-stars", NULL, FM_STATES_REACHABLE, 0);
  const FmFitting fitting = { .page = read_page ("7.7x60cm"), .legend = &plain_look };
  g_autoptr (FmFigureLayout) layout = fit (graph, fitting);

  g_assert_true (layout->figure->is_numbered);
  assert_fits (layout, &fitting);
}

static void
test_the_page_that_is_named_fits (void)
{
  static const char *const examples[] = { LIONS, "family-and-thief", "lions-and-island" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (FmGraph) graph = build_graph (examples[i], NULL, FM_STATES_REACHABLE, 0);
      g_autoptr (GError) error = NULL;
      FmFitting fitting = { .page = read_page ("3x4cm"), .legend = &plain_look };

      g_assert_null (fm_graph_fit (graph, &fitting, NULL, &error));
      g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
      g_assert_nonnull (strstr (error->message, "--around"));

      const char *size = strstr (error->message, "--page ") + strlen ("--page ");
      g_autofree char *named = g_strndup (size, strcspn (size, ","));
      fitting.page = read_page (named);

      g_autoptr (FmFigureLayout) layout = fit (graph, fitting);
      assert_fits (layout, &fitting);
    }
}

static void
test_a_long_chain_is_folded (void)
{
  g_autoptr (FmFigureLayout) layout =
      lay_out ("soldiers-and-boys", "n=60", FM_STATES_REACHABLE, (FmGraphStyle){ 0 });

  g_assert_cmpint (layout->arrangement, ==, FM_ARRANGEMENT_FOLDED);
  g_assert_cmpfloat (fmax (layout->width / layout->height, layout->height / layout->width), <=, 2);
  assert_clean (layout);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layouts/examples", test_examples);
  g_test_add_func ("/layouts/other-views", test_other_views);
  g_test_add_func ("/layouts/set-apart", test_set_apart);
  g_test_add_func ("/layouts/numbers", test_states_stand_by_their_numbers);
  g_test_add_func ("/layouts/planar", test_planar_graphs_have_no_crossing);
  g_test_add_func ("/layouts/free", test_free);
  g_test_add_func ("/layouts/refusals", test_refusals);
  g_test_add_func ("/layouts/bad-graphviz", test_bad_graphviz);
  g_test_add_func ("/fit/pages", test_pages_as_typed);
  g_test_add_func ("/fit/book", test_examples_fit_a_book);
  g_test_add_func ("/fit/choices", test_choices_are_respected);
  g_test_add_func ("/fit/last-resort", test_numbers_are_the_last_resort);
  g_test_add_func ("/fit/named-page", test_the_page_that_is_named_fits);
  g_test_add_func ("/fit/chain", test_a_long_chain_is_folded);
  return g_test_run ();
}
