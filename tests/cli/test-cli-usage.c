#include "config.h"

#include <glib/gstdio.h>

#include "fm-cli-test.h"
#include "fm-examples.h"

static void
test_help (void)
{
  g_autoptr (FmCliRun) top = fm_cli_expect (0, "--help", NULL);
  g_autoptr (FmCliRun) solve = fm_cli_expect (0, "solve --help", NULL);
  g_autoptr (FmCliRun) export = fm_cli_expect (0, "export --help", NULL);
  g_autoptr (FmCliRun) version = fm_cli_expect (0, "--version", NULL);

  g_assert_nonnull (strstr (top->out, "\nDesign a puzzle:\n  analyze "));
  g_assert_nonnull (strstr (export->out, "\nThe automaton:\n  --minimize "));
  g_assert_nonnull (strstr (export->out, "acted out: .gif .mp4\n"));
  g_assert_null (strstr (export->out, "(null)"));
  g_assert_nonnull (strstr (solve->out, "ferryman-cli solve [OPTION…] PUZZLE"));
  g_assert_nonnull (strstr (solve->out, "--max-memory"));
  g_assert_cmpstr (version->out, ==, "ferryman-cli " FM_VERSION "\n");
}

static void
test_bad_usage (void)
{
  static const char *const cases[][2] = {
    { "", "Usage:" },
    { "slove", "did you mean “solve”?" },
    { "solve", "too few arguments" },
    { "solve werewolves werewolves", "too many arguments" },
    { "solve werewolves --fast", "--fast" },
    { "solve werewolfs", "did you mean “werewolves”?" },
    { "solve no/such.river", "cannot read no/such.river: No such file" },
    { "solve .", "Is a directory" },
    { "solve werewolves --set v", "NAME=N" },
    { "solve werewolves --set v=2.5", "whole number" },
    { "solve werewolves --set v=-1", "werewolves:" },
    { "solve werewolves --set q=1", "“q”" },
    { "solve werewolves --max-memory 0", "--max-memory" },
    { "solve werewolves --all --limit many", "--limit" },
    { "solve werewolves --notation roman", "counts, vector" },
    { "solve werewolves --notation vector", "no count above 1" },
    { "solve werewolves --from '* 7V | 1W'", "places 1 of W (werewolf), but the puzzle has 2" },
    { "solve werewolves --to '7V | 2W'", "--to “7V | 2W”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    fm_cli_expect_refusal (cases[i][0], NULL, cases[i][1]);
}

static void
test_bad_file (void)
{
  fm_cli_test_write ("bäd.river", "boat:\n  saets: 2\nactors: [{name: man, rows: true}]\n", -1);

  g_autoptr (FmCliRun) run = fm_cli_expect (2, "solve bäd.river", NULL);
  g_assert_true (g_str_has_prefix (run->err, "bäd.river:2:3: "));
  g_assert_nonnull (strstr (run->err, "seats"));
  g_assert_true (g_str_has_suffix (run->err, "\n  saets: 2\n  ^\n"));
  fm_cli_expect_refusal ("analyze -", "actors: [", "<stdin>:");
}

static void
test_endless_file (void)
{
  fm_cli_expect_refusal ("solve /dev/zero", NULL, "1 MiB");
}

static void
test_file_before_example (void)
{
  g_autofree char *folder = g_build_filename (fm_cli_test_get_folder (), "market-day", NULL);

  g_assert_no_errno (g_mkdir (folder, 0700));
  fm_cli_test_write ("werewolves", "actors: [{name: man, rows: true}]", -1);

  g_autoptr (FmCliRun) file = fm_cli_expect (0, "solve werewolves --summary", NULL);
  g_autoptr (FmCliRun) example = fm_cli_expect (0, "solve market-day --summary", NULL);
  g_assert_cmpstr (file->out, ==, "werewolves: solved in 1 crossing.\n");
  g_assert_cmpstr (example->out, ==, "Market day: solved in 7 crossings.\n");
}

static void
test_full_disk (void)
{
  fm_cli_expect_refusal ("solve werewolves >/dev/full", NULL, "No space left on device");
  fm_cli_expect_refusal ("solve --help >/dev/full", NULL, "cannot write");
}

static void
test_examples (void)
{
  g_auto (GStrv) names = fm_examples_list ();
  g_autoptr (FmCliRun) text = fm_cli_expect (0, "examples", NULL);
  g_autoptr (FmCliRun) json = fm_cli_expect (0, "examples --json", NULL);
  g_auto (GStrv) lines = g_strsplit (text->out, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, g_strv_length (names) + 1);
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_true (g_str_has_prefix (lines[i], names[i]));
  fm_cli_assert_json (json, "0/name", "'adults-and-children'");
  fm_cli_assert_json (json, "0/title", "'Two adults and two children'");
}

static void
test_statement (void)
{
  g_autoptr (FmCliRun) text = fm_cli_expect (0, "statement jealous-couples --set n=5", NULL);
  g_autoptr (FmCliRun) json =
      fm_cli_expect (0, "statement fox-goat-cabbage --json --from 'FC | MG *'", NULL);

  g_assert_true (g_str_has_prefix (text->out, "Jealous couples\n\nFive couples must cross"));
  fm_cli_assert_json (json, "rules/0",
                      "'The fox must never be with the goat unless the man is there.'");
  g_assert_nonnull (strstr (json->out, "The fox and the cabbage are on the west bank."));
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/usage/help", test_help);
  g_test_add_func ("/usage/bad-usage", test_bad_usage);
  g_test_add_func ("/usage/bad-file", test_bad_file);
  g_test_add_func ("/usage/endless-file", test_endless_file);
  g_test_add_func ("/usage/file-before-example", test_file_before_example);
  g_test_add_func ("/usage/full-disk", test_full_disk);
  g_test_add_func ("/usage/examples", test_examples);
  g_test_add_func ("/usage/statement", test_statement);
  return g_test_run ();
}
