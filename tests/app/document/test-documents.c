/* Opening and saving, and all the ways in which that could lose something. */

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/xattr.h>

#include "fm-form-test.h"
#include "fm-recent.h"

#define PUZZLE "# mine\nboat: {seats: 2}\nactors: [{name: élan, count: 3, rows: true}]\n"
#define OTHER "title: Other\nactors: [{name: man, rows: true}]\n"
#define NOBODY 65534

static GFile *
make_file (const char *bytes, gssize length)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "XXXXXX", NULL);
  GFile *file = g_file_new_build_filename (g_mkdtemp (folder), "my_puzzle.river", NULL);

  if (bytes != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), bytes, length, NULL));
  return file;
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static gboolean
has_text (FmAppTest *test, const char *part)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  return strstr (text, part) != NULL;
}

static void
wait_for_file (FmAppTest *test, GFile *file)
{
  fm_wait_until (fm_document_get_file (test->document) != NULL
                 && g_file_equal (fm_document_get_file (test->document), file));
  fm_app_test_settle (test);
}

static GFile *
open_bytes (FmAppTest *test, const char *bytes, gssize length)
{
  GFile *file = make_file (bytes, length);

  fm_window_open_file (test->window, file);
  wait_for_file (test, file);
  return file;
}

static void
save (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.save");
  fm_wait_until (!fm_document_get_modified (test->document));
}

static void
test_save_and_reopen (FmAppTest *test)
{
  g_autoptr (GFile) file = make_file (NULL, 0);
  g_autofree char *uri = g_file_get_uri (file);
  GMenuModel *recent =
      adw_split_button_get_menu_model (fm_app_test_find (test->window, "open_button"));
  g_autofree char *target = NULL;

  fm_app_test_set_number (test, "parameters/k", 3);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "• Lions and wildebeest");
  fm_window_save_to (test->window, file);
  wait_for_file (test, file);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "Lions and wildebeest");

  fm_app_test_activate (test->window, "win.new");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "3 crossings"));

  g_menu_model_get_item_attribute (recent, 0, G_MENU_ATTRIBUTE_TARGET, "s", &target);
  g_assert_cmpstr (target, ==, uri);
  gtk_widget_activate_action (GTK_WIDGET (test->window), "win.open-uri", "s", target);
  wait_for_file (test, file);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "5 crossings"));
}

static void
test_long_recent_path (FmAppTest *test)
{
  GMenuModel *recent =
      adw_split_button_get_menu_model (fm_app_test_find (test->window, "open_button"));
  g_autofree char *folder = g_strnfill (100, 'x');
  g_autoptr (GFile) file = g_file_new_build_filename ("/", folder, "my_puzzle.river", NULL);
  g_autofree char *label = NULL;

  fm_recent_add (fm_workspace_get_settings (test->workspace), file);
  g_menu_model_get_item_attribute (recent, 0, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  g_assert_true (g_str_has_prefix (label, "…x"));
  g_assert_true (g_str_has_suffix (label, "x/my__puzzle.river"));
}

static GBytes *
encode (const char *text, const char *charset)
{
  gsize length;
  char *bytes = g_convert (text, -1, charset, "UTF-8", NULL, &length, NULL);

  return g_bytes_new_take (bytes, length);
}

static void
check_round_trip (FmAppTest *test, const char *text, const char *charset)
{
  g_autoptr (GString) edited = g_string_new (text);
  g_autoptr (GBytes) before = encode (text, charset);
  g_autoptr (GFile) file =
      open_bytes (test, g_bytes_get_data (before, NULL), (gssize) g_bytes_get_size (before));
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) after = NULL;

  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "3 crossings"));
  fm_app_test_set_number (test, "boat/seats", 3);
  save (test);
  g_string_replace (edited, "seats: 2", "seats: 3", 1);
  expected = encode (edited->str, charset);
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (after, expected));
  fm_app_test_load_text (test, OTHER);
}

static void
test_adds_byte_order_mark (FmAppTest *test)
{
  g_autoptr (GBytes) before = encode (PUZZLE, "UTF-16LE");
  g_autoptr (GBytes) expected = encode ("\xef\xbb\xbf" OTHER, "UTF-16LE");
  g_autoptr (GFile) file =
      open_bytes (test, g_bytes_get_data (before, NULL), (gssize) g_bytes_get_size (before));
  g_autoptr (GBytes) after = NULL;

  g_assert_true (has_text (test, PUZZLE));
  fm_app_test_retype (test, OTHER);
  save (test);
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (after, expected));
}

