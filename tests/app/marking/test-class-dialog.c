#include "fm-class-test.h"
#include "fm-graph-canvas.h"
#include "fm-graph-figure.h"
#include "fm-notation.h"

static void
act (gpointer dialog, const char *name, const char *action)
{
  fm_app_test_activate (fm_app_test_find (dialog, name), action);
}

static const char *
get_writer (gpointer dialog)
{
  return gtk_label_get_text (fm_app_test_find (dialog, "writer"));
}

static char *
save (FmAppTest *test, FmClassDialog *dialog)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "marks.csv", NULL);
  char *text = NULL;

  fm_app_test_settle (test);
  fm_class_dialog_save (dialog, file);
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return text;
}

static FmClassDialog *
reopen (FmAppTest *test, FmClassDialog *dialog)
{
  gtk_window_close (GTK_WINDOW (dialog));
  fm_app_test_activate (test->window, "win.mark-class");
  return fm_app_test_wait_for_dialog (FM_TYPE_CLASS_DIALOG);
}

static void
test_teaches_a_word (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_TEN);

  fm_wait_until (fm_app_test_shows (dialog, "2\u00A0unreadable"));
  act (dialog, "list", "class.next-unclear");
  g_assert_cmpstr (get_writer (dialog), ==, "Pupil 3");
  act (dialog, "list", "class.next-unclear");
  g_assert_cmpstr (get_writer (dialog), ==, "Pupil 7");
  act (dialog, "list", "class.next-unclear");
  g_assert_cmpstr (get_writer (dialog), ==, "Pupil 3");
  act (dialog, "teach", "word.teach(('nanny', 'goat'))");
  fm_wait_until (!gtk_widget_is_sensitive (fm_app_test_find (dialog, "next")));

  dialog = reopen (test, dialog);
  g_autofree char *marks = save (test, dialog);
  g_assert_nonnull (strstr (marks, "\"Pupil 3\",optimal,7,,,"));
  g_assert_nonnull (strstr (marks, "\"Pupil 7\",illegal,4,,4,"));
  act (dialog, "teach", "word.forget::nanny");
  fm_wait_until (fm_app_test_shows (dialog, "2\u00A0unreadable"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_chooses_a_reading (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_RIVALS);

  gtk_widget_activate (fm_app_test_find (dialog, "Line 2: < 1L"));
  fm_wait_until (fm_app_test_shows (dialog, "1\u00A0illegal"));

  dialog = reopen (test, dialog);
  g_autofree char *marks = save (test, dialog);
  g_assert_nonnull (strstr (marks, "\"Ann\",illegal,3,,2,"));
  gtk_widget_activate (fm_app_test_find (dialog, "Line 2: < 1L"));
  gtk_widget_activate (fm_app_test_find (dialog, "Line 2: < 1W"));
  fm_wait_until (fm_app_test_shows (dialog, "1\u00A0incomplete"));

  gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (fm_app_test_find (dialog, "answer")),
                                    "\n", -1);
  fm_wait_until (fm_app_test_shows (dialog, "1\u00A0unreadable"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_corrects_and_keeps_the_file (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_TEN);
  g_autoptr (GFile) file = fm_class_test_get_file ();
  g_autofree char *kept = NULL;

  fm_wait_until (fm_app_test_shows (dialog, "passed over"));
  fm_app_test_find (dialog, "Line 3: < M");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (fm_app_test_find (dialog, "answer")), "MG >",
                            -1);
  g_assert_false (gtk_widget_is_sensitive (fm_app_test_find (dialog, "save")));

  g_autofree char *marks = save (test, dialog);
  g_assert_nonnull (strstr (marks, "\"Pupil 1\",incomplete,1,,,"));
  fm_class_dialog_save (dialog, file);
  fm_wait_until (fm_app_test_shows (dialog, "It is an answer"));
  g_assert_true (g_file_load_contents (file, NULL, &kept, NULL, NULL, NULL));
  g_assert_cmpstr (kept, ==, fm_class_test_responses);
  gtk_window_close (GTK_WINDOW (dialog));
}

static char *
list_badges (FmGraphCanvas *canvas)
{
  const FmGraph *graph = fm_graph_figure_get_graph (fm_graph_canvas_get_layout (canvas)->figure);
  const FmNodeMark *marks = fm_graph_canvas_get_look (canvas)->node_marks;
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);
      g_autofree char *text = fm_notation_write_state (state, FM_NOTATION_COUNTS);

      if (marks[i].badge > 0)
        g_string_append_printf (list, "%s: %u\n", text, marks[i].badge);
    }
  return g_string_free (list, FALSE);
}

static void
test_mistakes (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_TEN);

  gtk_stack_set_visible_child_name (fm_app_test_find (dialog, "views"), "mistakes");
  fm_wait_until (fm_app_test_shows (dialog, "Pupil 1, Pupil 4"));

  g_autofree char *badges = list_badges (fm_app_test_find (dialog, "canvas"));
  g_assert_cmpstr (badges, ==, "* MFGC | -: 1\nFC | MG *: 1\nC | MFG *: 2\nG | MFC *: 1\n");
  g_signal_emit_by_name (
      gtk_list_box_get_row_at_index (fm_app_test_find_type (dialog, GTK_TYPE_LIST_BOX), 1),
      "activate");
  g_assert_cmpstr (get_writer (dialog), ==, "Pupil 10");
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_asks_for_columns (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, "fox-goat-cabbage",
                                              "Vorname,Nachname,Weg\nAnn,Lee,\"MG >, < M\"\n");

  g_assert_cmpuint (adw_combo_row_get_selected (fm_app_test_find (dialog, "answer")), ==, 3);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "name"), 1);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "surname"), 2);
  act (dialog, "columns_page", "columns.choose");
  g_assert_cmpstr (get_writer (dialog), ==, "Ann Lee");
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_refusal (FmAppTest *test)
{
  FmClassDialog *dialog =
      fm_class_test_open (test, "fox-goat-cabbage", "name,answer\n<b>Ann,MG >, < M\n");

  fm_wait_until (fm_app_test_shows (dialog, "“<b>Ann” has more cells"));
  gtk_window_close (GTK_WINDOW (dialog));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/class-dialog/teaches-a-word", test_teaches_a_word);
  fm_app_test_add ("/class-dialog/chooses-a-reading", test_chooses_a_reading);
  fm_app_test_add ("/class-dialog/corrects-and-keeps-the-file", test_corrects_and_keeps_the_file);
  fm_app_test_add ("/class-dialog/mistakes", test_mistakes);
  fm_app_test_add ("/class-dialog/asks-for-columns", test_asks_for_columns);
  fm_app_test_add ("/class-dialog/refusal", test_refusal);
  return g_test_run ();
}
