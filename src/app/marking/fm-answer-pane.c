#include "config.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "fm-answer-pane.h"
#include "fm-appearance.h"
#include "fm-class-jobs.h"
#include "fm-grade-look.h"
#include "fm-notation.h"
#include "fm-reading-margin.h"
#include "fm-sample.h"
#include "fm-shorten.h"
#include "fm-teach-button.h"
#include "fm-teaching.h"
#include "fm-toolkit.h"

#define MAX_REASON 400
#define MAX_SAMPLE 80

struct _FmAnswerPane
{
  GtkBox parent_instance;

  FmWorkspace *workspace;
  FmPath *path; /* what there is to play; or NULL */
  GArray *choices;
  int n_lines; /* when they were made */
  char *excuse;
  GtkTextTag *fault_tag;
  gulong changed_handler;

  GtkTextView *answer;
  GtkTextBuffer *buffer;
  FmReadingMargin *margin;
  GtkWidget *placeholder;
  GtkLabel *sample;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *reason;
  FmTeachButton *teach;
};

G_DEFINE_FINAL_TYPE (FmAnswerPane, fm_answer_pane, GTK_TYPE_BOX)

static guint edited_signal;
static guint taught_signal;
static guint played_signal;

static void
underline (FmAnswerPane *self, FmSpan span)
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
set_path (FmAnswerPane *self, FmPath *path)
{
  g_clear_pointer (&self->path, fm_path_unref);
  self->path = path != NULL && fm_path_get_length (path) > 0 ? fm_path_ref (path) : NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answer.play", self->path != NULL);
}

/* @mark may be NULL. */
static void
show_verdict (FmAnswerPane *self, const FmMark *mark, const char *heading, const char *reason)
{
  g_autofree char *shown = fm_shorten (reason, MAX_REASON);

  fm_image_show_mark (self->icon, mark);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->reason, shown);
  underline (self, mark != NULL ? mark->span : (FmSpan){ 0 });
  set_path (self, mark != NULL ? mark->path : NULL);
  fm_reading_margin_show (self->margin, mark, self->choices);
  fm_teach_button_offer (self->teach, mark != NULL ? mark->unknown_word : NULL);
}

static void
check_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  const FmMark *mark = result;
  g_autofree char *heading = mark != NULL ? fm_mark_write_heading (mark) : NULL;

  if (mark != NULL)
    show_verdict (owner, mark, heading, mark->reason);
  else
    show_verdict (owner, NULL, _ ("Not checked"),
                  g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT)
                      ? error->message
                      : _ ("The check was cancelled."));
}

static const FmJobKind check_job = {
  .label = N_ ("Checking the answer"),
  .run = fm_marking_run_answer,
  .done = check_done,
  .free_input = fm_marking_free,
  .free_result = (GDestroyNotify) fm_mark_free,
};

static void
show_sample (FmAnswerPane *self, const FmState *start)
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
check (FmAnswerPane *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  FmResult *best = fm_workspace_get_result (self->workspace);
  const gboolean is_empty = gtk_text_buffer_get_char_count (self->buffer) == 0;

  gtk_widget_set_visible (self->placeholder, is_empty);
  if (is_empty)
    show_sample (self, best->query->from);

  set_path (self, NULL);
  fm_jobs_drop (jobs, &check_job, self);
  if (fm_workspace_get_stale (self->workspace))
    show_verdict (self, NULL, _ ("Waiting for the puzzle"),
                  _ ("The answer is checked once the puzzle has been read and solved."));
  else if (is_empty && self->excuse != NULL)
    show_verdict (self, NULL, _ ("Nothing to read"), self->excuse);
  else if (is_empty)
    show_verdict (self, NULL, _ ("No answer yet"), _ ("It is checked as you type."));
  else
    fm_jobs_start (jobs, &check_job, self,
                   fm_marking_new_for_answer (best, fm_answer_pane_get_words (self),
                                              fm_answer_pane_dup_text (self), self->choices));
}

