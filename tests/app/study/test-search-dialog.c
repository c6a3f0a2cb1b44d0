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

static FmNodeMark
get_mark (GtkWindow *dialog, guint vertex)
{
  return fm_graph_canvas_get_look (fm_app_test_find (dialog, "graph"))->node_marks[vertex];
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

  g_signal_emit_by_name (fm_app_test_find (dialog, "graph"), "activated", 3);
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
  fm_app_test_activate (dialog, "choice.algorithm::lowest-cost");
  g_assert_true (fm_app_test_shows (dialog, "Solved in 5 crossings, time 17"));

  fm_app_test_activate (dialog, "watch.previous");
  fm_app_test_activate (dialog, "choice.algorithm::dfs");
  g_assert_true (fm_app_test_shows (dialog, "The stack begins with the start"));

  fm_app_test_activate (dialog, "search.export::search");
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

static void
test_long_states (FmAppTest *test)
{
  fm_app_test_load_example (test, "family-and-thief");

  GtkWindow *dialog = open_dialog (test);
  GtkWidget *queue = fm_app_test_find (dialog, "queue");

  fm_app_test_activate (dialog, "watch.next");
  fm_wait_until (fm_app_test_shows (dialog, "0F0M2S2D1O1T | 1F1M0S0D0O0T *"));
  fm_wait_until (fm_app_test_shows (queue, "1F1M2S2D0O0T | 0F0M0S0D1O1T *"));
  fm_app_test_wait_for_frames ();

  GtkWidget *badge = fm_app_test_find_type (fm_app_test_find (queue, "view"), GTK_TYPE_LABEL);
  GtkLabel *state = GTK_LABEL (gtk_widget_get_next_sibling (gtk_widget_get_next_sibling (badge)));
  g_assert_true (g_str_has_suffix (gtk_label_get_text (state), " *"));
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (state)));
  gtk_window_destroy (dialog);
}

static void
test_small_window (FmAppTest *test)
{
  gtk_window_set_default_size (GTK_WINDOW (test->window), 1024, 640);
  fm_wait_until (gtk_widget_get_width (GTK_WIDGET (test->window)) <= 1024);

  GtkWindow *dialog = open_dialog (test);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (dialog));
  g_assert_cmpint (gdk_surface_get_width (surface), <=, 1024);
  g_assert_cmpint (gdk_surface_get_height (surface), <=, 640);
  gtk_window_destroy (dialog);
}

/* Among couples, finding the crew of a transition asks every rule. Only the last is ever broken. */
static void
test_many_rules (FmAppTest *test)
{
  g_autoptr (GString) text =
      g_string_new ("boat: {seats: 5}\n"
                    "actors: {party: couple, count: 5,\n"
                    "         members: [{name: husband, rows: yes}, {name: wife, rows: yes}]}\n"
                    "rules:\n");

  for (guint i = 1; i < 1000; i++)
    g_string_append_printf (text, "  - never: wife * husband = %u\n", 100 + i);
  g_string_append (text, "  - {never: wife > husband and husband > 0, says: Outnumbered.}\n");
  fm_app_test_load_text (test, text->str);

  GtkWindow *dialog = open_dialog (test);
  fm_app_test_activate (dialog, "watch.next");
  g_assert_false (fm_app_test_shows (dialog, "Outnumbered.")); /* that is a job's to find */
  fm_wait_until (fm_app_test_shows (dialog, "Rule 1000, west: Outnumbered."));
  gtk_window_destroy (dialog);
}

static void
test_scrolling (FmAppTest *test)
{
  fm_app_test_load_text (test, "boat: {seats: 40}\nactors: {name: man, count: 40, rows: yes}");

  GtkWindow *dialog = open_dialog (test);
  GtkListView *view = fm_app_test_find (fm_app_test_find (dialog, "queue"), "view");
  GListModel *rows = G_LIST_MODEL (gtk_list_view_get_model (view));
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  fm_app_test_activate (dialog, "watch.next");
  fm_app_test_wait_for_frames ();
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, 40);
  while (g_list_model_get_n_items (rows) < 40)
    {
      const guint n_before = g_list_model_get_n_items (rows);

      gtk_adjustment_set_value (scrolling, gtk_adjustment_get_upper (scrolling));
      fm_wait_until (g_list_model_get_n_items (rows) > n_before);
      fm_app_test_wait_for_frames ();
    }
  gtk_window_destroy (dialog);
}

