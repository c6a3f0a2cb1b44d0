/* The manual pages and the completion, held against the program's own help. */

#include "config.h"

#include "fm-cli-test.h"

static char *
find_data (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", name, NULL);

  return g_canonicalize_filename (path, NULL);
}

/* Its standard output. It must succeed, and warn of nothing. */
static char *
run_tool (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *warnings = NULL;
  char *output;
  int status;

  g_spawn_sync (fm_cli_test_get_folder (), (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                &output, &warnings, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (warnings, ==, "");
  if (status != 0)
    g_error ("%s failed:\n%s", argv[0], output);
  return output;
}

static char *
typeset (const char *name)
{
  g_autofree char *page = find_data (name);

  return run_tool (
      (const char *[]){ "groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n", page, NULL });
}

/* What is offered at the end of @line, whose words have a space between them. */
static char *
complete (const char *line)
{
  const char *script = "source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1))\n"
                       "_ferryman_cli \"$1\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                       "printf %s \"${COMPREPLY[*]}\"";
  g_autofree char *file = find_data ("ferryman-cli.bash");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  g_strv_builder_add_many (builder, "bash", "-c", script, file, fm_cli_test_get_program (), NULL);
  g_strv_builder_addv (builder, (const char **) words);
  if (*line == '\0')
    g_strv_builder_add (builder, "");

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  return run_tool ((const char *const *) argv);
}

static void
expect_words (const char *page, const char *list)
{
  g_auto (GStrv) words = g_strsplit (list, " ", -1);

  g_assert_cmpuint (g_strv_length (words), >, 2);
  for (char **word = words; *word != NULL; word++)
    if (strstr (page, *word) == NULL)
      g_error ("the manual page lacks %s", *word);
}

static void
test_cli_page (void)
{
  g_autofree char *page = typeset ("ferryman-cli.1");
  g_autofree char *list = complete ("");
  g_auto (GStrv) commands = g_strsplit (list, " ", -1);

  g_assert_nonnull (strstr (page, FM_VERSION));
  expect_words (page, list);
  for (char **command = commands; *command != NULL && **command != '-'; command++)
    {
      g_autofree char *line = g_strconcat (*command, " --", NULL);
      g_autofree char *options = complete (line);

      expect_words (page, options);
    }
}

/* Each that the help lists must stand beside its option on the page. */
static void
test_choices (void)
{
  g_autoptr (FmCliRun) help = fm_cli_expect (0, "export --help", NULL);
  g_autofree char *page = typeset ("ferryman-cli.1");
  g_auto (GStrv) parts =
      g_regex_split_simple ("(--[a-z-]+)=WHICH[^[]*\\[(.*?)\\]", help->out, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), >, 3);
  for (char **part = parts; part[1] != NULL; part += 3)
    {
      g_autofree char *line = g_strjoin (" ", part[1], part[2], NULL);

      if (strstr (page, line) == NULL)
        g_error ("the manual page lacks %s", line);
    }
}

static void
test_window_page (void)
{
  g_autofree char *page = typeset ("ferryman.1");

  expect_words (page, "--version --help --play ferryman-cli(1) " FM_VERSION);
}

static void
test_completion (void)
{
  static const char *const cases[][2] = {
    { "ex", "examples explain export" },
    { "solve --s", "--summary --set" },
    { "export lad", "ladder" },
    { "generate --cast were", "werewolves were.river" },
    { "export --stu", "--students" },
    { "export --out", "--output" },
    { "solve --json were", "werewolves were.river" },
    { "solve --notation ", "counts vector tuple short" },
    { "export --view = s", "scene storyboard search" },
    { "export --edges =", "merged directed" },
    { "export --width 1", "1280 1920" },
    { "export --solution ", "none" },
    { "export -o w", "were.river" },
    { "solve --limit ", "" },
    { "examples ", "" },
  };

  fm_cli_test_write ("were.river", "", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *offered = complete (cases[i][0]);

      g_assert_cmpstr (offered, ==, cases[i][1]);
    }
}

static void
test_completion_is_clean (void)
{
  g_autofree char *file = find_data ("ferryman-cli.bash");

  g_free (run_tool ((const char *[]){ "shellcheck", file, NULL }));
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/manuals/cli-page", test_cli_page);
  g_test_add_func ("/manuals/choices", test_choices);
  g_test_add_func ("/manuals/window-page", test_window_page);
  g_test_add_func ("/manuals/completion", test_completion);
  g_test_add_func ("/manuals/completion-is-clean", test_completion_is_clean);
  return g_test_run ();
}
