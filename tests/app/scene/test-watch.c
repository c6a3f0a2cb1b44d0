#include "fm-notation.h"
#include "fm-picture-drop.h"
#include "fm-scene-test.h"
#include "fm-test-folder.h"

static void
act (FmAppTest *test, const char *action)
{
  fm_app_test_activate (fm_scene_test_get_view (test), action);
}

static GtkSelectionModel *
get_rows (FmAppTest *test)
{
  return gtk_list_view_get_model (fm_app_test_find (test->window, "Crossings"));
}

static guint
get_row (FmAppTest *test)
{
  return gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (get_rows (test)));
}

static void
assert_at (FmAppTest *test, guint step)
{
  g_assert_cmpuint (fm_workspace_get_step (test->workspace), ==, step);
  g_assert_cmpfloat (fm_workspace_get_fraction (test->workspace), ==, 0);
  g_assert_cmpuint (get_row (test), ==, step);
  g_assert_cmpfloat (gtk_range_get_value (fm_app_test_find (test->window, "scrubber")), ==, step);
}

static void
test_runs_to_the_end (FmAppTest *test)
{
  fm_scene_test_allow_motion (TRUE);
  act (test, "watch.speed(8.0)");
  g_signal_emit_by_name (fm_app_test_find (test->window, "Run"), "clicked");
  fm_wait_until (fm_workspace_get_fraction (test->workspace) > 0);
  g_assert_cmpuint (get_row (test), ==, fm_workspace_get_step (test->workspace) + 1);
  g_assert_nonnull (fm_app_test_try_find (test->window, "Pause"));

  fm_wait_until (!fm_workspace_get_running (test->workspace));
  assert_at (test, 11);
  fm_scene_test_find (test, "wildebeest", 1);
  g_assert_true (fm_app_test_shows (test->window, "Crossing 11 of 11"));
}

static void
test_keys (FmAppTest *test)
{
  fm_scene_test_allow_motion (FALSE);

  fm_scene_test_press (test, "Right Right Right Left");
  assert_at (test, 2);
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "1 lion returns alone.");
  fm_scene_test_press (test, "End");
  assert_at (test, 11);
  fm_scene_test_press (test, "Home space");
  g_assert_true (fm_workspace_get_running (test->workspace));
  gtk_widget_grab_focus (fm_app_test_find (test->window, "Crossings"));
  fm_scene_test_press (test, "space");
  g_assert_false (fm_workspace_get_running (test->workspace));
}

static void
test_quick_steps (FmAppTest *test)
{
  fm_scene_test_allow_motion (TRUE);
  act (test, "watch.speed(8.0)");
  for (int i = 0; i < 3; i++)
    act (test, "watch.next");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 3);
  assert_at (test, 3);
  act (test, "watch.previous");
  act (test, "watch.previous");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 1
                 && fm_workspace_get_fraction (test->workspace) == 0);
  assert_at (test, 1);
}

static void
fail_cb (void)
{
  g_assert_not_reached ();
}

static void
test_loop_without_motion (FmAppTest *test)
{
  const gulong id = g_signal_connect (test->workspace, "notify::fraction", fail_cb, NULL);

  fm_scene_test_allow_motion (FALSE);
  act (test, "watch.speed(8.0)");
  act (test, "watch.loop");
  fm_workspace_set_position (test->workspace, 9, 0);
  act (test, "watch.toggle");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 1);
  g_assert_true (fm_workspace_get_running (test->workspace));
  g_signal_handler_disconnect (test->workspace, id);
}

/* Whether the window ever goes a quarter of a second without a frame. */
static gboolean
has_rested (FmAppTest *test, gint64 *frame, gint64 *since)
{
  const gint64 latest =
      gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (GTK_WIDGET (test->window)));

  if (latest != *frame)
    *since = g_get_monotonic_time ();
  *frame = latest;
  return g_get_monotonic_time () - *since > G_USEC_PER_SEC / 4;
}

