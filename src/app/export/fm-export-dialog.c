#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-english.h"
#include "fm-export-dialog.h"
#include "fm-export-form.h"
#include "fm-export-picture.h"
#include "fm-export-task.h"
#include "fm-figure-options.h"
#include "fm-file-chooser.h"
#include "fm-formats.h"
#include "fm-print.h"
#include "fm-progress-row.h"
#include "fm-shorten.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

#define MAX_PREVIEW_BYTES 16000
#define MAX_NAME_LENGTH 60
#define USUAL_DPI 96.0

struct _FmExportDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmSavedFigure *figure; /* that the options borrow, or NULL */
  FmQuery *query;        /* or else */
  FmCollection *collection;

  GtkWidget *export_button;
  GtkWidget *print_button;
  GtkWidget *command_button;
  FmExportForm *form;
  AdwToastOverlay *toasts;
  GtkStack *preview;
  FmExportPicture *picture;
  GtkTextView *text;
  GtkLabel *problem;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmExportDialog, fm_export_dialog, ADW_TYPE_WINDOW)

/* In the toolkit's pixels to the inch. Projectors and some monitors give no size, or a false one.
 */
static double
measure_screen (FmExportDialog *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
          : NULL;
  GdkRectangle area;

  if (monitor == NULL)
    return USUAL_DPI;
  gdk_monitor_get_geometry (monitor, &area);

  /* The size is not turned with the screen. */
  const double dpi =
      25.4 * hypot (area.width, area.height)
      / fmax (hypot (gdk_monitor_get_width_mm (monitor), gdk_monitor_get_height_mm (monitor)), 1);
  return dpi > USUAL_DPI / 2 && dpi < 3 * USUAL_DPI ? dpi : USUAL_DPI;
}

static void
start_job (FmExportDialog *self, const FmJobKind *kind, const FmFormat *format, FmPreview preview,
           const char *file_name)
{
  const FmExport export = { format,
                            self->query,
                            fm_export_form_get_options (self->form),
                            .preview = preview,
                            .screen_dpi = measure_screen (self),
                            .collection = self->collection };

  fm_jobs_start (fm_workspace_get_jobs (self->workspace), kind, self,
                 fm_export_task_new (&export, self->workspace, file_name));
}

static void
set_busy (FmExportDialog *self, gboolean is_busy)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (is_busy)
    fm_progress_row_start (self->progress, _ ("Exporting"));
  else
    fm_progress_row_stop (self->progress);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !is_busy);
  gtk_widget_action_set_enabled (widget, "export.choose", !is_busy);
  gtk_widget_action_set_enabled (widget, "export.save", !is_busy);
  gtk_widget_action_set_enabled (
      widget, "export.print",
      !is_busy && fm_export_form_get_format (self->form)->medium == FM_MEDIUM_PAGES);
  gtk_widget_action_set_enabled (
      widget, "export.copy",
      !is_busy && fm_export_task_can_copy (fm_export_form_get_format (self->form)));
}

static void
show_problem (FmExportDialog *self, const GError *error)
{
  g_autofree char *sentence = fm_english_sentence (error->message);

  gtk_label_set_label (self->problem, sentence);
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
  gtk_stack_set_visible_child_name (self->preview, "problem");
}

static void
show_text (FmExportDialog *self, GBytes *bytes)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *text = g_bytes_get_data (bytes, NULL);
  const char *end;

  g_utf8_validate (text, (gssize) MIN (size, MAX_PREVIEW_BYTES), &end);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), text, (int) (end - text));
  gtk_stack_set_visible_child_name (self->preview, "text");
}

static void
preview_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExportDialog *self = owner;
  const FmExportTask *task = input;
  const FmExportSample *sample = result;

  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
  if (sample == NULL)
    show_problem (self, error);
  else if (sample->texture == NULL)
    show_text (self, sample->bytes);
  else
    {
      fm_export_picture_show (self->picture, sample->texture, task->export.preview, sample->proof);
      gtk_stack_set_visible_child_name (self->preview, "picture");
    }
}

static const FmJobKind preview_job = {
  .run = fm_export_task_preview,
  .done = preview_done,
  .free_input = (GDestroyNotify) fm_export_task_free,
  .free_result = (GDestroyNotify) fm_export_sample_free,
};

static void
start_preview (FmExportDialog *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "stale");
  start_job (self, &preview_job, fm_export_form_get_format (self->form),
             fm_export_picture_get_wanted (self->picture), NULL);
}

static void
changed_cb (FmExportDialog *self)
{
  set_busy (self, FALSE);
  fm_export_picture_set_has_page (
      self->picture, fm_export_form_get_format (self->form)->medium != FM_MEDIUM_PAGES
                         && fm_page_is_set (fm_export_form_get_options (self->form).page));
  start_preview (self);
}

/* Gives whether the work was done. */
static gboolean
end_work (FmExportDialog *self, const GError *error)
{
  set_busy (self, FALSE);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &preview_job, self);
      show_problem (self, error);
    }
  return error == NULL;
}

