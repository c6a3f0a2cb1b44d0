#include "config.h"

#include <glib/gi18n.h>

#include "fm-export-dialog.h"
#include "fm-graph-canvas.h"
#include "fm-graph-figure.h"
#include "fm-playback.h"
#include "fm-search-dialog.h"
#include "fm-search-job.h"
#include "fm-search-list.h"
#include "fm-search-marks.h"
#include "fm-search-scores.h"
#include "fm-toolkit.h"

struct _FmSearchDialog
{
  AdwWindow parent_instance;

  GtkStack *pages;
  AdwStatusPage *waiting_page;
  AdwStatusPage *refusal_page;
  GtkLabel *headline;
  GtkLabel *detail;
  FmGraphCanvas *canvas;
  GtkStack *panels;
  FmSearchList *successors;
  FmSearchList *queue;
  FmSearchList *visited;
  GtkGrid *scores;
  FmTransport *transport;

  FmPlayback *playback;
  gboolean is_running;
  FmWorkspace *workspace;
  FmLabels labels;
  FmLesson *lesson; /* NULL until there is one */
  FmMoment moment;
  gboolean shows_outcome;
  FmSearchMarks *marks; /* which the canvas borrows */
};

G_DEFINE_FINAL_TYPE (FmSearchDialog, fm_search_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_ALGORITHM = 1,
};

static const char *const algorithm_names[] = { "bfs", "dfs", "lowest-cost", NULL };

static void
mark_graph (FmSearchDialog *self)
{
  if (self->lesson == NULL)
    return;

  g_clear_pointer (&self->marks, fm_search_marks_free);
  self->marks = fm_search_marks_new (&self->moment);

  const FmFigureLook look =
      fm_search_marks_get_look (self->marks, fm_workspace_get_theme (self->workspace));
  fm_graph_canvas_set_look (self->canvas, &look);
}

/* The outcome shows the whole graph. Between, the view is the user's, and only follows. */
static void
frame_graph (FmSearchDialog *self)
{
  const gboolean is_last = fm_moment_is_last (&self->moment);

  if (is_last != self->shows_outcome)
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), is_last ? "canvas.fit" : "canvas.follow",
                                NULL);
  self->shows_outcome = is_last;
  fm_graph_canvas_reveal (self->canvas, fm_search_marks_get_focus (self->marks));
}

static void
breaches_cb (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  if (result != NULL)
    fm_search_list_explain (FM_SEARCH_DIALOG (owner)->successors, result);
}

static const FmJobKind breach_job = {
  .run = fm_breach_request_run,
  .done = breaches_cb,
  .free_input = fm_breach_request_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
show_step (FmSearchDialog *self)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &breach_job, self,
                 fm_breach_request_new (&self->moment));
  gtk_label_set_text (self->headline, fm_narrate_headline (phrases, &self->moment));
  gtk_label_set_text (self->detail, fm_narrate_detail (phrases, &self->moment));
  mark_graph (self);
  frame_graph (self);
  fm_search_list_show (self->successors, &self->moment, FM_SEARCH_LIST_SUCCESSORS);
  fm_search_list_show (self->queue, &self->moment, FM_SEARCH_LIST_QUEUE);
  fm_search_list_show (self->visited, &self->moment, FM_SEARCH_LIST_VISITED);
  fm_search_scores_show (self->scores, &self->moment);
  gtk_stack_set_visible_child_name (self->panels,
                                    fm_moment_is_last (&self->moment) ? "scores" : "lists");
}

static FmPlayhead
get_playhead (gpointer owner)
{
  const FmSearchDialog *self = owner;
  const guint last =
      self->lesson != NULL ? fm_trace_get_last_step (fm_moment_get_trace (&self->moment)) : 0;

  return (FmPlayhead){ self->moment.step, last, .is_running = self->is_running };
}

static void
set_position (gpointer owner, double position)
{
  FmSearchDialog *self = owner;
  g_autofree char *counter =
      g_strdup_printf (_ ("Step %u of %u"), (guint) position, get_playhead (self).length);

  self->moment.step = (guint) position;
  fm_transport_show_counter (self->transport, counter);
  if (self->lesson != NULL)
    show_step (self);
}

static void
set_running (gpointer owner, gboolean is_running)
{
  FmSearchDialog *self = owner;

  self->is_running = is_running;
  fm_playback_follow (self->playback);
}

static const FmTimeline steps = {
  get_playhead, set_position, set_running, .rest_seconds = 2, .speeds = { 0.5, 1, 2, 5, 20 },
};

static void
vertex_activated_cb (FmSearchDialog *self, guint vertex)
{
  const guint step = fm_trace_find_visit (fm_moment_get_trace (&self->moment), vertex);

  if (step != FM_NONE)
    fm_playback_jump (self->playback, step);
}

static void
show_page (FmSearchDialog *self, const char *name)
{
  const gboolean is_search = g_str_equal (name, "search");

  gtk_stack_set_visible_child_name (self->pages, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "search.export", is_search);
  if (!is_search)
    fm_playback_jump (self->playback, 0);
}

static void
show_refusal (FmSearchDialog *self, const GError *error)
{
  g_autofree char *sentence = fm_english_sentence (error->message);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_status_page_set_title (self->refusal_page, g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT)
                                                     ? _ ("Too Large to Watch")
                                                     : _ ("No Search to Watch"));
  adw_status_page_set_description (self->refusal_page, markup);
  show_page (self, "refusal");
}

