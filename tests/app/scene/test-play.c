#include "fm-scene-test.h"

#define WEST 0
#define EAST 1

static void
press_button (FmAppTest *test, const char *name)
{
  GtkWidget *button = fm_app_test_find (test->window, name);

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static void
begin (FmAppTest *test, const char *example)
{
  fm_scene_test_allow_motion (FALSE);
  if (example != NULL)
    fm_app_test_load_example (test, example);
  press_button (test, "play_button");
  if (fm_app_test_try_find (test->window, "begin") != NULL)
    press_button (test, "begin");
  fm_app_test_settle (test);
  g_assert_cmpint (fm_workspace_get_path_kind (test->workspace), ==, FM_PATH_GAME);
}

static guint
count_moves (FmAppTest *test)
{
  return fm_path_get_length (fm_workspace_get_path (test->workspace));
}

static void
assert_says (FmAppTest *test, const char *words)
{
  if (strstr (fm_scene_test_get_caption (test), words) == NULL)
    g_error ("“%s” does not say “%s”", fm_scene_test_get_caption (test), words);
}

static void
ferry (FmAppTest *test, const char *passenger)
{
  const guint bank = count_moves (test) % 2;

  fm_scene_test_click (test, "man", bank);
  if (passenger != NULL)
    fm_scene_test_click (test, passenger, bank);
  press_button (test, "Go!");
}

static void
take_hint (FmAppTest *test)
{
  press_button (test, "hint");
  fm_app_test_settle (test);
  assert_says (test, "Think about");
  press_button (test, "hint");
  fm_app_test_settle (test);
  press_button (test, "Go!");
}

static void
test_to_the_end (FmAppTest *test)
{
  begin (test, "fox-goat-cabbage");
  fm_scene_test_click (test, "cabbage", WEST);
  press_button (test, "Go!");
  assert_says (test, "can row");
  g_assert_cmpuint (count_moves (test), ==, 0);

  /* The wrong move is played out before it is judged. */
  fm_scene_test_allow_motion (TRUE);
  ferry (test, NULL);
  assert_says (test, "The man takes the cabbage");
  fm_wait_until (fm_workspace_get_step (test->workspace) == 1);
  fm_scene_test_allow_motion (FALSE);
  assert_says (test, "The fox eats the goat.");
  g_assert_true (fm_scene_test_describes (test, "The fox eats the goat."));
  g_assert_true (gtk_widget_has_css_class (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (fm_app_test_find (test->window, "Rules"), 1)),
      "lit"));
  g_assert_true (fm_scene_test_find (test, "fox", WEST).is_at_fault);
  g_assert_true (fm_scene_test_find (test, "goat", WEST).is_at_fault);
  g_assert_false (fm_scene_test_find (test, "cabbage", EAST).is_at_fault);
  press_button (test, "Take Back");

  ferry (test, "goat");
  ferry (test, NULL);
  take_hint (test);
  ferry (test, "goat");
  ferry (test, "fox");
  ferry (test, NULL);
  ferry (test, "goat");
  g_assert_true (fm_app_test_shows (test->window, "Solved in 7 crossings, helped by 2 hints."));
  press_button (test, "again");
  g_assert_cmpuint (count_moves (test), ==, 0);
}

static void
test_undo_takes_back (FmAppTest *test)
{
  fm_app_test_load_example (test, "fox-goat-cabbage");
  fm_app_test_set_number (test, "boat/seats", 3);
  fm_app_test_settle (test);
  begin (test, NULL);
  ferry (test, "goat");
  fm_scene_test_press (test, "ctrl+z");
  g_assert_cmpuint (count_moves (test), ==, 0);
  fm_scene_test_press (test, "ctrl+shift+z");
  g_assert_cmpuint (count_moves (test), ==, 1);
  g_assert_true (fm_document_get_modified (test->document));

  fm_scene_test_press (test, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpuint (count_moves (test), ==, 0);
  g_assert_true (fm_document_get_modified (test->document));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "undo"));

  press_button (test, "Leave the Game");
  fm_scene_test_press (test, "ctrl+z");
  g_assert_false (fm_document_get_modified (test->document));
}

