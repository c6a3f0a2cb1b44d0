#include "fm-cli-test.h"

static JsonArray *
get_array (FmCliRun *run, const char *path)
{
  return json_node_get_array (fm_cli_run_lookup (run, path));
}

static void
test_lions (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "solve lions-and-wildebeest --json", NULL);
  g_autoptr (GString) moves = g_string_new (NULL);

  fm_cli_assert_json (run, "status", "'solved'");
  fm_cli_assert_json (run, "crossings", "11");
  fm_cli_assert_json (run, "time", "null");
  fm_cli_assert_json (run, "moves/0",
                      "{'from': 'west', 'to': 'east', 'crew': {'lion': 2}, 'notation': '2L >',"
                      " 'text': '2 lions cross to the east bank.'}");
  fm_cli_assert_json (run, "states/0", "'* 3W3L | 0W0L'");
  fm_cli_assert_json (run, "states/11", "'0W0L | 3W3L *'");
  g_assert_cmpuint (json_array_get_length (get_array (run, "states")), ==, 12);

  for (guint i = 0; i < json_array_get_length (get_array (run, "moves")); i++)
    g_string_append_printf (
        moves, i > 0 ? ", %s" : "%s",
        json_object_get_string_member (json_array_get_object_element (get_array (run, "moves"), i),
                                       "notation"));
  g_assert_cmpstr (moves->str, ==,
                   "2L >, < 1L, 2L >, < 1L, 2W >, < 1W1L, 2W >, < 1L, 2L >, < 1L, 2L >");
}

static void
test_text (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "solve fox-goat-cabbage --to 'F | MGC *'", NULL);

  g_assert_cmpstr (run->out, ==,
                   "Fox, goat and cabbage: solved in 3 crossings.\n\n"
                   "          * MFGC | -\n"
                   "1.  MG >  FC | MG *  The man takes the goat to the east bank.\n"
                   "2.  < M   * MFC | G  The man returns alone.\n"
                   "3.  MC >  F | MGC *  The man takes the cabbage to the east bank.\n");
}

static void
test_between (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (
      0, "solve lions-and-wildebeest --json --from '1W1L | 2W2L *' --to '*3w3l|0w0l'", NULL);

  fm_cli_assert_json (run, "crossings", "5");
  fm_cli_assert_json (run, "states/0", "'1W1L | 2W2L *'");
  fm_cli_assert_json (run, "states/5", "'* 3W3L | 0W0L'");
}

static void
test_memory_left_out (void)
{
  g_autoptr (FmCliRun) any =
      fm_cli_expect (0, "solve day-and-night --json --to '* 2L2F2H | -'", NULL);
  g_autoptr (FmCliRun) given =
      fm_cli_expect (0, "solve day-and-night --json --to '* 2L2F2H | -; turn 2'", NULL);

  fm_cli_assert_json (any, "crossings", "0");
  fm_cli_assert_json (any, "states", "['* 2L2F2H | 0L0F0H; turn 0']");
  fm_cli_assert_json (given, "crossings", "2");
}

static void
test_all_vectors (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (0, "solve fox-goat-cabbage --all --notation vector --json", NULL);

  g_assert_cmpuint (json_array_get_length (get_array (run, "solutions")), ==, 2);
  g_assert_true (json_node_equal (fm_cli_run_lookup (run, "moves"),
                                  fm_cli_run_lookup (run, "solutions/0/moves")));
  fm_cli_assert_json (run, "solutions/1/states",
                      "['[0, 0, 0, 0]', '[1, 0, 1, 0]', '[0, 0, 1, 0]', '[1, 1, 1, 0]',"
                      " '[0, 1, 0, 0]', '[1, 1, 0, 1]', '[0, 1, 0, 1]', '[1, 1, 1, 1]']");
}

static void
test_all_limited (void)
{
  g_autoptr (FmCliRun) three =
      fm_cli_expect (0, "solve lions-and-wildebeest --all --limit 3", NULL);
  g_autoptr (FmCliRun) many =
      fm_cli_expect (0, "solve lions-and-wildebeest --all --distinct --json", NULL);

  g_assert_nonnull (strstr (three->out, "Solution 3 of 4\n"));
  g_assert_null (strstr (three->out, "Solution 4"));
  g_assert_cmpuint (json_array_get_length (get_array (many, "solutions")), ==, 100);
  fm_cli_assert_json (many, "solution-count", "'8100'");
}

static void
test_summary (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "solve bridge-and-torch --summary --json", NULL);

  fm_cli_assert_json (run, "time", "17");
  fm_cli_assert_json (run, "crossings", "5");
  g_assert_null (strstr (run->out, "moves"));
  g_assert_null (strstr (run->out, "states"));
}

