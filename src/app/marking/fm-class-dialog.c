#include "config.h"

#include <glib/gi18n.h>

#include "fm-answer-pane.h"
#include "fm-class-dialog.h"
#include "fm-class-jobs.h"
#include "fm-class-list.h"
#include "fm-columns-page.h"
#include "fm-english.h"
#include "fm-file-chooser.h"
#include "fm-mistakes-view.h"
#include "fm-puzzle-files.h"
#include "fm-source.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

#define KEPT_CLASS "fm-open-class"

struct _FmClassDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace; /* which the pane keeps alive */
  GPtrArray *marks;       /* NULL until the open class has been marked */

  AdwToastOverlay *toasts;
  GtkStack *titles;
  GtkStack *pages;
  AdwStatusPage *start_page;
  FmColumnsPage *columns_page;
  GtkStack *views;
  FmClassList *list;
  GtkLabel *writer;
  FmAnswerPane *pane;
  FmMistakesView *mistakes;
};

G_DEFINE_FINAL_TYPE (FmClassDialog, fm_class_dialog, ADW_TYPE_WINDOW)

static FmOpenClass *
get_class (const FmClassDialog *self)
{
  return g_object_get_data (G_OBJECT (self->workspace), KEPT_CLASS);
}

static void
show_page (FmClassDialog *self, const char *name)
{
  const FmOpenClass *class = get_class (self);

  gtk_stack_set_visible_child_name (self->pages, name);
  gtk_stack_set_visible_child_name (self->titles, g_str_equal (name, "class") ? "views" : "title");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.columns",
                                 class != NULL && class->sheet != NULL);
}

/* A class that is on show stays there. */
static void
show_failure (FmClassDialog *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *clause = g_strdup_printf (_ ("Cannot mark “%s”: %s"), name, error->message);
  g_autofree char *message = fm_english_sentence (clause);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->marks != NULL)
    {
      fm_toast_show (self->toasts, message, NULL, NULL);
      return;
    }
  adw_status_page_set_description (self->start_page, markup);
  show_page (self, "start");
}

static void
mark_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmClassDialog *self = owner;
  const FmOpenClass *class = get_class (self);
  const gboolean is_first = self->marks == NULL;

  if (result == NULL)
    {
      show_failure (self, class->path, error);
      return;
    }

  g_clear_pointer (&self->marks, g_ptr_array_unref);
  self->marks = g_ptr_array_ref (result);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save", TRUE);
  fm_mistakes_view_show (self->mistakes, self->workspace, class->responses, self->marks);
  if (!is_first)
    {
      fm_class_list_set_marks (self->list, self->marks);
      return;
    }
  show_page (self, "class");
  fm_class_list_show (self->list, class->responses, self->marks);
  fm_class_list_select (self->list, class->selected);
}

static const FmJobKind mark_job = {
  .label = N_ ("Marking the class"),
  .run = fm_marking_run_class,
  .done = mark_done,
  .free_input = fm_marking_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

/* Marks that are out of date cannot be saved. */
static void
mark_class (FmClassDialog *self)
{
  const FmOpenClass *class = get_class (self);
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save", FALSE);
  fm_jobs_drop (jobs, &mark_job, self);
  if (class != NULL && class->responses != NULL && !fm_workspace_get_stale (self->workspace))
    fm_jobs_start (jobs, &mark_job, self,
                   fm_marking_new_for_class (fm_workspace_get_result (self->workspace),
                                             fm_answer_pane_get_words (self->pane),
                                             class->responses));
}

static void
columns_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmClassDialog *self = FM_CLASS_DIALOG (widget);

  fm_columns_page_show (self->columns_page, get_class (self)->sheet, get_class (self)->columns);
  show_page (self, "columns");
}

static void
show_class (FmClassDialog *self)
{
  const FmOpenClass *class = get_class (self);

  g_clear_pointer (&self->marks, g_ptr_array_unref);
  mark_class (self);
  if (class != NULL && class->responses == NULL)
    columns_cb (GTK_WIDGET (self), NULL, NULL);
  else
    show_page (self, class != NULL ? "waiting" : "start");
}

static void
open_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmClassDialog *self = owner;
  FmOpenClass *class = input;

  if (result == NULL)
    {
      show_failure (self, class->path, error);
      return;
    }
  g_object_set_data_full (G_OBJECT (self->workspace), KEPT_CLASS, fm_open_class_ref (class),
                          (GDestroyNotify) fm_open_class_unref);
  show_class (self);
}

static const FmJobKind open_job = {
  .label = N_ ("Reading the class"),
  .run = fm_open_class_run,
  .done = open_done,
  .free_input = (GDestroyNotify) fm_open_class_unref,
};

static void
open_path (FmClassDialog *self, const char *path, FmClassColumns columns)
{
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &open_job, self,
                 fm_open_class_new (path, columns, fm_workspace_get_result (self->workspace)));
}

/* The same columns keep the corrections. */
static void
columns_chosen_cb (FmClassDialog *self)
{
  const FmClassColumns columns = fm_columns_page_get_columns (self->columns_page);

  if (memcmp (&columns, &get_class (self)->columns, sizeof columns) == 0)
    show_class (self);
  else
    open_path (self, get_class (self)->path, columns);
}

/* NULL where no file was chosen, or one that is on another computer. */
static const char *
get_path (FmClassDialog *self, GFile *file)
{
  if (file != NULL && g_file_peek_path (file) == NULL)
    fm_toast_show (self->toasts, _ ("Choose a folder on this computer"), NULL, NULL);
  return file != NULL ? g_file_peek_path (file) : NULL;
}