static void
test_keeps_encoding (FmAppTest *test)
{
  g_autoptr (GString) crlf = g_string_new (PUZZLE);

  g_string_replace (crlf, "\n", "\r\n", 0);
  check_round_trip (test, PUZZLE "# no line end", "UTF-8");
  check_round_trip (test, "\xef\xbb\xbf" PUZZLE, "UTF-8");
  check_round_trip (test, crlf->str, "UTF-8");
  check_round_trip (test, crlf->str, "UTF-16");
  check_round_trip (test, "\xef\xbb\xbf" PUZZLE, "UTF-16BE");
}

static void
test_keeps_mode_and_link (FmAppTest *test)
{
  g_autoptr (GFile) file = make_file (PUZZLE, -1);
  g_autoptr (GFile) link = make_file (NULL, 0);
  GStatBuf status;

  g_chmod (g_file_peek_path (file), 0664);
  g_assert_true (g_file_make_symbolic_link (link, g_file_peek_path (file), NULL, NULL));
  fm_window_open_file (test->window, link);
  wait_for_file (test, link);
  fm_app_test_retype (test, "actors: [unclosed");
  save (test);
  assert_holds (file, "actors: [unclosed");
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0664);
}

static void
test_keeps_owner_links_and_attributes (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  g_autoptr (GFile) alias = make_file (NULL, 0);
  const char *path = g_file_peek_path (file);
  const uid_t owner = geteuid () == 0 ? NOBODY : geteuid ();
  const gboolean has_attribute = setxattr (path, "user.class", "7b", 2, 0) == 0;
  GStatBuf status;

  g_assert_no_errno (chown (path, owner, (gid_t) -1));
  fm_app_test_retype (test, OTHER);
  save (test);
  g_stat (path, &status);
  g_assert_cmpuint (status.st_uid, ==, owner);
  g_assert_cmpint (getxattr (path, "user.class", NULL, 0), ==, has_attribute ? 2 : -1);

  g_assert_no_errno (link (path, g_file_peek_path (alias)));
  fm_app_test_retype (test, PUZZLE);
  save (test);
  assert_holds (alias, PUZZLE);
}

static void
test_unsaved_differs_from_file (FmAppTest *test)
{
  g_object_unref (open_bytes (test, PUZZLE, -1));
  fm_app_test_set_number (test, "boat/seats", 3);
  save (test);
  fm_app_test_set_number (test, "boat/seats", 4);
  fm_app_test_activate (test->window, "win.undo");
  g_assert_false (fm_document_get_modified (test->document));
  fm_app_test_activate (test->window, "win.undo");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "• my_puzzle");
  fm_app_test_activate (test->window, "win.new");
  fm_app_test_answer ("Save Changes?", "Cancel");

  fm_app_test_set_number (test, "boat/seats", 3);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "my_puzzle");
}

/* The main loop does not turn between the change and the save, so the monitor is no help. */
static void
check_save_asks (FmAppTest *test, GFile *file, const char *theirs)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), theirs, -1, NULL));
  fm_app_test_activate (test->window, "win.save");
  fm_app_test_answer ("Replace the Changed File?", "Cancel");
  assert_holds (file, theirs);
  g_assert_true (fm_document_get_modified (test->document));

  fm_app_test_activate (test->window, "win.save");
  fm_app_test_answer ("Replace the Changed File?", "Replace");
  assert_holds (file, PUZZLE);
}

static void
test_save_looks_at_disk (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  g_autoptr (GFile) link = make_file (NULL, 0);
  g_autofree char *huge = g_strnfill (FM_MAX_FILE_SIZE + 1, '#');

  check_save_asks (test, file, PUZZLE "# caf\xe9\n");
  check_save_asks (test, file, huge);
  g_assert_true (g_file_make_symbolic_link (link, g_file_peek_path (file), NULL, NULL));
  fm_window_open_file (test->window, link);
  check_save_asks (test, link, OTHER);

  g_assert_true (g_file_set_contents (g_file_peek_path (link), OTHER, -1, NULL));
  fm_app_test_activate (test->window, "win.save");
  fm_app_test_answer ("Replace the Changed File?", "Reload");
  g_assert_true (has_text (test, OTHER));
}

