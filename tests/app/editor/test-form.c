#include "fm-completion.h"
#include "fm-form-list.h"
#include "fm-form-test.h"
#include "fm-form.h"
#include "fm-number-field.h"
#include "fm-scene-test.h"

#define FARM                                       \
  "actors: [{name: man, rows: true}, fox, goat]\n" \
  "rules: [{keep: fox, away-from: goat, unless: man}, {never: fox > 1}]\n"

static gboolean
has (FmAppTest *test, const char *expected)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  return strstr (text, expected) != NULL;
}

static void
assert_reads (FmAppTest *test, const char *path, const char *expected)
{
  g_autofree char *text = fm_form_test_read (test, path);

  g_assert_cmpstr (text, ==, expected);
}

static gpointer
find (FmAppTest *test, const char *path)
{
  return fm_form_test_find (test, path, FM_TYPE_PART);
}

static gboolean
is_faulty (FmAppTest *test, const char *path)
{
  return gtk_widget_has_css_class (find (test, path), "faulty");
}

static void
test_every_field (FmAppTest *test)
{
  static const char *const typed[][2] = {
    { "story", "Once" },
    { "actors/1/plural", "foxes" },
    { "actors/1/symbol", "X" },
    { "actors/1/weight", "4" },
    { "actors/1/time", "5" },
    { "actors/1/max-trips", "6" },
    { "boat/seats", "3" },
    { "boat/min-crew", "2" },
    { "boat/max-weight", "9" },
    { "boat/cycle", "2" },
    { "boat/trip-time", "fox" },
    { "rules/0/says", "Ouch" },
    { "rules/1/never", "fox > 2" },
  };
  static const char *const picked[][2] = {
    { "objective", "fewest crossings" },
    { "actors/1/start", "east" },
    { "actors/1/goal", "anywhere" },
    { "boat/start", "east" },
    { "boat/goal", "west" },
    { "rules/0", "with" },
    { "rules/0/unless", "no exception" },
    { "rules/0/where", "aboard" },
  };
  static const char *const rows[] = { "", "actors/1", "boat", "rules/0" };

  fm_app_test_load_text (test, FARM);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    fm_form_test_open (test, rows[i]);
  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    fm_form_test_type (test, typed[i][0], typed[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (picked); i++)
    fm_form_test_pick (test, picked[i][0], picked[i][1]);
  fm_form_test_tick (test, "rules/0/with", "man");
  fm_form_test_tick (test, "rules/0/where", "at east");
  fm_form_test_add (test, "actors/1/tags", "Add Tag", NULL);
  fm_form_test_type (test, "actors/1/tags/0", "beast");
  fm_form_test_add (test, "actors/1/values", "Add Value", NULL);
  fm_form_test_type (test, "actors/1/values/0", "legs");
  fm_form_test_step (test, "actors/1/values/0", 3);
  fm_form_test_click (find (test, "actors/1/picture"), "Picture");
  fm_form_test_click (find (test, "actors/1/picture"), "dog");

  fm_form_test_assert_has (
      test, "story: Once\nobjective: crossings\n"
            "boat: {seats: 3, min-crew: 2, max-weight: 9, start: east, goal: west, "
            "trip-time: fox, cycle: 2}\n"
            "actors: [{name: man, rows: true}, {name: fox, plural: foxes, symbol: X, "
            "picture: dog, tags: [beast], weight: 4, time: 5, values: {legs: 4}, "
            "max-trips: 6, start: east, goal: any}, goat]\n"
            "rules: [{keep: fox, with: [goat, man], where: [aboard, east], says: Ouch}, "
            "{never: fox > 2}]\n");
  g_assert_nonnull (fm_document_get_puzzle (test->document));
}

static void
test_places (FmAppTest *test)
{
  fm_app_test_load_text (test, "boat: {goal: west}\n" FARM);
  fm_form_test_type (test, "places/0", "home");
  fm_form_test_add (test, "places", "Add Place", NULL);
  fm_form_test_assert_has (test, "places: [home, island, east]\nboat: {goal: home}");
  fm_form_test_remove (test, "routes/1");
  fm_form_test_assert_has (test, "routes: [[home, island], [island, east]]");
  fm_form_test_pick (test, "routes/1", "home");
  fm_form_test_assert_has (test, "routes: [[home, island], [home, east]]");
  fm_form_test_remove (test, "places/1");
  fm_form_test_assert_has (test, "places: [home, east]\nroutes: [[home, east]]");
  g_assert_false (
      gtk_widget_is_sensitive (fm_app_test_find (find (test, "places/0"), "Remove Place")));
}

static void
test_parameters (FmAppTest *test)
{
  fm_form_test_step (test, "actors/1/count", 1);
  fm_form_test_assert_has (test, "{n: 4, k: 2}");
  assert_reads (test, "actors/0/count", "4");
  fm_form_test_click (find (test, "actors/1/count"), "Follows n");
  fm_form_test_click (find (test, "actors/1/count"), "Unlink");
  fm_form_test_assert_has (test, "{name: lion, count: 4,");

  fm_form_test_type (test, "boat/seats", "k + 1");
  assert_reads (test, "boat/seats", "3");
  fm_form_test_step (test, "boat/seats", 1);
  fm_form_test_type (test, "parameters/1", "load");
  fm_form_test_assert_has (test, "{n: 4, load: 3}");
  fm_form_test_click (find (test, "parameters/1"), "Remove Parameter");
  fm_form_test_assert_has (test, "seats: 3 + 1}");
  fm_form_test_step (test, "boat/seats", 1);
  fm_form_test_assert_has (test, "seats: 5}");
}

static void
test_edit_formula (FmAppTest *test)
{
  fm_form_test_type (test, "boat/seats", "k + 1");
  fm_form_test_click (find (test, "boat/seats"), "Follows k + 1");
  fm_form_test_click (find (test, "boat/seats"), "Edit Formula");
  fm_app_test_settle (test);
  assert_reads (test, "boat/seats", "k + 1");
  fm_scene_test_press (test, "BackSpace 2 Return");
  fm_form_test_assert_has (test, "seats: k + 2");
  assert_reads (test, "boat/seats", "4");
}

static void
test_click_and_type (FmAppTest *test)
{
  gpointer field = fm_form_test_find (test, "boat/seats", FM_TYPE_NUMBER_FIELD);
  GtkWidget *entry = fm_app_test_find (field, "entry");
  FmPoint point = { gtk_widget_get_width (entry) / 2.0, gtk_widget_get_height (entry) / 2.0 };

  gtk_widget_translate_coordinates (entry, GTK_WIDGET (fm_scene_test_get_view (test)), point.x,
                                    point.y, &point.x, &point.y);
  fm_scene_test_drag (test, point, point);
  fm_scene_test_press (test, "3 Return");
  fm_app_test_settle (test);
  g_assert_cmpint (fm_document_get_puzzle (test->document)->boats[0].seats, ==, 3);
}

static void
test_rename (FmAppTest *test)
{
  GtkWidget *focus;

  fm_app_test_load_text (test, FARM);
  fm_form_test_begin_typing (test, "actors/1/name", "red fox");
  focus = gtk_window_get_focus (GTK_WINDOW (test->window));
  fm_form_test_type (test, "actors/1/name", "red fox");
  fm_app_test_settle (test);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (test->window)) == focus);
  fm_form_test_assert_has (test,
                           "{keep: red fox, away-from: goat, unless: man}, {never: red_fox > 1}");
  fm_app_test_activate (test->window, "win.undo");
  fm_form_test_assert_has (test, FARM);

  fm_form_test_type (test, "actors/1/name", "Goat");
  fm_form_test_assert_has (test, FARM);
  assert_reads (test, "actors/1/name", "Goat");
  g_assert_true (fm_app_test_shows (find (test, "actors/1"), "is taken"));
  fm_form_test_begin_typing (test, "actors/1/name", "Goats");
  g_assert_false (fm_app_test_shows (find (test, "actors/1"), "is taken"));
}

