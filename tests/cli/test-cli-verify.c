#include "fm-cli-test.h"
#include "fm-examples.h"

static void
test_illegal (void)
{
  fm_cli_test_write ("a.txt", "1W1L >, < 1W, 1W1L >", -1);

  g_autoptr (FmCliRun) rule = fm_cli_expect (1, "verify lions-and-wildebeest a.txt --json", NULL);
  g_autoptr (FmCliRun) seats = fm_cli_expect (1, "verify lions-and-wildebeest - --json", "3L >");
  g_autoptr (FmCliRun) text = fm_cli_expect (1, "verify lions-and-wildebeest a.txt", NULL);

  fm_cli_assert_json (
      rule, "",
      "{'answer': 'a.txt', 'status': 'illegal', 'step': 3, 'rule': 1, 'best': 11,"
      " 'reason': 'The lions attack the wildebeest.', 'crossings': 3, 'time': null,"
      " 'reading': [{'line': 1, 'notation': '1W1L >'}, {'line': 1, 'notation': '< 1W'},"
      " {'line': 1, 'notation': '1W1L >'}]}");
  fm_cli_assert_json (seats, "step", "1");
  fm_cli_assert_json (seats, "rule", "null");
  g_assert_cmpstr (text->out, ==,
                   "a.txt: illegal at step 3, by rule 1. The lions attack the wildebeest.\n\n"
                   "After step 3:\n"
                   "2 wildebeest and 1 lion are on the west bank.\n"
                   "1 wildebeest and 2 lions are on the east bank, with the raft.\n");
}

static void
check_own_output (const char *puzzle, const char *options)
{
  g_autofree char *solve = g_strdup_printf ("solve %s %s", puzzle, options);
  g_autofree char *verify = g_strdup_printf ("verify %s - --json", puzzle);
  g_autoptr (FmCliRun) solved = fm_cli_expect (0, solve, NULL);
  g_autoptr (FmCliRun) checked = fm_cli_expect (0, verify, solved->out);

  fm_cli_assert_json (checked, "status", "'optimal'");
}

static void
test_own_output (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (char **name = names; *name != NULL; name++)
    {
      check_own_output (*name, "");
      check_own_output (*name, "--json");
    }
  check_own_output ("guards-and-stars --distinct", "");
  check_own_output ("guards-and-stars --distinct", "--json");
  check_own_output ("bridge-and-torch", "--notation vector");
  check_own_output ("lions-and-wildebeest --from '1W1L | 2W2L *'", "--all --limit 1");
}

static void
test_time (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (0, "verify bridge-and-torch - --json", "GB >, < G, GW >, < G, GM >");

  fm_cli_assert_json (run, "status", "'valid'");
  fm_cli_assert_json (run, "time", "19");
  fm_cli_assert_json (run, "best", "17");
}

static void
test_table (void)
{
  fm_cli_test_write ("zoë.txt", "MG >, < M, MC >, < MG, MF >, < M, MG >", -1);
  fm_cli_test_write ("b.txt", "man, goose", -1);
  fm_cli_test_write ("c.txt", "man, fox", -1);
  fm_cli_test_write ("d.txt", "man, goat", -1);

  g_autoptr (FmCliRun) run =
      fm_cli_expect (2, "verify fox-goat-cabbage zoë.txt b.txt c.txt d.txt", NULL);
  g_assert_cmpstr (
      run->out, ==,
      "Answer   Verdict     Crossings  Why\n"
      "zoë.txt  optimal             7  It takes 7 crossings, and no answer does better.\n"
      "b.txt    unreadable          -  Line 1: “goose” is no name or symbol of this puzzle.\n"
      "c.txt    illegal             1  Step 1, rule 2: The goat eats the cabbage.\n"
      "d.txt    incomplete          1  Every move is legal, but the last does not reach the goal.\n"
      "\n1 optimal, 1 incomplete, 1 illegal, 1 unreadable.\n");
  g_assert_true (g_str_has_prefix (run->err, "b.txt:1:1: "));
}

static void
test_unknown_optimum (void)
{
  g_autoptr (FmCliRun) solved =
      fm_cli_expect (0, "solve lions-and-wildebeest --set n=7000 --set k=4 >a.txt", NULL);
  g_autoptr (FmCliRun) run = fm_cli_expect (
      3, "verify lions-and-wildebeest --set n=7000 --set k=4 a.txt --max-memory 1 --json", NULL);

  g_assert_cmpstr (solved->err, ==, "");
  fm_cli_assert_json (run, "status", "'valid'");
  fm_cli_assert_json (run, "best", "null");
}

static void
test_long_answer (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 200000; i++)
    g_string_append (text, "MG>\n<MG\n");
  fm_cli_test_write ("long.txt", text->str, -1);
  fm_cli_test_write ("short.txt", "MG >", -1);

  g_autoptr (FmCliRun) run =
      fm_cli_expect (3, "verify fox-goat-cabbage long.txt short.txt --max-memory 40", NULL);
  g_assert_nonnull (strstr (run->out, "the answer needs more than 40 MiB"));
  g_assert_nonnull (strstr (run->out, "1 incomplete, 1 unreadable."));
}

static void
test_bad_usage (void)
{
  fm_cli_expect_refusal ("verify werewolves", NULL, "too few arguments");
  fm_cli_expect_refusal ("verify - -", NULL, "only one file");
  fm_cli_expect_refusal ("verify werewolves none.txt", NULL, "cannot read none.txt");
  fm_cli_expect_refusal ("verify werewolves -", "2W >\n2 vampires", "<stdin>:2:1: “vampires”");
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/verify/illegal", test_illegal);
  g_test_add_func ("/verify/own-output", test_own_output);
  g_test_add_func ("/verify/time", test_time);
  g_test_add_func ("/verify/table", test_table);
  g_test_add_func ("/verify/unknown-optimum", test_unknown_optimum);
  g_test_add_func ("/verify/long-answer", test_long_answer);
  g_test_add_func ("/verify/bad-usage", test_bad_usage);
  return g_test_run ();
}
