/* The live window: what an edit brings about, and what the panes share. */

#include "fm-app-test.h"
#include "fm-compat.h"
#include "fm-export-dialog.h"
#include "fm-gallery.h"
#include "fm-notation.h"
#include "fm-scene-test.h"
#include "fm-sentences.h"
#include "fm-surprise-dialog.h"
#include "fm-test-folder.h"
#include "fm-toast.h"

#define LIONS "11 crossings · 4 optimal solutions · 16 of 30 states reachable · difficulty: medium"

static void
type_at_end (FmAppTest *test, const char *text)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (test->document);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert_interactive (buffer, &end, text, -1, TRUE);
}

static gboolean
is_dimmed (FmAppTest *test)
{
  return gtk_widget_has_css_class (fm_app_test_find (test->window, "scene_slot"), "stale");
}

static void
test_opens_solved (FmAppTest *test)
{
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "Lions and wildebeest");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 11);
  g_assert_true (fm_app_test_shows (test->window, "three lions must cross"));
}

static void
test_edits_resolve (FmAppTest *test)
{
  fm_app_test_set_number (test, "parameters/n", 4);
  g_assert_true (fm_workspace_get_stale (test->workspace));
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, "Solving…");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "No solution"));
  g_assert_nonnull (fm_app_test_try_find (test->window, "Find Out Why"));

  fm_app_test_set_number (test, "parameters/k", 3);
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "9 crossings"));
}

static void
test_undo_to_beginning (FmAppTest *test)
{
  g_autofree char *before = fm_document_dup_text (test->document);
  g_autofree char *after = NULL;

  for (int n = 4; n < 304; n++)
    fm_app_test_set_number (test, "parameters/n", n % 7);
  type_at_end (test, "#");
  for (int i = 0; i < 301; i++)
    {
      g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "undo"));
      fm_app_test_activate (test->window, "win.undo");
    }
  fm_app_test_settle (test);
  after = fm_document_dup_text (test->document);
  g_assert_cmpstr (after, ==, before);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "undo"));
  g_assert_false (fm_document_get_modified (test->document));
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);

  fm_app_test_activate (test->window, "win.redo");
  g_assert_cmpint (fm_document_get_puzzle (test->document)->parameters[0].value, ==, 4);
}

static void
test_error_is_underlined (FmAppTest *test)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (test->document);
  const FmResult *good = fm_workspace_get_result (test->workspace);
  GtkTextIter cursor;
  GtkTextTag *tag;

  type_at_end (test, "objectiv: time\n");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "Unknown"));
  g_assert_true (fm_workspace_get_result (test->workspace) == good);
  g_assert_true (is_dimmed (test));

  fm_app_test_activate (test->window, "win.show-problem");
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "Line 13, column 1: Unknown"));
  g_assert_true (gtk_text_view_get_buffer (fm_app_test_find (test->window, "Puzzle text"))
                 == buffer);
  tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "problem");
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, 12);
  g_assert_true (gtk_text_iter_starts_tag (&cursor, tag));

  fm_app_test_activate (test->window, "win.undo");
  fm_app_test_settle (test);
  g_assert_false (is_dimmed (test));
}

static void
test_bad_start (FmAppTest *test)
{
  fm_app_test_load_text (test, "actors: [{name: man, rows: true}, goat]\n"
                               "rules: [{never: goat, says: <b>& 50% \"off\"}]\n");
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "No solution: the start"));
  g_assert_nonnull (strstr (fm_app_test_get_verdict (test), "<b>& 50% \"off\""));
}

