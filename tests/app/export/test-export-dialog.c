/* The export dialog in the real window. */

#include "fm-app-test.h"
#include "fm-export-dialog.h"
#include "fm-export-form.h"
#include "fm-export-task.h"
#include "fm-graph-export.h"
#include "fm-graph-pane-private.h"
#include "fm-print.h"
#include "fm-test-folder.h"

static GtkWidget *
open_dialog (FmAppTest *test, const char *action)
{
  fm_app_test_activate (test->window, action);

  GtkWidget *dialog = fm_app_test_wait_for_dialog (FM_TYPE_EXPORT_DIALOG);
  g_assert_null (fm_app_test_try_find (dialog, "Scale"));
  if (fm_app_test_try_find (dialog, "more_button") != NULL)
    gtk_toggle_button_set_active (fm_app_test_find (dialog, "more_button"), TRUE);
  fm_app_test_settle (test);
  return dialog;
}

static gpointer
find_control (GtkWidget *dialog, const char *title)
{
  return adw_action_row_get_activatable_widget (fm_app_test_find (dialog, title));
}

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static void
save (GtkWidget *dialog, const char *path)
{
  g_assert_true (gtk_widget_activate_action (dialog, "export.save", "^ay", path));
}

static const char *
get_page (GtkWidget *dialog)
{
  return gtk_stack_get_visible_child_name (fm_app_test_find (dialog, "preview"));
}

