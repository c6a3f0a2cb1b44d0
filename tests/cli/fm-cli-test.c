#include "fm-cli-test.h"

#include "fm-test-folder.h"

void
fm_cli_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
}

const char *
fm_cli_test_get_program (void)
{
  return FM_CLI_PROGRAM;
}

const char *
fm_cli_test_get_folder (void)
{
  return fm_test_get_folder ();
}

void
fm_cli_test_write (const char *name, const char *text, gssize length)
{
  g_autofree char *path = g_build_filename (fm_cli_test_get_folder (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, length, NULL));
}

FmCliRun *
fm_cli_run (const char *arguments, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *script = g_strconcat ("exec \"$0\" ", arguments, NULL);
  g_autoptr (GError) error = NULL;
  FmCliRun *self = g_new0 (FmCliRun, 1);

  g_subprocess_launcher_set_cwd (launcher, fm_cli_test_get_folder ());
  g_subprocess_launcher_unsetenv (launcher, "LC_ALL");
  g_subprocess_launcher_unsetenv (launcher, "LC_CTYPE");
  g_subprocess_launcher_unsetenv (launcher, "LANG");

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, &error, "sh", "-c", script, FM_CLI_PROGRAM, NULL);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &self->out, &self->err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("ferryman-cli %s crashed:\n%s", arguments, self->err);
  self->status = g_subprocess_get_exit_status (process);
  return self;
}

void
fm_cli_run_free (FmCliRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_clear_pointer (&self->json, json_node_unref);
  g_free (self);
}

FmCliRun *
fm_cli_expect (int status, const char *arguments, const char *input)
{
  FmCliRun *self = fm_cli_run (arguments, input);

  /* A sanitizer's report also exits with 1. */
  if (self->status != status || strstr (self->err, "Sanitizer") != NULL
      || strstr (self->err, "runtime error") != NULL)
    g_error ("ferryman-cli %s exited with %d, not %d:\n%s%s", arguments, self->status, status,
             self->out, self->err);
  return self;
}

void
fm_cli_expect_refusal (const char *arguments, const char *input, const char *message)
{
  g_autoptr (FmCliRun) run = fm_cli_expect (2, arguments, input);

  g_assert_cmpstr (run->out, ==, "");
  if (strstr (run->err, message) == NULL)
    g_error ("ferryman-cli %s did not say “%s”, but:\n%s", arguments, message, run->err);
}

static JsonNode *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  JsonNode *root = json_from_string (text, &error);

  g_assert_no_error (error);
  g_assert_nonnull (root);
  return root;
}

JsonNode *
fm_cli_run_lookup (FmCliRun *self, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  if (self->json == NULL)
    {
      g_autofree char *line = g_strndup (self->out, strcspn (self->out, "\n"));

      self->json = parse (line);
    }

  JsonNode *node = self->json;
  for (char **step = steps; *step != NULL; step++)
    {
      node = JSON_NODE_HOLDS_ARRAY (node)
                 ? json_array_get_element (json_node_get_array (node),
                                           g_ascii_strtoull (*step, NULL, 10))
                 : json_object_get_member (json_node_get_object (node), *step);
      if (node == NULL)
        g_error ("no %s in %s", path, self->out);
    }
  return node;
}

void
fm_cli_assert_json (FmCliRun *self, const char *path, const char *expected)
{
  g_autofree char *list = g_strdelimit (g_strdup_printf ("[%s]", expected), "'", '"');
  g_autoptr (JsonNode) wanted = parse (list);
  JsonNode *found = fm_cli_run_lookup (self, path);

  if (!json_node_equal (found, json_array_get_element (json_node_get_array (wanted), 0)))
    g_error ("%s is %s, not %s", path, json_to_string (found, FALSE), expected);
}
