#include <glib/gstdio.h>

#include "fm-cli-test.h"

#define CLASS "verify fox-goat-cabbage --class "
#define BEST "MG >, < M, MC >, < MG, MF >, < M, MG >"
#define HEADER "\uFEFFname,status,crossings,time,step,reason\r\n"
#define OPTIMAL ",optimal,7,,,\"It takes 7 crossings, and no answer does better.\"\r\n"
#define EMPTY ",incomplete,0,,,\"The answer has no moves.\"\r\n"
#define ANN_AND_ZOE "\"Ann Lee\"" OPTIMAL "\"Zoë Roy\"" EMPTY

static char *
locate (const char *name)
{
  return g_build_filename (fm_cli_test_get_folder (), name, NULL);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = locate (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
expect_marks (int status, const char *csv, const char *options, const char *rows)
{
  g_autofree char *command = g_strconcat (CLASS "in.csv -o marks.csv ", options, NULL);
  g_autofree char *expected = g_strconcat (HEADER, rows, NULL);

  fm_cli_test_write ("in.csv", csv, -1);
  fm_cli_run_free (fm_cli_expect (status, command, NULL));

  g_autofree char *marks = read_file ("marks.csv");
  g_assert_cmpstr (marks, ==, expected);
}

static void
test_forms (void)
{
  static const char *const files[] = {
    /* Google Forms, with a second question that names an actor. */
    "Timestamp,Email Address,Teacher's name,What is your name?,Who is hardest?,Get them over\n"
    "2025/03/04 9:01:22 AM,a@example.org,Kay,Ann Lee,goat,\"MG >\n< M\nMC >\n< MG\nMF >\n< M\nMG "
    ">\"\n"
    "2025/03/04 9:02:10 AM,z@example.org,Kay,Zoë Roy,fox,\n",
    /* Microsoft Forms without accounts, saved by an Excel that parts cells with semicolons. */
    "\uFEFFID;Start time;Email;Name;Name2;Moves;Points - Moves;Feedback - Moves\r\n"
    "1;3/4/25 9:01;anonymous;;Ann Lee;" BEST ";;" BEST "\r\n"
    "2;3/4/25 9:02;anonymous;;Zoë Roy;;;" BEST "\r\n",
    /* Moodle, with the right answer beside each response. */
    "\uFEFFSurname,\"First name\",\"Email address\",\"Question 1\",\"Response 1\",\"Right answer "
    "1\"\n"
    "Lee,Ann,a@example.org,\"Solve it\",\"" BEST "\",\"" BEST "\"\n"
    "Roy,Zoë,z@example.org,\"Solve it\",-,\"" BEST "\"\n",
    /* Typed, with a title, blank rows, tabs and its header twice. */
    "Homework 3\t\n\n Name \tAnswer\nAnn Lee\t" BEST "\n\t\nName\tAnswer\nZoë Roy",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    expect_marks (1, files[i], "", ANN_AND_ZOE);
}

static void
test_columns (void)
{
  const char *csv = "Vorname,Nachname,Erster Versuch,Zweiter Versuch\n"
                    "Ann,Lee,\"MG >, < M\",\"" BEST "\"\nZoë,Roy,\"MG >, < M\",\n";

  expect_marks (1, csv, "--name-column vorname --name-column B --answer-column zweiter",
                ANN_AND_ZOE);
  fm_cli_expect_refusal (CLASS "in.csv", NULL, "--answer-column one of these:\n  1 “Vorname”");
  fm_cli_expect_refusal (CLASS "in.csv --answer-column 4", NULL, "where the names are");
  fm_cli_expect_refusal (CLASS "in.csv --answer-column Versuch", NULL, "no single column");
  fm_cli_expect_refusal (CLASS "in.csv --answer-column 5", NULL, "no single column");
  expect_marks (1, "Ann Lee,\"" BEST "\"\nZoë Roy,\n", "--name-column 1 --answer-column 2",
                ANN_AND_ZOE);
}

static void
test_cells (void)
{
  expect_marks (1, "name,answer\n=1+1,\n\" @x \"\"y\"\"\nz\",\n,\"MG >, < M, MF >, < M\"\n", "",
                "\"'=1+1\"" EMPTY "\"'@x \"\"y\"\" z\"" EMPTY
                "\"\",illegal,4,,4,\"The fox eats the goat.\"\r\n");

  fm_cli_run_free (fm_cli_expect (0, "verify bridge-and-torch --class - -o marks.csv",
                                  "name,answer\nAnn,\"GB >, < G, GW >, < G, GM >\"\n"));
  g_autofree char *marks = read_file ("marks.csv");
  g_assert_nonnull (strstr (marks, "\n\"Ann\",valid,5,19,,\""));
}

static void
test_teach (void)
{
  const char *csv = "name,answer\n"
                    "Ann,\"man, kid\nman\nman, fox\nman, kid\nman, cabbage\nman\nman, kid\"\n";
  g_autoptr (FmCliRun) untaught = fm_cli_expect (2, CLASS "- --json", csv);
  g_autoptr (FmCliRun) alone = fm_cli_expect (
      1, "verify fox-goat-cabbage - --json --teach kid=Goat", "# Ann\nman, kid\nman");

  fm_cli_assert_json (untaught, "answer", "'Ann'");
  fm_cli_assert_json (untaught, "status", "'unreadable'");
  expect_marks (0, csv, "--teach kid=goat", "\"Ann\"" OPTIMAL);
  fm_cli_assert_json (alone, "reading",
                      "[{'line': 2, 'notation': 'MG >'}, {'line': 3, 'notation': '< M'}]");
  fm_cli_expect_refusal (CLASS "in.csv --teach kid=sheep", NULL, "one of man, fox, goat");
  fm_cli_expect_refusal ("verify borrowed-barge - --teach scow=ship", "", "canoe, barge");
  fm_cli_expect_refusal (CLASS "in.csv --teach kid", NULL, "WORD=NAME");
}

/* The second run must not take the first one's marks for an answer. */
static void
test_folder (void)
{
  g_autofree char *folder = locate ("9b/Zoë Roy");

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  fm_cli_test_write ("9b/Ann 10.txt", "", -1);
  fm_cli_test_write ("9b/Ann 9.txt", BEST, -1);
  fm_cli_test_write ("9b/Ben.docx", "PK\3\4\0\0", 6);
  fm_cli_test_write ("9b/Zoë Roy/moves.md", BEST, -1);
  fm_cli_test_write ("9b/.DS_Store", "x", -1);
  for (int run = 0; run < 2; run++)
    {
      fm_cli_run_free (fm_cli_expect (2, CLASS "9b -o 9b/marks.csv", NULL));

      g_autofree char *marks = read_file ("9b/marks.csv");
      g_assert_cmpstr (marks, ==,
                       HEADER "\"Ann 9\"" OPTIMAL "\"Ann 10\"" EMPTY
                              "\"Ben\",unreadable,,,,\"This is not a text file. Save the answer as "
                              "plain text, in UTF-8.\"\r\n\"Zoë Roy/moves\"" OPTIMAL);
    }
  fm_cli_expect_refusal (CLASS "9b -o '9b/Ann 9.txt'", NULL, "It is an answer");
}

static void
test_keeps_inputs (void)
{
  const char *csv = "name,answer\nAnn,MG >\n";

  fm_cli_test_write ("in.csv", csv, -1);
  fm_cli_test_write ("p.river", "actors: [{name: man, rows: yes}, goat]", -1);
  fm_cli_expect_refusal (CLASS "in.csv --json -o ./in.csv", NULL, "It is an answer");
  fm_cli_expect_refusal (CLASS "- --json -o in.csv <in.csv", NULL, "It is an answer");
  fm_cli_expect_refusal ("verify p.river --class in.csv --json -o p.river", NULL, "the puzzle");

  g_autofree char *kept = read_file ("in.csv");
  g_assert_cmpstr (kept, ==, csv);
}

static void
test_refusals (void)
{
  g_autoptr (GString) crowd = g_string_new ("name,answer\n");
  g_autofree char *commas = g_strnfill (500, ',');
  g_autofree char *wide = g_strconcat ("name,answer", commas, "x\nAnn,MG >\n", NULL);

  for (int i = 0; i <= 10000; i++)
    g_string_append (crowd, "Ann,MG >\n");
  fm_cli_test_write ("crowd.csv", crowd->str, -1);
  fm_cli_test_write ("latin.csv", "name,answer\nZo\xeb,MG >\n", -1);
  fm_cli_expect_refusal (CLASS "crowd.csv", NULL, "more than 10000 responses");
  fm_cli_expect_refusal (CLASS "latin.csv", NULL, "“CSV UTF-8”");
  fm_cli_expect_refusal (CLASS "/dev/zero", NULL, "more than 32 MiB");
  fm_cli_expect_refusal (CLASS "-", wide, "more than 500 columns");
  fm_cli_expect_refusal (CLASS "-", "name,answer\nAnn,\"MG >\nBen,\"MG >\"\n", "line 3");
  fm_cli_expect_refusal (CLASS "-", "name,answer\nAnn," BEST "\n", "“Ann” has more cells");
  fm_cli_expect_refusal (CLASS "-", "name,answer\n", "no responses");
  fm_cli_expect_refusal (CLASS "-", "", "no table");
  fm_cli_expect_refusal (CLASS "none.csv", NULL, "No such file");
  fm_cli_expect_refusal (CLASS "crowd.csv a.txt", NULL, "no other answers");
  fm_cli_expect_refusal ("verify fox-goat-cabbage a.txt -o marks.csv", NULL, "need --class");
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/class/forms", test_forms);
  g_test_add_func ("/class/columns", test_columns);
  g_test_add_func ("/class/cells", test_cells);
  g_test_add_func ("/class/teach", test_teach);
  g_test_add_func ("/class/folder", test_folder);
  g_test_add_func ("/class/keeps-inputs", test_keeps_inputs);
  g_test_add_func ("/class/refusals", test_refusals);
  return g_test_run ();
}