static void
test_text_stays_text (FmAppTest *test)
{
  fm_app_test_load_text (test, "title: <b>&\nactors: [{name: 50% \"off\", rows: true}]\n");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "<b>&");
  g_assert_true (fm_app_test_shows (fm_app_test_find (test->window, "statement"), "50% \"off\""));
  fm_workspace_tell (test->workspace, "<i>&", NULL, NULL);
  fm_wait_until (fm_app_test_shows (test->window, "<i>&"));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_copy_statement (FmAppTest *test)
{
  g_autofree char *statement = fm_say_puzzle (fm_document_get_puzzle (test->document));
  g_autofree char *text = NULL;

  fm_app_test_activate (test->window, "win.copy-statement");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (test->window)), NULL,
                                 pasted_cb, &text);
  fm_wait_until (text != NULL);
  g_assert_cmpstr (text, ==, g_strchomp (statement));
}

static void
test_distinct (FmAppTest *test)
{
  g_assert_null (fm_app_test_try_find (test->window, "alike_button"));
  fm_app_test_activate (test->window, "win.distinct");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "11 crossings · 8,100 optimal"));
  g_assert_false (fm_document_get_modified (test->document));
  g_signal_emit_by_name (fm_app_test_find (test->window, "alike_button"), "clicked");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "11 crossings · 4 optimal"));
}

static void
test_solve_between (FmAppTest *test)
{
  FmPuzzle *puzzle = fm_document_get_puzzle (test->document);
  g_autoptr (FmState) from = fm_notation_read_state (puzzle, "1W1L | 2W2L *", NULL, NULL);
  g_autoptr (FmState) start = fm_state_new_start (puzzle);

  fm_workspace_solve_from (test->workspace, from);
  fm_workspace_solve_to (test->workspace, start);
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "5 crossings · from “1W1L"));

  g_signal_emit_by_name (fm_app_test_find (test->window, "Back to the Whole Puzzle"), "clicked");
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
  g_assert_null (fm_app_test_try_find (test->window, "Back to the Whole Puzzle"));
}

static void
test_other_solutions (FmAppTest *test)
{
  g_autoptr (FmPath) last =
      fm_analysis_dup_solution_ui (fm_workspace_get_analysis (test->workspace), 3);

  for (int i = 0; i < 5; i++)
    fm_app_test_activate (test->window, "win.next-solution");
  fm_app_test_settle (test);
  g_assert_cmpuint (fm_workspace_get_solution (test->workspace), ==, 3);
  for (guint step = 0; step <= 11; step++)
    {
      g_autoptr (FmState) shown = fm_path_dup_state (fm_workspace_get_path (test->workspace), step);
      g_autoptr (FmState) wanted = fm_path_dup_state (last, step);

      g_assert_true (fm_state_equal (shown, wanted));
    }
}

static void
test_spoilers (FmAppTest *test)
{
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
  fm_workspace_set_play_mode (test->workspace, TRUE);
  g_assert_false (fm_app_test_shows (test->window, "11 crossings"));
  g_assert_null (fm_app_test_try_find (test->window, "graph_slot"));
  fm_workspace_set_play_mode (test->workspace, FALSE);
  g_assert_nonnull (fm_app_test_try_find (test->window, "graph_slot"));
}

static void
test_gallery (FmAppTest *test)
{
  FmGallery *gallery;
  GtkWidget *card;
  GtkEditable *search;

  fm_app_test_activate (test->window, "win.gallery::design");
  gallery = fm_app_test_wait_for_dialog (FM_TYPE_GALLERY);
  gtk_editable_set_text (fm_app_test_find (gallery, "Search examples"), "Missionaries");
  fm_wait_until (fm_app_test_try_find (gallery, "Bridge and torch") == NULL);
  g_assert_nonnull (fm_app_test_try_find (gallery, "Lions and wildebeest"));
  gtk_editable_set_text (fm_app_test_find (gallery, "Search examples"), "torch");
  fm_wait_until (fm_app_test_try_find (gallery, "Lions and wildebeest") == NULL);
  card = fm_app_test_find (gallery, "Bridge and torch");
  fm_wait_until (fm_app_test_shows (card, "17 minutes · 5 crossings"));
  g_assert_nonnull (gtk_picture_get_paintable (fm_app_test_find_type (card, GTK_TYPE_PICTURE)));

  gtk_widget_activate (card);
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "17 minutes · 5 crossings"));

  fm_app_test_activate (test->window, "win.gallery::design");
  search = fm_app_test_find (fm_app_test_wait_for_dialog (FM_TYPE_GALLERY), "Search examples");
  gtk_editable_set_text (search, "missionaries");
  g_signal_emit_by_name (search, "activate");
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
}