static void
test_rests (FmAppTest *test)
{
  gint64 frame = -1;
  gint64 since = 0;

  fm_scene_test_allow_motion (TRUE);
  act (test, "watch.loop");
  act (test, "watch.toggle");
  fm_wait_until (fm_workspace_get_fraction (test->workspace) > 0);
  act (test, "watch.toggle");
  fm_wait_until (has_rested (test, &frame, &since));

  act (test, "watch.toggle");
  fm_app_test_activate (test->window, "win.show-scene");
  frame = -1;

  const double fraction = fm_workspace_get_fraction (test->workspace);
  fm_wait_until (has_rested (test, &frame, &since));
  g_assert_cmpfloat (fm_workspace_get_fraction (test->workspace), ==, fraction);
  fm_app_test_activate (test->window, "win.show-scene");
  fm_wait_until (fm_workspace_get_fraction (test->workspace) != fraction);
}

static void
test_list_and_scrubber (FmAppTest *test)
{
  gboolean is_handled;

  fm_scene_test_allow_motion (TRUE);
  gtk_selection_model_select_item (get_rows (test), 6, TRUE);
  assert_at (test, 6);
  g_signal_emit_by_name (fm_app_test_find (test->window, "scrubber"), "change-value",
                         GTK_SCROLL_JUMP, 4.5, &is_handled);
  g_assert_cmpuint (get_row (test), ==, 5);
  g_assert_true (fm_scene_test_find (test, "wildebeest", FM_ABOARD).is_seated);

  g_assert_true (fm_app_test_shows (test->window, "Solution 1 of 4"));
  act (test, "win.next-solution");
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (test->window, "Solution 2 of 4"));
  assert_at (test, 0);

  fm_app_test_activate (test->window, "win.distinct");
  fm_wait_until (fm_app_test_shows (test->window, "Solution 1 of 8,100"));
}

static void
test_long_solution (FmAppTest *test)
{
  fm_app_test_load_text (
      test, "boat: {seats: 2}\nactors: [{name: sheep, plural: sheep, count: 100002, rows: true}]");
  fm_wait_until (g_list_model_get_n_items (G_LIST_MODEL (get_rows (test))) == 200001 + 1);
  act (test, "watch.last");
  assert_at (test, 200001);
  fm_wait_until (fm_app_test_shows (fm_app_test_find (test->window, "Crossings"), "200001"));
  g_assert_cmpuint (fm_scene_test_find (test, "sheep", 1).count, ==, 100002);
}

static double
get_sign_height (FmAppTest *test)
{
  FmScene *scene = fm_scene_view_get_scene (fm_scene_test_get_view (test));
  const FmBox sign = fm_scene_get_sign (scene, 0);

  return (sign.bottom - sign.top) / fm_scene_get_layout (scene)->unit;
}

static void
test_large_text (FmAppTest *test)
{
  const double usual = get_sign_height (test);

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  fm_app_test_settle (test);
  g_assert_cmpfloat_with_epsilon (get_sign_height (test) / usual, 1.5, 0.01);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_picked_state (FmAppTest *test)
{
  g_autoptr (FmState) state = fm_notation_read_state (
      fm_workspace_get_query (test->workspace)->puzzle, "1W3L | 2W0L *", NULL, NULL);

  fm_workspace_set_picked (test->workspace, state);
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "The lions attack the wildebeest.");
  g_assert_true (fm_scene_test_describes (test, "2 wildebeest"));
  g_assert_true (fm_scene_test_find (test, "lion", 0).is_at_fault);
  g_assert_false (fm_scene_test_find (test, "wildebeest", 1).is_at_fault);
  g_assert_cmpuint (get_row (test), ==, GTK_INVALID_LIST_POSITION);
  act (test, "watch.first");
  assert_at (test, 0);
}

static void
test_picked_from_an_older_graph (FmAppTest *test)
{
  g_autoptr (FmState) old = fm_state_ref (fm_workspace_get_query (test->workspace)->from);

  fm_app_test_load_example (test, "couples-and-island");
  fm_workspace_set_picked (test->workspace, old);
  fm_app_test_settle (test);

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (fm_scene_test_get_view (test));
  g_assert_cmpuint (frame->poses->len, ==, 6);
}

