#include <gio/gio.h>

#include "fm-cli-test.h"
#include "fm-examples.h"

/* The text of each page. */
static GStrv
export_view (const char *view, const char *arguments, const char *input)
{
  g_autofree char *command = g_strdup_printf ("export --view %s -o s.pdf %s", view, arguments);
  g_autoptr (FmCliRun) run = fm_cli_expect (0, command, input);
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), "s.pdf", NULL);
  g_autoptr (GSubprocess) reader = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                     "pdftotext", "-layout", path, "-", NULL);
  g_autofree char *text = NULL;

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_subprocess_communicate_utf8 (reader, NULL, NULL, &text, NULL, NULL));
  return g_strsplit (g_strchomp (text), "\f", -1);
}

static GStrv
export_pages (const char *arguments, const char *input)
{
  return export_view ("search", arguments, input);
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

#define LIONS "lions-and-wildebeest --algorithm astar "

static void
test_json (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "search bridge-and-torch --json", NULL);
  g_autoptr (FmCliRun) none = fm_cli_expect (1, "search " LIONS "--set n=4 --json", NULL);
  g_autoptr (FmCliRun) unsafe = fm_cli_expect (1, "search werewolves --set v=1 --json", NULL);
  g_autoptr (FmCliRun) loop =
      fm_cli_expect (3, "search fox-goat-cabbage --algorithm dfs --pruning tree --json", NULL);

  fm_cli_assert_json (run, "status", "'solved'");
  fm_cli_assert_json (run, "time", "50");
  fm_cli_assert_json (run, "optimal", "false");
  fm_cli_assert_json (run, "admissible", "null");
  fm_cli_assert_json (run, "consistent", "null");
  fm_cli_assert_json (run, "counterexample", "null");
  fm_cli_assert_json (none, "visited", "11");
  fm_cli_assert_json (none, "steps/0",
                      "{'state': '* 4W4L | 0W0L', 'g': 0, 'queue': ['4W2L | 0W2L *', '3W3L | 1W1L "
                      "*', '4W3L | 0W1L *']}");
  fm_cli_assert_json (unsafe, "steps", "[]");
  fm_cli_assert_json (loop, "status", "'limit'");
}