static void
test_first_start (FmAppTest *test)
{
  g_autoptr (FmCollection) ladder = fm_collection_new (NULL, NULL);

  g_assert_null (fm_app_test_find_dialog (test->window));
  g_settings_reset (fm_workspace_get_settings (test->workspace), "last-puzzle");
  fm_window_greet (test->window);

  FmGallery *gallery = fm_app_test_wait_for_dialog (FM_TYPE_GALLERY);
  g_assert_true (fm_app_test_shows (gallery, "Teach"));
  g_signal_emit_by_name (fm_app_test_find (gallery, ladder->items[12].title), "clicked");
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_document_get_title (test->document), ==, ladder->items[12].title);
  g_assert_true (fm_workspace_get_play_mode (test->workspace));
}

static gboolean
has_file (const char *name)
{
  g_autofree char *path = g_build_filename (fm_test_get_folder (), name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_collection (FmAppTest *test)
{
  g_autoptr (GFile) lions =
      g_file_new_build_filename (fm_test_get_folder (), "01-lions-and-wildebeest.river", NULL);
  g_autofree char *booklet = g_build_filename (fm_test_get_folder (), "booklet.pdf", NULL);

  fm_app_test_activate (test->window, "win.gallery::teach");

  GtkWidget *gallery = fm_app_test_wait_for_dialog (FM_TYPE_GALLERY);
  gtk_widget_activate_action (gallery, "gallery.open-collection", "^ay", fm_test_get_folder ());

  GtkWidget *page = gtk_stack_get_visible_child (fm_app_test_find (gallery, "pages"));
  fm_app_test_activate (page, "collection.add-open");
  fm_window_open_file (test->window, lions);
  fm_app_test_activate (page, "collection.add-examples");
  fm_wait_until (fm_app_test_find_dialog (gallery) != NULL);
  gtk_widget_activate (
      fm_app_test_find (fm_app_test_find_dialog (gallery), "Fox, goat and cabbage"));
  gtk_window_close (fm_app_test_find_dialog (gallery));
  g_assert_true (has_file ("02-fox-goat-and-cabbage.river"));

  /* The window follows its file. */
  fm_app_test_activate (page, "collection.sort");
  fm_wait_until (has_file ("01-fox-goat-and-cabbage.river"));
  g_assert_true (g_str_has_suffix (g_file_peek_path (fm_document_get_file (test->document)),
                                   "/02-lions-and-wildebeest.river"));
  fm_app_test_activate (page, "collection.undo");
  g_assert_true (g_file_equal (fm_document_get_file (test->document), lions));
  g_signal_emit_by_name (fm_app_test_find (page, "Move Down"), "clicked");
  g_assert_true (has_file ("02-lions-and-wildebeest.river"));

  fm_app_test_activate (page, "collection.add-surprise");

  GtkWidget *surprise = fm_app_test_wait_for_dialog (FM_TYPE_SURPRISE_DIALOG);
  fm_wait_until (gtk_widget_is_sensitive (fm_app_test_find (surprise, "open_button")));
  fm_app_test_activate (surprise, "study.open");
  g_assert_true (fm_app_test_shows (page, "3. "));
  g_assert_cmpstr (fm_document_get_title (test->document), ==, "Lions and wildebeest");

  fm_app_test_activate (page, "collection.export::booklet");
  gtk_widget_activate_action (fm_app_test_wait_for_dialog (FM_TYPE_EXPORT_DIALOG), "export.save",
                              "^ay", booklet);
  fm_wait_until (has_file ("booklet.pdf"));
}

static guint
count_toasts (GtkWidget *overlay)
{
  g_autoptr (GListModel) children = gtk_widget_observe_children (overlay);

  return g_list_model_get_n_items (children) - 1;
}

static const char *
get_toast_text (GtkWidget *overlay)
{
  return count_toasts (overlay) == 0 ? ""
                                     : gtk_label_get_text (fm_app_test_find_type (
                                         gtk_widget_get_last_child (overlay), GTK_TYPE_LABEL));
}

static void
dismiss_toast (GtkWidget *overlay)
{
  g_autoptr (AdwToast) toast = NULL;

  g_object_get (gtk_widget_get_last_child (overlay), "toast", &toast, NULL);
  adw_toast_dismiss (toast);
}

static void
test_toasts (FmAppTest *test)
{
  GtkWidget *overlay = fm_app_test_find_type (test->window, ADW_TYPE_TOAST_OVERLAY);

  fm_scene_test_allow_motion (TRUE);
  fm_workspace_tell (test->workspace, "Older", "Undo That", "win.undo");
  fm_workspace_tell (test->workspace, "<b>Newer", NULL, NULL);
  g_assert_cmpstr (get_toast_text (overlay), ==, "<b>Newer");
  g_assert_null (fm_app_test_try_find (overlay, "Undo That"));

  dismiss_toast (overlay);
  fm_workspace_tell (test->workspace, "Newest", NULL, NULL);
  if (fm_adw_is_before (FM_ADW_MENDS_TOASTS))
    g_assert_cmpuint (count_toasts (overlay), ==, 1);
  fm_wait_until (g_str_equal (get_toast_text (overlay), "Newest"));
  dismiss_toast (overlay);
  fm_wait_until (count_toasts (overlay) == 0);
  fm_scene_test_allow_motion (FALSE);
}

static void
test_copy_version (FmAppTest *test)
{
  if (!fm_adw_is_before (FM_ADW_MENDS_TOASTS))
    {
      g_test_skip ("the toolkit's own button serves");
      return;
    }
  fm_app_test_activate (test->window, "app.about");

  GtkWindow *about = fm_app_test_find_dialog (test->window);
  GtkWidget *overlay = fm_app_test_find_type (about, ADW_TYPE_TOAST_OVERLAY);
  GtkWidget *button = fm_app_test_find (about, "Copy Version");

  g_signal_emit_by_name (button, "clicked");
  g_signal_emit_by_name (button, "clicked");
  g_assert_cmpstr (get_toast_text (overlay), ==, "Copied to the clipboard");
  dismiss_toast (overlay);
  g_assert_cmpuint (count_toasts (overlay), ==, 0);
  gtk_window_close (about);
}

static void
test_highlighting (FmAppTest *test)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (fm_document_get_buffer (test->document));
  g_autoptr (GString) comments = g_string_new (NULL);

  while (comments->len <= 100000)
    g_string_append (comments, "# A comment of an ordinary length, fifty letters.\n");
  fm_app_test_activate (test->window, "win.page::text");
  type_at_end (test, comments->str);
  fm_app_test_settle (test);
  g_assert_null (gtk_source_buffer_get_language (buffer));

  fm_app_test_activate (test->window, "win.undo");
  fm_app_test_settle (test);
  g_assert_cmpstr (gtk_source_language_get_id (gtk_source_buffer_get_language (buffer)), ==,
                   "yaml");
}

/* A bold key is wider in a font that is not monospaced, and a scrollbar that is faded out would
 * not be drawn at all. */
static void
test_highlighting_resizes_text (FmAppTest *test)
{
  g_autofree char *blank_lines = g_strnfill (200, '\n');
  g_autofree char *text = g_strconcat ("actors:\n- name: man\n  rows: true\n", blank_lines, NULL);

  fm_app_test_activate (test->window, "win.page::text");
  GtkWidget *view = fm_app_test_find (test->window, "Puzzle text");

  gtk_text_view_set_monospace (GTK_TEXT_VIEW (view), FALSE);
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (view)),
                                             FALSE);
  fm_app_test_settle (test);
  fm_app_test_load_text (test, text);

  GtkTextIter key;
  gtk_text_buffer_get_start_iter (fm_document_get_buffer (test->document), &key);
  fm_wait_until (gtk_text_iter_starts_tag (&key, NULL));
}