static void
test_starts_as_on_screen (FmAppTest *test)
{
  GSettings *settings = fm_workspace_get_settings (test->workspace);

  g_settings_set_string (settings, "graph-states", "all");
  g_settings_set_string (settings, "graph-edges", "directed");
  g_settings_set_string (settings, "graph-labels", "vector");
  fm_app_test_activate (test->window, "win.next-solution");
  fm_app_test_settle (test);

  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  const FmExportOptions options = fm_export_form_get_options (fm_app_test_find (dialog, "form"));
  g_assert_cmpint (options.states, ==, FM_STATES_ALL);
  g_assert_cmpint (options.style.edges, ==, FM_EDGES_DIRECTED);
  g_assert_cmpint (options.style.labels, ==, FM_LABELS_COUNTS); /* the lions have no vectors */
  g_assert_cmpuint (options.solution, ==, 2);
  g_assert_cmpstr (get_page (dialog), ==, "picture");
  g_assert_null (fm_app_test_try_find (dialog, "Dialect"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_print (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::print");
  FmExportForm *form = fm_app_test_find (dialog, "form");
  g_autofree char *path = g_build_filename (fm_test_get_folder (), "printed.pdf", NULL);
  g_autofree char *text = NULL;

  adw_combo_row_set_selected (fm_app_test_find (dialog, "Paper"), 1);
  gtk_switch_set_active (
      fm_app_test_find_type (fm_app_test_find (dialog, "Counters to Cut Out"), GTK_TYPE_SWITCH),
      TRUE);

  FmExportTask task = { { fm_export_form_get_format (form),
                          fm_workspace_get_query (test->workspace),
                          .options = fm_export_form_get_options (form) },
                        NULL };
  g_autoptr (GPtrArray) sheets = fm_export_task_print (&task, &(FmLimits){ 0 }, NULL);
  g_autoptr (GtkPrintOperation) operation = fm_print_operation_new (sheets, "Lions");

  gtk_print_operation_set_export_filename (operation, path);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL);
  g_assert_true (g_spawn_sync (
      NULL, (char *[]){ (char *) "pdftotext", (char *) "-bbox", path, (char *) "-", NULL }, NULL,
      G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpfloat_with_epsilon (
      g_ascii_strtod (strstr (text, "width=") + strlen ("width=\""), NULL), 612, 1);
  g_assert_nonnull (strstr (text, ">Cut<"));
  g_assert_nonnull (strstr (text, ">Key:<"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_equals_the_screen (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  FmExportForm *form = fm_app_test_find (dialog, "form");
  const FmGraphPane *pane = fm_app_test_find_type (test->window, FM_TYPE_GRAPH_PANE);
  const FmFigureLayout *shown = pane->reply->layout;
  FmExport export = { fm_export_form_get_format (form), fm_workspace_get_query (test->workspace),
                      .options = fm_export_form_get_options (form) };
  g_autoptr (FmFigureLayout) made = fm_export_lay_out_graph (&export, NULL);

  g_assert_cmpmem (made->centers, made->figure->n_nodes * sizeof (FmPoint), shown->centers,
                   shown->figure->n_nodes * sizeof (FmPoint));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_every_subject_has_a_preview (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  AdwComboRow *subject = fm_app_test_find (dialog, "subject");

  /* Those that need a solution take the first. */
  gtk_switch_set_active (find_control (dialog, "Mark the Solution"), FALSE);
  g_assert_cmpuint (fm_export_form_get_options (fm_app_test_find (dialog, "form")).solution, ==, 0);
  g_assert_null (fm_app_test_try_find (dialog, "Which Solution"));
  for (guint i = 0; i < g_list_model_get_n_items (adw_combo_row_get_model (subject)); i++)
    {
      adw_combo_row_set_selected (subject, i);
      fm_app_test_settle (test);

      const FmFormat *format = fm_export_form_get_format (fm_app_test_find (dialog, "form"));
      g_assert_cmpstr (get_page (dialog), ==, fm_format_is_data (format) ? "text" : "picture");
    }
  gtk_window_close (GTK_WINDOW (dialog));
}

static gboolean
scrolls (GtkWidget *dialog)
{
  GtkAdjustment *across =
      gtk_scrolled_window_get_hadjustment (fm_app_test_find (dialog, "scroller"));

  return gtk_adjustment_get_upper (across) > gtk_adjustment_get_page_size (across);
}

static void
test_actual_size (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  GtkPicture *image = fm_app_test_find (dialog, "image");

  g_assert_false (scrolls (dialog));
  gtk_toggle_button_set_active (fm_app_test_find (dialog, "actual"), TRUE);
  fm_app_test_settle (test);
  g_assert_true (scrolls (dialog));

  const int width = gdk_paintable_get_intrinsic_width (gtk_picture_get_paintable (image));
  gtk_spin_button_set_value (find_control (dialog, "Scale"), 2);
  fm_app_test_settle (test);
  g_assert_cmpfloat_with_epsilon (
      gdk_paintable_get_intrinsic_width (gtk_picture_get_paintable (image)), 2 * width, 1.5);

  gtk_toggle_button_set_active (fm_app_test_find (dialog, "fit"), TRUE);
  fm_app_test_settle (test);
  g_assert_true (gtk_picture_get_can_shrink (image));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_page (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  FmExportForm *form = fm_app_test_find (dialog, "form");
  AdwComboRow *page = fm_app_test_find (dialog, "Page");
  GtkRequisition least;

  g_assert_false (fm_app_test_shows (dialog, "smallest text"));
  adw_combo_row_set_selected (page, g_list_model_get_n_items (adw_combo_row_get_model (page)) - 1);
  gtk_editable_set_text (fm_app_test_find (dialog, "Size, in cm, mm or in"), "5x8in");
  gtk_editable_set_text (fm_app_test_find (dialog, "Size, in cm, mm or in"), "5x");
  g_assert_cmpfloat (fm_export_form_get_options (form).page.height, ==, 8 * 72);
  while (!g_str_equal (fm_export_form_get_format (form)->extension, "tex"))
    {
      AdwComboRow *format = fm_app_test_find (dialog, "format");

      adw_combo_row_set_selected (format, adw_combo_row_get_selected (format) + 1);
    }
  fm_app_test_settle (test);

  GdkPaintable *sheet = gtk_picture_get_paintable (fm_app_test_find (dialog, "image"));
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  g_assert_true (fm_app_test_shows (dialog, "smallest text"));
  g_assert_cmpfloat_with_epsilon (gdk_paintable_get_intrinsic_width (sheet),
                                  5 * 25.4 * screen.width / gdk_monitor_get_width_mm (monitor), 3);
  g_assert_cmpfloat_with_epsilon (gdk_paintable_get_intrinsic_aspect_ratio (sheet), 5. / 8, 0.01);
  gtk_widget_get_preferred_size (dialog, &least, NULL);
  g_assert_cmpint (MAX (least.width, gtk_widget_get_width (dialog)), <=, 1024);
  g_assert_cmpint (MAX (least.height, gtk_widget_get_height (dialog)), <=, 640);
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_film_width_and_speed (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::animation");
  FmExportForm *form = fm_app_test_find (dialog, "form");

  g_assert_cmpfloat (fm_export_form_get_options (form).speed, ==, 1);
  gtk_editable_set_text (find_control (dialog, "Speed"), "0.25");
  gtk_spin_button_update (find_control (dialog, "Speed"));
  g_assert_cmpstr (gtk_editable_get_text (find_control (dialog, "Speed")), ==, "0.25");
  gtk_spin_button_set_value (find_control (dialog, "Speed"), 0.5);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "Width"), 3);
  gtk_toggle_button_set_active (fm_app_test_find (dialog, "actual"), TRUE);
  fm_app_test_settle (test);

  GdkPaintable *frame = gtk_picture_get_paintable (fm_app_test_find (dialog, "image"));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (frame), ==, 1920);
  g_assert_cmpint (gdk_paintable_get_intrinsic_height (frame), ==, 1080);
  g_assert_cmpfloat (fm_export_form_get_options (form).speed, ==, 0.5);
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_hidden_options_do_nothing (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  FmExportForm *form = fm_app_test_find (dialog, "form");
  AdwComboRow *subject = fm_app_test_find (dialog, "subject");

  gtk_spin_button_set_value (find_control (dialog, "Scale"), 3);
  gtk_switch_set_active (find_control (dialog, "Transparent Background"), TRUE);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "Labels"), FM_LABELS_VECTOR);
  while (fm_export_form_get_format (form)->view != FM_VIEW_WORKSHEET)
    adw_combo_row_set_selected (subject, adw_combo_row_get_selected (subject) - 1);
  g_assert_null (fm_app_test_try_find (dialog, "Scale"));
  g_assert_null (fm_app_test_try_find (dialog, "Transparent Background"));
  g_assert_cmpfloat (fm_export_form_get_options (form).scale, ==, 1);
  g_assert_false (fm_export_form_get_options (form).is_transparent);

  /* The labels of a film's graph can be chosen once it has one. */
  while (fm_export_form_get_format (form)->view != FM_VIEW_ANIMATION)
    adw_combo_row_set_selected (subject, adw_combo_row_get_selected (subject) + 1);
  g_assert_null (fm_app_test_try_find (dialog, "Labels"));
  gtk_switch_set_active (find_control (dialog, "With the Graph"), TRUE);
  g_assert_nonnull (fm_app_test_try_find (dialog, "Labels"));
  g_assert_cmpint (fm_export_form_get_options (form).style.labels, ==, FM_LABELS_VECTOR);
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_save (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::data");
  g_autofree char *typed = get_path ("lions");
  g_autofree char *path = get_path ("lions.dot");
  g_autofree char *text = NULL;

  adw_combo_row_set_selected (fm_app_test_find (dialog, "States"), FM_STATES_ALL);
  save (dialog, typed);
  fm_app_test_settle (test);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "s29 [label="));
  g_assert_true (fm_app_test_shows (test->window, "Exported “lions.dot”"));

  GtkActionable *open = fm_app_test_find (fm_app_test_find (test->window, "toasts"), "_Open");
  g_assert_true (g_str_has_suffix (
      g_variant_get_string (gtk_actionable_get_action_target_value (open), NULL), "/lions.dot"));
  g_assert_true (gtk_widget_is_sensitive (GTK_WIDGET (open)));
}

static void
test_failure_says_why (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  g_autofree char *path = get_path ("missing/lions.svg");

  save (dialog, path);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "No such file or directory"));

  adw_combo_row_set_selected (fm_app_test_find (dialog, "format"), 1);
  gtk_spin_button_set_value (find_control (dialog, "Scale"), 90);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "too large to make. Choose a scale of"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_inputs_are_kept (FmAppTest *test)
{
  static const char *const files[][2] = {
    { "yeti.svg",
      "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>" },
    { "puzzle.svg", "actors: [{name: yeti, rows: true, picture: yeti.svg}]" },
  };
  g_autofree char *puzzle = get_path ("puzzle.svg");
  g_autofree char *picture = get_path ("yeti.svg");

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (picture, files[0][1], -1, NULL));
  g_assert_true (g_file_set_contents (puzzle, files[1][1], -1, NULL));

  g_autoptr (GFile) file = g_file_new_for_path (puzzle);
  fm_window_open_file (FM_WINDOW (test->window), file);
  fm_wait_until (fm_document_get_file (test->document) != NULL);
  fm_app_test_settle (test);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      GtkWidget *dialog = open_dialog (test, "win.export::graph");
      g_autofree char *path = get_path (files[i][0]);
      g_autofree char *text = NULL;

      save (dialog, path);
      fm_app_test_settle (test);
      g_assert_true (fm_app_test_shows (dialog, "the puzzle or one of its pictures"));
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_cmpstr (text, ==, files[i][1]);
      gtk_window_close (GTK_WINDOW (dialog));
    }
}

static void
test_cancel (FmAppTest *test)
{
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  g_autofree char *path = get_path ("cancelled.png");

  gtk_spin_button_set_value (find_control (dialog, "Scale"), 10);
  save (dialog, path);
  g_assert_true (gtk_widget_get_visible (fm_app_test_find (dialog, "progress")));
  fm_app_test_activate (dialog, "dialog.cancel");
  fm_app_test_settle (test);
  fm_jobs_wait_for_workers ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_null (fm_app_test_try_find (dialog, "progress"));
  gtk_window_close (GTK_WINDOW (dialog));
}

static GdkContentFormats *
copy (FmAppTest *test, const char *action)
{
  GtkWidget *dialog = open_dialog (test, action);

  fm_app_test_activate (dialog, "export.copy");
  fm_app_test_settle (test);
  gtk_window_close (GTK_WINDOW (dialog));
  return gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (test->window)));
}