static void
test_reload_is_one_step (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  g_autoptr (FmEdit) outdated = NULL;

  fm_app_test_set_number (test, "boat/seats", 3);
  save (test);
  fm_app_test_activate (test->window, "win.undo");
  fm_app_test_activate (test->window, "win.redo");
  outdated = fm_edit_new (fm_document_get_outline (test->document));
  fm_edit_set_number (outdated, "actors/0/count", 9);
  g_file_set_contents (g_file_peek_path (file), OTHER, -1, NULL);
  fm_wait_until (has_text (test, OTHER));
  g_assert_false (fm_document_apply (test->document, outdated));

  fm_app_test_activate (test->window, "win.undo");
  g_assert_true (has_text (test, "seats: 3"));
  g_assert_true (fm_document_get_modified (test->document));
  fm_app_test_activate (test->window, "win.undo");
  g_assert_true (has_text (test, PUZZLE));
}

static void
test_one_question_at_a_time (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);

  fm_app_test_set_number (test, "boat/seats", 3);
  fm_app_test_activate (test->window, "win.new");
  g_file_set_contents (g_file_peek_path (file), OTHER, -1, NULL);
  fm_window_check_file (test->window);
  fm_app_test_answer ("Save Changes?", "Cancel");
  g_assert_null (fm_app_test_find_dialog (test->window));
  fm_window_check_file (test->window);
  fm_app_test_answer ("Reload the File?", "Keep My Edits");
}

static void
test_last_copy (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);

  g_file_delete (file, NULL, NULL);
  gtk_window_close (GTK_WINDOW (test->window));
  fm_app_test_answer ("Save Changes?", "Cancel");
  fm_wait_until (fm_app_test_shows (test->window, "has been deleted"));
}

static void
test_opens_at_error (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE "rules: [{keep: elk, with: élan}]\n", -1);
  GtkTextBuffer *buffer = fm_document_get_buffer (test->document);
  GtkTextIter cursor;

  g_assert_true (fm_window_find (GTK_APPLICATION (test->application), file) == test->window);
  g_assert_true (gtk_widget_is_focus (fm_app_test_find (test->window, "Puzzle text")));
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, 3);
  g_assert_cmpint (gtk_text_iter_get_line_offset (&cursor), ==, 15);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "Line 4, column 16"));
}

static void
check_refused (FmAppTest *test, const char *bytes, const char *cause)
{
  g_autoptr (GFile) file = make_file (bytes, -1);

  fm_window_open_file (test->window, file);
  g_assert_true (fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), cause));
  fm_app_test_answer ("Could Not Open the File", "Close");
  g_assert_true (has_text (test, "wildebeest"));
}

static void
test_refuses_files (FmAppTest *test)
{
  g_autofree char *huge = g_strnfill (FM_MAX_FILE_SIZE + 1, '#');

  check_refused (test, NULL, "No such file");
  check_refused (test, huge, "1 MiB");
  check_refused (test,
                 "\xff\xfe"
                 "odd",
                 "UTF-8");
  check_refused (test, "actors: [\xe9lan]\n", "UTF-8");
  check_refused (test, "actors: [\xe9lans]\n", "UTF-8");
}

static void
test_asks_before_losing (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);

  fm_app_test_retype (test, OTHER);
  gtk_window_close (GTK_WINDOW (test->window));
  fm_app_test_answer ("Save Changes?", "Cancel");
  fm_app_test_activate (test->window, "win.new");
  fm_app_test_answer ("Save Changes?", "Save");
  fm_wait_until (has_text (test, "name: farmer"));
  assert_holds (file, OTHER);

  fm_app_test_set_number (test, "boat/seats", 3);
  fm_app_test_activate (test->window, "app.quit");
  fm_app_test_answer ("Save Changes?", "Discard");
  g_assert_null (gtk_application_get_windows (GTK_APPLICATION (test->application)));
}

