/* The styles of a figure, and what other programs can do with its SVG, TikZ and DOT. */

#include <librsvg/rsvg.h>

#include "fm-figure-ink.h"
#include "fm-formats.h"
#include "fm-test-folder.h"
#include "fm-test.h"

#define LIONS "lions-and-wildebeest"
#define AWKWARD                                                                        \
  "title: \"<b>&\\x01\"\nplaces: ['&amp; \"', '\\input{x}%', far]\nboat: {seats: 2}\n" \
  "actors: [{name: 'g & $', symbol: G, rows: true}, {name: hen}]\n"

/* Takes @puzzle. @flags are pairs of an option and its value. Gives the file's path. */
static char *
save (FmPuzzle *puzzle, const char *name, const char *flags)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_auto (GStrv) words = g_strsplit (flags, " ", -1);
  char *path = g_build_filename (fm_test_get_folder (), name, NULL);
  FmExport export = { fm_format_find (name, NULL, NULL), query, .options = FM_EXPORT_OPTIONS_INIT };
  g_autoptr (GError) error = NULL;

  fm_puzzle_unref (puzzle);
  for (char **word = words; *word != NULL; word += 2)
    if (fm_option_find (word[0])->kind == FM_OPTION_SWITCH)
      fm_option_set_value (fm_option_find (word[0]), &export.options, g_str_equal (word[1], "on"));
    else
      g_assert_true (fm_option_parse (fm_option_find (word[0]), &export.options, word[1], NULL));
  fm_export_save (&export, path, &error);
  g_assert_no_error (error);
  return path;
}

static char *
run (const char *script)
{
  char *output = NULL;
  int status = 0;

  g_spawn_sync (fm_test_get_folder (), (char **) (const char *[]){ "sh", "-ec", script, NULL },
                NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status, NULL);
  g_test_message ("%s: %s", script, output);
  g_assert_cmpint (status, ==, 0);
  return g_strstrip (output);
}

static void
assert_prints (const char *script, const char *expected)
{
  g_autofree char *output = run (script);

  g_assert_cmpstr (output, ==, expected);
}

/* With no smoothing, any grey is in the figure itself. */
static void
test_print_is_black_and_white (void)
{
  static const char *const flags[] = {
    "style print states all layout columns color-by-distance on",
    "style print states all layout lattice",
    "style print layout cube notation counts",
    "style print notation numbers",
  };

  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      const char *example = i < 2 ? LIONS : "fox-goat-cabbage";

      g_free (save (fm_test_example (example, NULL), "print.pdf", flags[i]));
      g_free (save (fm_test_example (example, NULL), "print.svg", flags[i]));
      g_free (save (fm_test_example (example, NULL), "print.dot", flags[i]));
      g_free (save (fm_test_example (example, NULL), "print.tex", flags[i]));
      assert_prints (
          "pdftoppm -r 40 -aa no -aaVector no print.pdf | tail -n +4 | tr -d '\\0\\377' | wc -c",
          "0");
      assert_prints ("grep -ohE '#[0-9a-f]{6}|opacity|rgb' print.svg print.dot print.tex | sort -u",
                     "#000000\n#ffffff");
    }
}

static void
test_line_art (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  FmSprite *art = fm_sprite_get_line_art (fm_sprite_cache_lookup (sprites, "lion", NULL, NULL));
  g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (art, 256, 256);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint n_black = 0;

  for (guint i = 0; i < 256 * 256; i++)
    {
      g_assert_cmphex (pixels[i] & 0xffffff, ==, 0);
      n_black += pixels[i] != 0;
    }
  g_assert_cmpfloat_with_epsilon (n_black / 65536.0, 0.2, 0.15);
}

static void
test_kinds_differ (void)
{
  static const FmFigureNode nodes[] = {
    { 0 }, { .is_start = TRUE }, { .is_goal = TRUE }, { .is_unsafe = TRUE }, { .depth = FM_NONE },
  };

  for (FmTheme theme = FM_THEME_LIGHT; theme <= FM_THEME_PRINT; theme++)
    for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
      for (guint j = 0; j < i; j++)
        {
          const FmNodeInk a =
              fm_node_ink_choose (&(FmFigureLook){ .theme = theme }, &nodes[i], (FmMarks){ 0 }, 0);
          const FmNodeInk b =
              fm_node_ink_choose (&(FmFigureLook){ .theme = theme }, &nodes[j], (FmMarks){ 0 }, 0);

          g_assert_true (a.has_arrow != b.has_arrow || a.has_ring != b.has_ring
                         || a.is_cut != b.is_cut || a.outline.dash != b.outline.dash);
          if (theme != FM_THEME_PRINT && nodes[i].depth != FM_NONE)
            g_assert_cmphex (a.fill, !=, b.fill);
        }
}

#define XPATH(path) "xmllint --xpath \"" path "\" a.svg"
#define TAG(name) "*[local-name()='" name "']"
#define GROUPS(kind) "//" TAG ("g") "[@id][starts-with(@class,'" kind "')][" TAG ("title") "]"

static void
test_svg_groups (void)
{
  g_free (save (fm_test_example (LIONS, NULL), "a.svg",
                "states all edges directed notation counts label-form line"));
  assert_prints (XPATH ("count(" GROUPS ("state") ")"), "30");
  assert_prints (XPATH ("count(" GROUPS ("state unsafe") ")"), "12");
  assert_prints (XPATH ("count(" GROUPS ("edge") ")"), "98");
  assert_prints (XPATH ("count(" GROUPS ("edge solution") "/" TAG ("text") ")"), "11");
  assert_prints (XPATH ("string(" GROUPS ("state start") "/" TAG ("text") ")"), "* 3W3L | 0W0L");
  assert_prints (XPATH ("count(//" TAG ("text") "[not(@textLength)])"), "0");

  g_free (save (fm_test_puzzle (AWKWARD, NULL), "a.svg", "notation counts"));
  assert_prints (XPATH ("count(//" TAG ("text") "[contains(., '&amp;')]) > 0"), "true");
  assert_prints (XPATH ("count(//" TAG ("text") "[contains(., 'g &')])"), "1");
}