static void
test_wrong_answer (FmAppTest *test)
{
  FmState *start = fm_workspace_get_query (test->workspace)->from;
  g_autoptr (FmPath) answer = fm_path_new (start);
  g_autoptr (FmMove) move = fm_notation_read_move (start, "2W >", NULL);

  fm_path_append (answer, move);
  fm_workspace_show_path (test->workspace, answer, FM_PATH_ANSWER, 1);
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "The lions attack the wildebeest.");
  g_assert_true (fm_scene_test_find (test, "wildebeest", 0).is_at_fault);
  g_assert_null (fm_app_test_try_find (test->window, "Next Solution"));
}

static void
test_nothing_to_watch (FmAppTest *test)
{
  fm_app_test_set_number (test, "parameters/n", 4);
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "There is no solution to watch.");
  g_assert_false (gtk_widget_is_sensitive (fm_app_test_find (test->window, "Run")));

  fm_app_test_load_text (test, "actors: [{name: cat, rows: true}, {name: mouse, picture: mose}]\n"
                               "rules: [{keep: cat, away-from: mouse, says: Gulp.}]");
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "Gulp.");
  g_assert_true (fm_scene_test_find (test, "cat", 0).is_at_fault);
  g_assert_true (
      fm_app_test_shows (fm_app_test_find (test->window, "scene_slot"), "“mose” cannot be shown"));
}

static gboolean
has (FmAppTest *test, const char *name)
{
  return fm_app_test_try_find (test->window, name) != NULL;
}

/* As the Graph button does, in a window that has come to rest. */
static void
test_presenting_the_graph (FmAppTest *test)
{
  GtkWidget *slot = fm_app_test_find (test->window, "scene_slot");
  int least;

  fm_app_test_activate (test->window, "win.present::scene");
  fm_app_test_settle (test);
  fm_app_test_activate (test->window, "win.present::graph");
  fm_app_test_settle (test);
  gtk_widget_measure (slot, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (slot), &least, NULL,
                      NULL, NULL);
  g_assert_true (gtk_widget_get_mapped (slot));
  g_assert_cmpint (gtk_paned_get_position (GTK_PANED (gtk_widget_get_parent (slot))), ==, least);
  g_assert_cmpint (gtk_widget_get_height (slot), ==, least);
}

static void
test_presenting (FmAppTest *test)
{
  const int height = gtk_widget_get_height (GTK_WIDGET (fm_scene_test_get_view (test)));

  fm_scene_test_allow_motion (FALSE);
  fm_scene_test_press (test, "F11 Next Next Next Prior");
  g_assert_cmpuint (fm_workspace_get_step (test->workspace), ==, 2);
  g_assert_true (has (test, "River Scene") && !has (test, "graph_slot") && !has (test, "editor"));

  fm_app_test_activate (test->window, "win.present::both");
  g_assert_true (has (test, "River Scene") && has (test, "graph_slot"));
  fm_app_test_activate (test->window, "win.present::graph");
  g_assert_true (!has (test, "River Scene") && has (test, "graph_slot"));
  fm_scene_test_press (test, "Next");
  g_assert_cmpstr (fm_scene_test_get_caption (test), ==, "2 lions cross to the east bank.");

  fm_scene_test_press (test, "Escape");
  fm_app_test_settle (test);
  g_assert_true (has (test, "editor") && has (test, "Crossings"));
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (fm_scene_test_get_view (test))), ==, height);
}

static void
test_rows_vanish_while_scrolling (FmAppTest *test)
{
  GtkWidget *list = fm_app_test_find (test->window, "Crossings");
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  gboolean is_handled;

  fm_scene_test_allow_motion (TRUE);
  g_signal_emit_by_name (gtk_widget_get_parent (list), "scroll-child", GTK_SCROLL_END, FALSE,
                         &is_handled);
  fm_workspace_set_play_mode (test->workspace, TRUE);
  for (int frame = 0; frame < 3; frame++)
    fm_app_test_settle (test);
  g_assert_true (is_handled);
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 0);
}

