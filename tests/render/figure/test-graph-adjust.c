/* Hiding, moving and noting, on the layouts of real graphs. */

#include "fm-graph-adjust.h"
#include "fm-graph-fit.h"
#include "fm-layout-changes.h"
#include "fm-obstacles.h"
#include "fm-test.h"

static FmFigureLayout *
lay_out (const char *example, FmStates states, FmGraphStyle style)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmGraph) graph = fm_graph_new (query, states, 0, NULL, NULL);

  return fm_graph_fit (graph, &(FmFitting){ .style = style }, NULL, NULL);
}

static FmFigureLayout *
adjust (FmFigureLayout *layout, const char *keys)
{
  g_autofree char *text = g_strdup_printf ("figures: {name: a, %s}", keys);
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, NULL);
  g_autoptr (FmSavedFigure) saved = fm_saved_figure_new (outline, 0);

  return fm_graph_adjust (layout, saved);
}

static guint
find (const FmFigureLayout *layout, const char *key)
{
  return fm_graph_find_key (fm_graph_figure_get_graph (layout->figure), key).vertex;
}

static char *
write_key (const FmFigureLayout *layout, guint vertex)
{
  return fm_graph_write_key (fm_graph_figure_get_graph (layout->figure),
                             (FmGraphPart){ vertex, FM_NONE });
}

static void
assert_joined (const FmFigureLayout *layout)
{
  for (guint i = 0; i < layout->figure->n_edges; i++)
    {
      const FmLine *line = &layout->lines[layout->line_of_edge[i]];
      const FmFigureEdge *edge = &layout->figure->edges[line->edge];
      const FmCurve curve = fm_figure_layout_get_curve (layout, line);

      g_assert_true (line->edge == i || line->opposite == i);
      g_assert_true (fm_box_contains (
          fm_box_grow (fm_figure_layout_get_box (layout, edge->from), 5), curve.points[0]));
      g_assert_true (fm_box_contains (fm_box_grow (fm_figure_layout_get_box (layout, edge->to), 5),
                                      fm_curve_get_end (curve)));
    }
}

static void
assert_others_stay (const FmFigureLayout *layout, const FmFigureLayout *before, guint moved)
{
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      g_autofree char *key = write_key (layout, i);

      g_assert_true (
          fm_box_contains ((FmBox){ 0, 0, layout->width, layout->height }, layout->centers[i]));
      if (i != moved)
        g_assert_cmpfloat (fm_point_distance (fm_figure_layout_get_position (layout, i),
                                              before->centers[find (before, key)]),
                           <, 1e-6);
    }
}

static void
check_random_changes (FmFigureLayout *before, GRand *random)
{
  const int n_nodes = (int) before->figure->n_nodes;
  const int vertex = g_rand_int_range (random, 0, n_nodes);
  const FmPoint position = { g_rand_int_range (random, -200, 900),
                             g_rand_int_range (random, -200, 900) };
  g_autofree char *moved = write_key (before, vertex);
  g_autofree char *hidden =
      write_key (before, (vertex + g_rand_int_range (random, 1, n_nodes)) % n_nodes);
  g_autofree char *keys =
      g_strdup_printf ("positions: {'%s': [%.0f, %.0f]}, hidden: '%s', notes: {'%s': here}", moved,
                       position.x, position.y, hidden, moved);
  g_autoptr (FmFigureLayout) layout = adjust (before, keys);

  g_assert_cmpuint (layout->figure->n_nodes, ==, n_nodes - 1);
  g_assert_cmpuint (find (layout, hidden), ==, FM_NONE);
  g_assert_cmpfloat (
      fm_point_distance (fm_figure_layout_get_position (layout, find (layout, moved)), position), <,
      1e-6);
  assert_others_stay (layout, before, find (layout, moved));
  assert_joined (layout);
}

