/* Unsaved work across a crash. The program that crashes is this one, started as a victim. */

#include "config.h"

#include <glib/gstdio.h>

#include "fm-app-test.h"
#include "fm-recovery-file.h"

#define WORK "title: Unsaved <work>\nactors: [half typed"

static const char *program;

static char *
dup_recovery_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "ferryman", "drafts", name, NULL);
}

static gboolean
has_recovery_file (void)
{
  g_autofree char *folder = dup_recovery_path (NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".river"))
      return TRUE;
  return FALSE;
}

static FmAppTest
restart (FmAppTest *test)
{
  GtkApplication *application = GTK_APPLICATION (test->application);

  gtk_window_destroy (gtk_application_get_windows (application)->data);
  g_application_activate (G_APPLICATION (application));
  return fm_app_test_for_window (gtk_application_get_windows (application)->data);
}

static void
edit_for_ever (FmAppTest *test)
{
  fm_app_test_retype (test, WORK);
  fm_wait_until (!fm_document_get_modified (test->document));
}

static void
crash_a_victim (void)
{
  g_autoptr (GSubprocess) victim =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, "--victim", NULL);
  g_autoptr (GPtrArray) abandoned = NULL;

  fm_wait_until (has_recovery_file ());
  abandoned = fm_recovery_file_list_abandoned ();
  g_assert_cmpuint (abandoned->len, ==, 0);
  g_subprocess_force_exit (victim);
  g_subprocess_wait (victim, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
}

static void
test_after_kill (FmAppTest *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "saved.river", NULL);
  g_autofree char *text = NULL;
  FmAppTest next;

  crash_a_victim ();
  restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Later");
  next = restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  text = fm_document_dup_text (next.document);
  g_assert_cmpstr (text, ==, WORK);
  g_assert_true (fm_document_get_modified (next.document));
  g_assert_true (has_recovery_file ());

  fm_window_save_to (next.window, file);
  fm_wait_until (!has_recovery_file ());
}

static void
plant (const char *name, const char *contents)
{
  g_autofree char *folder = dup_recovery_path (NULL);
  g_autofree char *path = dup_recovery_path (name);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

/* These are the files as the manual describes them, which every release must go on reading. */
static void
test_documented_format (FmAppTest *test)
{
  FmAppTest next;

  plant ("a.river", WORK);
  plant ("a.ini", "[Draft]\nTitle=Mine\nFile=file:///nowhere/mine.river\nUnknown=1\n");
  next = restart (test);
  g_assert_true (fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "Mine"));
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  g_assert_cmpstr (g_file_peek_path (fm_document_get_file (next.document)), ==,
                   "/nowhere/mine.river");

  gtk_window_close (GTK_WINDOW (next.window));
  fm_app_test_answer ("Save Changes?", "Discard");
  fm_wait_until (!has_recovery_file ());
}

static void
test_file_changed_meanwhile (FmAppTest *test)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "shared.river", NULL);
  g_autofree char *older = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "title: Older\n", -1);
  g_autofree char *info = g_strdup_printf ("[Draft]\nFile=file://%s\nChecksum=%s\n", path, older);
  FmAppTest next;

  g_assert_true (g_file_set_contents (path, "title: Older\n", -1, NULL));
  plant ("a.river", WORK);
  plant ("a.ini", info);
  next = restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  fm_app_test_settle (&next);
  g_assert_null (fm_app_test_find_dialog (next.window));

  plant ("b.river", WORK);
  plant ("b.ini", info);
  g_assert_true (g_file_set_contents (path, "title: Newer\n", -1, NULL));
  next = restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  fm_app_test_answer ("Reload the File?", "Reload");
  fm_wait_until (g_str_equal (fm_document_get_title (next.document), "Newer"));
}

/* Version 1 stored no checksum, and kept a file's byte-order mark and line ends in the text. */
static void
test_version_1 (FmAppTest *test)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "old.river", NULL);
  g_autofree char *info = g_strdup_printf ("[Draft]\nTitle=Mine\nFile=file://%s\n", path);
  g_autofree char *text = NULL;
  FmAppTest next;

  plant ("a.river", "\xef\xbb\xbftitle: Mine\r\n# café\r\n");
  plant ("a.ini", info);
  g_assert_true (g_file_set_contents (path, "\xef\xbb\xbftitle: Theirs\r\n", -1, NULL));
  next = restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  fm_app_test_activate (next.window, "win.save");
  fm_app_test_answer ("Replace the Changed File?", "Replace");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "\xef\xbb\xbftitle: Mine\r\n# café\r\n");
}