/* The crossing ends as the window goes, and the caption under the pointer changes its tooltip. */
static void
test_closing_in_mid_crossing (FmAppTest *test)
{
  g_autoptr (GtkWidget) window = g_object_ref (GTK_WIDGET (test->window));

  fm_scene_test_allow_motion (TRUE);
  fm_scene_test_rest_pointer (test, fm_app_test_find (window, "scene_caption"));
  fm_app_test_activate (fm_scene_test_get_view (test), "watch.next");
  gtk_window_close (GTK_WINDOW (window));
  for (GtkWidget *child = gtk_widget_get_first_child (window); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    g_assert_cmpstr (G_OBJECT_TYPE_NAME (child), !=, "GtkTooltipWindow");
}

static gboolean
drop_on_goat (FmAppTest *test, const char *name, const char *contents)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fm_test_get_folder (), name, NULL);
  const FmPose goat = fm_scene_test_find (test, "goat", 0);
  double x;
  double y;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  g_assert_true (gtk_widget_translate_coordinates (GTK_WIDGET (fm_scene_test_get_view (test)),
                                                   GTK_WIDGET (test->window), goat.feet.x,
                                                   goat.feet.y - goat.size / 2, &x, &y));
  return fm_picture_drop_deliver (test->workspace, GTK_WIDGET (test->window), file, x, y);
}

static void
test_dropped_picture (FmAppTest *test)
{
  static const char disc[] = "<svg xmlns='http://www.w3.org/2000/svg'><circle r='9'/></svg>";
  g_autoptr (GFile) file = g_file_new_build_filename (fm_test_get_folder (), "p.river", NULL);

  fm_app_test_load_text (test, "actors: [{name: man, rows: true}, goat]");
  g_assert_false (drop_on_goat (test, "other.river", ""));
  g_assert_true (drop_on_goat (test, "disc.svg", disc));
  fm_wait_until (fm_app_test_shows (test->window, "Save the puzzle first"));

  fm_document_set_file (test->document, file);
  fm_app_test_settle (test);
  g_assert_true (drop_on_goat (test, "torn.png", "torn"));
  g_assert_null (fm_document_get_puzzle (test->document)->actors[1].picture);
  g_assert_true (drop_on_goat (test, "disc.svg", disc));
  g_assert_cmpstr (fm_document_get_puzzle (test->document)->actors[1].picture, ==, "disc.svg");
  fm_app_test_activate (test->window, "win.undo");
  g_assert_null (fm_document_get_puzzle (test->document)->actors[1].picture);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/watch/runs-to-the-end", test_runs_to_the_end);
  fm_app_test_add ("/watch/keys", test_keys);
  fm_app_test_add ("/watch/quick-steps", test_quick_steps);
  fm_app_test_add ("/watch/loop-without-motion", test_loop_without_motion);
  fm_app_test_add ("/watch/rests", test_rests);
  fm_app_test_add ("/watch/list-and-scrubber", test_list_and_scrubber);
  fm_app_test_add ("/watch/rows-vanish-while-scrolling", test_rows_vanish_while_scrolling);
  fm_app_test_add ("/watch/long-solution", test_long_solution);
  fm_app_test_add ("/watch/picked-state", test_picked_state);
  fm_app_test_add ("/watch/picked-from-an-older-graph", test_picked_from_an_older_graph);
  fm_app_test_add ("/watch/wrong-answer", test_wrong_answer);
  fm_app_test_add ("/watch/nothing-to-watch", test_nothing_to_watch);
  fm_app_test_add ("/watch/presenting", test_presenting);
  fm_app_test_add ("/watch/presenting-the-graph", test_presenting_the_graph);
  fm_app_test_add ("/watch/large-text", test_large_text);
  fm_app_test_add ("/watch/closing-in-mid-crossing", test_closing_in_mid_crossing);
  fm_app_test_add ("/watch/dropped-picture", test_dropped_picture);
  return g_test_run ();
}
