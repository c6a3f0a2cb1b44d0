/* Tab must come to every control that is on screen. */

#include "fm-class-test.h"
#include "fm-form-row.h"
#include "fm-number-field.h"
#include "fm-scene-test.h"

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_SCALE (widget) || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_LIST_VIEW (widget) || ADW_IS_COMBO_ROW (widget)
         || (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Fm")
             && gtk_widget_get_focusable (widget));
}

/* One stop serves the whole of these, and other keys work their parts. */
static gboolean
is_one_stop (GtkWidget *widget)
{
  return GTK_IS_SPIN_BUTTON (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_FLOW_BOX (widget)
         || FM_IS_NUMBER_FIELD (widget) || ADW_IS_ENTRY_ROW (widget) || ADW_IS_ACTION_ROW (widget);
}

/* The widgets that have the focus, or have it within, as Tab goes once round. */
static GHashTable *
tab_through (GtkWindow *window)
{
  GHashTable *reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) stops = g_hash_table_new (NULL, NULL);

  gtk_window_set_focus (window, NULL);
  while (gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD)
         && g_hash_table_add (stops, gtk_window_get_focus (window)))
    for (GtkWidget *widget = gtk_window_get_focus (window); widget != NULL;
         widget = gtk_widget_get_parent (widget))
      g_hash_table_add (reached, widget);
  return reached;
}

static void
describe (GtkWidget *widget, GString *text)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    g_string_append_printf (text, "%s ", G_OBJECT_TYPE_NAME (widget));
  g_string_append_c (text, '\n');
}

static void
list_missed (GtkWidget *widget, GHashTable *reached, GString *missed)
{
  const gboolean is_reached = g_hash_table_contains (reached, widget);

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget) || (is_reached && is_one_stop (widget)))
    return;
  if (is_control (widget) && !is_reached)
    describe (widget, missed);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_missed (child, reached, missed);
}

static char *
find_missed (FmAppTest *test, gpointer window)
{
  GString *missed = g_string_new ("");
  g_autoptr (GHashTable) reached = NULL;

  fm_app_test_settle (test);
  fm_app_test_wait_for_frames ();
  reached = tab_through (window);
  list_missed (window, reached, missed);
  return g_string_free (missed, FALSE);
}

static void
assert_all_reached (FmAppTest *test, gpointer window)
{
  g_autofree char *missed = find_missed (test, window);

  g_assert_cmpstr (missed, ==, "");
}

static void
test_notices_a_miss (FmAppTest *test)
{
  g_autofree char *missed = NULL;

  gtk_widget_set_focusable (fm_app_test_find (test->window, "present_button"), FALSE);
  missed = find_missed (test, test->window);
  g_assert_true (g_str_has_prefix (missed, "GtkButton "));
}

static void
open_rows (GtkWidget *widget)
{
  if (FM_IS_FORM_ROW (widget))
    fm_form_row_set_open (FM_FORM_ROW (widget), TRUE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    open_rows (child);
}

static void
test_window (FmAppTest *test)
{
  fm_app_test_load_example (test, "couples-and-island");
  open_rows (GTK_WIDGET (test->window));
  assert_all_reached (test, test->window);
  fm_app_test_activate (test->window, "win.page::text");
  fm_workspace_set_play_mode (test->workspace, TRUE);
  assert_all_reached (test, test->window);
  fm_app_test_activate (fm_scene_test_get_view (test), "play.begin");
  assert_all_reached (test, test->window);
  fm_app_test_activate (test->window, "win.reveal");
  assert_all_reached (test, test->window);
  fm_app_test_load_text (test, "actors: [");
  assert_all_reached (test, test->window);
}

static void
test_dialogs (FmAppTest *test)
{
  static const char *const actions[] = {
    "win.gallery::play", "win.gallery::design",  "win.gallery::teach", "win.check-answer",
    "win.explain",       "win.improve",          "win.sweep",          "win.surprise",
    "win.watch-search",  "win.automaton",        "win.export::graph",  "win.export::animation",
    "win.compare",       "win.export::exercise",
  };

  fm_app_test_set_number (test, "boat/seats", 3);
  fm_app_test_activate (test->window, "win.pin");
  fm_app_test_settle (test);
  assert_all_reached (test, GTK_WINDOW (test->window));
  fm_app_test_activate (test->window, "win.undo");
  fm_app_test_settle (test);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GtkWindow *dialog;

      fm_app_test_activate (test->window, actions[i]);
      dialog = fm_app_test_find_dialog (test->window);
      fm_app_test_settle (test);
      /* The search's lists are empty until it has made a few steps. */
      for (int step = 0; step < 4; step++)
        gtk_widget_activate_action (GTK_WIDGET (dialog), "watch.next", NULL);
      assert_all_reached (test, dialog);
      gtk_window_close (dialog);
    }
}