static gboolean
shows_cursor (GtkTextView *view)
{
  GdkRectangle shown;
  GdkRectangle cursor;

  gtk_text_view_get_visible_rect (view, &shown);
  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  return cursor.y >= shown.y && cursor.y + cursor.height <= shown.y + shown.height;
}

static void
assert_first_shown_at_cursor (FmAppTest *test, const char *middle, const char *action)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 400; i++)
    g_string_append (text, i == 250 ? middle : "# A comment.\n");
  g_string_append (text, "actors: [{name: man, rows: true}]\n");
  fm_app_test_load_text (test, text->str);
  fm_app_test_activate (test->window, action);

  GtkTextView *view = fm_app_test_find (test->window, "Puzzle text");
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  fm_app_test_settle (test);
  fm_wait_until (gtk_adjustment_get_upper (scrolling)
                 > 8 * gtk_adjustment_get_page_size (scrolling));
  fm_wait_until (shows_cursor (view));
}

static void
test_text_opens_at_top (FmAppTest *test)
{
  assert_first_shown_at_cursor (test, "\n", "win.page::text");
}

static void
test_text_opens_at_error (FmAppTest *test)
{
  assert_first_shown_at_cursor (test, "objectiv: time\n", "win.show-problem");
}

/* Asking for a place lays its line out, though the view has not yet reached it. */
static void
test_text_replaced_before_laid_out (FmAppTest *test)
{
  g_autofree char *blank_lines = g_strnfill (20000, '\n');
  GtkTextView *view;
  GtkTextIter place;

  fm_app_test_activate (test->window, "win.page::text");
  view = fm_app_test_find (test->window, "Puzzle text");
  fm_app_test_settle (test);
  fm_document_replace (test->document, blank_lines, NULL);
  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &place, 4000);
  gtk_text_view_get_iter_location (view, &place, &(GdkRectangle){ 0 });

  fm_document_replace (test->document, blank_lines, NULL);
  gtk_text_view_get_cursor_locations (view, NULL, &(GdkRectangle){ 0 }, NULL);
  fm_app_test_settle (test);
  fm_wait_until (shows_cursor (view));
}