static void
test_common_names (FmAppTest *test)
{
  fm_app_test_load_text (test,
                         "actors: [a, {name: b, picture: cat}, {name: c, tags: dog, rows: true}]");
  fm_form_test_type (test, "actors/0/name", "wife");
  fm_form_test_type (test, "actors/1/name", "son");
  fm_form_test_type (test, "actors/2/name", "guard");
  fm_form_test_assert_has (test, "[wife, {name: son, picture: cat}, "
                                 "{name: guard, tags: dog, rows: true}]");
  fm_form_test_type (test, "actors/0/name", "old wife");
  g_assert_cmpstr (fm_document_get_puzzle (test->document)->actors[0].plural, ==, "old wives");
  fm_form_test_type (test, "actors/0/name", "Anna");
  fm_form_test_assert_has (test, "{name: Anna, picture: woman}");
}

static void
test_rename_keeps_picture (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.new");
  fm_form_test_type (test, "actors/1/name", "Mabel");
  fm_form_test_assert_has (test, "- name: Mabel\n    picture: wolf\n");
  fm_form_test_type (test, "actors/2/name", "goat");
  fm_form_test_assert_has (test, "- name: goat\nrules:");

  fm_app_test_load_text (test,
                         "actors: [{name: Rex, tags: dog, rows: true}, {name: cat, tags: dog}]");
  fm_form_test_open (test, "actors/0");
  fm_form_test_type (test, "actors/0/tags/0", "pet");
  fm_form_test_assert_has (
      test, "[{name: Rex, picture: dog, tags: pet, rows: true}, {name: cat, tags: pet}]");
}

