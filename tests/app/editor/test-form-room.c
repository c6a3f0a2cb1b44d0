/* What a designer keeps in sight, and does to whole rows. */

#include "fm-form-list.h"
#include "fm-form-test.h"
#include "fm-scene-test.h"

#define FARM                                            \
  "actors: [{name: man, rows: true}, fox, goat, hay]\n" \
  "boat: {seats: 2}\n"                                  \
  "rules: [{keep: fox, away-from: goat, unless: man}]\n"

static gpointer
find_row (FmAppTest *test, const char *path)
{
  return fm_form_test_find (test, path, FM_TYPE_FORM_ROW);
}

static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  return gtk_widget_compute_bounds (widget, viewport, &box) && box.origin.y >= 0
         && box.origin.y + box.size.height <= (float) gtk_widget_get_height (viewport);
}

static void
test_family_in_sight (FmAppTest *test)
{
  fm_app_test_load_example (test, "family-and-thief");
  fm_app_test_activate (find_row (test, "rules/2"), "row.duplicate");
  fm_app_test_activate (test->window, "win.design");
  fm_app_test_settle (test);
  fm_wait_until (gtk_widget_get_height (find_row (test, "rules/3")) < 40);
  fm_wait_until (is_in_sight (find_row (test, "actors/0")));
  g_assert_true (is_in_sight (find_row (test, "rules/3")));
  g_assert_cmpint (gtk_widget_get_width (find_row (test, "rules/0")), >, 640);
  fm_app_test_activate (test->window, "win.design");
  fm_wait_until (gtk_widget_get_width (find_row (test, "rules/0")) < 420);
}

static void
test_columns (FmAppTest *test)
{
  gpointer actors = fm_form_test_find (test, "actors", FM_TYPE_FORM_LIST);

  g_assert_false (fm_app_test_shows (actors, "Time"));
  g_assert_true (fm_app_test_shows (actors, "Rows"));
  fm_app_test_load_example (test, "bridge-and-torch");
  fm_form_test_type (test, "actors/3/time", "10");
  g_assert_false (fm_form_row_get_open (find_row (test, "actors/3")));
  fm_form_test_assert_has (test, "d: 10");
  g_assert_false (fm_app_test_shows (actors, "Rows"));
  g_assert_false (
      fm_app_test_shows (fm_form_test_find (test, "boats", FM_TYPE_FORM_LIST), "Seats"));
}

static void
test_effects (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  g_assert_true (fm_app_test_shows (find_row (test, "actors/3"), "in no rule"));
  g_assert_false (fm_app_test_shows (find_row (test, "actors/2"), "in no rule"));
  fm_form_test_open (test, "rules/0");
  fm_form_test_click (find_row (test, "rules/0"), "Duplicate");
  fm_wait_until (fm_app_test_shows (find_row (test, "rules/1"), "Changes nothing"));
  fm_form_test_pick (test, "rules/1/keep", "hay");
  fm_wait_until (fm_app_test_shows (find_row (test, "rules/1"), "Without it, 5 crossings"));
  g_assert_false (fm_app_test_shows (find_row (test, "actors/3"), "in no rule"));

  fm_form_test_open (test, "rules/1");
  fm_form_test_click (find_row (test, "rules/1"), "Write as a Formula");
  fm_form_test_assert_has (test, "{never: hay and goat and not man}");
}

static void
assert_steps (FmAppTest *test, const char *undo, const char *redo)
{
  g_assert_cmpstr (gtk_widget_get_tooltip_text (fm_app_test_find (test->window, "undo_button")), ==,
                   undo);
  g_assert_cmpstr (gtk_widget_get_tooltip_text (fm_app_test_find (test->window, "redo_button")), ==,
                   redo);
}

static void
test_steps_have_names (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_form_test_type (test, "actors/1/name", "wolf");
  fm_form_test_step (test, "actors/1/count", 1);
  assert_steps (test, "Undo: Edit wolf (How many)", "Redo");
  fm_app_test_retype (test, FARM);
  assert_steps (test, "Undo: Typing", "Redo");
  fm_form_test_remove (test, "rules/0");
  fm_app_test_activate (test->window, "win.undo");
  assert_steps (test, "Undo: Typing", "Redo: Remove rule 1");
  fm_app_test_activate (test->window, "win.undo");
  assert_steps (test, "Undo: Edit wolf (How many)", "Redo: Typing");
  fm_app_test_activate (test->window, "win.undo");
  assert_steps (test, "Undo: Rename fox", "Redo: Edit wolf (How many)");
  fm_app_test_activate (test->window, "win.redo");
  fm_app_test_activate (test->window, "win.redo");
  assert_steps (test, "Undo: Typing", "Redo: Remove rule 1");
  fm_form_test_add (test, "rules", "Add Rule", "Keep One With Another");
  assert_steps (test, "Undo: Add Rule", "Redo");
}

