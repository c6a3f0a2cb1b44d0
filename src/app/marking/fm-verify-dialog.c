#include "config.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "fm-appearance.h"
#include "fm-notation.h"
#include "fm-sample.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-verify-dialog.h"
#include "fm-verify.h"

#define KEPT_TEXT "fm-verify-dialog-text"
#define MAX_REASON 400
#define MAX_SAMPLE 80

struct _FmVerifyDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmPath *path; /* what there is to play; or NULL */
  GtkTextTag *fault_tag;

  AdwWindowTitle *window_title;
  GtkTextView *answer;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkLabel *sample;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (FmVerifyDialog, fm_verify_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  FmResult *best;
  char *text;
} Request;

typedef struct
{
  const char *icon;
  const char *style;
} Look;

static const Look neutral = { "dialog-question-symbolic", "dim-label" };
static const Look looks[] = {
  [FM_GRADE_OPTIMAL] = { "starred-symbolic", "success" },
  [FM_GRADE_VALID] = { "emblem-ok-symbolic", "success" },
  [FM_GRADE_INCOMPLETE] = { "content-loading-symbolic", "warning" },
  [FM_GRADE_ILLEGAL] = { "dialog-error-symbolic", "error" },
  [FM_GRADE_UNREADABLE] = { "dialog-warning-symbolic", "warning" },
};

static void
request_free (gpointer data)
{
  Request *request = data;

  fm_result_unref (request->best);
  g_free (request->text);
  g_free (request);
}

static char *
make_heading (const FmMark *mark)
{
  switch (mark->grade)
    {
    case FM_GRADE_OPTIMAL:
      return g_strdup (_ ("Optimal"));
    case FM_GRADE_VALID:
      return g_strdup (_ ("Valid"));
    case FM_GRADE_INCOMPLETE:
      return g_strdup (_ ("Incomplete"));
    case FM_GRADE_UNREADABLE:
      return g_strdup (_ ("Unclear"));
    default:
      if (mark->fault.kind != FM_FAULT_RULE)
        return g_strdup_printf (_ ("Step %u is illegal"), mark->step);
      return g_strdup_printf (_ ("Step %u breaks rule %u"), mark->step, mark->fault.rule + 1);
    }
}

static void
show_verdict (FmVerifyDialog *self, const Look *look, const char *heading, const char *reason)
{
  g_autofree char *shown = fm_shorten (reason, MAX_REASON);

  gtk_image_set_from_icon_name (self->icon, look->icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ look->style, NULL });
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->reason, shown);
}

static void
underline (FmVerifyDialog *self, FmSpan span)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault_tag, &start, &end);
  gtk_text_iter_set_offset (&start, (int) span.start);
  gtk_text_iter_set_offset (&end, (int) span.end);
  gtk_text_buffer_apply_tag (self->buffer, self->fault_tag, &start, &end);
}

static void
set_path (FmVerifyDialog *self, FmPath *path)
{
  g_clear_pointer (&self->path, fm_path_unref);
  self->path = path != NULL && fm_path_get_length (path) > 0 ? fm_path_ref (path) : NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answer.play", self->path != NULL);
}

static gpointer
check_run (gpointer input, const FmLimits *limits, GError **error)
{
  const Request *request = input;

  return fm_verify (request->best, request->text, -1, NULL, limits, error);
}

static void
check_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmVerifyDialog *self = owner;
  const FmMark *mark = result;

  if (mark == NULL)
    {
      show_verdict (self, &neutral, _ ("Not checked"),
                    g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT)
                        ? error->message
                        : _ ("The check was cancelled."));
      return;
    }

  g_autofree char *heading = make_heading (mark);
  show_verdict (self, &looks[mark->grade], heading, mark->reason);
  underline (self, mark->span);
  set_path (self, mark->path);
}

static const FmJobKind check_job = {
  .label = N_ ("Checking the answer"),
  .run = check_run,
  .done = check_done,
  .free_input = request_free,
  .free_result = (GDestroyNotify) fm_mark_free,
};