static void
test_odd_names_are_meant (FmAppTest *test)
{
  static const char *const names[] = { "3 lions",   "goat x2",     "a: b",
                                       "name:goat", "goat - wolf", "Null" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const FmPuzzle *puzzle;

      fm_app_test_load_text (test, "actors:\n- {name: man, rows: true}\n- fox\n- goat\n"
                                   "rules: [{keep: fox, away-from: man, unless: goat}]\n");
      fm_form_test_type (test, "actors/2/name", names[i]);
      fm_form_test_pick (test, "rules/0/keep", names[i]);
      puzzle = fm_document_get_puzzle (test->document);
      g_assert_nonnull (puzzle);
      g_assert_cmpstr (puzzle->actors[2].name, ==, names[i]);
      g_assert_cmpuint (puzzle->actors[2].count, ==, 1);
    }
}

static void
test_commands_commit (FmAppTest *test)
{
  fm_form_test_begin_typing (test, "title", "Half typed");
  fm_app_test_activate (test->window, "win.solve-whole");
  fm_form_test_assert_has (test, "title: Half typed\n");
}

static void
test_undo_takes_back_typing (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_form_test_begin_typing (test, "actors/1/name", "wo");
  fm_scene_test_press (test, "ctrl+z");
  assert_reads (test, "actors/1/name", "fox");
  fm_form_test_begin_typing (test, "rules/1/never", "fox > 2");
  fm_scene_test_press (test, "ctrl+z");
  assert_reads (test, "rules/1/never", "fox > 1");

  fm_form_test_type (test, "title", "Kept");
  fm_form_test_type (test, "actors/1/name", "Goat");
  fm_scene_test_press (test, "ctrl+z");
  assert_reads (test, "actors/1/name", "fox");
  fm_form_test_assert_has (test, "title: Kept\n");
  fm_scene_test_press (test, "ctrl+z");
  fm_form_test_assert_has (test, FARM);
  assert_reads (test, "title", "");
}

static void
assert_asks (const char *line)
{
  if (!fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), line))
    g_error ("The question lacks “%s”", line);
}

static void
test_removal (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_form_test_remove (test, "actors/1");
  assert_asks ("Rule 1 goes: Keep fox away from goat unless man is there");
  assert_asks ("Rule 2 goes: Never fox > 1");
  fm_app_test_answer ("Remove “fox”?", "Cancel");
  fm_form_test_assert_has (test, FARM);

  fm_form_test_remove (test, "actors/0");
  assert_asks ("Rule 1 loses its exception");
  fm_app_test_answer ("Remove “man”?", "Remove");
  fm_form_test_assert_has (test, "{keep: fox, away-from: goat}");
}

static void
test_removal_lists_every_change (FmAppTest *test)
{
  fm_app_test_load_example (test, "family-and-thief");
  fm_form_test_remove (test, "actors/0");
  assert_asks ("Rule 1 goes: Keep father away from daughter");
  assert_asks ("Rule 2 loses its exception: Keep mother away from son unless father is there");
  fm_app_test_answer ("Remove “father”?", "Cancel");

  fm_app_test_load_text (
      test,
      "places: [home, isle, town]\nroutes: [[home, isle], [isle, town]]\n"
      "boat: {start: isle, trip-time: elk + 1}\n"
      "actors: [{name: man, rows: true, start: home, goal: isle}, {party: herd, members: [elk]}]\n"
      "rules: [{keep: [man, elk], with: man}]\n");
  fm_form_test_remove (test, "places/0");
  assert_asks ("The route home – isle goes.");
  fm_app_test_answer ("Remove “home”?", "Cancel");
  fm_form_test_remove (test, "places/1");
  assert_asks ("No route is left");
  assert_asks ("The boat no longer starts at “isle”.");
  assert_asks ("man no longer has to end at “isle”.");
  fm_app_test_answer ("Remove “isle”?", "Cancel");
  fm_form_test_remove (test, "actors/1/members/0");
  assert_asks ("The group “herd” goes.");
  assert_asks ("The boat loses its “trip-time”, which uses “elk”.");
  assert_asks ("Rule 1 loses “elk”");
  fm_app_test_answer ("Remove “elk”?", "Cancel");
}

static void
test_edit_withdraws_undo_toast (FmAppTest *test)
{
  GtkWidget *toasts = fm_app_test_find (test->window, "toasts");

  fm_workspace_tell (test->workspace, "Changed", "Undo", "win.undo-edit");
  fm_wait_until (fm_app_test_shows (toasts, "Undo"));
  fm_form_test_step (test, "boat/seats", 1);
  g_assert_false (fm_app_test_shows (toasts, "Undo"));
}

