/* A figure made by hand, with no puzzle: an automaton with loops, two edges between the same nodes,
 * merged edges and a trap. */

#include "fm-figure-formats.h"
#include "fm-figure-painter.h"
#include "fm-formats.h"
#include "fm-node-label.h"
#include "fm-test-folder.h"

static const char *const node_labels[] = { "none", "a", "ab", "trap" };
static const char *const edge_labels[] = { "a", "b", "a", "b", "c", "a", "b", "c", "d", "x", "y" };

static const FmFigureNode nodes[] = {
  { .depth = 0, .remaining = 2, .is_start = TRUE },
  { .depth = 1, .remaining = 1 },
  { .depth = 2, .remaining = 0, .is_goal = TRUE },
  { .depth = 2, .remaining = FM_NONE, .is_unsafe = TRUE },
};

static const FmFigureEdge edges[] = {
  { .from = 0, .to = 1, .opposite = FM_NONE },
  { .from = 0, .to = 0, .opposite = FM_NONE },
  { .from = 1, .to = 1, .opposite = FM_NONE },
  { .from = 1, .to = 2, .opposite = 5 },
  { .from = 1, .to = 3, .opposite = FM_NONE, .is_invalid = TRUE },
  { .from = 2, .to = 1, .opposite = 3 },
  { .from = 2, .to = 0, .opposite = FM_NONE },
  { .from = 2, .to = 3, .opposite = 9, .is_merged = TRUE },
  { .from = 2, .to = 3, .opposite = FM_NONE },
  { .from = 3, .to = 2, .opposite = 7, .is_merged = TRUE },
  { .from = 3, .to = 3, .opposite = FM_NONE },
};

static char *
label_node (const FmFigure *self, guint node)
{
  return g_strdup (node_labels[node]);
}

static char *
label_edge (const FmFigure *self, guint edge)
{
  return g_strdup (edge_labels[edge]);
}

static const FmFigureSource source = { .label_node = label_node, .label_edge = label_edge };

static FmFigureLayout *
lay_out (FmArrangement arrangement)
{
  g_autoptr (FmFigure) figure =
      fm_figure_new (&source, NULL, G_N_ELEMENTS (nodes), G_N_ELEMENTS (edges));
  g_autoptr (GError) error = NULL;

  memcpy (figure->nodes, nodes, sizeof nodes);
  memcpy (figure->edges, edges, sizeof edges);
  figure->title = "Ends in ab";
  figure->terms = (FmFigureTerms){ .goal = "Accepting", .unsafe = "Trap" };

  FmFigureLayout *layout = fm_figure_layout_new (
      figure, (FmLayoutPlan){ .arrangement = arrangement }, NULL, NULL, &error);
  g_assert_no_error (error);
  return layout;
}

static void
assert_touches (const FmFigureLayout *layout, guint node, FmPoint point)
{
  const FmBox box = fm_figure_layout_get_box (layout, node);

  g_assert_true (fm_box_contains (fm_box_grow (box, 4), point));
  g_assert_false (fm_box_contains (fm_box_grow (box, -4), point));
}

static void
test_layout (gconstpointer arrangement)
{
  g_autoptr (FmFigureLayout) layout = lay_out (GPOINTER_TO_INT (arrangement));

  g_assert_cmpuint (layout->n_lines, ==, G_N_ELEMENTS (edges) - 1);
  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      const FmCurve curve = fm_figure_layout_get_curve (layout, line);

      assert_touches (layout, edges[line->edge].from, curve.points[0]);
      assert_touches (layout, edges[line->edge].to, fm_curve_get_end (curve));
      g_assert_cmpfloat (fm_point_distance (curve.points[0], fm_curve_get_end (curve)), >, 2);
      g_assert_false (fm_box_is_empty (line->label));
      for (const FmLine *other = layout->lines; other < line; other++)
        g_assert_false (fm_box_meets (line->label, other->label));
      for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
        g_assert_false (fm_box_meets (line->label, fm_figure_layout_get_box (layout, i)));
    }
}