static void
test_heuristics (void)
{
  static const char *const cases[][4] = {
    { "at(west, everyone) / 2", "true", "true", "null" },
    { "at(west, everyone) * 0.5", "true", "true", "null" },
    { "-5", "true", "true", "null" },
    { "bound", "true", "true", "null" },
    { "exact", "true", "true", "null" },
    { "at(west, everyone) - 1", "true", "false",
      "{'state': '* 3W3L | 0W0L', 'h': 5, 'distance': 11, 'crossing': {'from': '* 3W3L | 0W0L', "
      "'to': '3W1L | 0W2L *', 'move': '2L >', 'cost': 1, 'h_from': 5, 'h_to': 3}}" },
    { "at(west, everyone)", "false", "false",
      "{'state': '* 0W2L | 3W1L', 'h': 2, 'distance': 1, 'crossing': {'from': '* 3W3L | 0W0L', "
      "'to': '3W1L | 0W2L *', 'move': '2L >', 'cost': 1, 'h_from': 6, 'h_to': 4}}" },
    { "0.25", "false", "false",
      "{'state': '0W0L | 3W3L *', 'h': 0.25, 'distance': 0, 'crossing': null}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command =
          g_strdup_printf ("search " LIONS "--json --heuristic '%s'", cases[i][0]);
      g_autoptr (FmCliRun) run = fm_cli_expect (0, command, NULL);

      fm_cli_assert_json (run, "crossings", "11");
      fm_cli_assert_json (run, "admissible", cases[i][1]);
      fm_cli_assert_json (run, "consistent", cases[i][2]);
      fm_cli_assert_json (run, "counterexample", cases[i][3]);
    }
  fm_cli_expect_refusal ("search " LIONS "--heuristic 'at(wset, lion)'", NULL,
                         "Did you mean “west”?");
  fm_cli_expect_refusal ("search " LIONS "--heuristic 'previous(lion)'", NULL, "cannot be read");
}

static void
test_reopening (void)
{
  g_auto (GStrv) pages = export_pages (
      "bridge-and-torch --algorithm astar --heuristic 'at(west, 10 * (man and not boy))'", NULL);
  g_autofree char *text = g_strjoinv ("", pages);

  assert_says (text,
               "(?s)This state was reopened.*Solved in 5 crossings, time 17.*Admissible, but");
}

/* The time has one decimal, and the heuristic two. */
static void
test_decimals_and_scores (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (
      0, "search - --algorithm astar --heuristic '(at(west, scout) - 1) * 0.25' --json",
      "deadline: 5\nactors: {name: scout, count: 4, time: 1.5, rows: true, goal: any}\n"
      "boat: {seats: 2}\nmost: at(east, scout)\n");

  fm_cli_assert_json (run, "time", "4.5");
  fm_cli_assert_json (run, "score", "3");
  fm_cli_assert_json (run, "consistent", "true");
  fm_cli_assert_json (run, "steps/1/f", "1.75");
}

static void
test_tree_slides (void)
{
  g_auto (GStrv) pages =
      export_pages (LIONS "--heuristic 'at(west, everyone)' --diagram tree --predict", NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 17);
  assert_says (pages[1], "Which is taken next");
  assert_says (pages[1], "1\\+4=5");
  g_assert_null (strstr (pages[1], "3W0L"));
  assert_says (pages[15], "Greedy .* 11 crossings");
  assert_says (pages[16], "Neither admissible nor consistent");
}

static char *
export_text (const char *arguments, const char *name)
{
  g_autofree char *command = g_strdup_printf ("export %s -o %s", arguments, name);
  g_autoptr (FmCliRun) run = fm_cli_expect (0, command, NULL);
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), name, NULL);
  char *text = NULL;

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_tables_and_tree (void)
{
  g_autofree char *steps = export_text (LIONS "--heuristic exact --view search", "a.csv");
  g_autofree char *scores = export_text ("bridge-and-torch --view comparison", "b.csv");
  g_autofree char *tree = export_text (LIONS "--view tree --steps 1 --no-legend", "c.tex");

  assert_says (steps, "\n0,,,,,\"\\* 3W3L \\| 0W0L \\(11\\)\"\r\n1,\"\\* 3W3L \\| 0W0L\",0,11,11,");
  assert_says (scores, "\"Lowest-cost\",\\d+,\\d+,\\d+,[^\n]*\"Yes\",5,17\r\n");
  g_assert_nonnull (strstr (tree, "(s3) at"));
  g_assert_null (strstr (tree, "(s4) at"));
}

/* The queue is longer than its panel, which must hold the answer all the same. */
static void
test_prediction_can_be_made (void)
{
  g_auto (GStrv) pages = export_pages (
      "- --algorithm lowest-cost --diagram tree --predict --notation vector",
      "actors: [{name: a, time: 1, rows: true}, {name: b, time: 2, rows: true, goal: west},\n"
      "  {name: c, time: 3, rows: true, goal: west}, {name: d, time: 4, rows: true, goal: west},\n"
      "  {name: e, time: 5, rows: true, goal: west}]\nboat: {seats: 5}\n");

  assert_says (pages[1], "and \\d+ more");
  assert_says (pages[1], "\\? .* @1 +g=1\\n");
}

static void
test_exercises (void)
{
  /* What the sheet says, and an answer that only the key gives. */
  static const char *const cases[][3] = {
    { LIONS "--kind queue", "Ties go to the older", "9 +q8 +q9.\\(8\\)" },
    { "bridge-and-torch --algorithm lowest-cost", "fewer crossings", "\\n *9 +q\\d+" },
    { "fox-goat-cabbage --algorithm bidirectional", "Predecessors", "3 +q1 +q8" },
    { "lions-and-wildebeest --kind graph", "3W3L \\| 0W0L", "2W2L \\| 1W1L" },
    { "fox-goat-cabbage --kind table", "g = MG", "MFC \\| G +q₁ +q₄ +q₁₀ +q₃" },
    { "lions-and-wildebeest --kind heuristic", "Is h admissible", "h is 2 at +q12" },
    { "lions-and-wildebeest --kind mistake", "breaks a rule", "crossing 6: 1 lion returns" },
    { "bridge-and-torch --kind mistake", "breaks no rule", "no best solution goes on" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) pages = export_view ("exercise", cases[i][0], NULL);
      g_autofree char *text = g_strjoinv ("", pages);
      char *key = strstr (text, "Key to");

      g_assert_true (g_str_has_prefix (g_strchug (pages[g_strv_length (pages) - 1]), "Key to"));
      assert_says (key, cases[i][2]);
      *key = '\0';
      assert_says (text, cases[i][1]);
      g_assert_false (g_regex_match_simple (cases[i][2], text, 0, 0));
    }
  fm_cli_expect_refusal ("export square-loads --view exercise --kind graph -o e.pdf", NULL,
                         "room for 60 states");
  fm_cli_expect_refusal (
      "export lions-and-wildebeest --set n=4 --view exercise --kind mistake -o e.pdf", NULL,
      "no crossings solve the puzzle");
}