static void
test_rename_reaches_prose (FmAppTest *test)
{
  const FmPuzzle *puzzle;

  fm_app_test_load_example (test, "fox-goat-cabbage");
  fm_form_test_type (test, "actors/2/name", "llama");
  fm_form_test_type (test, "actors/3/name", "pumpkin");
  puzzle = fm_document_get_puzzle (test->document);
  g_assert_cmpstr (puzzle->rules[1].says, ==, "The llama eats the pumpkin.");
  g_assert_cmpstr (puzzle->title, ==, "Fox, llama and pumpkin");
}

static gboolean
is_pending (FmAppTest *test, const char *expected)
{
  const char *text = fm_document_get_pending_text (test->document);

  return text != NULL && strstr (text, expected) != NULL;
}

static void
test_typing_is_pending (FmAppTest *test)
{
  static const char *const cases[][3] = {
    { "actors/2/name", "llama", "away-from: llama" },
    { "boat/seats", "12", "seats: 12" },
    { "rules/1/never", "fox >", "never: fox >}" },
  };

  fm_app_test_load_text (test, FARM);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fm_form_test_begin_typing (test, cases[i][0], cases[i][1]);
      fm_wait_until (is_pending (test, cases[i][2]));
      fm_form_test_assert_has (test, FARM);
      fm_scene_test_press (test, "Escape");
      g_assert_false (fm_document_get_modified (test->document));
    }
}

static void
test_typing_is_asked_about (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_form_test_begin_typing (test, "rules/1/never", "fox >");
  gtk_window_close (GTK_WINDOW (test->window));
  fm_app_test_answer ("Save Changes?", "Cancel");
  fm_form_test_assert_has (test, "never: fox >}");

  fm_app_test_load_text (test, FARM);
  fm_form_test_type (test, "actors/1/name", "Goat");
  fm_form_test_begin_typing (test, "actors/0/name", "boat");
  gtk_window_close (GTK_WINDOW (test->window));
  fm_app_test_answer ("Discard “boat”?", "Cancel");
  assert_reads (test, "actors/0/name", "boat");
  fm_app_test_activate (test->window, "win.new");
  fm_app_test_answer ("Discard “boat”?", "Discard");
  fm_form_test_assert_has (test, FARM);
  fm_app_test_answer ("Discard “Goat”?", "Discard");
  fm_wait_until (has (test, "farmer"));
}

static void
test_discard_closes_window (FmAppTest *test)
{
  GtkApplication *application = GTK_APPLICATION (test->application);
  FmAppTest second;

  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  fm_wait_until (g_list_length (gtk_application_get_windows (application)) == 2);
  second = fm_app_test_for_window (gtk_application_get_windows (application)->data == test->window
                                       ? gtk_application_get_windows (application)->next->data
                                       : gtk_application_get_windows (application)->data);
  fm_app_test_load_text (&second, FARM);
  fm_form_test_begin_typing (&second, "actors/0/name", "boat");
  gtk_window_close (GTK_WINDOW (second.window));
  fm_app_test_answer ("Discard “boat”?", "Discard");
  fm_wait_until (g_list_length (gtk_application_get_windows (application)) == 1);
}

static void
test_refused_name_stays_in_sight (FmAppTest *test)
{
  FmFormRow *row;

  fm_app_test_load_text (test, "actors: [{name: man, rows: true, tags: [tall]}, a1, a2, a3, a4, a5,"
                               " a6, a7, a8, a9, a10, a11, a12]\n");
  row = fm_form_test_find (test, "actors/0", FM_TYPE_FORM_ROW);
  fm_form_test_open (test, "actors/0");
  fm_form_test_begin_typing (test, "actors/0/tags/0", "boat");
  fm_form_test_click (row, "Details");
  fm_app_test_answer ("Discard “boat”?", "Cancel");
  g_assert_true (fm_form_row_get_open (row));
  assert_reads (test, "actors/0/tags/0", "boat");
  fm_form_test_click (row, "Details");
  fm_app_test_answer ("Discard “boat”?", "Discard");
  g_assert_false (fm_form_row_get_open (row));

  fm_form_test_type (test, "actors/1/name", "man");
  fm_app_test_activate (find (test, "actors/11"), "row.move-down");
  fm_app_test_answer ("Discard “man”?", "Cancel");
  fm_form_test_click (find (test, "actors"), "Next Page");
  fm_app_test_answer ("Discard “man”?", "Cancel");
  assert_reads (test, "actors/1/name", "man");
  fm_app_test_activate (find (test, "actors"), "list.add::sprite:fox");
  fm_app_test_answer ("Discard “man”?", "Discard");
  assert_reads (test, "actors/13/name", "fox");
  fm_form_test_assert_has (test, "a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12");
}

