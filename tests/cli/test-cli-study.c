/* explain, suggest, sweep and generate. */

#include "fm-cli-test.h"
#include "fm-plain-invention.h"

#define LIONS "lions-and-wildebeest"

static char *
read_output (const char *name)
{
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("No “%s” in:\n%s", part, text);
}

static void
test_explain (void)
{
  g_autoptr (FmCliRun) json = fm_cli_expect (0, "explain " LIONS " --set n=4 --json", NULL);
  g_autoptr (FmCliRun) text = fm_cli_expect (0, "explain " LIONS " --set n=4", NULL);

  fm_cli_assert_json (json, "status", "'unsolvable'");
  fm_cli_assert_json (json, "crossings", "null");
  fm_cli_assert_json (json, "reachable", "11");
  fm_cli_assert_json (json, "closest", "['4W0L | 0W4L *', '2W2L | 2W2L *']");
  fm_cli_assert_json (json, "blocked", "[{'rule': 1, 'transitions': 17}]");
  fm_cli_assert_json (json, "idle-rules", "[]");
  fm_cli_assert_json (json, "fixes/0",
                      "{'change': 'seats', 'value': 3, 'crossings': 9, 'time': null,"
                      " 'text': 'With 3 seats it takes 9 crossings.'}");
  fm_cli_assert_json (json, "fixes/1/value", "1");
  fm_cli_assert_json (json, "fixes/2/value", "'lion'");
  fm_cli_assert_json (json, "fixes/3/value", "null");
  fm_cli_assert_json (json, "fixes/3/crossings", "15");
  assert_contains (text->out, "Blocks 17 ways out.");
  assert_contains (text->out, "With an island it takes 15 crossings.");
}

static void
test_suggest (void)
{
  g_autoptr (FmCliRun) json =
      fm_cli_expect (0, "suggest " LIONS " --want 'easier' --edits 1 --json", NULL);
  g_autoptr (FmCliRun) text = fm_cli_expect (0, "suggest " LIONS " --want easier --edits 1", NULL);
  g_autoptr (FmCliRun) none =
      fm_cli_expect (1, "suggest - --want easier,unique --json", "actors: {name: a, rows: yes}\n");
  const char *puzzle = json_node_get_string (fm_cli_run_lookup (json, "0/puzzle"));
  g_autoptr (FmCliRun) solved = fm_cli_expect (0, "analyze - --json", puzzle);

  g_assert_true (json_node_equal (fm_cli_run_lookup (json, "0/crossings"),
                                  fm_cli_run_lookup (solved, "crossings")));
  g_assert_true (json_node_equal (fm_cli_run_lookup (json, "0/solutions"),
                                  fm_cli_run_lookup (solved, "solutions")));
  fm_cli_assert_json (json, "0/time", "null");
  assert_contains (text->out, "As it is, it takes 11 crossings, and has 4 solutions.\n");
  assert_contains (text->out, "   With 3 seats\n");
  g_assert_cmpstr (none->out, ==, "[]\n");
  g_autoptr (FmCliRun) wished =
      fm_cli_expect (0, "suggest fox-goat-cabbage --want unique --edits 1", NULL);
  g_autoptr (FmCliRun) flagged =
      fm_cli_expect (0, "suggest fox-goat-cabbage --unique --edits 1", NULL);
  g_assert_cmpstr (flagged->out, ==, wished->out);
  fm_cli_expect_refusal ("suggest " LIONS, NULL, "needs --want");
  fm_cli_expect_refusal ("suggest " LIONS " --want harder,easier", NULL, "both");
  fm_cli_expect_refusal ("suggest " LIONS " --want harder,nicer", NULL, "nicer");
  fm_cli_expect_refusal ("suggest " LIONS " --want harder --edits 0", NULL, "--edits");
}

static void
test_difficulty (void)
{
  g_autoptr (FmCliRun) graded = fm_cli_expect (0, "analyze " LIONS " --json", NULL);
  g_autoptr (FmCliRun) unsolvable = fm_cli_expect (0, "analyze " LIONS " --set n=4 --json", NULL);

  fm_cli_assert_json (graded, "difficulty/grade", "'medium'");
  fm_cli_assert_json (graded, "difficulty/backward-moves", "1");
  fm_cli_assert_json (unsolvable, "difficulty", "null");
}