static void
test_long_text (FmAppTest *test)
{
  g_autofree char *comment = g_strnfill (200000, '#');
  g_autofree char *line = g_strconcat ("objective: crossings ", comment, NULL);

  fm_app_test_activate (test->window, "win.page::text");
  type_at_end (test, line);
  g_assert_true (fm_workspace_get_stale (test->workspace));
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
  g_assert_nonnull (fm_app_test_try_find (test->window, "Show Anyway"));

  fm_app_test_set_number (test, "parameters/n", 4);
  fm_app_test_set_number (test, "parameters/k", 3);
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "9 crossings"));

  for (int i = 0; i < 3; i++)
    fm_app_test_activate (test->window, "win.undo");
  fm_app_test_settle (test);
  g_assert_nonnull (fm_app_test_try_find (test->window, "Puzzle text"));
}

static void
test_remembers_panes (FmAppTest *test)
{
  FmWindow *next;
  int width;
  int height;

  gtk_window_set_default_size (GTK_WINDOW (test->window), 1100, 700);
  fm_app_test_activate (test->window, "win.show-graph");
  fm_app_test_activate (test->window, "win.page::text");
  gtk_paned_set_position (fm_app_test_find (test->window, "editor_paned"), 400);
  gtk_window_close (GTK_WINDOW (test->window));

  next = fm_window_new (GTK_APPLICATION (test->application));
  gtk_window_get_default_size (GTK_WINDOW (next), &width, &height);
  g_assert_cmpint (height, ==, 700);
  g_assert_cmpint (width, ==, 1100);
  g_assert_null (fm_app_test_try_find (next, "graph_slot"));
  g_assert_nonnull (fm_app_test_try_find (next, "Puzzle text"));
  g_assert_cmpint (gtk_paned_get_position (fm_app_test_find (next, "editor_paned")), ==, 400);
}