static void
test_first_guesses (FmAppTest *test)
{
  fm_app_test_load_text (test, "actors:\n- {name: man, rows: true, weight: 80}\n"
                               "- {name: fox, weight: 10}\n- {name: goat, weight: 45}\n- hay\n");
  fm_form_test_add (test, "rules", "Add Rule", "Keep One Away From Another");
  fm_form_test_add (test, "rules", "Add Rule", "Keep One Away From Another");
  fm_form_test_open (test, "boat");
  fm_form_test_step (test, "boat/max-weight", 1);
  fm_app_test_settle (test);
  fm_form_test_assert_has (test, "{keep: goat, away-from: hay, unless: man}");
  fm_form_test_assert_has (test, "{keep: fox, away-from: goat, unless: man}");
  assert_reads (test, "boat/max-weight", "125");
}

static void
test_list_stays_put (FmAppTest *test)
{
  GtkMenuButton *button;
  GtkLabel *label;

  fm_app_test_load_text (test, FARM);
  button = fm_app_test_find_type (find (test, "rules/0/away-from"), GTK_TYPE_MENU_BUTTON);
  label = GTK_LABEL (gtk_menu_button_get_child (button));
  gtk_menu_button_popup (button);
  gtk_widget_activate_action (GTK_WIDGET (button), "choice.toggle", "s", "man");
  fm_form_test_assert_has (test, "away-from: [goat, man]");
  g_assert_cmpstr (gtk_label_get_label (label), ==, "goat");
  gtk_menu_button_popdown (button);
  g_assert_cmpstr (gtk_label_get_label (label), ==, "goat, man");
}

static void
test_move (FmAppTest *test)
{
  FmFormRow *row;

  fm_app_test_load_text (test, FARM);
  fm_form_test_open (test, "actors/2");
  row = find (test, "actors/2");
  fm_form_test_click (row, "Move Up");
  fm_form_test_assert_has (test, "goat, fox]");
  g_assert_true (find (test, "actors/1") == row && fm_form_row_get_open (row));
}

static void
test_problems (FmAppTest *test)
{
  GtkWidget *form = fm_app_test_find_type (test->window, FM_TYPE_FORM);
  GtkWidget *row;

  fm_app_test_load_text (test, "actors: [{name: a, rows: true, weight: -1}]\n"
                               "rules: {keep: a, with: b}\n");
  fm_app_test_activate (test->window, "win.page::form");
  g_assert_true (fm_app_test_shows (find (test, "actors/0"), "at least 0"));
  g_assert_true (is_faulty (test, "rules/0/with"));
  g_assert_false (is_faulty (test, "rules/0/keep"));
  fm_form_test_open (test, "actors/0");
  g_assert_true (is_faulty (test, "actors/0/weight"));
  fm_form_test_step (test, "actors/0/weight", 1);
  fm_form_test_pick (test, "rules/0/with", "everyone");
  g_assert_nonnull (fm_document_get_puzzle (test->document));
  g_assert_false (fm_app_test_shows (form, "at least 0"));

  row = find (test, "actors/0");
  fm_app_test_retype (test, "actors: [a");
  g_assert_true (fm_app_test_shows (form, "is not closed"));
  g_assert_true (fm_app_test_shows (form, "The Text Has a Mistake"));
  g_assert_false (gtk_widget_is_visible (row));
  fm_app_test_activate (test->window, "win.undo");
  g_assert_true (gtk_widget_is_visible (row));
}

static void
assert_verdict_begins (FmAppTest *test, const char *expected)
{
  g_autofree char *start = g_strndup (fm_app_test_get_verdict (test), strlen (expected));

  g_assert_cmpstr (start, ==, expected);
}

static void
test_verdict_names_the_row (FmAppTest *test)
{
  static const char *const cases[][2] = {
    { "actors: [{name: a, rows: true}]\nrules: [{never: a > 1}, {keep: a, with: b}]",
      "Rule 2: Unknown" },
    { "actors: [{name: elk, rows: true, weight: -1}]", "elk: " },
    { "actors: [{party: pair, members: [{name: elk, rows: true, count: x}]}]", "elk: " },
    { "actors: [{party: pair, count: x, members: [{name: elk, rows: true}]}]", "pair: " },
    { "actors: [{name: elk, rows: true}, {count: 2}]", "Actor 2: " },
    { "boat: {seats: -1}\n" FARM, "Boat: " },
    { "parameters: {load: x}\n" FARM, "load: " },
    { "routes: [[west, moon]]\n" FARM, "Places: " },
    { "actors: [a", "In the text: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fm_app_test_load_text (test, cases[i][0]);
      assert_verdict_begins (test, "Line ");
      fm_app_test_activate (test->window, "win.page::form");
      assert_verdict_begins (test, cases[i][1]);
    }
}

static void
test_nobody_rows (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_form_test_flip (test, "actors/0/rows");
  assert_verdict_begins (test, "Nobody can row. Switch on “rows”");
  g_assert_true (fm_app_test_shows (find (test, "actors"), "Switch on “rows”"));
}

static void
test_rules_are_numbered (FmAppTest *test)
{
  fm_app_test_load_text (test, FARM);
  fm_app_test_activate (find (test, "rules/1"), "row.move-up");
  g_assert_cmpstr (gtk_label_get_text (fm_app_test_find (find (test, "rules/0"), "number")), ==,
                   "1");
  g_assert_cmpstr (gtk_label_get_text (fm_app_test_find (find (test, "rules/1"), "number")), ==,
                   "2");
}

static gboolean
is_line_in_view (GtkTextView *view, int line)
{
  GtkTextIter start;
  GdkRectangle place;
  GdkRectangle shown;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &start, line);
  gtk_text_view_get_iter_location (view, &start, &place);
  gtk_text_view_get_visible_rect (view, &shown);
  return shown.y > 0 && place.y >= shown.y && place.y + place.height <= shown.y + shown.height;
}