static void
test_numbered_crews (void)
{
  g_autoptr (FmCliRun) party = fm_cli_expect (0, "solve guards-and-stars --json", NULL);
  g_autoptr (FmCliRun) apart = fm_cli_expect (0, "solve guards-and-stars --json --distinct", NULL);
  g_autoptr (FmCliRun) tired = fm_cli_expect (0, "solve tired-rowers --json", NULL);

  fm_cli_assert_json (party, "moves/0/crew", "{'guard#1': 1, 'star#1': 2}");
  g_assert_nonnull (strstr (apart->out, "\"star#2.1\": 1, \"star#2.2\": 1"));
  fm_cli_assert_json (tired, "moves/0/crew", "{'hiker#1': 1, 'hiker#2': 1}");
}

static void
test_unsolvable (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (1, "solve lions-and-wildebeest --set n=4 --json", NULL);
  g_autoptr (FmCliRun) seat =
      fm_cli_expect (0, "solve lions-and-wildebeest --set n=4 --set k=3 --json", NULL);

  fm_cli_assert_json (run, "status", "'unsolvable'");
  fm_cli_assert_json (run, "crossings", "null");
  fm_cli_assert_json (run, "time", "null");
  fm_cli_assert_json (seat, "crossings", "9");
}

static void
test_unsafe_start (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (1, "solve lions-and-wildebeest --from '* 1W3L | 2W0L'", NULL);

  g_assert_nonnull (strstr (run->out, "The lions attack the wildebeest."));
}

static void
test_limit (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (
      3, "solve lions-and-wildebeest --set n=1000000 --set k=4 --max-memory 1 --json", NULL);

  fm_cli_assert_json (run, "status", "'limit'");
  fm_cli_assert_json (run, "crossings", "null");
  g_assert_nonnull (strstr (run->err, "limit reached"));
}

static void
test_any_script (void)
{
  const char *puzzle = "places: [берег, \"岸 \\\"2\\\"\"]\n"
                       "actors: [{name: éléphant, rows: yes}, волк]\n";
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "solve - --json --from '* éв | -'", puzzle);

  fm_cli_assert_json (run, "moves/0/crew", "{'éléphant': 1, 'волк': 1}");
  fm_cli_assert_json (run, "moves/0/to", "'岸 \\'2\\''");
  fm_cli_assert_json (run, "states/1", "'- | ÉВ *'");
}

/* Times are held as scaled integers, which no command may print. */
static void
test_decimals_everywhere (void)
{
  static const char *const commands[] = {
    "solve p.river",
    "solve p.river --json",
    "analyze p.river",
    "analyze p.river --json",
    "statement p.river",
    "verify p.river a.txt",
    "verify p.river a.txt --json",
    "explain p.river --json",
    "sweep p.river --vary seats=1..1 --json",
    "search p.river --algorithm lowest-cost",
    "search p.river --algorithm astar --heuristic 0 --json",
    "verify p.river --class answers -o x.csv",
    "export p.river -o x.csv",
    "export p.river -o x.json",
    "export p.river -o x.sql",
    "export p.river -o x.graphml",
    "export p.river -o x.dot",
    "export p.river -o x.tex",
  };
  g_autofree char *answers = g_build_filename (fm_cli_test_get_folder (), "answers", NULL);

  g_assert_cmpint (g_mkdir_with_parents (answers, 0700), ==, 0);
  fm_cli_test_write ("p.river", "actors: [{name: ann, time: 7.125, rows: true}]", -1);
  fm_cli_test_write ("a.txt", "A >", -1);
  fm_cli_test_write ("answers/bo.txt", "A >", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (FmCliRun) run = fm_cli_expect (0, commands[i], NULL);
      const char *name = strstr (commands[i], "x.");
      g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), name, NULL);
      g_autofree char *text = name == NULL ? g_strdup (run->out) : NULL;

      g_test_message ("%s", commands[i]);
      g_assert_true (name == NULL || g_file_get_contents (path, &text, NULL, NULL));
      g_assert_nonnull (strstr (text, "7.125"));
      g_assert_false (g_regex_match_simple ("7,?125", text, 0, 0));
    }
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/solve/lions", test_lions);
  g_test_add_func ("/solve/text", test_text);
  g_test_add_func ("/solve/between", test_between);
  g_test_add_func ("/solve/memory-left-out", test_memory_left_out);
  g_test_add_func ("/solve/all-vectors", test_all_vectors);
  g_test_add_func ("/solve/all-limited", test_all_limited);
  g_test_add_func ("/solve/summary", test_summary);
  g_test_add_func ("/solve/numbered-crews", test_numbered_crews);
  g_test_add_func ("/solve/unsolvable", test_unsolvable);
  g_test_add_func ("/solve/unsafe-start", test_unsafe_start);
  g_test_add_func ("/solve/limit", test_limit);
  g_test_add_func ("/solve/any-script", test_any_script);
  g_test_add_func ("/solve/decimals-everywhere", test_decimals_everywhere);
  return g_test_run ();
}