static GdkContentProvider *
provide (const FmExportSample *sample)
{
  if (sample->texture == NULL)
    return gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", sample->bytes);

  GdkContentProvider *pixels = gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, sample->texture);
  if (sample->bytes == NULL)
    return pixels;
  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes ("image/svg+xml", sample->bytes),
                                pixels },
      2);
}

static void
copy_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExportDialog *self = owner;

  if (!end_work (self, error))
    return;

  g_autoptr (GdkContentProvider) provider = provide (result);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), provider);
  fm_toast_show (self->toasts, _ ("Copied to the clipboard"), NULL, NULL);
}

static void
save_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExportDialog *self = owner;
  const FmExportTask *task = input;
  g_autofree char *name = g_filename_display_basename (task->file_name);
  g_autofree char *message = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autofree char *open = fm_toast_make_open_action (task->file_name);

  if (!end_work (self, error))
    return;
  /* Another dialog would hide the window's message. */
  if (!GTK_IS_APPLICATION_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))))
    {
      fm_toast_show (self->toasts, message, _ ("_Open"), open);
      return;
    }
  fm_workspace_tell (self->workspace, message, _ ("_Open"), open);
  gtk_window_destroy (GTK_WINDOW (self));
}

static const char *
get_title (FmExportDialog *self)
{
  return self->query != NULL ? self->query->puzzle->title : self->collection->title;
}

static void
printed_cb (FmExportDialog *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  fm_toast_show (self->toasts, error != NULL ? error->message : _ ("Could not print"), NULL, NULL);
}

static void
print_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExportDialog *self = owner;

  if (!end_work (self, error))
    return;

  g_autoptr (GtkPrintOperation) operation = fm_print_operation_new (result, get_title (self));
  fm_follow (self, printed_cb, operation, "done");
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

static void
show_progress (gpointer owner, guint64 done, guint64 total)
{
  fm_progress_row_advance (FM_EXPORT_DIALOG (owner)->progress, done, total);
}

static const FmJobKind copy_job = {
  .run = fm_export_task_copy,
  .done = copy_done,
  .progress = show_progress,
  .free_input = (GDestroyNotify) fm_export_task_free,
  .free_result = (GDestroyNotify) fm_export_sample_free,
};

static const FmJobKind save_job = {
  .run = fm_export_task_save,
  .done = save_done,
  .progress = show_progress,
  .free_input = (GDestroyNotify) fm_export_task_free,
};

static const FmJobKind print_job = {
  .run = fm_export_task_print,
  .done = print_done,
  .progress = show_progress,
  .free_input = (GDestroyNotify) fm_export_task_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmExportDialog *self = FM_EXPORT_DIALOG (widget);

  set_busy (self, TRUE);
  start_job (self, &print_job, fm_export_form_get_format (self->form), FM_PREVIEW_NONE, NULL);
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmExportDialog *self = FM_EXPORT_DIALOG (widget);

  set_busy (self, TRUE);
  start_job (self, &copy_job, fm_export_form_get_format (self->form), FM_PREVIEW_NONE, NULL);
}

/* An extension that was typed wins over the chosen format. A name without one is given one, unless
 * that would replace a file that the chooser never asked about. */
static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmExportDialog *self = FM_EXPORT_DIALOG (widget);
  const FmFormat *chosen = fm_export_form_get_format (self->form);
  const char *path = g_variant_get_bytestring (parameter);
  g_autofree char *completed = g_strconcat (path, ".", chosen->extension, NULL);
  g_autoptr (GError) error = NULL;
  const FmFormat *typed = fm_format_find (path, &chosen->view, &error);

  if (typed == NULL && g_file_test (completed, G_FILE_TEST_EXISTS))
    {
      end_work (self, error);
      return;
    }
  set_busy (self, TRUE);
  start_job (self, &save_job, typed != NULL ? typed : chosen, FM_PREVIEW_NONE,
             typed != NULL ? path : completed);
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmJobs *jobs = fm_workspace_get_jobs (FM_EXPORT_DIALOG (widget)->workspace);

  fm_jobs_cancel (jobs, &copy_job, widget);
  fm_jobs_cancel (jobs, &print_job, widget);
  fm_jobs_cancel (jobs, &save_job, widget);
}

static void
chosen_cb (gpointer owner, GFile *file)
{
  FmExportDialog *self = owner;

  if (file != NULL && g_file_peek_path (file) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "export.save", "^ay", g_file_peek_path (file));
  else if (file != NULL)
    fm_toast_show (self->toasts, _ ("Choose a folder on this computer"), NULL, NULL);
}

static char *
suggest_name (FmExportDialog *self)
{
  const FmFormat *format = fm_export_form_get_format (self->form);
  g_autofree char *title = fm_shorten (get_title (self), MAX_NAME_LENGTH);

  return g_strdup_printf ("%s %s.%s", g_strdelimit (title, "/\n\r\t", ' '),
                          fm_view_names[format->view], format->extension);
}