static void
test_text_shows_the_problem (FmAppTest *test)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextView *view;

  for (guint i = 0; i < 150; i++)
    g_string_append (
        text, "# A comment that is long enough to be wrapped in the editor’s narrow pane.\n");
  g_string_append (text, "boat: {seats: 2}\n" FARM);
  fm_app_test_load_text (test, text->str);
  fm_form_test_type (test, "boat/seats", "many");
  fm_app_test_activate (test->window, "win.page::text");
  view = fm_app_test_find (test->window, "Puzzle text");
  fm_wait_until (is_line_in_view (view, 150));

  g_string_append (text, "objectiv: time\n");
  fm_app_test_load_text (test, text->str);
  fm_wait_until (is_line_in_view (view, 153));
}

static void
test_statement_starts_at_top (FmAppTest *test)
{
  GtkWidget *label = fm_app_test_find (test->window, "statement");
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (label, GTK_TYPE_SCROLLED_WINDOW)));

  fm_app_test_load_example (test, "family-and-thief");
  gtk_adjustment_set_value (scrolling, 20);
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolling), ==, 20);
  fm_app_test_load_example (test, "jealous-couples");
  g_assert_cmpfloat (gtk_adjustment_get_upper (scrolling), >,
                     gtk_adjustment_get_page_size (scrolling));
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolling), ==, 0);
}

static void
test_expression (FmAppTest *test)
{
  FmCompletion *completion;

  fm_app_test_load_text (test, FARM);
  fm_form_test_begin_typing (test, "rules/1/never", "fox and go");
  fm_wait_until (is_faulty (test, "rules/1/never"));
  fm_form_test_assert_has (test, FARM);

  completion = fm_app_test_find_type (find (test, "rules/1/never"), FM_TYPE_COMPLETION);
  g_assert_true (fm_completion_take_key (completion, GDK_KEY_Tab, 0));
  assert_reads (test, "rules/1/never", "fox and goat");
  fm_wait_until (has (test, "{never: fox and goat}"));
  g_assert_false (is_faulty (test, "rules/1/never"));

  fm_form_test_begin_typing (test, "rules/1/never", "sum(");
  g_assert_true (fm_completion_take_key (completion, GDK_KEY_Down, 0));
  g_assert_true (fm_completion_take_key (completion, GDK_KEY_Return, 0));
  assert_reads (test, "rules/1/never", "sum(time");
}

/* Whatever the YAML holds, every row opens and every list takes an item. */
static void
test_odd_outlines (FmAppTest *test)
{
  static const char *const texts[] = {
    "",
    "just words",
    "[a, b]",
    "actors: {}\nrules: a, b\nplaces: {a: b}\nparameters: [1]\nboat: 3\nroutes: [[], {}, ~]",
    ("actors:\n-\n- [a]\n- {party: , members: x, tags: {a: 1}}\n- {name: [a], values: 2}\n"
     "rules: [~, [], {keep: [[own]], never: {}}]\nplaces: [~, 'a, b']\nparameters: {'': , n: n}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      static const char *const additions[][2] = {
        { "actors", "list.add::party" },
        { "rules", "list.add::with" },
        { "places", "list.add::place" },
        { "parameters", "list.add::parameter" },
      };
      g_autoptr (GPtrArray) parts = NULL;

      fm_app_test_load_text (test, texts[i]);
      fm_app_test_activate (test->window, "win.page::form");
      fm_app_test_settle (test);
      parts = fm_part_list_all (GTK_WIDGET (test->window));
      for (guint j = 0; j < parts->len; j++)
        if (FM_IS_FORM_ROW (parts->pdata[j]))
          fm_form_row_set_open (parts->pdata[j], TRUE);
      for (guint j = 0; j < G_N_ELEMENTS (additions); j++)
        fm_app_test_activate (find (test, additions[j][0]), additions[j][1]);
      fm_form_test_assert_has (test, "leader");
      fm_form_test_assert_has (test, "with: partner");
      fm_form_test_assert_has (test, "island");
    }
}