/* Each sack is worth 1.5, and takes a trip over and back. */
static void
test_sweep_scores (void)
{
  const char *puzzle = "deadline: 3\nboat: {seats: 2}\nmost: at(east, sum(worth))\nactors:\n"
                       "- {name: man, time: 0.75, rows: yes}\n"
                       "- {name: sack, count: 3, goal: any, values: {worth: 1.5}}\n";
  g_autoptr (FmCliRun) json = fm_cli_expect (0, "sweep - --vary deadline=0..4 --json", puzzle);
  g_autoptr (FmCliRun) text = fm_cli_expect (0, "sweep - --vary deadline=0..4", puzzle);

  fm_cli_assert_json (json, "0/score", "null");
  fm_cli_assert_json (json, "4/score", "4.5");
  fm_cli_assert_json (json, "4/time", "3.75");
  assert_contains (text->out, "the highest score");
  assert_contains (text->out, "deadline=4  *4.5\n");
}

static void
test_explain_to (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (
      0, "explain - --to '- | MG *'",
      "boat: {seats: 2}\nactors: [{name: man, rows: yes}, {name: goat, max-trips: 0}]\n");

  assert_contains (run->out, "must stand in the end");
  assert_contains (run->out, "No single change was found. Tried: another rower and an island.\n");
}

static void
test_explain_redundant_rule (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (0, "explain - --json",
                     "boat: {seats: 2}\nactors: [{name: man, rows: yes}, fox, goat]\n"
                     "rules: [{never: goat > 1}, {keep: fox, away-from: goat, unless: man}]\n");

  fm_cli_assert_json (run, "status", "'solved'");
  fm_cli_assert_json (run, "crossings", "3");
  fm_cli_assert_json (run, "idle-rules", "[1]");
  fm_cli_assert_json (run, "fixes", "[]");
}

static void
test_explain_weight (void)
{
  static const struct
  {
    const char *options;
    const char *too_heavy;
    const char *only_alone;
    const char *ending;
  } cases[] = {
    { "--set w=120", "['ox']", "[]",
      "Under the weight limit of 120, the ox cannot cross at all.\"" },
    { "--set w=90", "['ox', 'hen']", "['man']", "the ox and the hen cannot cross at all.\"" },
    { "--set w=170", "[]", "[]", "The weight limit of 170 rules out some crews.\"" },
    { "--set w=170 --set k=2", "[]", "[]", "to cross.\"" },
  };

  fm_cli_test_write ("ox.river",
                     "parameters: {w: 0, k: 3}\nboat: {seats: k, max-weight: w}\n"
                     "actors: [{name: man, rows: yes, weight: 70}, {name: ox, weight: 100}, {name: "
                     "hen, weight: 30}]\n"
                     "rules: {never: hen, where: east}\n",
                     -1);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strconcat ("explain ox.river --json ", cases[i].options, NULL);
      g_autoptr (FmCliRun) run = fm_cli_expect (0, command, NULL);

      fm_cli_assert_json (run, "too-heavy", cases[i].too_heavy);
      fm_cli_assert_json (run, "only-alone", cases[i].only_alone);
      assert_contains (run->out, cases[i].ending);
    }
}

static void
test_explain_limit (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (3, "explain lions-and-island --set n=300 --max-memory 1 --json", NULL);

  fm_cli_assert_json (run, "status", "'limit'");
}

static void
test_sweep (void)
{
  g_autoptr (FmCliRun) text =
      fm_cli_expect (0, "sweep " LIONS " --vary n=3..4 --vary k=2..3", NULL);
  g_autoptr (FmCliRun) json = fm_cli_expect (0, "sweep " LIONS " --vary n=-1..4 --json", NULL);

  assert_contains (text->out, "     k=2  k=3\n"
                              "n=3   11    5\n"
                              "n=4    -    9\n");
  fm_cli_assert_json (json, "0/status", "'error'");
  fm_cli_assert_json (json, "4",
                      "{'parameters': {'n': 3}, 'status': 'solved', 'crossings': 11,"
                      " 'time': null, 'solutions': '4'}");
  fm_cli_assert_json (json, "5",
                      "{'parameters': {'n': 4}, 'status': 'unsolvable', 'crossings': null,"
                      " 'time': null, 'solutions': '0'}");
}

static void
test_sweep_limit (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (3, "sweep lions-and-island --vary n=400 --max-memory 1 --json", NULL);

  fm_cli_assert_json (run, "0/status", "'limit'");
}

static void
test_sweep_files (void)
{
  static const char *const files[][2] = {
    { "map.svg", "<?xml" },
    { "map.PNG", "\x89PNG" },
    { "map.pdf", "%PDF" },
    { "map.csv", "\"d\",\"seats\",status,crossings,time,solutions\r\n"
                 "10,1,unsolvable,,,0\r\n10,2,solved,5,17,2\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *arguments = g_strconcat (
          "sweep bridge-and-torch --vary d=10 --vary seats=1..2 -o ", files[i][0], NULL);
      g_autoptr (FmCliRun) run = fm_cli_expect (0, arguments, NULL);
      g_autofree char *contents = read_output (files[i][0]);

      g_assert_cmpstr (run->out, ==, "");
      g_assert_true (g_str_has_prefix (contents, files[i][1]));
    }
}