/* Returns: what to tell the user. */
static const char *
copy_command (FmExportDialog *self)
{
  FmDocument *document = fm_workspace_get_document (self->workspace);
  GFile *file = fm_document_get_file (document);
  const FmExport export = { fm_export_form_get_format (self->form),
                            .options = fm_export_form_get_options (self->form),
                            .puzzle_file = file != NULL ? g_file_peek_path (file) : NULL };
  g_autofree char *output = suggest_name (self);
  gboolean is_distinct;

  if (export.puzzle_file == NULL || fm_document_get_modified (document))
    return _ ("The command reads the puzzle’s file, so save it first");
  if (fm_workspace_is_rerouted (self->workspace))
    return _ ("Go back to the whole puzzle first");
  g_object_get (document, "distinct", &is_distinct, NULL);

  g_autofree char *command = fm_export_write_command (&export, is_distinct, output);
  g_autofree char *text = g_utf8_make_valid (command, -1);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  return _ ("Command copied");
}

static void
copy_command_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  fm_toast_show (FM_EXPORT_DIALOG (widget)->toasts, copy_command (FM_EXPORT_DIALOG (widget)), NULL,
                 NULL);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmExportDialog *self = FM_EXPORT_DIALOG (widget);
  g_autofree char *suggestion = suggest_name (self);
  GtkFileChooser *chooser = fm_file_chooser_new (self, _ ("Export"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                                 _ ("_Export"), chosen_cb);

  gtk_file_chooser_set_current_name (chooser, suggestion);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
fm_export_dialog_finalize (GObject *object)
{
  FmExportDialog *self = FM_EXPORT_DIALOG (object);

  g_clear_pointer (&self->figure, fm_saved_figure_unref);
  g_clear_pointer (&self->query, fm_query_unref);
  g_clear_pointer (&self->collection, fm_collection_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_export_dialog_parent_class)->finalize (object);
}

static void
fm_export_dialog_class_init (FmExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_export_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "export.copy-command", NULL, copy_command_action);
  gtk_widget_class_install_action (widget_class, "export.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "export.choose", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "export.save", "ay", save_action);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "export.copy",
                                       NULL);

  g_type_ensure (FM_TYPE_EXPORT_FORM);
  g_type_ensure (FM_TYPE_EXPORT_PICTURE);
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, command_button);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, FmExportDialog, progress);
}

static void
fm_export_dialog_init (FmExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Only now is it known which screen a page is shown on. */
static void
map_cb (FmExportDialog *self)
{
  if (fm_export_picture_get_wanted (self->picture) == FM_PREVIEW_ACTUAL)
    start_preview (self);
}

/* As many as a spin button can tell apart. */
static guint64
count_solutions (FmWorkspace *workspace)
{
  const FmAnalysis *analysis = fm_workspace_get_analysis (workspace);

  return analysis != NULL ? (guint64) fmin (mpz_get_d (analysis->n_solutions), G_MAXINT) : 1;
}

static void
follow_choices (FmExportDialog *self)
{
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
  g_signal_connect_swapped (self->picture, "changed", G_CALLBACK (start_preview), self);
}

GtkWidget *
fm_export_dialog_new_for_collection (FmWorkspace *workspace, const char *subject,
                                     FmCollection *collection)
{
  FmExportDialog *self = g_object_new (FM_TYPE_EXPORT_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  self->collection = fm_collection_ref (collection);
  gtk_widget_set_visible (self->command_button, FALSE);
  follow_choices (self);
  fm_export_form_start_for_collection (self->form, subject);
  return GTK_WIDGET (self);
}

GtkWidget *
fm_export_dialog_new (FmWorkspace *workspace, const char *subject, const FmExportOptions *options)
{
  FmExportDialog *self = g_object_new (FM_TYPE_EXPORT_DIALOG, NULL);
  const FmPath *solution = fm_workspace_get_result (workspace)->path;
  FmExportOptions first = *options;

  self->figure = options->figure != NULL ? fm_saved_figure_ref (options->figure) : NULL;
  if (first.solution > 0)
    first.solution = (guint64) fm_workspace_get_solution (workspace) + 1;
  first.step = fm_workspace_get_step (workspace);
  self->workspace = g_object_ref (workspace);
  self->query = fm_query_ref (fm_workspace_get_query (workspace));
  follow_choices (self);
  if (g_str_equal (subject, "print"))
    {
      subject = "worksheet";
      gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
      gtk_widget_remove_css_class (self->export_button, "suggested-action");
      gtk_widget_add_css_class (self->print_button, "suggested-action");
    }
  fm_export_form_start (self->form, subject, &first, count_solutions (workspace),
                        solution != NULL ? fm_path_get_length (solution) : 0);
  return GTK_WIDGET (self);
}