static void
test_text_as_typed (FmAppTest *test)
{
  const char *name = "50% \"off\"";

  fm_app_test_load_text (test, FARM);
  fm_form_test_type (test, "title", "<b>&");
  fm_form_test_type (test, "actors/2/name", name);
  fm_app_test_settle (test);
  g_assert_cmpstr (fm_document_get_puzzle (test->document)->title, ==, "<b>&");
  g_assert_cmpstr (fm_document_get_puzzle (test->document)->actors[2].name, ==, name);
  assert_reads (test, "title", "<b>&");
  g_assert_true (fm_app_test_shows (test->window, "<b>&"));
  g_assert_true (fm_app_test_shows (find (test, "rules/0/away-from"), name));

  fm_form_test_pick (test, "rules/0/keep", name);
  fm_form_test_remove (test, "actors/2");
  g_assert_true (fm_app_test_shows (fm_app_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                    "Keep 50% \"off\" away from 50% \"off\""));
  fm_app_test_answer ("Remove “50% \"off\"”?", "Remove");
  fm_form_test_assert_has (test, "rules: [{never: fox > 1}]");
}

/* It has a problem, so that nothing is searched. */
static void
test_longest_lists (FmAppTest *test)
{
  g_autoptr (GString) text = g_string_new ("actors:\n");
  g_autoptr (GPtrArray) parts = NULL;

  for (guint i = 0; i < FM_MAX_ACTORS; i++)
    g_string_append_printf (text, "- {name: a%u, rows: true}\n", i);
  g_string_append (text, "rules:\n");
  for (guint i = 0; i < 999; i++)
    g_string_append_printf (text, "- {keep: a0, with: %c1}\n", i == 500 ? 'b' : 'a');
  fm_app_test_load_text (test, text->str);
  fm_app_test_activate (test->window, "win.page::form");

  g_assert_true (fm_app_test_shows (find (test, "rules"), "Rule 501: "));
  fm_form_test_type (test, "actors/0/name", "first");
  fm_form_test_step (test, "actors/0/count", 2);
  fm_form_test_add (test, "rules", "Add Rule", "Keep One With Another");
  fm_app_test_settle (test);
  fm_form_test_assert_has (test, "{keep: first, with: a1}\n- {keep: a126, with: a127}");
  fm_form_test_assert_has (test, "{name: first, count: 3,");
  find (test, "rules/999");
  fm_form_test_click (find (test, "actors"), "Next Page");
  assert_reads (test, "actors/23/name", "a23");
  parts = fm_part_list_all (GTK_WIDGET (test->window));
  g_assert_cmpuint (parts->len, <, 200);
}

#define SHORT_PUZZLE "actors:\n- {name: man, rows: true}\n- goat\n- hen\nboat: {seats: 2}\n"

/* Nothing lets the main loop turn between the edits, as when they are made while the window pauses.
 */
static void
test_largest_file (FmAppTest *test)
{
  g_autoptr (GString) text = g_string_new (SHORT_PUZZLE);
  g_autofree char *undone = NULL;

  while (text->len < FM_MAX_FILE_SIZE - 200)
    g_string_append (text, "# A comment of an ordinary length, fifty letters.\n");
  fm_app_test_load_text (test, text->str);
  fm_form_test_step (test, "boat/seats", 2);
  fm_form_test_type (test, "actors/1/name", "cat");
  fm_app_test_activate (find (test, "actors/2"), "row.move-up");
  fm_form_test_flip (test, "actors/2/rows");
  fm_app_test_settle (test);
  fm_form_test_assert_has (test, "- hen\n- {name: cat, rows: true}\nboat: {seats: 4}\n");
  assert_reads (test, "boat/seats", "4");

  for (guint i = 0; i < 5; i++)
    fm_app_test_activate (test->window, "win.undo");
  undone = fm_document_dup_text (test->document);
  g_assert_true (g_str_equal (undone, text->str));
}

static void
test_story_counts_as_typed (FmAppTest *test)
{
  g_autofree char *typed = NULL;

  fm_app_test_load_text (test, SHORT_PUZZLE);
  fm_form_test_begin_typing (test, "story", "Once upon ");
  fm_wait_until (fm_document_get_modified (test->document));
  fm_app_test_settle (test);
  fm_form_test_assert_has (test, "story: Once upon\n");

  GtkWidget *input = gtk_window_get_focus (GTK_WINDOW (test->window));
  g_signal_emit_by_name (input, "insert-at-cursor", "a time");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (input)), "text", &typed, NULL);
  g_assert_cmpstr (typed, ==, "Once upon a time");
}