void
fm_class_dialog_open (FmClassDialog *self, GFile *file)
{
  const char *path = get_path (self, file);

  if (path != NULL)
    open_path (self, path, FM_CLASS_COLUMNS_UNKNOWN);
}

void
fm_class_dialog_save (FmClassDialog *self, GFile *file)
{
  const char *path = get_path (self, file);
  const FmOpenClass *class = get_class (self);
  GFile *document = fm_document_get_file (fm_workspace_get_document (self->workspace));
  g_autoptr (GPtrArray) inputs =
      fm_puzzle_list_files (fm_workspace_get_query (self->workspace)->puzzle,
                            document != NULL ? g_file_peek_path (document) : NULL);
  g_autoptr (GError) error = NULL;

  if (path == NULL || self->marks == NULL)
    return;
  for (guint i = 0; i < class->inputs->len; i++)
    g_ptr_array_add (inputs, g_strdup (class->inputs->pdata[i]));
  fm_class_save_marks (class->responses, self->marks, path, (const char *const *) inputs->pdata,
                       &error);

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = error != NULL ? fm_english_sentence (error->message)
                                           : g_strdup_printf (_ ("Saved “%s”"), name);
  g_autofree char *open = error == NULL ? fm_toast_make_open_action (path) : NULL;
  fm_toast_show (self->toasts, message, open != NULL ? _ ("_Open") : NULL, open);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const gboolean is_folder = g_str_equal (action, "class.open-folder");
  GtkFileChooser *chooser = fm_file_chooser_new (
      widget, is_folder ? _ ("Open a Folder of Answers") : _ ("Open a CSV File of Answers"),
      is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      (FmFileChosenFunc) fm_class_dialog_open);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *beside = g_path_get_dirname (get_class (FM_CLASS_DIALOG (widget))->path);
  g_autoptr (GFile) folder = g_file_new_for_path (beside);
  GtkFileChooser *chooser =
      fm_file_chooser_new (widget, _ ("Save Marks"), GTK_FILE_CHOOSER_ACTION_SAVE, NULL,
                           (FmFileChosenFunc) fm_class_dialog_save);

  gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, _ ("marks.csv"));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
selected_cb (FmClassDialog *self, guint index)
{
  FmOpenClass *class = get_class (self);
  const FmResponse *response = class->responses->pdata[index];
  const FmMark *mark = self->marks->pdata[index];
  const gboolean is_text = mark->grade != FM_GRADE_UNREADABLE || mark->problem != NULL;
  g_autofree char *name = fm_response_write_name (response, index);
  g_autofree char *text = fm_source_decode (g_bytes_get_data (response->text, NULL),
                                            is_text ? g_bytes_get_size (response->text) : 0);

  class->selected = index;
  gtk_label_set_text (self->writer, name);
  fm_answer_pane_show (self->pane, text, response->choices,
                       is_text ? _ ("The answer is empty.") : mark->reason);
}

static void
edited_cb (FmClassDialog *self)
{
  const FmOpenClass *class = get_class (self);
  FmResponse *old = class->responses->pdata[class->selected];
  g_autofree char *text = fm_answer_pane_dup_text (self->pane);

  class->responses->pdata[class->selected] =
      fm_response_revise (old, text, fm_answer_pane_get_choices (self->pane));
  fm_response_unref (old);
  mark_class (self);
}

static void
played_cb (FmClassDialog *self, const char *verdict)
{
  g_autofree char *message =
      g_strdup_printf (_ ("%s: %s"), gtk_label_get_text (self->writer), verdict);

  fm_workspace_tell (self->workspace, message, _ ("Back to the Class"), "win.mark-class");
  gtk_window_close (GTK_WINDOW (self));
}

static void
focus_answer (FmClassDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

static void
answer_activated_cb (FmClassDialog *self, guint index)
{
  gtk_stack_set_visible_child_name (self->views, "answers");
  fm_class_list_select (self->list, index);
  focus_answer (self);
}

static void
fm_class_dialog_finalize (GObject *object)
{
  g_clear_pointer (&FM_CLASS_DIALOG (object)->marks, g_ptr_array_unref);
  G_OBJECT_CLASS (fm_class_dialog_parent_class)->finalize (object);
}

static void
fm_class_dialog_class_init (FmClassDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_class_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "class.open-file", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "class.open-folder", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "class.columns", NULL, columns_cb);
  gtk_widget_class_install_action (widget_class, "class.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "class.open-file",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "class.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (FM_TYPE_ANSWER_PANE);
  g_type_ensure (FM_TYPE_CLASS_LIST);
  g_type_ensure (FM_TYPE_COLUMNS_PAGE);
  g_type_ensure (FM_TYPE_MISTAKES_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-class-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, titles);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, start_page);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, columns_page);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, views);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, list);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, writer);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, pane);
  gtk_widget_class_bind_template_child (widget_class, FmClassDialog, mistakes);
  gtk_widget_class_bind_template_callback (widget_class, columns_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_answer);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, mark_class);
  gtk_widget_class_bind_template_callback (widget_class, played_cb);
  gtk_widget_class_bind_template_callback (widget_class, answer_activated_cb);
}

static void
fm_class_dialog_init (FmClassDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_class_dialog_new (FmWorkspace *workspace)
{
  FmClassDialog *self = g_object_new (FM_TYPE_CLASS_DIALOG, NULL);

  self->workspace = workspace;
  fm_answer_pane_set_workspace (self->pane, workspace);
  fm_follow (self, mark_class, workspace, "notify::stale", "notify::result");
  show_class (self);
  return GTK_WIDGET (self);
}