static FmPoint
locate (FmAppTest *test, GtkWidget *widget, double y)
{
  FmPoint point;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (fm_scene_test_get_view (test)), 6, y,
                                    &point.x, &point.y);
  return point;
}

/* To just above the row @target. */
static void
drag (FmAppTest *test, const char *row, const char *target)
{
  fm_scene_test_drag (test, locate (test, fm_app_test_find (find_row (test, row), "handle"), 12),
                      locate (test, find_row (test, target), 2));
  fm_app_test_settle (test);
}

static void
test_dragging (FmAppTest *test)
{
  fm_app_test_load_text (test, "actors: [a, b, {party: p, members: [{name: c, rows: true}, d]}]");
  drag (test, "actors/1", "actors/0");
  fm_form_test_assert_has (test, "[b, a, {party");
  drag (test, "actors/0", "actors/2/members/1");
  fm_form_test_assert_has (test, "[a, {party: p, members: [{name: c, rows: true}, b, d]}]");
  drag (test, "actors/1/members/2", "actors/0");
  fm_form_test_assert_has (test, "[d, a, {party: p, members: [{name: c, rows: true}, b]}]");

  fm_form_test_open (test, "actors/0");
  fm_form_test_pick (test, "actors/0", "p");
  fm_form_test_assert_has (test, "[a, {party: p, members: [{name: c, rows: true}, b, d]}]");
  fm_form_test_open (test, "actors/1/members/1");
  fm_form_test_pick (test, "actors/1/members/1", "no group");
  fm_form_test_assert_has (test, "[a, {party: p, members: [{name: c, rows: true}, d]}, b]");
}

static void
test_click_in_scene (FmAppTest *test)
{
  fm_app_test_load_example (test, "jealous-couples");
  fm_scene_test_click (test, "wife", 0);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (test->window)),
                                         find_row (test, "actors/0/members/1")));
}

static void
test_blank (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.new-blank");
  fm_wait_until (fm_app_test_shows (test->window, "Press + beside Actors"));
  fm_form_test_add (test, "actors", "Add Actor", "monk");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "1 crossing"));

  fm_app_test_activate (test->window, "win.help");
  g_assert_true (fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_WINDOW), "sum(weight)"));
  gtk_window_close (fm_app_test_find_dialog (test->window));
}

static void
assert_reopens (FmAppTest *test, const char *title)
{
  FmAppTest next = fm_app_test_for_window (fm_window_new (GTK_APPLICATION (test->application)));

  fm_window_open_last (next.window);
  g_assert_cmpstr (fm_document_get_title (next.document), ==, title);
  gtk_window_destroy (GTK_WINDOW (next.window));
}

static void
open_and_close (FmAppTest *test, const char *action, const char *target)
{
  FmWindow *window = fm_window_new (GTK_APPLICATION (test->application));

  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_activate_action (GTK_WIDGET (window), action, "s", target);
  fm_app_test_wait_for_frames ();
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_reopening (FmAppTest *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "farm.river", NULL);
  g_autofree char *uri = g_file_get_uri (file);

  open_and_close (test, "win.open-example", "family-and-thief");
  assert_reopens (test, "The family and the thief");
  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), FARM, -1, NULL));
  open_and_close (test, "win.open-uri", uri);
  assert_reopens (test, "farm");
  g_assert_true (g_file_delete (file, NULL, NULL));
  assert_reopens (test, "Lions and wildebeest");
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/form/family-in-sight", test_family_in_sight);
  fm_app_test_add ("/form/columns", test_columns);
  fm_app_test_add ("/form/effects", test_effects);
  fm_app_test_add ("/form/steps-have-names", test_steps_have_names);
  fm_app_test_add ("/form/dragging", test_dragging);
  fm_app_test_add ("/form/click-in-scene", test_click_in_scene);
  fm_app_test_add ("/form/blank", test_blank);
  fm_app_test_add ("/form/reopening", test_reopening);
  return g_test_run ();
}
