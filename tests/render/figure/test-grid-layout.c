/* The lattice and the cube, judged from their geometry alone. */

#include "fm-graph-fit.h"
#include "fm-random.h"
#include "fm-test.h"

#define SAMPLES_A_PIECE 60
#define LIONS "lions-and-wildebeest"
#define FARMER "fox-goat-cabbage"
#define HERD                                                                                   \
  "boat: {seats: 2}\nactors: [{name: cow, count: 3, rows: yes}, {name: wolf, count: 3, rows: " \
  "yes}]\n"
#define ZOO "boat: {seats: 2}\nactors: [{name: keeper, rows: yes}, wolf, goat, cabbage, rabbit]\n"

/* Takes @puzzle. */
static FmFigureLayout *
lay_out (FmPuzzle *puzzle, FmStates states, FmGraphStyle style, GError **error)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmGraph) graph = fm_graph_new (query, states, 0, NULL, error);

  fm_puzzle_unref (puzzle);
  return graph != NULL ? fm_graph_fit (graph, &(FmFitting){ .style = style }, NULL, error) : NULL;
}

static FmPoint
find_state (const FmFigureLayout *layout, const char *text)
{
  const FmGraph *graph = fm_graph_figure_get_graph (layout->figure);
  g_autoptr (FmState) state = fm_notation_read_state (graph->query->puzzle, text, NULL, NULL);
  const guint node = fm_graph_find_state (graph, state);

  g_assert_cmpuint (node, !=, FM_NONE);
  return layout->centers[node];
}

static guint
count_lines_through (const FmFigureLayout *layout, FmBox box)
{
  guint count = 0;

  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      const FmCurve curve = fm_figure_layout_get_curve (layout, line);
      gboolean is_through = FALSE;

      for (guint i = 0; fm_box_meets (line->bounds, box) && i <= curve.n_pieces * SAMPLES_A_PIECE;
           i++)
        is_through |= fm_box_contains (box, fm_curve_evaluate (curve, 1.0 * i / SAMPLES_A_PIECE));
      count += is_through;
    }
  return count;
}

/* With @is_sparse, every line has its label, and none runs through one. */
static void
assert_clean (const FmFigureLayout *layout, gboolean is_sparse)
{
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmBox box = fm_figure_layout_get_box (layout, i);

      g_assert_cmpuint (count_lines_through (layout, fm_box_grow (box, -3)), ==, 0);
      for (guint j = 0; j < i; j++)
        g_assert_false (fm_box_meets (box, fm_figure_layout_get_box (layout, j)));
      for (guint j = 0; j < layout->n_lines; j++)
        g_assert_false (fm_box_meets (box, layout->lines[j].label));
    }
  for (guint i = 0; i < layout->n_lines; i++)
    {
      const FmBox label = layout->lines[i].label;

      g_assert_true (!is_sparse
                     || (!fm_box_is_empty (label) && count_lines_through (layout, label) == 0));
      for (guint j = 0; j < i; j++)
        g_assert_false (fm_box_meets (label, layout->lines[j].label));
    }
}

static void
test_classics (void)
{
  static const struct
  {
    const char *example;
    FmArrangement arrangement;
  } cases[] = {
    { LIONS, FM_ARRANGEMENT_LATTICE },
    { "jealous-couples", FM_ARRANGEMENT_LATTICE },
    { "adults-and-children", FM_ARRANGEMENT_LATTICE },
    { FARMER, FM_ARRANGEMENT_CUBE },
  };
  static const FmLabels labels[] = { FM_LABELS_COUNTS, FM_LABELS_PICTURES, FM_LABELS_TUPLE,
                                     FM_LABELS_SHORT, FM_LABELS_NUMBERS };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint j = 0; j < G_N_ELEMENTS (labels); j++)
      {
        g_autoptr (FmFigureLayout) layout = lay_out (
            fm_test_example (cases[i].example, NULL), FM_STATES_REACHABLE,
            (FmGraphStyle){ .labels = labels[j], .arrangement = cases[i].arrangement }, NULL);

        g_test_message ("%s, labels %d", cases[i].example, labels[j]);
        assert_clean (layout, TRUE);
      }
}

/* So dense that some lines find no bow, and go round. */
static void
test_dense (void)
{
  for (FmEdges edges = 0; edges <= FM_EDGES_DIRECTED; edges++)
    {
      const FmGraphStyle style = { FM_LABELS_TUPLE, FM_ARRANGEMENT_LATTICE, .edges = edges };
      g_autoptr (FmFigureLayout) layout =
          lay_out (fm_test_example (LIONS, "n=5 k=5"), FM_STATES_ALL, style, NULL);

      assert_clean (layout, FALSE);
    }
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  guint n_drawn = 0;

  for (guint i = 0; i < 300; i++)
    {
      g_autofree char *text = fm_random_puzzle (rand);
      const FmGraphStyle style = { FM_LABELS_SHORT,
                                   i % 2 ? FM_ARRANGEMENT_CUBE : FM_ARRANGEMENT_LATTICE,
                                   .edges = i / 2 % 2 };
      g_autoptr (GError) error = NULL;
      g_autoptr (FmFigureLayout) layout =
          lay_out (fm_test_puzzle (text, NULL), FM_STATES_BLOCKED, style, &error);

      g_test_message ("%s", text);
      n_drawn += layout != NULL;
      if (layout != NULL)
        assert_clean (layout, FALSE);
      else
        g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
    }
  g_assert_cmpuint (n_drawn, >=, 25);
}