static void
wait_for (FmVerifyDialog *self, const char *heading, const char *advice)
{
  fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &check_job, self);
  show_verdict (self, &neutral, heading, advice);
  underline (self, (FmSpan){ 0 });
}

static void
show_sample (FmVerifyDialog *self, const FmState *start)
{
  g_autoptr (FmMove) move = fm_sample_choose (start);

  gtk_widget_set_visible (GTK_WIDGET (self->sample), move != NULL);
  if (move == NULL)
    return;

  g_autofree char *names = fm_sample_write_names (start->puzzle, move);
  g_autofree char *notation = fm_notation_write_move (start->puzzle, move);
  g_autofree char *short_names = fm_shorten (names, MAX_SAMPLE);
  g_autofree char *short_notation = fm_shorten (notation, MAX_SAMPLE);
  g_autofree char *text =
      g_strdup_printf (_ ("Names will do, as in “%s”, and so will the notation, as in “%s”."),
                       short_names, short_notation);
  gtk_label_set_text (self->sample, text);
}

static void
check_cb (FmVerifyDialog *self)
{
  FmResult *best = fm_workspace_get_result (self->workspace);
  g_autofree char *title = fm_shorten (best->query->puzzle->title, MAX_REASON);
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  g_object_set_data_full (G_OBJECT (self->workspace), KEPT_TEXT, text, g_free);
  gtk_widget_set_visible (self->placeholder, *text == '\0');
  if (*text == '\0')
    show_sample (self, best->query->from);
  adw_window_title_set_subtitle (self->window_title, title);

  set_path (self, NULL);
  if (fm_workspace_get_stale (self->workspace))
    wait_for (self, _ ("Waiting for the puzzle"),
              _ ("The answer is checked once the puzzle has been read and solved."));
  else if (*text == '\0')
    wait_for (self, _ ("No answer yet"), _ ("It is checked as you type."));
  else
    fm_jobs_start (
        fm_workspace_get_jobs (self->workspace), &check_job, self,
        g_memdup2 (&(Request){ fm_result_ref (best), g_strdup (text) }, sizeof (Request)));
}

/* The dialog would cover the scene, so it closes and leaves its verdict in a toast. */
static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmVerifyDialog *self = FM_VERIFY_DIALOG (widget);

  fm_workspace_show_path (self->workspace, self->path, FM_PATH_ANSWER, 0);
  fm_workspace_set_running (self->workspace, TRUE);
  fm_workspace_tell (self->workspace, gtk_label_get_text (self->heading), _ ("Edit Answer"),
                     "win.check-answer");
  gtk_window_close (GTK_WINDOW (self));
}

static void
fm_verify_dialog_finalize (GObject *object)
{
  FmVerifyDialog *self = FM_VERIFY_DIALOG (object);

  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_verify_dialog_parent_class)->finalize (object);
}

static void
fm_verify_dialog_class_init (FmVerifyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_verify_dialog_finalize;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-verify-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, answer);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, placeholder);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, sample);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, icon);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, reason);
  gtk_widget_class_install_action (widget_class, "answer.play", NULL, play_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_verify_dialog_init (FmVerifyDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->answer);
  self->fault_tag =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "background", "rgba(224, 27, 36, 0.18)", NULL);
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (self->buffer), FALSE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (fm_buffer_match_theme), self->buffer, G_CONNECT_SWAPPED);
  fm_buffer_match_theme (GTK_SOURCE_BUFFER (self->buffer));
}

GtkWidget *
fm_verify_dialog_new (FmWorkspace *workspace)
{
  FmVerifyDialog *self = g_object_new (FM_TYPE_VERIFY_DIALOG, NULL);
  const char *kept = g_object_get_data (G_OBJECT (workspace), KEPT_TEXT);

  self->workspace = g_object_ref (workspace);
  gtk_text_buffer_set_text (self->buffer, kept != NULL ? kept : "", -1);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (check_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::stale", G_CALLBACK (check_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::result", G_CALLBACK (check_cb), self,
                           G_CONNECT_SWAPPED);
  check_cb (self);
  return GTK_WIDGET (self);
}