/* The files in format-1/ were written by version 1.0, and must never be changed. */
static char *
read_stored (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "app", "document", "format-1", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_stored_draft (FmAppTest *test)
{
  g_autofree char *draft = read_stored ("draft.river");
  g_autofree char *info = read_stored ("draft.ini");
  g_autofree char *text = NULL;
  const FmPath *path;
  FmAppTest next;

  plant ("a.river", draft);
  plant ("a.ini", info);
  next = restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  fm_app_test_settle (&next);
  text = fm_document_dup_text (next.document);
  g_assert_cmpstr (text, ==, draft);
  path = fm_workspace_get_result (next.workspace)->path;
  g_assert_cmpuint (fm_path_get_length (path), ==, 6);
  g_assert_cmpint (fm_path_get_elapsed (path, 6), ==, 22);

  gtk_window_close (GTK_WINDOW (next.window));
  fm_app_test_answer ("Save Changes?", "Discard");
  fm_wait_until (!has_recovery_file ());
}

static void
test_stored_settings (void)
{
  g_autofree char *text = read_stored ("settings.ini");
  g_autoptr (GKeyFile) stored = g_key_file_new ();
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), FM_APP_ID, TRUE);

  g_assert_true (g_key_file_load_from_data (stored, text, strlen (text), G_KEY_FILE_NONE, NULL));

  g_autofree char *group = g_key_file_get_start_group (stored);
  g_autofree char *path = g_strdup_printf ("/%s/", group);
  g_auto (GStrv) names = g_key_file_get_keys (stored, group, NULL, NULL);
  g_assert_cmpstr (g_settings_schema_get_path (schema), ==, path);
  g_assert_cmpuint (g_strv_length (names), ==, 20);
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, *name);
      g_autofree char *written = g_key_file_get_value (stored, group, *name, NULL);
      g_autoptr (GVariant) value =
          g_variant_parse (g_settings_schema_key_get_value_type (key), written, NULL, NULL, NULL);

      g_assert_true (value != NULL && g_settings_schema_key_range_check (key, value));
    }
}

static void
test_pending_text (FmAppTest *test)
{
  g_autofree char *folder = dup_recovery_path (NULL);
  g_autoptr (GDir) dir = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  const char *name;

  fm_document_set_pending_text (test->document, WORK);
  fm_wait_until (has_recovery_file ());
  dir = g_dir_open (folder, 0, NULL);
  while (!g_str_has_suffix (name = g_dir_read_name (dir), ".river"))
    continue;
  path = dup_recovery_path (name);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, WORK);

  fm_document_set_pending_text (test->document, NULL);
  fm_wait_until (!has_recovery_file ());
}

static void
test_several_and_discard (FmAppTest *test)
{
  plant ("a.river", WORK);
  restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Discard");
  g_assert_false (has_recovery_file ());

  plant ("a.river", WORK);
  plant ("b.river", "");
  restart (test);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  g_assert_cmpuint (
      g_list_length (gtk_application_get_windows (GTK_APPLICATION (test->application))), ==, 2);
}

/* What is left of a longer entry could be read as part of it. */
static void
test_shorter_info (void)
{
  g_autoptr (FmRecoveryFile) recovery = fm_recovery_file_new ();
  g_autofree char *info = NULL;

  fm_recovery_file_set (recovery, WORK, "A long title", NULL, "1234");
  g_assert_true (fm_recovery_file_write (recovery, NULL));
  fm_recovery_file_set (recovery, WORK, "Short", NULL, NULL);
  g_assert_true (fm_recovery_file_write (recovery, NULL));
  g_assert_true (g_file_get_contents (recovery->info_path, &info, NULL, NULL));
  g_assert_cmpstr (info, ==, "[Draft]\nTitle=Short\n");
}

int
main (int argc, char **argv)
{
  program = argv[0];
  fm_app_test_init (&argc, &argv);
  if (g_strcmp0 (argv[1], "--victim") == 0)
    {
      fm_app_test_add ("/recovery/victim", edit_for_ever);
      return g_test_run ();
    }
  fm_app_test_add ("/recovery/after-kill", test_after_kill);
  fm_app_test_add ("/recovery/documented-format", test_documented_format);
  fm_app_test_add ("/recovery/file-changed-meanwhile", test_file_changed_meanwhile);
  g_test_add_func ("/recovery/shorter-info", test_shorter_info);
  fm_app_test_add ("/recovery/version-1", test_version_1);
  fm_app_test_add ("/recovery/stored-draft", test_stored_draft);
  g_test_add_func ("/recovery/stored-settings", test_stored_settings);
  fm_app_test_add ("/recovery/pending-text", test_pending_text);
  fm_app_test_add ("/recovery/several-and-discard", test_several_and_discard);
  return g_test_run ();
}