static gboolean
is_shaded (const FmFigureLayout *layout, FmPoint point)
{
  for (guint i = 0; i < layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (layout->guides, FmGuide, i);

      if (guide->kind == FM_GUIDE_REGION && fm_box_contains (guide->box, point))
        return TRUE;
    }
  return FALSE;
}

/* Without its rule a puzzle has every state, at the same place; the rule shades the unsafe. */
static void
test_stays_put (void)
{
  static const struct
  {
    const char *cast;
    const char *rule;
    FmArrangement arrangement;
  } cases[] = {
    { HERD, "rules: [{keep: wolf, from-outnumbering: cow}]", FM_ARRANGEMENT_LATTICE },
    { ZOO, "rules: [{keep: wolf, away-from: goat, unless: keeper}]", FM_ARRANGEMENT_CUBE },
  };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (cases); i++)
    {
      static const FmLabels labels[] = { FM_LABELS_AUTO, FM_LABELS_SHORT, FM_LABELS_NUMBERS,
                                         FM_LABELS_PICTURES };
      const FmGraphStyle style = { labels[i % 4], .arrangement = cases[i / 4].arrangement };
      g_autofree char *text = g_strconcat (cases[i / 4].cast, cases[i / 4].rule, NULL);
      g_autoptr (FmFigureLayout) lawless =
          lay_out (fm_test_puzzle (cases[i / 4].cast, NULL), FM_STATES_ALL, style, NULL);
      g_autoptr (FmFigureLayout) ruled =
          lay_out (fm_test_puzzle (text, NULL), FM_STATES_OPTIMAL, style, NULL);
      g_autoptr (FmFigureLayout) all =
          lay_out (fm_test_puzzle (text, NULL), FM_STATES_ALL, style, NULL);

      g_assert_cmpuint (ruled->figure->n_nodes, <, lawless->figure->n_nodes);
      for (guint node = 0; node < ruled->figure->n_nodes; node++)
        {
          g_autofree char *state = ruled->figure->source->spell_node (ruled->figure, node);

          g_assert_cmpfloat (fm_point_distance (ruled->centers[node], find_state (lawless, state)),
                             <, 1e-6);
        }
      for (guint node = 0; node < all->figure->n_nodes; node++)
        g_assert_cmpint (is_shaded (ruled, all->centers[node]), ==,
                         all->figure->nodes[node].is_unsafe);
    }
}

static void
test_axes (void)
{
  g_autoptr (FmFigureLayout) lattice =
      lay_out (fm_test_example (LIONS, NULL), FM_STATES_ALL,
               (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_LATTICE }, NULL);
  g_autoptr (FmFigureLayout) cube =
      lay_out (fm_test_example (FARMER, NULL), FM_STATES_ALL,
               (FmGraphStyle){ .arrangement = FM_ARRANGEMENT_CUBE }, NULL);
  const FmPoint point = find_state (lattice, "(1,1,1)");
  const FmPoint corner = find_state (cube, "* MFGC |");

  g_assert_cmpfloat (find_state (lattice, "(2,1,1)").y, ==, point.y);
  g_assert_cmpfloat (find_state (lattice, "(1,1,0)").y, ==, point.y);
  g_assert_cmpfloat (find_state (lattice, "(1,1,0)").x, >, point.x);
  g_assert_cmpfloat (find_state (lattice, "(1,1,0)").x, <, find_state (lattice, "(2,1,1)").x);
  g_assert_cmpfloat (find_state (lattice, "(1,2,1)").x, ==, point.x);
  g_assert_cmpfloat (find_state (lattice, "(1,2,1)").y, <, point.y);

  g_assert_cmpuint (cube->figure->grid->n_axes, ==, 3);
  g_assert_cmpfloat (find_state (cube, "* MGC |").y, ==, corner.y);
  g_assert_cmpfloat (find_state (cube, "* MFC |").x, ==, corner.x);
  g_assert_cmpfloat (find_state (cube, "FGC | *").x, ==, corner.x);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *example;
    const char *settings;
    FmArrangement arrangement;
    const char *reason;
  } cases[] = {
    { "lions-and-island", NULL, FM_ARRANGEMENT_LATTICE, "needs two places" },
    { FARMER, NULL, FM_ARRANGEMENT_LATTICE, "has 3. Choose the cube" },
    { LIONS, "n=101", FM_ARRANGEMENT_LATTICE, "no count above 100" },
    { LIONS, "--distinct", FM_ARRANGEMENT_LATTICE, "by its counts alone" },
    { "tired-rowers", NULL, FM_ARRANGEMENT_LATTICE, "by its counts alone" },
    { LIONS, NULL, FM_ARRANGEMENT_CUBE, "3 wildebeest. Choose the lattice" },
    { "square-loads", NULL, FM_ARRANGEMENT_CUBE, "axes for 4 actors" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (lay_out (fm_test_example (cases[i].example, cases[i].settings),
                              FM_STATES_REACHABLE,
                              (FmGraphStyle){ .arrangement = cases[i].arrangement }, &error));
      g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
      if (strstr (error->message, cases[i].reason) == NULL)
        g_error ("“%s” does not say “%s”", error->message, cases[i].reason);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-layout/axes", test_axes);
  g_test_add_func ("/grid-layout/refusals", test_refusals);
  g_test_add_func ("/grid-layout/stays-put", test_stays_put);
  g_test_add_func ("/grid-layout/classics", test_classics);
  g_test_add_func ("/grid-layout/dense", test_dense);
  g_test_add_func ("/grid-layout/random", test_random);
  return g_test_run ();
}