/* A toast's Undo tells of one edit, and takes it back in Play too. */
static void
test_redo_makes_no_edit (FmAppTest *test)
{
  fm_app_test_load_example (test, "fox-goat-cabbage");
  begin (test, NULL);
  fm_app_test_set_number (test, "boat/seats", 3);
  fm_app_test_settle (test);
  fm_app_test_activate (test->window, "win.undo-edit");
  fm_app_test_settle (test);
  g_assert_false (fm_document_get_modified (test->document));
  fm_scene_test_press (test, "ctrl+shift+z");
  g_assert_false (fm_document_get_modified (test->document));
}

static void
test_by_keyboard (FmAppTest *test)
{
  begin (test, "bridge-and-torch");
  fm_scene_test_press (test, "Left");
  g_assert_true (fm_scene_test_describes (test, "ashore: man"));
  fm_scene_test_press (test, "space Right space Return");
  g_assert_true (fm_app_test_shows (test->window, "Crossing 1 · 10 minutes"));
  fm_scene_test_find (test, "girl", EAST);

  fm_scene_test_press (test, "BackSpace");
  g_assert_cmpuint (count_moves (test), ==, 0);
  fm_scene_test_press (test, "shift+BackSpace");
  for (int i = 0; i < 4; i++)
    {
      for (int grade = 0; grade < 3; grade++)
        {
          fm_scene_test_press (test, "h");
          fm_app_test_settle (test);
        }
      fm_scene_test_press (test, "Return");
    }
  g_assert_true (fm_app_test_shows (test->window, "It can be done in 17 minutes"));
  fm_scene_test_press (test, "Home");
  g_assert_cmpuint (count_moves (test), ==, 0);
}

static void
test_dragging (FmAppTest *test)
{
  begin (test, NULL);

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (fm_scene_test_get_view (test));
  const FmPose lion = fm_scene_test_find (test, "lion", WEST);
  const FmPoint home = { lion.feet.x, lion.feet.y - 10 };

  fm_scene_test_drag (test, home, (FmPoint){ frame->boats[0].feet.x, 30 });
  assert_says (test, "Your turn");

  /* It is the lion that was picked up that goes, though all three are alike. */
  fm_scene_test_drag (test, home, frame->boats[0].feet);
  assert_says (test, "Ready to go to the east bank.");
  g_assert_cmpfloat (fm_scene_test_find (test, "lion", WEST).feet.x, >, lion.feet.x);

  fm_scene_test_drag (test, (FmPoint){ frame->boats[0].feet.x, frame->boats[0].feet.y - 20 }, home);
  assert_says (test, "Your turn");

  fm_scene_test_click (test, "lion", WEST);
  fm_scene_test_click (test, "lion", WEST);
  fm_scene_test_click (test, "lion", WEST);
  assert_says (test, "2 seats");
}

static void
test_choosing_a_place (FmAppTest *test)
{
  begin (test, "lions-and-island");

  const FmPoint east = fm_box_get_center (
      fm_scene_get_sign (fm_scene_view_get_scene (fm_scene_test_get_view (test)), 2));
  fm_scene_test_click (test, "lion", WEST);
  assert_says (test, "to the island");
  fm_scene_test_press (test, "Down");
  assert_says (test, "to the east bank");
  fm_app_test_activate (fm_scene_test_get_view (test), "play.destination(uint32 1)");
  g_assert_true (fm_app_test_shows (test->window, "To island"));
  fm_scene_test_drag (test, east, east);
  fm_scene_test_find (test, "lion", 2);

  fm_scene_test_click (test, "lion", WEST);
  assert_says (test, "somebody from the east bank");
}

static void
test_fault_aboard (FmAppTest *test)
{
  begin (test, "square-loads");
  fm_scene_test_click (test, "two", WEST);
  press_button (test, "Go!");
  g_assert_true (fm_scene_test_find (test, "two", FM_ABOARD).is_at_fault);
  press_button (test, "hint");
  assert_says (test, "dead end");
  press_button (test, "Take Back");
  fm_scene_test_find (test, "two", WEST);
}

static void
test_dead_end (FmAppTest *test)
{
  fm_app_test_load_text (test, "actors: [{name: monk, count: 2, rows: true, max-trips: 1}]");
  begin (test, NULL);
  fm_scene_test_click (test, "monk", WEST);
  press_button (test, "Go!");
  g_assert_cmpint (fm_scene_test_find (test, "monk", EAST).trips_left, ==, 0);
  press_button (test, "hint");
  fm_app_test_settle (test);
  assert_says (test, "dead end");
}