/* The old file, the edits and the window all outlive the failure, with nothing left beside them. */
static void
assert_save_failed (FmAppTest *test, GFile *file, const char *cause)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_true (fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), cause));
  fm_app_test_answer ("Could Not Save the Puzzle", "Close");
  assert_holds (file, PUZZLE);
  g_assert_true (has_text (test, OTHER));
  g_assert_true (fm_document_get_modified (test->document));
  g_assert_cmpstr (g_dir_read_name (dir), ==, "my_puzzle.river");
  g_assert_null (g_dir_read_name (dir));
}

static void
close_and_save (FmAppTest *test)
{
  gtk_window_close (GTK_WINDOW (test->window));
  fm_app_test_answer ("Save Changes?", "Save");
}

/* A limit on the size of files stops a write part way, as a full disk does. */
static void
test_full_disk (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  struct rlimit usual;

  fm_app_test_retype (test, OTHER);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max });
  close_and_save (test);
  setrlimit (RLIMIT_FSIZE, &usual);
  assert_save_failed (test, file, "File too large");
}

/* The text is within the limit, but its line ends would take the file past it. */
static void
test_too_large_to_open_again (FmAppTest *test)
{
  static const char bytes[] = "actors: [{name: man, rows: true}]\r\n";
  g_autoptr (GFile) file = open_bytes (test, bytes, -1);
  g_autoptr (GString) text = g_string_new (PUZZLE);

  while (text->len < FM_MAX_FILE_SIZE - 100)
    g_string_append_printf (text, "# %060d\n", 0);
  fm_app_test_retype (test, text->str);
  close_and_save (test);
  g_assert_true (
      fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "over 1 MiB"));
  fm_app_test_answer ("Could Not Save the Puzzle", "Close");
  assert_holds (file, bytes);
  g_assert_true (has_text (test, text->str));
}

/* Nothing is read-only to root, who therefore steps down for the save. */
static void
test_read_only_file (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  const uid_t user = geteuid ();

  fm_app_test_retype (test, OTHER);
  fm_app_test_settle (test);
  g_chmod (g_get_home_dir (), 0711);
  g_chmod (g_file_peek_path (file), 0444);
  g_chmod (folder, 0777);
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  close_and_save (test);
  g_assert_no_errno (seteuid (user));
  g_chmod (folder, 0700);
  assert_save_failed (test, file, "Permission denied");
}

static void
test_changed_on_disk (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);

  g_file_set_contents (g_file_peek_path (file), OTHER, -1, NULL);
  fm_wait_until (has_text (test, OTHER));
  g_assert_false (fm_document_get_modified (test->document));
  fm_wait_until (fm_app_test_shows (test->window, "Reloaded"));

  fm_app_test_set_number (test, "boat/seats", 7);
  g_file_set_contents (g_file_peek_path (file), PUZZLE, -1, NULL);
  fm_app_test_answer ("Reload the File?", "Keep My Edits");
  g_assert_true (has_text (test, "seats: 7"));

  g_file_set_contents (g_file_peek_path (file), PUZZLE "# again\n", -1, NULL);
  fm_app_test_answer ("Reload the File?", "Reload");
  fm_wait_until (has_text (test, "# again"));

  g_file_delete (file, NULL, NULL);
  fm_wait_until (fm_document_get_modified (test->document));
  g_file_set_contents (g_file_peek_path (file), PUZZLE "# again\n", -1, NULL);
  fm_wait_until (!fm_document_get_modified (test->document));

  g_file_delete (file, NULL, NULL);
  fm_wait_until (fm_document_get_modified (test->document));
  save (test);
  assert_holds (file, PUZZLE "# again\n");
}

static void
test_changed_under_typing (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);

  fm_form_test_begin_typing (test, "actors/0/name", "elk");
  g_file_set_contents (g_file_peek_path (file), OTHER, -1, NULL);
  fm_app_test_answer ("Reload the File?", "Keep My Edits");
  g_assert_true (has_text (test, "name: elk"));
}

static void
add_picture (GFile *puzzle, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (puzzle));
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (
      path, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>", -1, NULL));
}

#define PICTURED(first)                                            \
  "actors:\n- {name: a, rows: true, picture: " first "} # stays\n" \
  "- {name: b, picture: copied.svg}\n- {name: c, picture: lost.svg}\n- {name: d, picture: cat}\n"