static void
test_random (void)
{
  static const char *const examples[] = { "fox-goat-cabbage", "lions-and-wildebeest",
                                          "tired-rowers", "couples-and-island" };
  static const FmArrangement arrangements[] = { FM_ARRANGEMENT_AUTO, FM_ARRANGEMENT_ROWS,
                                                FM_ARRANGEMENT_FOLDED };
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (guint i = 0; i < G_N_ELEMENTS (examples) * 3; i++)
    {
      const FmGraphStyle style = { .arrangement = arrangements[i % 3], .edges = i % 2 };
      g_autoptr (FmFigureLayout) layout =
          lay_out (examples[i / 3], i < 6 ? FM_STATES_ALL : FM_STATES_REACHABLE, style);

      for (guint round = 0; round < 4; round++)
        check_random_changes (layout, random);
    }
}

static void
test_lines_make_way (void)
{
  g_autoptr (FmFigureLayout) before =
      lay_out ("lions-and-wildebeest", FM_STATES_REACHABLE,
               (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_COLUMNS });
  const guint far = find (before, "1W1L | 2W2L *");
  const FmPin first = { far, { before->centers[far].x, before->height + 400 } };
  g_autoptr (FmFigureLayout) stretched = fm_figure_layout_move (before, &first, 1, FALSE);
  const FmLine *line =
      &stretched->lines[stretched->line_of_edge
                            [fm_graph_figure_get_graph (before->figure)->vertices[far].first_edge]];
  const FmPoint middle = fm_curve_travel (fm_figure_layout_get_curve (stretched, line), 0.5, NULL);
  const FmPin second = { 0, fm_point_advance (middle, stretched->origin, -1) };
  g_autoptr (FmFigureLayout) layout = fm_figure_layout_move (stretched, &second, 1, FALSE);

  for (guint i = 0; i < layout->n_lines; i++)
    g_assert_false (fm_line_meets (layout, &layout->lines[i],
                                   fm_box_grow (fm_figure_layout_get_box (layout, 0), -2)));
}

static void
test_notes (void)
{
  g_autoptr (FmFigureLayout) before =
      lay_out ("lions-and-wildebeest", FM_STATES_REACHABLE,
               (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_COLUMNS });
  g_autoptr (FmFigureLayout) layout =
      adjust (before, "notes: {'(3,3,1)': All are here, '(1,1,0) -> * 2W2L | 1W1L': Two go back, "
                      "'(2,3,0)': unsafe, nonsense: x, '(3,3,1) > (0,0,0)': y, '(3,2,0)': }");

  g_assert_cmpuint (layout->guides->len, ==, before->guides->len + 2);
  for (guint i = before->guides->len; i < layout->guides->len; i++)
    {
      const FmGuide *note = &g_array_index (layout->guides, FmGuide, i);

      g_assert_cmpuint (note->node, ==, i == before->guides->len ? 0 : FM_NONE);
      for (guint node = 0; node < layout->figure->n_nodes; node++)
        g_assert_false (fm_box_meets (note->box, fm_figure_layout_get_box (layout, node)));
      for (guint line = 0; line < layout->n_lines; line++)
        g_assert_false (fm_line_meets (layout, &layout->lines[line], note->box));
    }
}

static void
test_one_is_always_drawn (void)
{
  g_autoptr (FmFigureLayout) before = lay_out (
      "fox-goat-cabbage", FM_STATES_SAFE, (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_CUBE });
  g_autoptr (GString) keys = g_string_new ("hidden: [");

  for (guint i = 0; i < before->figure->n_nodes; i++)
    {
      g_autofree char *key = write_key (before, i);

      g_string_append_printf (keys, "'%s', ", key);
    }

  g_autoptr (FmFigureLayout) layout = adjust (before, g_string_append_c (keys, ']')->str);
  g_assert_cmpuint (layout->figure->n_nodes, ==, 1);
  g_assert_cmpuint (layout->n_lines, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-adjust/random", test_random);
  g_test_add_func ("/graph-adjust/lines-make-way", test_lines_make_way);
  g_test_add_func ("/graph-adjust/notes", test_notes);
  g_test_add_func ("/graph-adjust/one-is-always-drawn", test_one_is_always_drawn);
  return g_test_run ();
}
