/* The dialogs that explain, improve, sweep and invent. */

#include "fm-app-test.h"
#include "fm-axis-row.h"
#include "fm-explain-dialog.h"
#include "fm-improve-dialog.h"
#include "fm-notation.h"
#include "fm-plain-invention.h"
#include "fm-surprise-dialog.h"
#include "fm-sweep-dialog.h"

#define LIONS(n)                                      \
  "boat: {seats: 2} # a small one\n"                  \
  "actors:\n"                                         \
  "  - {name: gnu & calf, count: " n ", rows: yes}\n" \
  "  - {name: lion, count: " n ", rows: yes}\n"       \
  "rules:\n"                                          \
  "  - {keep: lion, from-outnumbering: gnu & calf}\n" \
  "  - {never: lion > 100000}\n"

static void
click (gpointer root, const char *name)
{
  g_signal_emit_by_name (fm_app_test_find (root, name), "clicked");
}

static GtkWidget *
open_dialog (FmAppTest *test, const char *action, GType type)
{
  fm_app_test_activate (test->window, action);
  return fm_app_test_wait_for_dialog (type);
}

static GtkWidget *
explain (FmAppTest *test, const char *text)
{
  fm_app_test_load_text (test, text);
  click (test->window, "Find Out _Why");

  GtkWidget *dialog = fm_app_test_wait_for_dialog (FM_TYPE_EXPLAIN_DIALOG);
  fm_app_test_settle (test);
  return dialog;
}

static void
assert_text (FmAppTest *test, const char *expected)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_crossings (FmAppTest *test, guint crossings)
{
  fm_app_test_settle (test);
  g_assert_cmpuint (fm_workspace_get_analysis (test->workspace)->crossings, ==, crossings);
}

static void
test_apply_and_undo (FmAppTest *test)
{
  GtkWidget *dialog = explain (test, LIONS ("4"));

  g_assert_true (fm_app_test_shows (dialog, "11 states can be reached"));
  g_assert_true (fm_app_test_shows (dialog, "Blocks 17 ways out."));
  g_assert_true (fm_app_test_shows (dialog, "Changes nothing that is reachable."));
  g_assert_true (fm_app_test_shows (dialog, "The gnu & calves must"));
  click (dialog, "Apply: With an island");
  assert_crossings (test, 15);
  fm_app_test_activate (test->window, "win.undo");
  assert_text (test, LIONS ("4"));

  click (explain (test, LIONS ("4")), "Apply: With 3 seats");
  assert_crossings (test, 9);
}

static void
test_changes_between_states (FmAppTest *test)
{
  fm_app_test_load_text (test, LIONS ("4"));

  g_autoptr (FmState) to =
      fm_notation_read_state (fm_document_get_puzzle (test->document), "1G1L | 3G3L *", NULL, NULL);
  fm_workspace_solve_to (test->workspace, to);
  fm_app_test_settle (test);

  GtkWidget *dialog = open_dialog (test, "win.explain", FM_TYPE_EXPLAIN_DIALOG);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "must stand in the end"));
  g_assert_true (fm_app_test_shows (dialog, "With 3 seats"));
  g_assert_null (fm_app_test_try_find (dialog, "Apply: With 3 seats"));
}

static void
test_shows_the_way (FmAppTest *test)
{
  click (explain (test, LIONS ("4")), "graph_button");
  g_assert_true (fm_workspace_get_show_blocked (test->workspace));

  click (explain (test, LIONS ("4")), "play_button");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 5);
}

static void
test_explains_a_solvable_one (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.explain", FM_TYPE_EXPLAIN_DIALOG);

  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "16 states can be reached, a goal among them."));
  g_assert_null (fm_app_test_try_find (dialog, "fixes_group"));
  g_assert_false (fm_app_test_shows (dialog, "several rules"));
}

static void
test_says_how_rules_share (FmAppTest *test)
{
  fm_app_test_load_example (test, "family-and-thief");

  GtkWidget *dialog = open_dialog (test, "win.explain", FM_TYPE_EXPLAIN_DIALOG);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "several rules is counted under only one"));
}

static void
test_cancel_explaining (FmAppTest *test)
{
  fm_app_test_load_text (test, LIONS ("3000"));

  GtkWidget *dialog = open_dialog (test, "win.explain", FM_TYPE_EXPLAIN_DIALOG);
  fm_wait_until (fm_app_test_shows (dialog, "Trying changes"));
  fm_app_test_activate (dialog, "dialog.cancel");
  g_assert_true (fm_app_test_shows (dialog, "was cancelled"));
  g_assert_null (fm_app_test_try_find (dialog, "progress"));
}

static void
test_improve (FmAppTest *test)
{
  fm_app_test_load_text (test, LIONS ("3"));
  g_assert_true (fm_app_test_shows (test->window, "difficulty: medium"));

  GtkWidget *dialog = open_dialog (test, "win.improve", FM_TYPE_IMPROVE_DIALOG);
  gtk_spin_button_set_value (fm_app_test_find (dialog, "edits"), 1);
  gtk_toggle_button_set_active (fm_app_test_find (dialog, "easier"), TRUE);
  g_assert_false (gtk_toggle_button_get_active (fm_app_test_find (dialog, "harder")));
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "it takes 11 crossings, and has 4 solutions"));
  click (dialog, "Apply: With 3 seats");
  assert_crossings (test, 5);
  fm_app_test_activate (test->window, "win.undo");
  assert_text (test, LIONS ("3"));
}