static void
test_one_of_a_crowd (FmAppTest *test)
{
  fm_app_test_load_text (test, "boat: {seats: 1}\nactors: [{party: pair, count: 200, members: "
                               "[{name: boy, rows: true}, dog]}]");
  begin (test, NULL);
  fm_scene_test_click (test, "dog", WEST);
  fm_wait_until (fm_app_test_shows (test->window, "dog #2"));
  gtk_popover_popdown (fm_app_test_find (test->window, "Which One?"));
  fm_app_test_activate (fm_scene_test_get_view (test), "play.board((uint32 1, uint32 1))");
  g_assert_cmpuint (fm_scene_test_find (test, "dog", FM_ABOARD).copy, ==, 1);
  g_assert_cmpuint (fm_scene_test_find (test, "dog", WEST).count, ==, 199);
}

static void
test_spoilers (FmAppTest *test)
{
  begin (test, NULL);
  g_assert_null (fm_app_test_try_find (test->window, "graph_slot"));
  g_assert_null (fm_app_test_try_find (test->window, "editor"));
  g_assert_false (fm_app_test_shows (test->window, "11 crossings"));
  g_assert_true (fm_app_test_shows (test->window, "outnumber"));

  press_button (test, "Reveal the Solution, as a Hint");
  g_assert_nonnull (fm_app_test_try_find (test->window, "graph_slot"));
  g_assert_true (fm_app_test_shows (test->window, "11 crossings"));
  g_assert_false (fm_app_test_shows (test->window, "2 lions cross"));
  press_button (test, "watch_button");
  press_button (test, "play_button");
  g_assert_nonnull (fm_app_test_try_find (test->window, "graph_slot"));
  press_button (test, "Hide the Solution");
  g_assert_null (fm_app_test_try_find (test->window, "editor"));
  fm_app_test_activate (test->window, "win.show-editor");
  g_assert_nonnull (fm_app_test_try_find (test->window, "editor"));
}

static FmMove *
get_last_move (FmAppTest *test)
{
  return fm_path_get_move (fm_workspace_get_path (test->workspace), count_moves (test) - 1);
}

static void
test_boats_and_pilots (FmAppTest *test)
{
  fm_app_test_load_text (test,
                         "boats: [{name: canoe, trip-time: pilot(max(time))}, {name: raft, rowed: "
                         "false, min-crew: 0, start: east}]\nactors: [{name: boy, time: 1.5, rows: "
                         "true}, {name: girl, time: 2.5, rows: true}, dog]\nunits: {time: min}");
  begin (test, NULL);
  fm_scene_test_click (test, "girl", WEST);
  fm_scene_test_click (test, "boy", WEST);
  g_assert_true (fm_app_test_shows (test->window, "Pilot: girl"));
  fm_scene_test_press (test, "p Return");
  g_assert_true (fm_app_test_shows (test->window, "1.5 minutes"));

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (fm_scene_test_get_view (test));
  fm_scene_test_drag (test, frame->boats[1].feet, frame->boats[1].feet);
  g_assert_true (fm_app_test_shows (test->window, "By raft"));
  press_button (test, "Go!");
  g_assert_cmpuint (get_last_move (test)->n_seats, ==, 0);
  g_assert_cmpuint (get_last_move (test)->boat, ==, 1);

  /* Whoever is picked takes the boat that lies there. */
  fm_scene_test_press (test, "b");
  g_assert_true (fm_app_test_shows (test->window, "By canoe"));
  fm_scene_test_click (test, "dog", WEST);
  press_button (test, "Go!");
  g_assert_true (fm_app_test_shows (test->window, "Solved in"));
}

