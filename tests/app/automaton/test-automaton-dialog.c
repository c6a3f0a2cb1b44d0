#include "fm-app-test.h"
#include "fm-automaton-dialog.h"
#include "fm-export-dialog.h"
#include "fm-graph-canvas.h"

static GtkWindow *
open_dialog (FmAppTest *test, const char *example)
{
  fm_app_test_load_example (test, example);
  fm_app_test_activate (test->window, "win.automaton");

  GtkWindow *dialog = fm_app_test_wait_for_dialog (FM_TYPE_AUTOMATON_DIALOG);
  fm_wait_until (fm_app_test_shows (dialog, "No letter has been read."));
  return dialog;
}

static guint
count_nodes (GtkWindow *dialog)
{
  return fm_graph_canvas_get_layout (fm_app_test_find (dialog, "canvas"))->figure->n_nodes;
}

static void
test_running_words (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test, "fox-goat-cabbage");
  GtkEditable *entry = fm_app_test_find (dialog, "entry");
  FmGraphCanvas *canvas = fm_app_test_find (dialog, "canvas");

  g_assert_true (fm_app_test_shows (dialog, "Σ = {m, f, g, c}"));
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "gmfgcmg");
  fm_app_test_activate (dialog, "watch.next");
  g_assert_true (fm_app_test_shows (dialog, "δ(q₀, g) = q₁"));
  g_assert_cmpuint (fm_graph_canvas_get_marked (canvas), ==, 1);
  fm_app_test_activate (dialog, "watch.last");
  g_assert_true (fm_app_test_shows (dialog, "Accepted."));

  gtk_editable_set_text (entry, "gmfm");
  g_assert_true (fm_app_test_shows (dialog, "The fox eats the goat."));
  gtk_editable_set_text (entry, "g<b>");
  g_assert_true (fm_app_test_shows (dialog, "“<” is not a letter of the alphabet."));

  g_signal_emit_by_name (canvas, "activated", 3);
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "gmc");
  gtk_selection_model_select_item (gtk_list_view_get_model (fm_app_test_find (dialog, "list")), 1,
                                   TRUE);
  g_assert_true (fm_app_test_shows (dialog, "Letter 1 of 3"));
  gtk_window_destroy (dialog);
}

static void
test_options (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test, "tired-rowers");

  g_assert_cmpuint (count_nodes (dialog), ==, 73);
  fm_app_test_activate (dialog, "automaton.trap");
  fm_wait_until (count_nodes (dialog) == 72);
  fm_app_test_activate (dialog, "automaton.minimize");
  fm_wait_until (count_nodes (dialog) == 44);
  fm_app_test_activate (dialog, "automaton.export::automaton-table");
  gtk_window_destroy (fm_app_test_wait_for_dialog (FM_TYPE_EXPORT_DIALOG));

  fm_app_test_load_example (test, "fox-goat-cabbage");
  fm_wait_until (count_nodes (dialog) == 10);
  fm_app_test_activate (dialog, "watch.toggle");
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/automaton-dialog/running-words", test_running_words);
  fm_app_test_add ("/automaton-dialog/options", test_options);
  return g_test_run ();
}