static void
test_pictures_follow (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PICTURED ("a.svg"), -1);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *folder_name = g_file_get_basename (folder);
  g_autofree char *expected = g_strdup_printf (PICTURED ("\"../%s/a.svg\""), folder_name);
  g_autoptr (GFile) nowhere = g_file_get_child (folder, "missing/my_puzzle.river");
  g_autoptr (GFile) moved = make_file (NULL, 0);

  add_picture (file, "a.svg");
  add_picture (file, "copied.svg");
  add_picture (moved, "copied.svg");
  fm_window_save_to (test->window, nowhere);
  fm_app_test_answer ("Could Not Save the Puzzle", "Close");
  g_assert_true (has_text (test, PICTURED ("a.svg")));

  fm_window_save_to (test->window, moved);
  wait_for_file (test, moved);
  assert_holds (moved, expected);
  g_assert_true (has_text (test, expected));
  g_assert_false (fm_document_get_modified (test->document));
  assert_holds (file, PICTURED ("a.svg"));
}

static void
test_name_without_extension (FmAppTest *test)
{
  g_autoptr (GFile) whole = make_file (NULL, 0);
  g_autoptr (GFile) folder = g_file_get_parent (whole);
  g_autoptr (GFile) typed = g_file_get_child (folder, "my_puzzle");

  fm_app_test_load_text (test, PUZZLE);
  fm_window_save_to_chosen (test->window, typed);
  wait_for_file (test, whole);

  fm_app_test_load_text (test, OTHER);
  fm_window_save_to_chosen (test->window, typed);
  fm_app_test_answer ("Replace the File?", "Cancel");
  fm_app_test_settle (test);
  assert_holds (whole, PUZZLE);

  fm_window_save_to_chosen (test->window, typed);
  fm_app_test_answer ("Replace the File?", "Replace");
  wait_for_file (test, whole);
  assert_holds (whole, OTHER);
}

static void
test_name_with_dot (FmAppTest *test)
{
  static const char *const names[][2] = {
    { "Mr. Fox", "Mr. Fox.river" },
    { "v1.2", "v1.2.river" },
    { "a.river", "a.river" },
    { "b.yaml", "b.yaml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) typed = g_file_new_build_filename (g_get_home_dir (), names[i][0], NULL);
      g_autofree char *name = NULL;

      fm_window_save_to_chosen (test->window, typed);
      name = g_file_get_basename (fm_document_get_file (test->document));
      g_assert_cmpstr (name, ==, names[i][1]);
    }
}

static void
test_broken_file_shows_no_other (FmAppTest *test)
{
  g_object_unref (open_bytes (test, "actors: [", -1));
  g_assert_true (gtk_widget_get_mapped (fm_app_test_find (test->window, "no_results")));
  g_assert_false (fm_app_test_shows (test->window, "lions must cross"));

  fm_app_test_retype (test, PUZZLE);
  fm_app_test_settle (test);
  g_assert_true (gtk_widget_get_mapped (fm_app_test_find (test->window, "scene_slot")));
  fm_app_test_retype (test, "actors: [");
  fm_app_test_settle (test);
  g_assert_true (gtk_widget_get_mapped (fm_app_test_find (test->window, "scene_slot")));
}

static void
test_several_windows (FmAppTest *test)
{
  g_autoptr (GFile) file = make_file (OTHER, -1);
  FmAppTest second;
  GList *windows;

  g_application_open (G_APPLICATION (test->application), (GFile *[]){ file, file }, 2, "");
  windows = gtk_application_get_windows (GTK_APPLICATION (test->application));
  g_assert_cmpuint (g_list_length (windows), ==, 2);
  second =
      fm_app_test_for_window (windows->data != test->window ? windows->data : windows->next->data);
  wait_for_file (&second, file);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (&second), "1 crossing ·"));
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "11 crossings"));
}

static FmAppTest
add_window (FmAppTest *test)
{
  FmWindow *window = fm_window_new (GTK_APPLICATION (test->application));

  fm_window_open_new (window);
  gtk_window_present (GTK_WINDOW (window));
  return fm_app_test_for_window (window);
}

static void
test_one_window_for_a_file (FmAppTest *test)
{
  g_autoptr (GFile) file = open_bytes (test, PUZZLE, -1);
  g_autoptr (GFile) alias = make_file (NULL, 0);
  FmAppTest second = add_window (test);

  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (alias)));
  fm_window_open_file (second.window, alias);
  g_assert_null (fm_document_get_file (second.document));

  /* Save As can still put two on it, and each is then the other's other program. */
  fm_app_test_retype (test, OTHER);
  fm_window_save_to (second.window, file);
  fm_app_test_activate (test->window, "win.save");
  fm_app_test_answer ("Replace the Changed File?", "Cancel");
}