static void
set_axis (GtkWidget *dialog, const char *row, const char *path, gint64 first, gint64 last)
{
  const FmAxis axis = { .paths = (char *[]){ (char *) path, NULL }, .first = first, .last = last };

  g_assert_true (fm_axis_row_set_axis (fm_app_test_find (dialog, row), &axis));
}

static void
test_sweep_by_keys (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.sweep", FM_TYPE_SWEEP_DIALOG);
  GtkWidget *map = fm_app_test_find (dialog, "map");

  fm_app_test_settle (test);
  fm_app_test_activate (map, "map.move((0, 0))");
  fm_app_test_activate (map, "map.move((3, 1))");
  g_assert_true (fm_app_test_shows (dialog, "n = 4, k = 2: no solution"));
  fm_app_test_activate (map, "map.move((0, 1))");
  g_assert_true (fm_app_test_shows (dialog, "n = 4, k = 3: 9 crossings · 32 optimal solutions"));
  fm_app_test_activate (map, "map.activate");
  assert_crossings (test, 9);
  fm_app_test_activate (test->window, "win.undo");
  assert_crossings (test, 11);
}

static void
click_middle (GtkWidget *map)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (map);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        {
          g_signal_emit_by_name (controller, "released", 1, gtk_widget_get_width (map) / 2.0,
                                 gtk_widget_get_height (map) / 2.0);
          return;
        }
    }
}

static void
test_sweep_without_parameters (FmAppTest *test)
{
  fm_app_test_load_text (test, "actors: [{name: man, rows: yes}, goat] # no boat\n");

  GtkWidget *dialog = open_dialog (test, "win.sweep", FM_TYPE_SWEEP_DIALOG);
  set_axis (dialog, "across", "boat/seats", 2, 4);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "varied twice"));

  set_axis (dialog, "down", "actors/1/count", 4, 6);
  fm_app_test_settle (test);
  click_middle (fm_app_test_find (dialog, "map"));
  assert_crossings (test, 5);

  const FmPuzzle *puzzle = fm_document_get_puzzle (test->document);
  g_assert_cmpint (puzzle->boats[0].seats, ==, 3);
  g_assert_cmpuint (puzzle->actors[1].count, ==, 5);
}

static void
test_sweep_fills_in_and_cancels (FmAppTest *test)
{
  fm_app_test_load_example (test, "lions-and-island");

  GtkWidget *dialog = open_dialog (test, "win.sweep", FM_TYPE_SWEEP_DIALOG);
  set_axis (dialog, "across", "parameters/n", 1, 5000);
  set_axis (dialog, "down", "boat/seats", 2, 2);
  fm_app_test_activate (fm_app_test_find (dialog, "map"), "map.move((0, 0))");
  fm_wait_until (fm_app_test_shows (dialog, "n = 1, seats = 2: 1 crossing"));
  g_assert_nonnull (fm_app_test_try_find (dialog, "progress"));

  fm_app_test_activate (dialog, "dialog.cancel");
  g_assert_null (fm_app_test_try_find (dialog, "progress"));
  fm_app_test_activate (fm_app_test_find (dialog, "map"), "map.move((5000, 0))");
  g_assert_true (fm_app_test_shows (dialog, "n = 5000, seats = 2: not solved yet"));
}

static void
export_to (GtkWidget *dialog, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  fm_sweep_dialog_export (FM_SWEEP_DIALOG (dialog), file);
}

static void
test_sweep_export (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.sweep", FM_TYPE_SWEEP_DIALOG);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "a&b.csv", NULL);
  g_autofree char *table = NULL;

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  fm_app_test_settle (test);
  export_to (dialog, path);
  fm_wait_until (fm_app_test_shows (dialog, "Exported “a&b.csv”"));
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  g_assert_nonnull (strstr (table, "\n4,3,solved,9,,32\r"));
}

static void
test_surprise (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.surprise", FM_TYPE_SURPRISE_DIALOG);

  fm_app_test_activate (dialog, "settings.difficulty::easy");
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "must cross"));

  g_autofree char *first = g_strdup (gtk_label_get_text (fm_app_test_find (dialog, "figures")));
  fm_app_test_activate (dialog, "study.another");
  fm_app_test_settle (test);
  g_assert_false (fm_app_test_shows (dialog, first));
  fm_app_test_activate (dialog, "study.back");
  g_assert_true (fm_app_test_shows (dialog, first));
  click (dialog, "open_button");
  fm_app_test_settle (test);

  g_autofree char *text = fm_document_dup_text (test->document);
  fm_plain_assert_invention (text, &(FmRequest){ .n_actors = 4, .min_crossings = 7 });
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/explain/apply-and-undo", test_apply_and_undo);
  fm_app_test_add ("/explain/changes-between-states", test_changes_between_states);
  fm_app_test_add ("/explain/shows-the-way", test_shows_the_way);
  fm_app_test_add ("/explain/solvable", test_explains_a_solvable_one);
  fm_app_test_add ("/study/says-how-rules-share", test_says_how_rules_share);
  fm_app_test_add ("/explain/cancel", test_cancel_explaining);
  fm_app_test_add ("/improve/apply-and-undo", test_improve);
  fm_app_test_add ("/sweep/by-keys", test_sweep_by_keys);
  fm_app_test_add ("/sweep/without-parameters", test_sweep_without_parameters);
  fm_app_test_add ("/sweep/fills-in-and-cancels", test_sweep_fills_in_and_cancels);
  fm_app_test_add ("/sweep/export", test_sweep_export);
  fm_app_test_add ("/surprise/opens", test_surprise);
  return g_test_run ();
}