static guint
count_nodes (GtkWindow *dialog, const char *name)
{
  const FmFigureLayout *layout = fm_graph_canvas_get_layout (fm_app_test_find (dialog, name));

  return layout != NULL ? layout->figure->n_nodes : 0;
}

static void
test_growing (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_wait_until (count_nodes (dialog, "tree") == 1);
  g_assert_cmpuint (count_nodes (dialog, "graph"), ==, 1);
  fm_app_test_activate (dialog, "watch.seek(2.0)");
  fm_wait_until (count_nodes (dialog, "tree") == 6);

  const guint n_found = count_nodes (dialog, "graph");
  fm_app_test_activate (dialog, "choice.unfound");
  g_assert_cmpuint (count_nodes (dialog, "graph"), >, n_found);
  fm_app_test_activate (dialog, "choice.pruning::tree");
  fm_app_test_activate (dialog, "choice.algorithm::dfs");
  fm_app_test_settle (test);
  fm_app_test_activate (dialog, "watch.last");
  g_assert_true (fm_app_test_shows (dialog, "The search goes round for ever"));
  gtk_window_destroy (dialog);
}

static void
test_heuristic (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);

  fm_app_test_activate (dialog, "choice.algorithm::astar");
  fm_wait_until (fm_app_test_shows (dialog, "Admissible and consistent"));

  GtkWidget *field = fm_app_test_find (dialog, "heuristic");
  gtk_widget_activate_action (field, "heuristic.choose", "s", "at(west, everyone) - 1");
  fm_wait_until (fm_app_test_shows (dialog, "Admissible, but not consistent"));
  fm_app_test_activate (dialog, "watch.next");
  fm_wait_until (fm_app_test_shows (fm_app_test_find (dialog, "queue"), "1+3=4"));
  gtk_widget_activate_action (field, "heuristic.choose", "s", "at(west, loin)");
  fm_wait_until (fm_app_test_shows (dialog, "Did you mean “lion”?"));
  g_assert_true (fm_app_test_shows (dialog, "Step 0 of 16"));
  gtk_window_destroy (dialog);
}

static void
test_predicting (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test);
  GtkWidget *graph = fm_app_test_find (dialog, "graph");

  fm_app_test_activate (dialog, "choice.predict");
  fm_app_test_activate (dialog, "watch.next");
  g_assert_true (fm_app_test_shows (dialog, "Which state is taken next?"));
  g_assert_cmpuint (get_mark (dialog, 1).badge, ==, 0);
  g_signal_emit_by_name (graph, "activated", 2);
  g_assert_true (fm_app_test_shows (dialog, "another came first"));
  g_assert_true (fm_app_test_shows (dialog, "Step 1 of 16"));
  g_signal_emit_by_name (graph, "activated", 1);
  g_signal_emit_by_name (graph, "activated", 2);
  g_assert_true (fm_app_test_shows (dialog, "Step 3 of 16"));
  g_assert_true (fm_app_test_shows (dialog, "1 of 2 at first try"));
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
  fm_app_test_add ("/search-dialog/long-states", test_long_states);
  fm_app_test_add ("/search-dialog/small-window", test_small_window);
  fm_app_test_add ("/search-dialog/many-rules", test_many_rules);
  fm_app_test_add ("/search-dialog/scrolling", test_scrolling);
  fm_app_test_add ("/search-dialog/growing", test_growing);
  fm_app_test_add ("/search-dialog/heuristic", test_heuristic);
  fm_app_test_add ("/search-dialog/predicting", test_predicting);
  return g_test_run ();
}