static void
test_fits_small_screen (FmAppTest *test)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (GTK_WIDGET (test->window), &least, NULL);
  g_assert_cmpint (least.width, <=, 1024);
  g_assert_cmpint (least.height, <=, 640);
}

static void
test_play_takes_one (FmAppTest *test)
{
  static const char *const lines[] = { "ferryman --play ladder a.river",
                                       "ferryman a.river --play=ladder",
                                       "ferryman --play ladder --play b" };
  GApplication *application = G_APPLICATION (test->application);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_auto (GStrv) words = g_strsplit (lines[i], " ", -1);
      int status = EXIT_SUCCESS;

      g_assert_true (
          G_APPLICATION_GET_CLASS (application)->local_command_line (application, &words, &status));
      g_assert_cmpint (status, ==, EXIT_FAILURE);
    }
}

static void
test_about_and_shortcuts (FmAppTest *test)
{
  fm_app_test_activate (test->window, "app.about");
  gtk_window_close (fm_app_test_wait_for_dialog (ADW_TYPE_ABOUT_WINDOW));
  fm_app_test_activate (test->window, "win.show-help-overlay");

  gpointer shortcuts = fm_app_test_wait_for_dialog (GTK_TYPE_SHORTCUTS_WINDOW);
  g_assert_true (fm_app_test_shows (shortcuts, "Quit"));
  g_assert_true (fm_app_test_shows (shortcuts, "F9"));
}

static void
test_hiding_a_gliding_view (FmAppTest *test)
{
  g_autofree char *text = g_strnfill (500, '\n');
  GtkWidget *view;
  gboolean is_handled;

  fm_scene_test_allow_motion (TRUE);
  fm_app_test_activate (test->window, "win.page::text");
  fm_app_test_load_text (test, text);
  view = fm_app_test_find (test->window, "Puzzle text");
  fm_wait_until (gtk_adjustment_get_upper (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)))
                 > 5000);
  fm_app_test_wait_for_frames ();
  g_signal_emit_by_name (gtk_widget_get_parent (view), "scroll-child", GTK_SCROLL_END, FALSE,
                         &is_handled);
  fm_document_replace (test->document, text + 300, NULL);
  fm_app_test_activate (test->window, "win.show-editor");
  g_assert_true (is_handled);
  g_assert_false (gtk_widget_get_mapped (view));
}

/* The editor pushes the menu's button off the screen, until the graph is laid out again. */
static void
test_pane_moves_under_menu (FmAppTest *test)
{
  GtkMenuButton *button = fm_app_test_find (test->window, "Graph Options");

  fm_app_test_activate (test->window, "win.show-editor");
  fm_app_test_settle (test);
  gtk_menu_button_popup (button);
  fm_app_test_settle (test);
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (gtk_menu_button_get_popover (button))));
  fm_app_test_activate (test->window, "win.show-editor");
  fm_app_test_settle (test);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (button))));
}

static void
test_steps_follow_edits (FmAppTest *test)
{
  GtkWidget *list = fm_app_test_find (test->window, "Crossings");

  g_assert_true (fm_app_test_shows (list, "2 lions cross"));
  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_true (fm_app_test_shows (list, "takes the goat"));
  g_assert_false (fm_app_test_shows (list, "lion"));
}

