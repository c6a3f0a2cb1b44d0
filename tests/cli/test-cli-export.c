/* The flags of `export`. What is in each format is tested in tests/export. */

#include "fm-cli-test.h"

static char *export(const char *flags, const char *name)
{
  g_autofree char *arguments = g_strdup_printf ("export fox-goat-cabbage -o %s %s", name, flags);
  g_autoptr (FmCliRun) run = fm_cli_expect (0, arguments, NULL);
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), name, NULL);
  char *text = NULL;

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_each_flag_counts (void)
{
  static const char *const flags[] = {
    "",
    "--states all",
    "--states optimal",
    "--around 9",
    "--notation vector",
    "--notation pictures",
    "--layout free",
    "--edges directed",
    "--solution 2",
    "--solution none",
    "--color-by-distance",
    "--no-legend",
    "--scale 0.5",
    "--transparent",
    "--from 'FC | MG *'",
  };
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    g_assert_true (g_hash_table_add (files, export(flags[i], "graph.svg")));
}

static void
test_extension_chooses (void)
{
  g_autofree char *dot = export("", "graph.v1.DOT");
  g_autofree char *sql = export("--view graph --dialect sqlserver", "graph.sql");

  g_assert_true (g_str_has_prefix (dot, "digraph"));
  g_assert_nonnull (strstr (sql, "AS EDGE"));
}

static void
test_json_and_warning (void)
{
  g_autoptr (FmCliRun) run =
      fm_cli_expect (0, "export fox-goat-cabbage -o a.csv --scale 2 --json", NULL);

  fm_cli_assert_json (run, "", "{'file': 'a.csv', 'view': 'graph', 'format': 'csv'}");
  g_assert_nonnull (strstr (run->err, "--scale has no effect"));
}

static void
test_bad_usage (void)
{
  static const char *const cases[][2] = {
    { "", "-o FILE" },
    { "-o a.bmp", ".graphml" },
    { "-o a", ".svg" },
    { "-o a.gif --view graph", "no format for the graph" },
    { "-o a.svg --states some", "reachable" },
    { "-o a.svg --states all --around 5", "only one" },
    { "-o a.svg --scale 0", "--scale" },
    { "-o a.svg --scale nan", "--scale" },
    { "-o a.gif --width 319", "--width" },
    { "-o a.gif --speed 0", "--speed takes a number from 0.25 to 8," },
    { "-o a.svg --solution 0", "--solution" },
    { "-o a.svg --solution 5", "no solution 5" },
    { "-o a.svg --notation vector", "no count above 1" },
    { "-o missing/a.svg", "missing/a.svg”: No such file" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("export lions-and-wildebeest ", cases[i][0], NULL);

      fm_cli_expect_refusal (arguments, NULL, cases[i][1]);
    }
}

/* The scale that the refusal offers is accepted. */
static void
test_too_large (void)
{
  g_autoptr (FmCliRun) refused =
      fm_cli_expect (3, "export soldiers-and-boys --set n=150 --layout columns -o a.png", NULL);
  const char *offer = strstr (refused->err, "a scale of ");

  g_assert_nonnull (offer);

  g_autofree char *arguments =
      g_strdup_printf ("export soldiers-and-boys --set n=150 --layout columns -o a.png --scale %g",
                       g_ascii_strtod (offer + strlen ("a scale of "), NULL));
  fm_cli_run_free (fm_cli_expect (0, arguments, NULL));
}

static char *
export_figure (const char *flags)
{
  g_autofree char *arguments = g_strdup_printf ("export figures.river -o figure.svg %s", flags);
  g_autoptr (FmCliRun) run = fm_cli_expect (0, arguments, NULL);
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), "figure.svg", NULL);
  char *text = NULL;

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

#define CAST "boat: {seats: 2}\nactors: [{name: man, rows: true}, wolf, goat]\n"

static void
test_saved_figure (void)
{
  static const char *const alike[][2] = {
    { "--figure book", "--states safe --page 13x20cm --style print" },
    { "--style dark --figure BOOK --around 4", "--around 4 --page 13x20cm --style dark" },
    { "--figure bare", "--no-legend --around 5 --solution none" },
    { "--figure bare --legend --states all", "--states all --solution none" },
  };

  fm_cli_test_write ("figures.river",
                     CAST
                     "figures:\n"
                     "  - {name: book, states: safe, page: 13x20cm, style: print}\n"
                     "  - {name: bare, no-legend: yes, around: 5, solution: none, hidden: 3X}\n"
                     "  - {name: noted, notes: {W | MG *: a < b}}\n"
                     "  - {name: far, page: column, positions: {W | MG *: [3000, 0]}}\n",
                     -1);
  for (guint i = 0; i < G_N_ELEMENTS (alike); i++)
    {
      g_autofree char *saved = export_figure (alike[i][0]);
      g_autofree char *flagged = export_figure (alike[i][1]);

      g_assert_cmpstr (saved, ==, flagged);
    }

  g_autofree char *noted = export_figure ("--figure noted");
  g_assert_nonnull (strstr (noted, "a &lt; b"));
  fm_cli_expect_refusal ("export figures.river -o x.svg --figure far", NULL, "Choose --page");
  fm_cli_expect_refusal ("export figures.river -o x.svg --figure bok", NULL, "are: book, bare");
  fm_cli_expect_refusal ("solve -", CAST "figures: {name: a, page: a44}", ":3:26: “page” takes");
  fm_cli_expect_refusal ("solve -", CAST "figures: {name: a, legend: 2}", "true or false");
}

static void
test_notes (void)
{
  static const char *const cases[][2] = {
    { "n.svg", "font-style=\"italic\" fill=\"#1d232b\">5% &amp; up<" },
    { "n.tex", "$) {5\\% \\& up};" },
    { "n.tex", "\\node[note] at ($(s0)+" },
    { "n.dot", "xlabel=\"5% &amp; up\"" },
  };

  fm_cli_test_write ("n.river", CAST "figures: {name: a, notes: {'* MWG | -': 5% & up}}\n", -1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("export n.river --figure a -o ", cases[i][0], NULL);
      g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), cases[i][0], NULL);
      g_autofree char *text = NULL;

      fm_cli_run_free (fm_cli_expect (0, arguments, NULL));
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_nonnull (strstr (text, cases[i][1]));
    }
}

/* Each key of a figure that is an option has a row in the table, and takes what that row takes. */
static void
test_every_saved_option (void)
{
  fm_cli_test_write ("figures.river",
                     CAST
                     "figures: {name: a, states: all, page: a4, style: dark, notation: vector, "
                     "label-form: line, layout: rows, edges: directed, solution: 2, scale: 2, "
                     "color-by-distance: true, legend: false, transparent: true}",
                     -1);

  g_autofree char *saved = export_figure ("--figure a");
  g_autofree char *flagged = export_figure (
      "--states all --page a4 --style dark --notation vector --label-form line --layout rows "
      "--edges directed --solution 2 --scale 2 --color-by-distance --no-legend --transparent");
  g_assert_cmpstr (saved, ==, flagged);
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/cli/export/each-flag-counts", test_each_flag_counts);
  g_test_add_func ("/cli/export/extension-chooses", test_extension_chooses);
  g_test_add_func ("/cli/export/json-and-warning", test_json_and_warning);
  g_test_add_func ("/cli/export/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/export/too-large", test_too_large);
  g_test_add_func ("/cli/export/saved-figure", test_saved_figure);
  g_test_add_func ("/cli/notes", test_notes);
  g_test_add_func ("/cli/export/every-saved-option", test_every_saved_option);
  return g_test_run ();
}