/* A choice goes by its line's number, and must not slip onto another line. */
static void
changed_cb (FmAnswerPane *self)
{
  if (gtk_text_buffer_get_line_count (self->buffer) != self->n_lines)
    g_clear_pointer (&self->choices, g_array_unref);
  self->n_lines = gtk_text_buffer_get_line_count (self->buffer);
  check (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
chosen_cb (FmAnswerPane *self, guint line, const char *notation)
{
  fm_teaching_set_choice (&self->choices, line, notation);
  changed_cb (self);
}

static void
taught_cb (FmAnswerPane *self)
{
  check (self);
  g_signal_emit (self, taught_signal, 0);
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmAnswerPane *self = FM_ANSWER_PANE (widget);

  fm_workspace_show_path (self->workspace, self->path, FM_PATH_ANSWER, 0);
  fm_workspace_set_running (self->workspace, TRUE);
  g_signal_emit (self, played_signal, 0, gtk_label_get_text (self->heading));
}

void
fm_answer_pane_set_workspace (FmAnswerPane *self, FmWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  fm_teach_button_set_workspace (self->teach, workspace);
  fm_follow (self, check, workspace, "notify::stale", "notify::result");
}

void
fm_answer_pane_show (FmAnswerPane *self, const char *text, GArray *choices, const char *excuse)
{
  GtkTextIter start;

  g_signal_handler_block (self->buffer, self->changed_handler);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  g_signal_handler_unblock (self->buffer, self->changed_handler);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);

  g_clear_pointer (&self->choices, g_array_unref);
  self->choices = choices != NULL ? g_array_ref (choices) : NULL;
  self->n_lines = gtk_text_buffer_get_line_count (self->buffer);
  fm_set_str (&self->excuse, excuse);
  /* The last answer's rivals must not be chosen for this one. */
  fm_reading_margin_show (self->margin, NULL, NULL);
  check (self);
}

char *
fm_answer_pane_dup_text (FmAnswerPane *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

GArray *
fm_answer_pane_get_choices (FmAnswerPane *self)
{
  return self->choices;
}

GArray *
fm_answer_pane_get_words (FmAnswerPane *self)
{
  return fm_teach_button_get_words (self->teach);
}

static gboolean
fm_answer_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FM_ANSWER_PANE (widget)->answer));
}

static void
fm_answer_pane_finalize (GObject *object)
{
  FmAnswerPane *self = FM_ANSWER_PANE (object);

  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_pointer (&self->choices, g_array_unref);
  g_free (self->excuse);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_answer_pane_parent_class)->finalize (object);
}

static void
fm_answer_pane_class_init (FmAnswerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_answer_pane_finalize;
  widget_class->grab_focus = fm_answer_pane_grab_focus;
  edited_signal = g_signal_new ("edited", FM_TYPE_ANSWER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  taught_signal = g_signal_new ("taught", FM_TYPE_ANSWER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  played_signal = g_signal_new ("played", FM_TYPE_ANSWER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (FM_TYPE_READING_MARGIN);
  g_type_ensure (FM_TYPE_TEACH_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-answer-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, answer);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, margin);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, placeholder);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, sample);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, icon);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, heading);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, reason);
  gtk_widget_class_bind_template_child (widget_class, FmAnswerPane, teach);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, taught_cb);
  gtk_widget_class_install_action (widget_class, "answer.play", NULL, play_cb);
}

static void
fm_answer_pane_init (FmAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->answer);
  self->fault_tag =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "background", "rgba(224, 27, 36, 0.18)", NULL);
  self->changed_handler = g_signal_connect_object (self->buffer, "changed", G_CALLBACK (changed_cb),
                                                   self, G_CONNECT_SWAPPED);
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (self->buffer), FALSE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (fm_buffer_match_theme), self->buffer, G_CONNECT_SWAPPED);
  fm_buffer_match_theme (GTK_SOURCE_BUFFER (self->buffer));
  fm_reading_margin_follow (self->margin, self->answer);
}