static void
test_scrolling_new_steps (FmAppTest *test)
{
  GtkScrollable *list = fm_app_test_find (test->window, "Crossings");
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (list);

  fm_app_test_load_example (test, "family-and-thief");
  g_autoptr (FmPath) game = fm_path_new_prefix (fm_workspace_get_path (test->workspace), 16);

  fm_workspace_show_path (test->workspace, game, FM_PATH_GAME, 0);
  gtk_adjustment_set_value (scrolling, 40);
  fm_app_test_settle (test);

  gtk_adjustment_set_value (scrolling, 60);
  fm_app_test_settle (test);
  gtk_widget_queue_allocate (GTK_WIDGET (list));
  fm_app_test_settle (test);
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolling), ==, 60);
}

static void
test_toast_changes_its_button (FmAppTest *test)
{
  AdwToastOverlay *overlay = fm_app_test_find_type (test->window, ADW_TYPE_TOAST_OVERLAY);

  fm_toast_show (overlay, "Exported", "Open", "toast.open::file:///nowhere");
  fm_app_test_find (overlay, "Open");
  fm_toast_show (overlay, "Deleted", "Keep It", "win.save");
  fm_wait_until (fm_app_test_shows (overlay, "Keep It"));
  fm_toast_show (overlay, "Exported again", "Open", "toast.open::file:///nowhere");
  fm_wait_until (fm_app_test_shows (overlay, "Exported again"));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/window/opens-solved", test_opens_solved);
  fm_app_test_add ("/window/edits-resolve", test_edits_resolve);
  fm_app_test_add ("/window/undo-to-beginning", test_undo_to_beginning);
  fm_app_test_add ("/window/error-is-underlined", test_error_is_underlined);
  fm_app_test_add ("/window/bad-start", test_bad_start);
  fm_app_test_add ("/window/text-stays-text", test_text_stays_text);
  fm_app_test_add ("/window/copy-statement", test_copy_statement);
  fm_app_test_add ("/window/distinct", test_distinct);
  fm_app_test_add ("/window/solve-between", test_solve_between);
  fm_app_test_add ("/window/other-solutions", test_other_solutions);
  fm_app_test_add ("/window/spoilers", test_spoilers);
  fm_app_test_add ("/window/gallery", test_gallery);
  fm_app_test_add ("/window/first-start", test_first_start);
  fm_app_test_add ("/window/collection", test_collection);
  fm_app_test_add ("/window/toasts", test_toasts);
  fm_app_test_add ("/window/copy-version", test_copy_version);
  fm_app_test_add ("/window/highlighting", test_highlighting);
  fm_app_test_add ("/window/highlighting-resizes-text", test_highlighting_resizes_text);
  fm_app_test_add ("/window/text-opens-at-top", test_text_opens_at_top);
  fm_app_test_add ("/window/text-opens-at-error", test_text_opens_at_error);
  fm_app_test_add ("/window/text-replaced-before-laid-out", test_text_replaced_before_laid_out);
  fm_app_test_add ("/window/long-text", test_long_text);
  fm_app_test_add ("/window/remembers-panes", test_remembers_panes);
  fm_app_test_add ("/window/fits-small-screen", test_fits_small_screen);
  fm_app_test_add ("/window/play-takes-one", test_play_takes_one);
  fm_app_test_add ("/window/about-and-shortcuts", test_about_and_shortcuts);
  fm_app_test_add ("/window/hiding-a-gliding-view", test_hiding_a_gliding_view);
  fm_app_test_add ("/window/pane-moves-under-menu", test_pane_moves_under_menu);
  fm_app_test_add ("/window/steps-follow-edits", test_steps_follow_edits);
  fm_app_test_add ("/window/scrolling-new-steps", test_scrolling_new_steps);
  fm_app_test_add ("/window/toast-changes-its-button", test_toast_changes_its_button);
  return g_test_run ();
}
