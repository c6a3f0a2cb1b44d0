#include "fm-app-test.h"
#include "fm-export-dialog.h"
#include "fm-graph-canvas.h"
#include "fm-search-dialog.h"

static GtkWindow *
open_dialog (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.watch-search");

  GtkWindow *dialog = fm_app_test_wait_for_dialog (FM_TYPE_SEARCH_DIALOG);
  fm_app_test_settle (test);
  return dialog;
}

static FmVertexMark
get_mark (GtkWindow *dialog, guint vertex)
{
  return fm_graph_canvas_get_look (fm_app_test_find (dialog, "canvas"))->vertex_marks[vertex];
}

static void
test_stepping (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_wait_until (fm_app_test_shows (dialog, "Step 0 of 16"));
  fm_app_test_activate (dialog, "watch.next");
  fm_wait_until (fm_app_test_shows (fm_app_test_find (dialog, "successors"),
                                    "Rule 1, west: The lions attack the wildebeest."));
  fm_wait_until (fm_app_test_shows (fm_app_test_find (dialog, "queue"), "2W2L | 1W1L *"));
  fm_wait_until (fm_app_test_shows (fm_app_test_find (dialog, "visited"), "* 3W3L | 0W0L"));
  g_assert_cmpint (get_mark (dialog, 0).emphasis, ==, FM_EMPHASIS_CURRENT);
  g_assert_cmpuint (get_mark (dialog, 2).badge, ==, 2);

  fm_app_test_activate (dialog, "watch.next");
  g_assert_cmpint (get_mark (dialog, 0).emphasis, ==, FM_EMPHASIS_DONE);
  g_assert_cmpuint (get_mark (dialog, 2).badge, ==, 1);
  fm_app_test_activate (dialog, "watch.previous");
  g_assert_true (fm_app_test_shows (dialog, "Step 1 of 16"));

  g_signal_emit_by_name (fm_app_test_find (dialog, "canvas"), "activated", 3);
  g_assert_true (fm_app_test_shows (dialog, "Step 4 of 16"));
  fm_app_test_activate (dialog, "watch.seek(6.7)");
  g_assert_true (fm_app_test_shows (dialog, "Step 7 of 16"));
  gtk_window_destroy (dialog);
}

static void
test_playing_to_the_end (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_app_test_activate (dialog, "watch.speed(20.0)");
  g_assert_true (fm_app_test_shows (dialog, "20×"));
  fm_app_test_activate (dialog, "watch.toggle");
  g_assert_nonnull (fm_app_test_try_find (dialog, "Pause"));
  fm_wait_until (fm_app_test_shows (dialog, "Solved in 11 crossings, after visiting 15 states"));
  g_assert_nonnull (fm_app_test_try_find (dialog, "Run"));

  /* Closing it while it plays stops the clock. */
  fm_app_test_activate (dialog, "watch.toggle");
  g_assert_true (fm_app_test_shows (dialog, "Step 0 of 16"));
  gtk_window_destroy (dialog);
}

static void
test_comparing (FmAppTest *test)
{
  fm_app_test_load_example (test, "bridge-and-torch");

  GtkWindow *dialog = open_dialog (test);
  fm_app_test_activate (dialog, "watch.last");
  fm_wait_until (fm_app_test_shows (dialog, "No: slower by 33"));
  fm_app_test_activate (dialog, "search.algorithm::lowest-cost");
  g_assert_true (fm_app_test_shows (dialog, "Solved in 5 crossings, time 17"));

  fm_app_test_activate (dialog, "watch.previous");
  fm_app_test_activate (dialog, "search.algorithm::dfs");
  g_assert_true (fm_app_test_shows (dialog, "The stack begins with the start"));

  fm_app_test_activate (dialog, "search.export");
  gtk_window_destroy (fm_app_test_wait_for_dialog (FM_TYPE_EXPORT_DIALOG));
  gtk_window_destroy (dialog);
}

static void
test_following_edits (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_app_test_activate (dialog, "watch.next");
  fm_app_test_load_text (test,
                         "actors: {name: man, rows: true}\nrules: {never: man, says: A <b> & c}");
  fm_wait_until (fm_app_test_shows (dialog, "A <b> & c"));
  fm_app_test_load_text (test, "actors: {name: man, rows: true, count: 9000}\nboat: {seats: 2}");
  fm_wait_until (fm_app_test_shows (dialog, "Too Large to Watch"));
  fm_app_test_load_example (test, "fox-goat-cabbage");
  fm_wait_until (fm_app_test_shows (dialog, "Step 0 of 11"));
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/search-dialog/stepping", test_stepping);
  fm_app_test_add ("/search-dialog/playing-to-the-end", test_playing_to_the_end);
  fm_app_test_add ("/search-dialog/comparing", test_comparing);
  fm_app_test_add ("/search-dialog/following-edits", test_following_edits);
  return g_test_run ();
}