static void
test_a_folder (FmAppTest *test)
{
  static const char *const files[][2] = {
    { "1-first.river", "story: Once upon a time.\nactors: [{name: boy, rows: true}]" },
    { "2-broken.river", "actors: [" },
    { "10-last.river", "actors: [{name: girl, rows: true}]" },
  };
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "levels", NULL);
  FmLevels *levels = fm_workspace_get_levels (test->workspace);

  g_mkdir_with_parents (folder, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i][0], NULL);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }
  fm_scene_test_allow_motion (FALSE);
  gtk_widget_activate_action (GTK_WIDGET (test->window), "win.play-level", "(su)", folder,
                              FM_NO_LEVEL);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (test->window, "Once upon a time."));
  fm_scene_test_press (test, "Return space space Return");
  g_assert_true (fm_app_test_shows (test->window, "Perfect!"));

  /* A worse game takes no star away. */
  press_button (test, "again");
  take_hint (test);
  g_assert_true (fm_app_test_shows (test->window, "Well done!"));
  g_assert_cmpuint (fm_levels_get_stars (levels, fm_levels_get_collection (levels), 0), ==, 3);
  fm_scene_test_press (test, "Return");
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (test->window, "puzzle 3 of 3 · 3 stars"));

  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_null (fm_levels_get_collection (levels));
  fm_window_play_collection (test->window, folder, FM_NO_LEVEL);
  g_assert_cmpuint (fm_levels_get_current (levels), ==, 2);
  gtk_menu_button_popup (fm_app_test_find (test->window, "map_button"));
  press_button (test, "1. First, 3 stars");
  g_assert_cmpuint (fm_levels_get_current (levels), ==, 0);
}

static void
test_click_where_the_divider_was (FmAppTest *test)
{
  GtkWidget *pane = fm_app_test_find (test->window, "scene_slot");
  GtkPaned *paned = GTK_PANED (gtk_widget_get_parent (pane));
  FmPoint lion;

  begin (test, NULL);
  lion = fm_scene_test_find (test, "lion", WEST).feet;
  gtk_widget_translate_coordinates (GTK_WIDGET (fm_scene_test_get_view (test)), pane, lion.x,
                                    lion.y - fm_scene_test_find (test, "lion", WEST).size / 2,
                                    &lion.x, &lion.y);
  press_button (test, "Leave the Game");
  gtk_paned_set_position (paned, (int) lion.y);
  fm_app_test_settle (test);

  begin (test, NULL);
  fm_scene_test_click (test, "lion", WEST);
  assert_says (test, "Ready to go");
}

static void
test_lifetime (FmAppTest *test)
{
  begin (test, NULL);
  take_hint (test);
  press_button (test, "Leave the Game");
  g_assert_cmpuint (count_moves (test), ==, 11);
  press_button (test, "play_button");
  g_assert_cmpuint (count_moves (test), ==, 1);

  /* An edit in mid-crossing, with a hint on its way, starts a game of the new puzzle. */
  fm_scene_test_allow_motion (TRUE);
  take_hint (test);
  press_button (test, "hint");
  fm_app_test_load_example (test, "fox-goat-cabbage");
  g_assert_cmpuint (count_moves (test), ==, 0);
  press_button (test, "begin");
  take_hint (test);
  press_button (test, "hint");
}

static void
test_before_the_first_result (FmAppTest *test)
{
  FmWindow *window = fm_window_new (GTK_APPLICATION (test->application));

  fm_workspace_set_play_mode (fm_window_get_workspace (window), TRUE);
  gtk_window_present (GTK_WINDOW (window));
  g_assert_false (gtk_widget_is_sensitive (fm_app_test_find (window, "go")));
  g_assert_null (fm_app_test_try_find (window, "destination"));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/play/to-the-end", test_to_the_end);
  fm_app_test_add ("/play/undo-takes-back", test_undo_takes_back);
  fm_app_test_add ("/play/redo-makes-no-edit", test_redo_makes_no_edit);
  fm_app_test_add ("/play/by-keyboard", test_by_keyboard);
  fm_app_test_add ("/play/dragging", test_dragging);
  fm_app_test_add ("/play/choosing-a-place", test_choosing_a_place);
  fm_app_test_add ("/play/fault-aboard", test_fault_aboard);
  fm_app_test_add ("/play/dead-end", test_dead_end);
  fm_app_test_add ("/play/one-of-a-crowd", test_one_of_a_crowd);
  fm_app_test_add ("/play/boats-and-pilots", test_boats_and_pilots);
  fm_app_test_add ("/play/a-folder", test_a_folder);
  fm_app_test_add ("/play/spoilers", test_spoilers);
  fm_app_test_add ("/play/click-where-the-divider-was", test_click_where_the_divider_was);
  fm_app_test_add ("/play/lifetime", test_lifetime);
  fm_app_test_add ("/play/before-the-first-result", test_before_the_first_result);
  return g_test_run ();
}