static void
test_class (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_TEN);

  fm_app_test_activate (fm_app_test_find (dialog, "list"), "class.next-unclear");
  assert_all_reached (test, dialog);
  gtk_stack_set_visible_child_name (fm_app_test_find (dialog, "views"), "mistakes");
  assert_all_reached (test, dialog);
  fm_app_test_activate (dialog, "class.columns");
  assert_all_reached (test, dialog);
  gtk_window_close (GTK_WINDOW (dialog));

  dialog = fm_class_test_open (test, FM_CLASS_TEST_RIVALS);
  fm_app_test_find (dialog, "Line 2: < 1L");
  assert_all_reached (test, dialog);
  gtk_window_close (GTK_WINDOW (dialog));
}

/* The harness then checks that the pane has not outlived its window. */
static void
test_focus_leaves_hidden_pane (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.show-scene");
  fm_app_test_activate (test->window, "win.show-graph");
  fm_app_test_activate (test->window, "win.toggle-presenting");
  fm_app_test_settle (test);
  fm_app_test_activate (test->window, "win.toggle-presenting");
  g_assert_null (gtk_window_get_focus (GTK_WINDOW (test->window)));
}

static void
close_from_submenu (FmAppTest *test, GtkPopover *menu)
{
  GtkStack *pages = fm_app_test_find_type (menu, GTK_TYPE_STACK);

  fm_app_test_settle (test);
  gtk_stack_set_visible_child (pages, gtk_widget_get_last_child (GTK_WIDGET (pages)));
  g_assert_cmpstr (gtk_stack_get_visible_child_name (pages), !=, "main");
  fm_app_test_settle (test);
  gtk_popover_popdown (menu);
  fm_app_test_settle (test);
}

static void
test_keys_outlive_submenu (FmAppTest *test)
{
  GtkMenuButton *button = fm_app_test_find (test->window, "Graph Options");
  GtkWidget *canvas = fm_app_test_find (test->window, "canvas");

  gtk_widget_grab_focus (canvas);
  gtk_menu_button_popup (button);
  close_from_submenu (test, gtk_menu_button_get_popover (button));
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (test->window)) == canvas);
  fm_scene_test_press (test, "F9");
  g_assert_null (fm_app_test_try_find (test->window, "editor"));
}

static void
test_focus_returns_to_text (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.check-answer");

  GtkWindow *dialog = fm_app_test_find_dialog (test->window);
  GtkWidget *answer = fm_app_test_find (dialog, "answer");

  fm_app_test_wait_for_frames ();
  fm_app_test_activate (answer, "menu.popup");
  close_from_submenu (test, fm_app_test_find_type (answer, GTK_TYPE_POPOVER_MENU));
  g_assert_true (gtk_window_get_focus (dialog) == answer);
  gtk_window_close (dialog);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  fm_scene_test_allow_motion (FALSE);
  fm_app_test_add ("/keyboard/notices-a-miss", test_notices_a_miss);
  fm_app_test_add ("/keyboard/window", test_window);
  fm_app_test_add ("/keyboard/dialogs", test_dialogs);
  fm_app_test_add ("/keyboard/class", test_class);
  fm_app_test_add ("/keyboard/focus-leaves-hidden-pane", test_focus_leaves_hidden_pane);
  fm_app_test_add ("/keyboard/keys-outlive-submenu", test_keys_outlive_submenu);
  fm_app_test_add ("/keyboard/focus-returns-to-text", test_focus_returns_to_text);
  return g_test_run ();
}