static void
done_cb (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmSearchDialog *self = owner;
  const FmSearchRequest *reply = result;

  if (reply == NULL)
    {
      show_refusal (self, error);
      return;
    }

  FmLesson *old_lesson = self->lesson;
  self->moment.lesson = self->lesson = fm_lesson_ref (reply->lesson);
  self->moment.notation =
      fm_labels_get_notation (fm_graph_figure_get_style (reply->layout->figure).labels);
  self->moment.is_numbered = reply->layout->figure->is_numbered;
  fm_graph_canvas_set_layout (self->canvas, reply->layout);
  fm_playback_jump (self->playback, 0);
  show_page (self, "search");
  if (old_lesson == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->transport));
  g_clear_pointer (&old_lesson, fm_lesson_unref);
}

static void
progress_cb (gpointer owner, guint64 done, guint64 total)
{
  FmSearchDialog *self = owner;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u state so far", "%u states so far", done), (guint) done);

  adw_status_page_set_description (self->waiting_page, text);
  show_page (self, "waiting");
}

static const FmJobKind search_job = {
  .run = fm_search_request_run,
  .done = done_cb,
  .progress = progress_cb,
  .free_input = fm_search_request_free,
};

static void
start_job (FmSearchDialog *self)
{
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &search_job, self,
                 fm_search_request_new (fm_workspace_get_query (self->workspace), self->labels));
}

static void
export_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (widget);
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.algorithm = self->moment.algorithm;
  options.style = fm_graph_figure_get_style (fm_graph_canvas_get_layout (self->canvas)->figure);

  fm_dialog_present (fm_export_dialog_new (self->workspace, "search", &options), self);
}

static void
view_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *action = g_strconcat ("canvas", strchr (name, '.'), NULL);

  gtk_widget_activate_action (GTK_WIDGET (FM_SEARCH_DIALOG (widget)->canvas), action, NULL);
}

static void
fm_search_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, algorithm_names[FM_SEARCH_DIALOG (object)->moment.algorithm]);
}

/* At the outcome, another search shows its own, so that the three are easy to compare. */
static void
fm_search_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (object);
  const int algorithm = fm_name_find (g_value_get_string (value), algorithm_names);
  const gboolean at_end = self->lesson != NULL && fm_moment_is_last (&self->moment);

  if (algorithm < 0 || (FmAlgorithm) algorithm == self->moment.algorithm)
    return;
  self->moment.algorithm = algorithm;
  if (self->lesson != NULL)
    fm_playback_jump (self->playback, at_end ? get_playhead (self).length : 0);
}

/* A canvas that is resized looks at the start again. */
static void
fm_search_dialog_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (widget);
  const FmViewport *view = fm_graph_canvas_get_viewport (self->canvas);
  const FmViewport before = *view;

  GTK_WIDGET_CLASS (fm_search_dialog_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->lesson != NULL && (view->width != before.width || view->height != before.height))
    frame_graph (self);
}

static void
fm_search_dialog_dispose (GObject *object)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", NULL);
  if (self->playback != NULL)
    g_object_run_dispose (G_OBJECT (self->playback));
  g_clear_object (&self->playback);
  G_OBJECT_CLASS (fm_search_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->marks, fm_search_marks_free);
  g_clear_pointer (&self->lesson, fm_lesson_unref);
  g_clear_object (&self->workspace);
}

static void
fm_search_dialog_class_init (FmSearchDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = fm_search_dialog_dispose;
  object_class->get_property = fm_search_dialog_get_property;
  object_class->set_property = fm_search_dialog_set_property;
  widget_class->size_allocate = fm_search_dialog_size_allocate;
  g_object_class_install_property (
      object_class, PROP_ALGORITHM,
      g_param_spec_string ("algorithm", NULL, NULL, "bfs",
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "search.algorithm", "algorithm");
  gtk_widget_class_install_action (widget_class, "search.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "search.zoom-in", NULL, view_cb);
  gtk_widget_class_install_action (widget_class, "search.zoom-out", NULL, view_cb);
  gtk_widget_class_install_action (widget_class, "search.fit", NULL, view_cb);
  gtk_widget_class_install_property_action (widget_class, "search.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "search.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  g_type_ensure (FM_TYPE_SEARCH_LIST);
  g_type_ensure (FM_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, waiting_page);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, refusal_page);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, detail);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, canvas);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, panels);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, successors);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, queue);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, visited);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, scores);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, transport);
  gtk_widget_class_bind_template_callback (widget_class, vertex_activated_cb);
}

static void
fm_search_dialog_init (FmSearchDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->playback = fm_playback_new (&steps, GTK_WIDGET (self), self->transport, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", G_ACTION_GROUP (self->playback));
  show_page (self, "waiting");
}

GtkWidget *
fm_search_dialog_new (FmWorkspace *workspace, FmLabels labels)
{
  FmSearchDialog *self = g_object_new (FM_TYPE_SEARCH_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  self->labels = labels;
  fm_follow (self, start_job, workspace, "notify::query");
  fm_follow (self, mark_graph, workspace, "notify::theme");
  start_job (self);
  return GTK_WIDGET (self);
}
