/* The manual holds: its commands run, its puzzles read, and its links lead somewhere. */

#include "fm-cli-test.h"
#include "fm-test.h"

/* The first group of every match of @pattern. */
static GStrv
find_all (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *group = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, group);
    }
  return g_strv_builder_end (found);
}

static void
run_script (const char *script)
{
  g_autofree char *programs = g_path_get_dirname (fm_cli_test_get_program ());
  g_autofree char *path = g_strconcat (programs, ":", g_getenv ("PATH"), NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_cwd (launcher, fm_cli_test_get_folder ());
  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);

  g_autoptr (GSubprocess) shell =
      g_subprocess_launcher_spawn (launcher, &error, "sh", "-ec", script, NULL);
  g_assert_no_error (error);
  if (!g_subprocess_wait_check (shell, NULL, &error))
    g_test_fail_printf ("%s: %s", script, error->message);
}

/* Whether a heading of @page has that anchor, as the forges make them. */
static gboolean
has_anchor (const char *page, const char *anchor)
{
  g_autoptr (GRegex) signs = g_regex_new ("[^\\w -]", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (page, &text, NULL, NULL));

  g_auto (GStrv) headings = find_all (text, "^#+ (.*?)$");
  for (char **heading = headings; *heading != NULL; heading++)
    {
      g_autofree char *words = g_regex_replace_literal (signs, *heading, -1, 0, "", 0, NULL);

      if (g_ascii_strcasecmp (g_strdelimit (words, " ", '-'), anchor) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_links (const char *page, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (page);
  g_auto (GStrv) links = find_all (text, "(?:\\]\\(|src=\")([^)\":]+)[)\"]");

  for (char **link = links; *link != NULL; link++)
    {
      g_auto (GStrv) parts = g_strsplit (*link, "#", 2);
      g_autofree char *target =
          **link == '#' ? g_strdup (page) : g_build_filename (folder, parts[0], NULL);

      if (!g_file_test (target, G_FILE_TEST_EXISTS)
          || (parts[1] != NULL && !has_anchor (target, parts[1])))
        g_test_fail_printf ("a link leads to %s, which does not exist", *link);
    }
}

static void
test_page (gconstpointer data)
{
  const char *page = data;
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (page, &text, NULL, NULL));
  check_links (page, text);

  g_auto (GStrv) puzzles = find_all (text, "^```yaml\n(.*?)^```");
  for (char **puzzle = puzzles; *puzzle != NULL; puzzle++)
    fm_puzzle_unref (fm_test_puzzle (*puzzle, NULL));

  /* Blocks that build or install the project would run these tests again. */
  g_auto (GStrv) scripts = find_all (text, "^```sh\n(.*?)^```");
  for (char **script = scripts; *script != NULL; script++)
    if (strstr (*script, "ferryman-cli") != NULL && strstr (*script, "./dev") == NULL)
      run_script (*script);
}

static void
add_page (const char *folder, const char *name)
{
  g_autofree char *test_path = g_strconcat ("/docs/", name, NULL);

  g_test_add_data_func_full (test_path, g_build_filename (folder, name, NULL), test_page, g_free);
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);

  g_autofree char *root = g_test_build_filename (G_TEST_DIST, "..", NULL);
  g_autofree char *docs = g_build_filename (root, "docs", NULL);
  g_autoptr (GDir) dir = g_dir_open (docs, 0, NULL);

  add_page (root, "README.md");
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".md"))
      add_page (docs, name);
  return g_test_run ();
}