static void
test_cancelled_quit_closes_nothing (FmAppTest *test)
{
  GtkApplication *application = GTK_APPLICATION (test->application);
  FmAppTest edited = add_window (test);

  add_window (test);
  fm_app_test_retype (test, OTHER);
  fm_app_test_retype (&edited, OTHER);
  fm_app_test_activate (test->window, "app.quit");
  fm_app_test_answer ("Save Changes?", "Discard");
  fm_app_test_answer ("Save Changes?", "Cancel");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 3);

  fm_app_test_activate (test->window, "app.quit");
  fm_app_test_answer ("Save Changes?", "Discard");
  fm_app_test_answer ("Save Changes?", "Discard");
  g_assert_null (gtk_application_get_windows (application));
}

static void
test_missing_file_at_start (FmAppTest *test)
{
  g_autoptr (GFile) file = make_file (NULL, 0);
  FmAppTest second;

  g_application_open (G_APPLICATION (test->application), &file, 1, "");
  second = fm_app_test_for_window (FM_WINDOW (
      gtk_window_get_transient_for (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG))));
  fm_app_test_answer ("Could Not Open the File", "Close");
  g_assert_true (has_text (&second, "name: farmer"));
}

static void
test_drop (FmAppTest *test)
{
  g_autoptr (GFile) file = make_file (OTHER, -1);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (test->window));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_init (&files, GDK_TYPE_FILE_LIST);
  g_value_take_boxed (&files, gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
  wait_for_file (test, file);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/documents/save-and-reopen", test_save_and_reopen);
  fm_app_test_add ("/documents/keeps-encoding", test_keeps_encoding);
  fm_app_test_add ("/documents/adds-byte-order-mark", test_adds_byte_order_mark);
  fm_app_test_add ("/documents/keeps-mode-and-link", test_keeps_mode_and_link);
  fm_app_test_add ("/documents/opens-at-error", test_opens_at_error);
  fm_app_test_add ("/documents/asks-before-losing", test_asks_before_losing);
  fm_app_test_add ("/documents/full-disk", test_full_disk);
  fm_app_test_add ("/documents/read-only-file", test_read_only_file);
  fm_app_test_add ("/documents/changed-on-disk", test_changed_on_disk);
  fm_app_test_add ("/documents/changed-under-typing", test_changed_under_typing);
  fm_app_test_add ("/documents/pictures-follow", test_pictures_follow);
  fm_app_test_add ("/documents/name-without-extension", test_name_without_extension);
  fm_app_test_add ("/documents/broken-file-shows-no-other", test_broken_file_shows_no_other);
  fm_app_test_add ("/documents/several-windows", test_several_windows);
  fm_app_test_add ("/documents/keeps-owner-links-and-attributes",
                   test_keeps_owner_links_and_attributes);
  fm_app_test_add ("/documents/unsaved-differs-from-file", test_unsaved_differs_from_file);
  fm_app_test_add ("/documents/save-looks-at-disk", test_save_looks_at_disk);
  fm_app_test_add ("/documents/reload-is-one-step", test_reload_is_one_step);
  fm_app_test_add ("/documents/one-question-at-a-time", test_one_question_at_a_time);
  fm_app_test_add ("/documents/last-copy", test_last_copy);
  fm_app_test_add ("/documents/name-with-dot", test_name_with_dot);
  fm_app_test_add ("/documents/one-window-for-a-file", test_one_window_for_a_file);
  fm_app_test_add ("/documents/cancelled-quit-closes-nothing", test_cancelled_quit_closes_nothing);
  fm_app_test_add ("/documents/missing-file-at-start", test_missing_file_at_start);
  fm_app_test_add ("/documents/too-large-to-open-again", test_too_large_to_open_again);
  fm_app_test_add ("/documents/drop", test_drop);
  fm_app_test_add ("/documents/refuses-files", test_refuses_files);
  fm_app_test_add ("/documents/long-recent-path", test_long_recent_path);
  return g_test_run ();
}