static void
test_copy (FmAppTest *test)
{
  const GdkContentFormats *picture = copy (test, "win.export::graph");

  g_assert_true (gdk_content_formats_contain_mime_type (picture, "image/svg+xml"));
  g_assert_true (gdk_content_formats_contain_mime_type (picture, "image/png"));
  g_assert_true (gdk_content_formats_contain_mime_type (copy (test, "win.export::data"),
                                                        "text/plain;charset=utf-8"));
}

static void
test_command (FmAppTest *test)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (test->window));
  g_autoptr (GFile) file = g_file_new_build_filename (fm_test_get_folder (), "Ann's.river", NULL);
  GtkWidget *dialog = open_dialog (test, "win.export::graph");
  g_auto (GValue) text = G_VALUE_INIT;
  g_auto (GStrv) words = NULL;

  fm_app_test_activate (dialog, "export.copy-command");
  g_assert_true (fm_app_test_shows (dialog, "save it first"));
  fm_window_save_to (test->window, file);
  fm_wait_until (fm_document_get_file (test->document) != NULL);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "Page"), 4);
  adw_combo_row_set_selected (fm_app_test_find (dialog, "States"), FM_STATES_SAFE);
  gtk_switch_set_active (find_control (dialog, "Legend"), FALSE);
  gtk_switch_set_active (find_control (dialog, "Mark the Solution"), FALSE);
  fm_app_test_activate (dialog, "export.copy-command");

  g_value_init (&text, G_TYPE_STRING);
  gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &text, NULL);
  g_assert_true (g_shell_parse_argv (g_value_get_string (&text), NULL, &words, NULL));
  g_assert_cmpstr (words[2], ==, g_file_peek_path (file));

  g_autofree char *rest = g_strjoinv (" ", words + 3);
  g_assert_cmpstr (rest, ==,
                   "--view graph --page column --states safe --solution none --no-legend -o Lions "
                   "and wildebeest graph.svg");
  gtk_window_close (GTK_WINDOW (dialog));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/export-dialog/starts-as-on-screen", test_starts_as_on_screen);
  fm_app_test_add ("/export-dialog/equals-the-screen", test_equals_the_screen);
  fm_app_test_add ("/export-dialog/print", test_print);
  fm_app_test_add ("/export-dialog/previews", test_every_subject_has_a_preview);
  fm_app_test_add ("/export-dialog/actual-size", test_actual_size);
  fm_app_test_add ("/export-dialog/page", test_page);
  fm_app_test_add ("/export-dialog/film-width-and-speed", test_film_width_and_speed);
  fm_app_test_add ("/export-dialog/hidden-options", test_hidden_options_do_nothing);
  fm_app_test_add ("/export-dialog/save", test_save);
  fm_app_test_add ("/export-dialog/failure", test_failure_says_why);
  fm_app_test_add ("/export-dialog/inputs-are-kept", test_inputs_are_kept);
  fm_app_test_add ("/export-dialog/cancel", test_cancel);
  fm_app_test_add ("/export-dialog/copy", test_copy);
  fm_app_test_add ("/export-dialog/command", test_command);
  return g_test_run ();
}