/* The share of the pixels that differ plainly from those of the PNG. */
static double
compare_with_png (const char *example, const char *flags)
{
  g_autofree char *svg = save (fm_test_example (example, NULL), "b.svg", flags);
  g_autofree char *png = save (fm_test_example (example, NULL), "b.png", flags);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (png);
  g_autoptr (cairo_t) cr = cairo_create (image);
  RsvgHandle *handle = rsvg_handle_new_from_file (svg, NULL);
  const RsvgRectangle page = { 0, 0, cairo_image_surface_get_width (image),
                               cairo_image_surface_get_height (image) };
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint n_different = 0;

  cairo_push_group (cr);
  g_assert_true (rsvg_handle_render_document (handle, cr, &page, NULL));
  g_object_unref (handle);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DIFFERENCE);
  cairo_paint (cr);
  cairo_surface_flush (image);
  for (guint i = 0; i < page.width * page.height; i++)
    n_different += (pixels[i] >> 8 & 0xff) > 0x60;
  return n_different / (page.width * page.height);
}

static void
test_svg_equals_png (void)
{
  g_assert_cmpfloat (compare_with_png ("fox-goat-cabbage", "notation pictures style dark scale 2"),
                     <, 0.01);
}

static void
test_numbers_keep_their_key (void)
{
  g_free (save (fm_test_example (LIONS, NULL), "a.svg", "notation numbers legend off"));
  assert_prints (XPATH ("count(//*[@id='legend']/*)"), "32");
  assert_prints (XPATH ("string(//*[@id='legend']/*[1])"), "q0:");
}

/* The states lie in the same order from left to right, and from top to bottom, as in TikZ. */
static void
test_dot_keeps_places (void)
{
  g_free (save (fm_test_example (LIONS, NULL), "a.dot", "page 9x12cm layout folded"));
  g_free (save (fm_test_example (LIONS, NULL), "a.tex", "page 9x12cm layout folded"));
  assert_prints (
      "neato -n -Tplain a.dot | awk '$1 == \"node\" { print $2, $3, -$4 }' > dot.txt;"
      "sed -nE 's/^.node.*\\((s[0-9]+)\\) at \\((.*),([0-9.]*)\\).*/\\1 \\2 \\3/p' a.tex > tex.txt;"
      "for f in dot tex; do for k in 2 3; do sort -s -g -k $k,$k $f.txt; done | cut -d ' ' -f 1 > "
      "$f.order; done;"
      "cmp dot.order tex.order; wc -l < dot.order",
      "32");
}

/* Two figures in one article. In the second a state is moved, and the label of its line with it. */
static void
test_tikz_in_an_article (void)
{
  g_free (save (fm_test_puzzle (AWKWARD, NULL), "awkward.tex",
                "style dark color-by-distance on label-form stacked notation counts"));
  g_free (save (fm_test_example (LIONS, NULL), "lions.tex", "states all style print page 13x20cm"));
  g_free (run (
      "{ printf '%s\\n' '\\documentclass{article}'; sed -n 's/^%   //p' lions.tex;"
      "  printf '%s\\n' '\\begin{document}{\\input{awkward}}\\par\\input{lions}\\end{document}'; } "
      "> article.tex;"
      "pdflatex -interaction=batchmode article.tex; pdftotext article.pdf;"
      "grep -F 'input{x}%' article.txt; grep Unsafe article.txt"));
}

static void
test_tikz_size (void)
{
  g_free (save (fm_test_example (LIONS, NULL), "a.tex", "page 13x20cm"));
  g_free (save (fm_test_example (LIONS, NULL), "b.pdf", "page 13x20cm"));
  assert_prints (
      "pdflatex -interaction=batchmode a.tex > /dev/null; { pdfinfo a.pdf; pdfinfo b.pdf; } | awk '"
      "/^Page size/ { w = $3 - w; h = $5 - h } END { print (w * w < 0.1 && h * h < 0.1) }'",
      "1");
}

/* Moving both states of a line moves its label as far. */
static void
test_tikz_edges_follow (void)
{
  g_free (save (fm_test_puzzle ("actors: [{name: yeti, rows: true}]", NULL), "a.tex",
                "notation tuple legend off layout columns"));
  assert_prints ("sed -E 's/^(.node.*\\(s[01]\\) at \\()/\\1[yshift=-50bp]/' a.tex > b.tex;"
                 "for f in a b; do pdflatex -interaction=batchmode $f.tex > /dev/null; pdftotext "
                 "-bbox $f.pdf -; done"
                 " | awk -F '\"' '/>Y</ { y = $4 - y } END { printf \"%.0f\", y }'",
                 "50");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/print", test_print_is_black_and_white);
  g_test_add_func ("/looks/line-art", test_line_art);
  g_test_add_func ("/looks/kinds-differ", test_kinds_differ);
  g_test_add_func ("/looks/svg/groups", test_svg_groups);
  g_test_add_func ("/looks/svg/equals-png", test_svg_equals_png);
  g_test_add_func ("/looks/key", test_numbers_keep_their_key);
  g_test_add_func ("/looks/dot/places", test_dot_keeps_places);
  g_test_add_func ("/looks/tikz/article", test_tikz_in_an_article);
  g_test_add_func ("/looks/tikz/size", test_tikz_size);
  g_test_add_func ("/looks/tikz/edges-follow", test_tikz_edges_follow);
  return g_test_run ();
}