static void
test_title_counts_as_typed (FmAppTest *test)
{
  fm_app_test_load_text (test, SHORT_PUZZLE);
  fm_form_test_begin_typing (test, "title", "Half a ");
  fm_wait_until (fm_document_get_modified (test->document));
  fm_app_test_settle (test);
  fm_form_test_assert_has (test, "title: Half a\n");
  g_assert_cmpstr (
      gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (test->window)))), ==,
      "Half a ");
}

static void
test_story_stays_in_view (FmAppTest *test)
{
  fm_app_test_load_text (test, SHORT_PUZZLE);
  fm_form_test_begin_typing (test, "story", "One");
  fm_app_test_settle (test);

  GtkWidget *input = gtk_window_get_focus (GTK_WINDOW (test->window));
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (input));
  g_signal_emit_by_name (input, "insert-at-cursor", "\nTwo\nThree");
  gtk_text_view_scroll_mark_onscreen (
      GTK_TEXT_VIEW (input),
      gtk_text_buffer_get_insert (gtk_text_view_get_buffer (GTK_TEXT_VIEW (input))));
  fm_wait_until (fm_document_get_modified (test->document));
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolling), ==, 0);
}

static void
test_new_puzzle_closes_menus (FmAppTest *test)
{
  GtkWidget *menu;

  fm_form_test_click (fm_form_test_find (test, "actors", FM_TYPE_FORM_LIST), "Add Actor");
  menu = fm_app_test_find_type (test->window, GTK_TYPE_POPOVER);
  g_assert_true (gtk_widget_get_visible (menu));
  fm_app_test_load_text (test, SHORT_PUZZLE);
  g_assert_false (gtk_widget_get_visible (menu));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/form/discard-closes-window", test_discard_closes_window);
  fm_app_test_add ("/form/every-field", test_every_field);
  fm_app_test_add ("/form/places", test_places);
  fm_app_test_add ("/form/parameters", test_parameters);
  fm_app_test_add ("/form/edit-formula", test_edit_formula);
  fm_app_test_add ("/form/click-and-type", test_click_and_type);
  fm_app_test_add ("/form/rename", test_rename);
  fm_app_test_add ("/form/common-names", test_common_names);
  fm_app_test_add ("/form/rename-keeps-picture", test_rename_keeps_picture);
  fm_app_test_add ("/form/odd-names-are-meant", test_odd_names_are_meant);
  fm_app_test_add ("/form/commands-commit", test_commands_commit);
  fm_app_test_add ("/form/undo-takes-back-typing", test_undo_takes_back_typing);
  fm_app_test_add ("/form/removal", test_removal);
  fm_app_test_add ("/form/removal-lists-every-change", test_removal_lists_every_change);
  fm_app_test_add ("/form/edit-withdraws-undo-toast", test_edit_withdraws_undo_toast);
  fm_app_test_add ("/form/rename-reaches-prose", test_rename_reaches_prose);
  fm_app_test_add ("/form/typing-is-pending", test_typing_is_pending);
  fm_app_test_add ("/form/refused-name-stays-in-sight", test_refused_name_stays_in_sight);
  fm_app_test_add ("/form/typing-is-asked-about", test_typing_is_asked_about);
  fm_app_test_add ("/form/first-guesses", test_first_guesses);
  fm_app_test_add ("/form/list-stays-put", test_list_stays_put);
  fm_app_test_add ("/form/move", test_move);
  fm_app_test_add ("/form/problems", test_problems);
  fm_app_test_add ("/form/verdict-names-the-row", test_verdict_names_the_row);
  fm_app_test_add ("/form/nobody-rows", test_nobody_rows);
  fm_app_test_add ("/form/rules-are-numbered", test_rules_are_numbered);
  fm_app_test_add ("/form/text-shows-the-problem", test_text_shows_the_problem);
  fm_app_test_add ("/form/statement-starts-at-top", test_statement_starts_at_top);
  fm_app_test_add ("/form/expression", test_expression);
  fm_app_test_add ("/form/odd-outlines", test_odd_outlines);
  fm_app_test_add ("/form/text-as-typed", test_text_as_typed);
  fm_app_test_add ("/form/longest-lists", test_longest_lists);
  fm_app_test_add ("/form/story-counts-as-typed", test_story_counts_as_typed);
  fm_app_test_add ("/form/title-counts-as-typed", test_title_counts_as_typed);
  fm_app_test_add ("/form/story-stays-in-view", test_story_stays_in_view);
  fm_app_test_add ("/form/new-puzzle-closes-menus", test_new_puzzle_closes_menus);
  fm_app_test_add ("/form/largest-file", test_largest_file);
  return g_test_run ();
}