static void
test_class_set (void)
{
  static const char *const names[] = { "fox-goat-cabbage", "lions-and-island", "fox-goat-cabbage" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.river", i + 1);
      g_autoptr (GBytes) text = fm_examples_lookup (names[i]);

      fm_cli_test_write (name, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
    }

  g_auto (GStrv) pages = export_view ("exercise", ". --kind mistake --students 2", NULL);
  g_autoptr (FmCliRun) all = fm_cli_expect (0, "export . --view exercise -o e.pdf", NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  assert_says (pages[1], "2\\. Fox");
  assert_says (pages[2], "(?s)Key to 1.*1\\.river.*Key to 2.*3\\.river");
  assert_says (all->err, "warning: the puzzles range from");
  fm_cli_expect_refusal ("export . --view exercise --students 4 -o e.pdf", NULL,
                         "the folder has 3");
}

static void
test_automaton_json (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "automaton fox-goat-cabbage --json", NULL);
  g_autoptr (FmCliRun) partial =
      fm_cli_expect (1, "automaton fox-goat-cabbage --no-trap --run gf --json", NULL);
  g_autoptr (FmCliRun) tangled = fm_cli_expect (0, "automaton lions-and-island --json", NULL);
  const char *regex = json_node_get_string (fm_cli_run_lookup (run, "regex"));
  g_autofree char *pattern = g_strdup_printf ("^(%s)$", regex);

  fm_cli_assert_json (run, "alphabet", "['m', 'f', 'g', 'c']");
  fm_cli_assert_json (run, "moves", "{'m': 'M', 'f': 'MF', 'g': 'MG', 'c': 'MC'}");
  fm_cli_assert_json (run, "states/10", "'q10'");
  fm_cli_assert_json (run, "start", "'q0'");
  fm_cli_assert_json (run, "accepting", "['q9']");
  fm_cli_assert_json (run, "trap", "'q10'");
  fm_cli_assert_json (run, "table/q0", "{'m': 'q10', 'f': 'q10', 'g': 'q1', 'c': 'q10'}");
  g_assert_cmpuint (strspn (regex, "mfgc|*()"), ==, strlen (regex));
  assert_says ("gmmmcgfmg", pattern);
  g_assert_false (g_regex_match_simple (pattern, "gmfmcmg", 0, 0));
  fm_cli_assert_json (partial, "trap", "null");
  fm_cli_assert_json (partial, "table/q0", "{'g': 'q1'}");
  fm_cli_assert_json (partial, "run", "['q0', 'q1', null]");
  fm_cli_assert_json (partial, "accepted", "false");
  fm_cli_assert_json (tangled, "regex", "null");
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/cli/search/a-page-a-step", test_a_page_a_step);
  g_test_add_func ("/cli/search/algorithms", test_algorithms);
  g_test_add_func ("/cli/search/crowded-successors-share-rows", test_crowded_successors_share_rows);
  g_test_add_func ("/cli/search/refusals", test_refusals);
  g_test_add_func ("/cli/search/json", test_json);
  g_test_add_func ("/cli/search/heuristics", test_heuristics);
  g_test_add_func ("/cli/search/reopening", test_reopening);
  g_test_add_func ("/cli/search/decimals-and-scores", test_decimals_and_scores);
  g_test_add_func ("/cli/search/tree-slides", test_tree_slides);
  g_test_add_func ("/cli/search/tables-and-tree", test_tables_and_tree);
  g_test_add_func ("/cli/search/prediction-can-be-made", test_prediction_can_be_made);
  g_test_add_func ("/cli/exercises/kinds", test_exercises);
  g_test_add_func ("/cli/exercises/class-set", test_class_set);
  g_test_add_func ("/cli/automaton/json", test_automaton_json);
  return g_test_run ();
}