static void
test_refusals (void)
{
  fm_cli_expect_refusal ("sweep " LIONS, NULL, "--vary");
  fm_cli_expect_refusal ("sweep " LIONS " --vary n=1 --vary k=1 --vary lion=1", NULL, "twice");
  fm_cli_expect_refusal ("sweep " LIONS " --vary m=1..3", NULL, "no “m”");
  fm_cli_expect_refusal ("sweep " LIONS " --vary n=1..3 -o map.gif", NULL, ".csv");
  fm_cli_expect_refusal ("sweep " LIONS " --vary n=1..3 -o missing/map.csv", NULL,
                         "could not write “missing/map.csv”: No such file");
  fm_cli_expect_refusal ("generate --seed 1 --actors 5", NULL, "-o FOLDER");
  fm_cli_expect_refusal ("generate --seed 1 --actors 0 -o out", NULL, "--actors");
  fm_cli_test_write ("taken", "", -1);
  fm_cli_expect_refusal ("generate --seed 1 --actors 5 -o taken", NULL, "cannot make taken");
}

static void
check_entry (const char *line, const FmRequest *request)
{
  g_autoptr (JsonNode) root = json_from_string (line, NULL);
  JsonObject *entry = json_node_get_object (root);
  g_autofree char *name = g_strconcat ("a/b/", json_object_get_string_member (entry, "file"), NULL);
  g_autofree char *text = read_output (name);
  g_autoptr (FmCliRun) solved = fm_cli_expect (0, "solve - --json", text);
  JsonArray *moves = json_object_get_array_member (entry, "moves");

  fm_plain_assert_invention (text, request);
  assert_contains (json_object_get_string_member (entry, "statement"), "must cross");
  g_assert_cmpstr (json_object_get_string_member (entry, "solutions"), ==, "1");
  g_assert_cmpint (json_object_get_int_member (entry, "crossings"), ==,
                   json_node_get_int (fm_cli_run_lookup (solved, "crossings")));
  g_assert_cmpint (json_array_get_length (moves), ==,
                   json_object_get_int_member (entry, "crossings"));
  g_assert_cmpstr (json_array_get_string_element (moves, 0), ==,
                   json_node_get_string (fm_cli_run_lookup (solved, "moves/0/notation")));
}

static void
test_generate (void)
{
  const FmRequest request = { .n_actors = 5, .min_crossings = 9, .is_unique = TRUE };
  g_autoptr (FmCliRun) first = fm_cli_expect (
      0, "generate --seed 3 --actors 5 --min-crossings 9 --unique --count 3 -o a/b", NULL);
  g_autoptr (FmCliRun) again = fm_cli_expect (
      0, "generate --seed 3 --actors 5 --min-crossings 9 --unique --count 3 -o c --json", NULL);
  g_autofree char *index = read_output ("a/b/index.jsonl");
  g_auto (GStrv) lines = g_strsplit (index, "\n", -1);

  assert_contains (first->out, "puzzle-3-3.river");
  g_assert_cmpstr (again->out, ==, index);
  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  for (guint i = 0; i < 3; i++)
    check_entry (lines[i], &request);
}

static void
test_generate_out_of_reach (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (3, "generate --seed 1 --actors 2 --min-crossings 50 -o out --json", NULL);
  g_autofree char *text = read_output ("out/puzzle-1-1.river");

  fm_cli_assert_json (run, "meets-request", "false");
  assert_contains (run->err, "nearest miss");
  fm_plain_assert_invention (text, &(FmRequest){ .n_actors = 2 });
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/explain/lions", test_explain);
  g_test_add_func ("/suggest", test_suggest);
  g_test_add_func ("/difficulty", test_difficulty);
  g_test_add_func ("/sweep-scores", test_sweep_scores);
  g_test_add_func ("/explain/to", test_explain_to);
  g_test_add_func ("/explain/redundant-rule", test_explain_redundant_rule);
  g_test_add_func ("/explain/weight", test_explain_weight);
  g_test_add_func ("/explain/limit", test_explain_limit);
  g_test_add_func ("/sweep/table", test_sweep);
  g_test_add_func ("/sweep/limit", test_sweep_limit);
  g_test_add_func ("/sweep/files", test_sweep_files);
  g_test_add_func ("/generate/batch", test_generate);
  g_test_add_func ("/generate/out-of-reach", test_generate_out_of_reach);
  g_test_add_func ("/study/refusals", test_refusals);
  return g_test_run ();
}
