#include "fm-app-test.h"
#include "fm-verify-dialog.h"

#define ANSWER "2L >, < 1L, 2L >, < 1L, 2W >, < 1W1L, 2W >, < 1L, 2L >, < 1L, 2L >"

static GtkWindow *
open_dialog (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.check-answer");
  return fm_app_test_wait_for_dialog (FM_TYPE_VERIFY_DIALOG);
}

static GtkTextBuffer *
get_buffer (GtkWindow *dialog)
{
  return gtk_text_view_get_buffer (fm_app_test_find (dialog, "answer"));
}

static void
expect_verdict (GtkWindow *dialog, const char *answer, const char *heading, const char *reason)
{
  gtk_text_buffer_set_text (get_buffer (dialog), answer, -1);
  fm_wait_until (fm_app_test_shows (dialog, heading) && fm_app_test_shows (dialog, reason));
}

static char *
dup_underlined (GtkWindow *dialog)
{
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (get_buffer (dialog), &start);
  gtk_text_iter_forward_to_tag_toggle (&start, NULL);

  GtkTextIter end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, NULL);
  return gtk_text_iter_get_text (&start, &end);
}

static void
test_verdicts (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  g_assert_false (gtk_widget_is_sensitive (fm_app_test_find (dialog, "play")));
  expect_verdict (dialog, ANSWER, "Optimal", "11 crossings");
  expect_verdict (dialog, "1L >, < 1L, " ANSWER, "Valid", "13 crossings");
  expect_verdict (dialog, "2 lions", "Incomplete", "does not reach the goal");
  expect_verdict (dialog, "3L >", "Step 1 is illegal", "2 seats");
  expect_verdict (dialog, "→ 2 lions\n2. a zebra", "Unreadable", "Line 2: “zebra”");

  g_autofree char *underlined = dup_underlined (dialog);
  g_assert_cmpstr (underlined, ==, "zebra");
  expect_verdict (dialog, "", "No answer yet", "as you type");
  gtk_window_close (dialog);
}

static void
test_plays_up_to_the_fault (FmAppTest *test)
{
  const char *answer = "1W1L >, < 1W, 1W1L >, < 1L";
  GtkWindow *dialog = open_dialog (test);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (dialog)), answer);
  fm_app_test_activate (fm_app_test_find (dialog, "answer"), "clipboard.paste");
  fm_wait_until (fm_app_test_shows (dialog, "Step 3 breaks rule 1"));
  g_assert_true (fm_app_test_shows (dialog, "The lions attack the wildebeest."));

  fm_app_test_activate (fm_app_test_find (dialog, "pane"), "answer.play");
  g_assert_cmpint (fm_workspace_get_path_kind (test->workspace), ==, FM_PATH_ANSWER);
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 3);
  g_assert_true (fm_workspace_get_running (test->workspace));

  dialog = open_dialog (test);

  g_assert_cmpint (gtk_text_buffer_get_char_count (get_buffer (dialog)), ==, strlen (answer));
  gtk_window_close (dialog);
}

/* A check reports from the main loop, so it is still under way at each assertion. */
static void
test_nothing_to_play_while_checking (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);
  GtkWidget *play = fm_app_test_find (dialog, "play");

  expect_verdict (dialog, "2 lions", "Incomplete", "does not reach the goal");
  g_assert_true (gtk_widget_is_sensitive (play));
  gtk_text_buffer_insert_at_cursor (get_buffer (dialog), "\n1 lion", -1);
  g_assert_false (gtk_widget_is_sensitive (play));
  fm_wait_until (gtk_widget_is_sensitive (play));
  gtk_window_close (dialog);

  fm_app_test_activate (test->window, "win.check-answer");
  dialog = fm_app_test_find_dialog (test->window);
  fm_app_test_activate (fm_app_test_find (dialog, "pane"), "answer.play");
  g_assert_cmpint (fm_workspace_get_path_kind (test->workspace), !=, FM_PATH_ANSWER);
  fm_wait_until (fm_app_test_shows (dialog, "Incomplete"));
  fm_app_test_activate (fm_app_test_find (dialog, "pane"), "answer.play");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 2);
}

static void
test_follows_the_puzzle (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  expect_verdict (dialog, ANSWER, "Optimal", "11 crossings");
  fm_app_test_load_text (
      test, "actors: [{name: lion, count: 3, rows: yes}, {name: wildebeest, count: 3, rows: yes}]");
  fm_wait_until (fm_app_test_shows (dialog, "but 1 crossing will do"));
  fm_app_test_load_text (test, "actors: [");
  fm_wait_until (fm_app_test_shows (dialog, "Waiting for the puzzle"));
  gtk_window_close (dialog);
}

static void
test_sample (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_wait_until (fm_app_test_shows (dialog, "“wildebeest, lion”"));
  g_assert_true (fm_app_test_shows (dialog, "“1W1L >”"));
  fm_app_test_load_text (test, "places: [west, island, east]\n"
                               "actors: [goose, {name: farmer, rows: yes}]");
  g_assert_true (fm_app_test_shows (dialog, "“goose, farmer to the island”"));
  g_assert_true (fm_app_test_shows (dialog, "“GF > island”"));
  gtk_window_close (dialog);
}

static void
test_reading_stays_level (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);
  GtkTextView *view = fm_app_test_find (dialog, "answer");
  GtkTextIter end;
  GdkRectangle cursor;
  graphene_rect_t picture;

  for (int i = 0; i < 10; i++)
    {
      gtk_text_buffer_insert_at_cursor (get_buffer (dialog), "1L >, < 1L, 1L >, < 1L, 1L >, < 1L\n",
                                        -1);
      gtk_text_view_scroll_mark_onscreen (view, gtk_text_buffer_get_insert (get_buffer (dialog)));
      fm_app_test_settle (test);
    }
  gtk_text_buffer_insert_at_cursor (get_buffer (dialog), "2L >", -1);
  fm_app_test_settle (test);
  g_object_set (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "value", 100.0, NULL);
  fm_app_test_wait_for_frames ();

  gtk_text_buffer_get_end_iter (get_buffer (dialog), &end);
  gtk_text_view_get_iter_location (view, &end, &cursor);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, 0,
                                         cursor.y + cursor.height / 2, NULL, &cursor.y);
  g_assert_true (gtk_widget_compute_bounds (fm_app_test_find (dialog, "Line 11: 2L >"),
                                            GTK_WIDGET (view), &picture));
  g_assert_cmpfloat_with_epsilon (picture.origin.y + picture.size.height / 2, (float) cursor.y, 4);
  gtk_window_close (dialog);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/verify-dialog/verdicts", test_verdicts);
  fm_app_test_add ("/verify-dialog/plays-up-to-the-fault", test_plays_up_to_the_fault);
  fm_app_test_add ("/verify-dialog/nothing-to-play-while-checking",
                   test_nothing_to_play_while_checking);
  fm_app_test_add ("/verify-dialog/follows-the-puzzle", test_follows_the_puzzle);
  fm_app_test_add ("/verify-dialog/sample", test_sample);
  fm_app_test_add ("/verify-dialog/reading-stays-level", test_reading_stays_level);
  return g_test_run ();
}