static void
test_frame (void)
{
  g_autoptr (FmFigureLayout) layout = lay_out (FM_ARRANGEMENT_COLUMNS);
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  const int width = (int) layout->width;
  const FmViewport viewport = fm_viewport_fit (layout, width, layout->height);
  const FmNodeMark marks[G_N_ELEMENTS (nodes)] = { [1] = { .emphasis = FM_EMPHASIS_CURRENT } };
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, (int) layout->height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  const FmPoint at = { fm_figure_layout_get_box (layout, 1).left + 4, layout->centers[1].y };

  fm_figure_painter_paint (painter, cr, &(FmFigureLook){ .node_marks = marks }, &viewport);
  cairo_surface_flush (image);
  g_assert_cmphex (pixels[(int) at.y * width + (int) at.x] & 0xffffff, ==, 0x1c66c9);
  g_assert_cmpuint (fm_viewport_pick (&viewport, layout, at), ==, 1);
}

static gboolean
write_dot (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export, GError **error)
{
  return fm_figure_write_dot (layout->figure, layout, solution, export, error);
}

typedef struct
{
  const char *name;
  gboolean (*write) (FmFigureLayout *, const FmWalk *, const FmExport *, GError **);
  const char *reader; /* a command that is given the file */
  const char *expected[3];
} Case;

static void
test_export (gconstpointer data)
{
  const Case *it = data;
  const FmWalkStop stops[] = { { 0, 0 }, { 1, 3 }, { 2, FM_NONE } };
  g_autoptr (FmFigureLayout) layout = lay_out (FM_ARRANGEMENT_COLUMNS);
  g_autoptr (FmWalk) word = fm_walk_new_take (g_memdup2 (stops, sizeof stops), G_N_ELEMENTS (stops),
                                              G_N_ELEMENTS (nodes), G_N_ELEMENTS (edges));
  g_autofree char *path = g_build_filename (fm_test_get_folder (), it->name, NULL);
  const FmExport export = {
    .format = fm_format_find (path, NULL, NULL),
    .options = FM_EXPORT_OPTIONS_INIT,
    .stream = fopen (path, "w"),
  };
  const char *argv[] = { "sh", "-c", it->reader, "sh", it->name, NULL };
  g_autofree char *output = NULL;
  int status = 0;

  g_assert_true (it->write (layout, word, &export, NULL));
  g_assert_cmpint (fclose (export.stream), ==, 0);
  g_spawn_sync (fm_test_get_folder (), (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                &output, NULL, &status, NULL);
  g_test_message ("%s", output);
  g_assert_cmpint (status, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (it->expected) && it->expected[i] != NULL; i++)
    g_assert_nonnull (strstr (output, it->expected[i]));
}

static void
test_stars_in_rows (void)
{
  guint boat = G_MAXUINT;
  g_auto (GStrv) named = fm_node_label_split_rows ("*canoe* 2K | *barge* 0K", &boat);

  g_assert_cmpstrv (named, ((const char *[]){ "*canoe* 2K", "*barge* 0K", NULL }));
  g_assert_cmpuint (boat, ==, G_MAXUINT);

  g_auto (GStrv) lone = fm_node_label_split_rows ("2K | 1K *", &boat);
  g_assert_cmpstrv (lone, ((const char *[]){ "2K", "1K", NULL }));
  g_assert_cmpuint (boat, ==, 1);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "a.pdf", fm_figure_write_picture, "pdftotext $1 -", { "trap", "Accepting", "Solution" } },
    { "a.svg", fm_figure_write_picture, "xmllint --xpath 'name(/*)' $1", { "svg" } },
    { "a.png", fm_figure_write_picture, "head -c 4 $1 | tail -c 3", { "PNG" } },
    { "a.dot", write_dot, "dot -Tplain $1", { " trap ", "edge s3 s3", "#1c66c9" } },
    { "b.tex",
      fm_figure_write_tikz,
      "pdflatex -interaction=batchmode $1 && pdftotext b.pdf -",
      { "trap" } },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/figure/columns", GINT_TO_POINTER (FM_ARRANGEMENT_COLUMNS), test_layout);
  g_test_add_data_func ("/figure/free", GINT_TO_POINTER (FM_ARRANGEMENT_FREE), test_layout);
  g_test_add_func ("/figure/frame", test_frame);
  g_test_add_func ("/figure/stars-in-rows", test_stars_in_rows);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/figure/export/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_export);
    }
  return g_test_run ();
}
