#include "config.h"

#include <errno.h>
#include <locale.h>
#include <malloc.h>
#include <stdio.h>

#include "fm-commands.h"
#include "fm-name.h"

enum
{
  EXIT_DONE,
  EXIT_NO,
  EXIT_BAD_INPUT,
  EXIT_LIMIT,
};

static const char solving[] = "Solve a puzzle";
static const char designing[] = "Design a puzzle";
static const char teaching[] = "Teach search and automata";
static const char publishing[] = "Hand out, mark, and make figures";

/* Those of one job stand together. */
static const FmCommand commands[] = {
  { solving, "examples", "", "List the bundled puzzles", FALSE, FALSE, fm_command_examples },
  { solving, "statement", "PUZZLE", "Put the puzzle into English", TRUE, FALSE,
    fm_command_statement },
  { solving, "solve", "PUZZLE", "Find an optimal solution, or all of them", TRUE, FALSE,
    fm_command_solve },
  { designing, "analyze", "PUZZLE",
    "Count the states and optimal solutions, and grade the difficulty", TRUE, FALSE,
    fm_command_analyze },
  { designing, "explain", "PUZZLE", "Say why there is no solution, and what would give one", TRUE,
    FALSE, fm_command_explain },
  { designing, "suggest", "PUZZLE --want WISH",
    "Find variants that are harder, easier, or have one solution", TRUE, FALSE,
    fm_command_suggest },
  { designing, "sweep", "PUZZLE --vary NAME=A..B", "Solve for every value of one or two numbers",
    TRUE, FALSE, fm_command_sweep },
  { designing, "generate", "--seed N --actors N -o FOLDER", "Invent puzzles", FALSE, FALSE,
    fm_command_generate },
  { teaching, "search", "PUZZLE", "Trace a textbook search, and judge a heuristic", TRUE, FALSE,
    fm_command_search },
  { teaching, "automaton", "PUZZLE", "Show the puzzle as a finite automaton, or run a word", TRUE,
    FALSE, fm_command_automaton },
  { publishing, "export", "PUZZLE|FOLDER -o FILE",
    "Write a figure, data, an animation, pages to print or a web page", TRUE, FALSE,
    fm_command_export },
  { publishing, "verify", "PUZZLE ANSWER…", "Check answers, or mark a class", TRUE, TRUE,
    fm_command_verify },
};

static void
print_usage (FILE *stream)
{
  fputs ("Usage: ferryman-cli COMMAND [OPTION…]\n"
         "Solves, studies and draws river-crossing puzzles.\n",
         stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (i == 0 || commands[i].job != commands[i - 1].job)
        fprintf (stream, "\n%s:\n", commands[i].job);
      fprintf (stream, "  %-11s%s\n", commands[i].name, commands[i].summary);
    }
  fputs ("\nOptions:\n"
         "  --help     Show this, or after a command its options\n"
         "  --version  Show the version\n\n"
         "A puzzle is a file, - for standard input, or the name of an example:\n"
         "  ferryman-cli solve lions-and-wildebeest --set n=4 --set k=3\n",
         stream);
}

static int
run_command (const FmCommand *command, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (FmCli) cli;

  fm_cli_init (&cli, command, argv);
  command->run (&cli, &error);
  fm_cli_hide_progress (&cli);
  if (error == NULL && cli.has_reported_error)
    return EXIT_BAD_INPUT;
  if (error == NULL)
    return cli.answer_is_no ? EXIT_NO : EXIT_DONE;
  fm_cli_report (&cli, error);
  return g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT) ? EXIT_LIMIT : EXIT_BAD_INPUT;
}

static int
refuse_command (const char *word)
{
  g_autofree char *name = g_utf8_make_valid (word, -1);
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i].name;

  const char *nearest = fm_name_nearest (name, names);
  if (nearest != NULL)
    fm_cli_complain (&(FmCli){ 0 }, "unknown command “%s”; did you mean “%s”?", name, nearest);
  else
    fm_cli_complain (&(FmCli){ 0 }, "unknown command “%s”; --help lists them", name);
  return EXIT_BAD_INPUT;
}

static int
dispatch (char **argv)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[0], commands[i].name))
      return run_command (&commands[i], argv);

  if (g_str_equal (argv[0], "--version"))
    puts ("ferryman-cli " FM_VERSION);
  else if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[0]))
    print_usage (stdout);
  else
    return refuse_command (argv[0]);
  return EXIT_DONE;
}

int
main (int argc, char **argv)
{
  /* Puzzles, arguments and output are UTF-8 and English, whatever the environment says. */
  setlocale (LC_CTYPE, "C.UTF-8");
#ifdef M_MMAP_THRESHOLD
  /* Left to itself, glibc keeps ever larger blocks that a search has freed, past --max-memory. */
  mallopt (M_MMAP_THRESHOLD, FM_MIB / 2);
  mallopt (M_TRIM_THRESHOLD, FM_MIB);
#endif

  if (argc < 2)
    {
      print_usage (stderr);
      return EXIT_BAD_INPUT;
    }

  const int status = dispatch (argv + 1);
  if (fflush (stdout) == 0 && ferror (stdout) == 0)
    return status;
  fprintf (stderr, "ferryman-cli: cannot write the output: %s\n", g_strerror (errno));
  return EXIT_BAD_INPUT;
}
