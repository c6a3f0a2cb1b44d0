#include "fm-cli-test.h"

static void
test_lions (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "analyze lions-and-wildebeest --json", NULL);

  fm_cli_assert_json (run, "",
                      "{'status': 'solved', 'crossings': 11, 'time': null, 'solutions': '4',"
                      " 'states': {'possible': 30, 'safe': 18, 'reachable': 16},"
                      " 'transitions': {'possible': 98, 'valid': 34, 'reachable': 34},"
                      " 'difficulty': {'grade': 'medium', 'points': 7.9, 'choices': 1.4,"
                      " 'blind-alleys': 2, 'backward-moves': 1}}");
}

static void
test_fox (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "analyze fox-goat-cabbage", NULL);

  g_assert_cmpstr (
      run->out, ==,
      "Fox, goat and cabbage: solved in 7 crossings.\n\n"
      "Optimal solutions  2\n"
      "States             16 possible, 10 safe, 10 reachable\n"
      "Transitions        40 possible, 20 valid, 20 reachable\n"
      "Difficulty         easy, 5.0 points\n"
      "                   1.3 choices at each step, 1 blind alley and 1 move backwards\n");
}

static void
test_unsolvable (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (0, "analyze lions-and-wildebeest --set n=4 --json", NULL);

  fm_cli_assert_json (run, "",
                      "{'status': 'unsolvable', 'crossings': null, 'time': null, 'solutions': '0',"
                      " 'states': {'possible': 48, 'safe': 24, 'reachable': 11},"
                      " 'transitions': {'possible': 172, 'valid': 44, 'reachable': 22},"
                      " 'difficulty': null}");
}

static void
test_memory (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "analyze day-and-night --json", NULL);

  fm_cli_assert_json (run, "states", "{'possible': null, 'safe': null, 'reachable': 96}");
  fm_cli_assert_json (run, "transitions", "{'possible': null, 'valid': null, 'reachable': 210}");
}

static void
test_distinct (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (0, "analyze --distinct --json jealous-couples", NULL);

  fm_cli_assert_json (run, "solutions", "'486'");
}

static void
test_limit (void)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (
      3, "analyze lions-and-wildebeest --set n=100000 --set k=4 --max-memory 1 --json", NULL);

  fm_cli_assert_json (run, "status", "'limit'");
  fm_cli_assert_json (run, "crossings", "null");
  fm_cli_assert_json (run, "solutions", "null");
  g_assert_nonnull (strstr (run->err, "limit reached"));
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/analyze/lions", test_lions);
  g_test_add_func ("/analyze/fox", test_fox);
  g_test_add_func ("/analyze/unsolvable", test_unsolvable);
  g_test_add_func ("/analyze/memory", test_memory);
  g_test_add_func ("/analyze/distinct", test_distinct);
  g_test_add_func ("/analyze/limit", test_limit);
  return g_test_run ();
}
