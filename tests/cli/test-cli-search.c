#include <gio/gio.h>

#include "fm-cli-test.h"

/* The text of each page. */
static GStrv
export_pages (const char *arguments, const char *input)
{
  g_autofree char *command = g_strconcat ("export --view search -o s.pdf ", arguments, NULL);
  g_autoptr (FmCliRun) run = fm_cli_expect (0, command, input);
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), "s.pdf", NULL);
  g_autoptr (GSubprocess) reader = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                     "pdftotext", "-layout", path, "-", NULL);
  g_autofree char *text = NULL;

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_subprocess_communicate_utf8 (reader, NULL, NULL, &text, NULL, NULL));
  return g_strsplit (g_strchomp (text), "\f", -1);
}

static void
assert_says (const char *page, const char *pattern)
{
  if (!g_regex_match_simple (pattern, page, 0, 0))
    g_error ("No match for “%s” in:\n%s", pattern, page);
}

static void
test_a_page_a_step (void)
{
  g_auto (GStrv) pages = export_pages ("lions-and-wildebeest", NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 17);
  assert_says (pages[0], "Breadth-first search.*Step 0 of 16");
  assert_says (pages[1], "Rule 1, west: The lions attack the wildebeest");
  assert_says (pages[2], "Already visited, at step 1");
  assert_says (pages[16], "Solved in 11 crossings, after visiting 15 states");
}

static void
test_algorithms (void)
{
  g_auto (GStrv) deep = export_pages ("bridge-and-torch --algorithm dfs", NULL);
  g_auto (GStrv) cheap = export_pages ("bridge-and-torch --algorithm lowest-cost", NULL);
  const char *last = cheap[g_strv_length (cheap) - 1];

  assert_says (deep[1], "from the top of the stack");
  assert_says (last, "Breadth-first .* 5 crossings, time 50 +No");
  assert_says (last, "Lowest-cost .* 5 crossings, time 17 +Yes");
}

static void
test_crowded_successors_share_rows (void)
{
  g_auto (GStrv) pages = export_pages (
      "-", "actors: [{name: man, rows: true}, a, b, c, d, e]\n"
           "rules: {never: man and everyone > 1 and everyone < 6, where: aboard, says: <b>No</b>}");

  assert_says (pages[1], "30 moves. Rule 1: <b>No</b>");
}

static void
test_refusals (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (3, "export square-loads --view search -o s.pdf", NULL);

  assert_says (run->err, "would take 783 pages");
  fm_cli_expect_refusal ("export werewolves --set v=1 --view search -o s.pdf", NULL,
                         "nothing to search");
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/cli/search/a-page-a-step", test_a_page_a_step);
  g_test_add_func ("/cli/search/algorithms", test_algorithms);
  g_test_add_func ("/cli/search/crowded-successors-share-rows", test_crowded_successors_share_rows);
  g_test_add_func ("/cli/search/refusals", test_refusals);
  return g_test_run ();
}
