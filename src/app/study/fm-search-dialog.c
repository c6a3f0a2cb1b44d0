#include "config.h"

#include <glib/gi18n.h>

#include "fm-export-dialog.h"
#include "fm-graph-figure.h"
#include "fm-heuristic-field.h"
#include "fm-playback.h"
#include "fm-search-choices.h"
#include "fm-search-diagrams.h"
#include "fm-search-dialog.h"
#include "fm-search-job.h"
#include "fm-search-list.h"
#include "fm-search-quiz.h"
#include "fm-search-scores.h"
#include "fm-state-picture.h"
#include "fm-toolkit.h"

struct _FmSearchDialog
{
  AdwWindow parent_instance;

  GtkMenuButton *algorithm;
  FmHeuristicField *heuristic;
  GMenu *details;
  GtkStack *pages;
  AdwStatusPage *waiting_page;
  AdwStatusPage *refusal_page;
  GtkLabel *headline;
  GtkLabel *detail;
  FmSearchQuiz *quiz;
  FmSearchDiagrams *diagrams;
  GtkStack *panels;
  FmStatePicture *scene;
  FmSearchList *successors;
  FmSearchList *queue;
  FmSearchList *visited;
  GtkGrid *scores;
  FmTransport *transport;

  FmPlayback *playback;
  gboolean is_running;
  FmWorkspace *workspace;
  FmLabels labels;
  GActionGroup *choices;
  FmExportOptions options; /* as they are chosen */
  FmLesson *lesson;        /* NULL until there is one */
  FmFigureLayout *layout;  /* of its graph */
  FmMoment moment;
};

G_DEFINE_FINAL_TYPE (FmSearchDialog, fm_search_dialog, ADW_TYPE_WINDOW)

static void
breaches_cb (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  if (result != NULL)
    fm_search_list_explain (FM_SEARCH_DIALOG (owner)->successors, result);
}

static const FmJobKind breach_job = {
  .run = fm_step_request_find_breaches,
  .done = breaches_cb,
  .free_input = fm_step_request_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
show_step (FmSearchDialog *self)
{
  const FmSearchNode *taken =
      fm_trace_get_taken (fm_moment_get_trace (&self->moment), self->moment.step);
  g_autoptr (FmState) state =
      fm_graph_dup_state (self->lesson->graph, taken != NULL ? taken->vertex : 0);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &breach_job, self,
                 fm_step_request_new (&self->moment, self->labels, (FmPoint){ 0 }));
  gtk_label_set_text (self->headline, fm_narrate_headline (phrases, &self->moment));
  gtk_label_set_text (self->detail, fm_narrate_detail (phrases, &self->moment));
  fm_search_quiz_show (self->quiz, &self->moment);
  fm_search_diagrams_show (self->diagrams, &self->moment, self->layout,
                           self->options.shows_unfound);
  fm_state_picture_show (self->scene, state);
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

/* A guess, while the class predicts; else a way to the step that takes that state. */
static void
state_activated_cb (FmSearchDialog *self, guint vertex, const FmSearchNode *node)
{
  const FmTrace *trace = fm_moment_get_trace (&self->moment);
  guint step = fm_trace_find_visit (trace, vertex, self->moment.step);

  if (self->moment.is_predicting)
    step = fm_search_quiz_guess (self->quiz, vertex, node) ? self->moment.step + 1 : FM_NONE;
  else if (node != NULL && fm_trace_get_taken (trace, node->left) == node)
    step = node->left;
  if (step == FM_NONE)
    return;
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

static gboolean
is_at_outcome (FmSearchDialog *self)
{
  return self->lesson != NULL && fm_moment_is_last (&self->moment);
}

static void
focus_transport (FmSearchDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->transport));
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

  const gboolean stays_at_outcome = reply->layout == self->layout && is_at_outcome (self);
  g_autoptr (FmLesson) old_lesson G_GNUC_UNUSED = self->lesson;
  g_autoptr (FmFigureLayout) old_layout = self->layout;

  self->moment.lesson = self->lesson = fm_lesson_ref (reply->lesson);
  self->layout = fm_figure_layout_ref (reply->layout);
  self->moment.notation = fm_labels_get_notation (reply->labels);
  self->moment.is_numbered = reply->layout->figure->is_numbered;
  self->moment.step = 0;
  fm_playback_jump (self->playback, stays_at_outcome ? get_playhead (self).length : 0);
  fm_heuristic_field_show_verdict (self->heuristic, &self->moment, reply->fault);
  show_page (self, "search");
  if (old_layout == NULL)
    focus_transport (self);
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
  FmQuery *query = fm_workspace_get_query (self->workspace);

  self->options.search.heuristic = fm_heuristic_field_get_text (self->heuristic);

  FmSearchRequest *request = fm_search_request_new (query, self->labels, &self->options.search);
  if (self->lesson != NULL && self->lesson->graph->query == query)
    {
      request->graph = fm_search_graph_ref (self->lesson->search_graph);
      request->layout = fm_figure_layout_ref (self->layout);
    }
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &search_job, self, request);
}

static void
follow_query (FmSearchDialog *self)
{
  fm_heuristic_field_offer (self->heuristic, fm_workspace_get_query (self->workspace));
  start_job (self);
}

static void
show_choices (FmSearchDialog *self)
{
  const FmAlgorithm algorithm = self->options.algorithm;

  self->moment.algorithm = algorithm;
  self->moment.is_predicting = self->options.predicts;
  gtk_menu_button_set_label (self->algorithm,
                             _ (fm_option_find ("algorithm")->choices[algorithm].title));
  gtk_widget_set_visible (GTK_WIDGET (self->heuristic), fm_algorithm_is_informed (algorithm));
  for (FmDiagram diagram = FM_DIAGRAM_GRAPH; diagram <= FM_DIAGRAM_TREE; diagram++)
    fm_search_diagrams_set_visible (self->diagrams, diagram,
                                    fm_search_choices_show (self->choices, diagram));
}

/* At the outcome, another search shows its own, so that they are easy to compare. */
static void
choose (FmSearchDialog *self)
{
  const FmExportOptions before = self->options;
  const gboolean was_at_outcome = is_at_outcome (self);

  fm_search_choices_read (self->choices, &self->options);
  show_choices (self);
  if (memcmp (&before.search, &self->options.search, sizeof before.search) != 0)
    start_job (self);
  else if (self->options.algorithm != before.algorithm)
    fm_playback_jump (self->playback, was_at_outcome ? get_playhead (self).length : 0);
  else if (self->lesson != NULL)
    show_step (self);
}

static void
export_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (widget);
  const char *subject = g_variant_get_string (parameter, NULL);
  FmExportOptions options = self->options;

  options.style = fm_graph_figure_get_style (self->layout->figure);
  if (options.diagram == FM_DIAGRAM_TREE || !g_str_equal (subject, "search"))
    options.style = (FmGraphStyle){ .labels = options.style.labels };
  options.steps = is_at_outcome (self) ? 0 : self->moment.step;
  if (self->lesson->heuristic == NULL)
    options.search.heuristic = NULL;
  fm_dialog_present (fm_export_dialog_new (self->workspace, subject, &options), self);
}

static void
view_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *action = g_strconcat ("canvas", strchr (name, '.'), NULL);

  fm_search_diagrams_activate (FM_SEARCH_DIALOG (widget)->diagrams, action);
}

static void
fm_search_dialog_dispose (GObject *object)
{
  FmSearchDialog *self = FM_SEARCH_DIALOG (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", NULL);
  if (self->playback != NULL)
    g_object_run_dispose (G_OBJECT (self->playback));
  g_clear_object (&self->playback);
  G_OBJECT_CLASS (fm_search_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_clear_object (&self->choices);
  g_clear_pointer (&self->lesson, fm_lesson_unref);
  g_clear_object (&self->workspace);
}

static void
fm_search_dialog_class_init (FmSearchDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = fm_search_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "search.export", "s", export_cb);
  gtk_widget_class_install_action (widget_class, "search.zoom-in", NULL, view_cb);
  gtk_widget_class_install_action (widget_class, "search.zoom-out", NULL, view_cb);
  gtk_widget_class_install_action (widget_class, "search.fit", NULL, view_cb);
  gtk_widget_class_install_property_action (widget_class, "search.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "search.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (FM_TYPE_HEURISTIC_FIELD);
  g_type_ensure (FM_TYPE_SEARCH_DIAGRAMS);
  g_type_ensure (FM_TYPE_SEARCH_QUIZ);
  g_type_ensure (FM_TYPE_STATE_PICTURE);
  g_type_ensure (FM_TYPE_SEARCH_LIST);
  g_type_ensure (FM_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, algorithm);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, heuristic);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, details);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, waiting_page);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, refusal_page);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, detail);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, quiz);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, diagrams);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, scene);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, panels);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, successors);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, queue);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, visited);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, scores);
  gtk_widget_class_bind_template_child (widget_class, FmSearchDialog, transport);
  gtk_widget_class_bind_template_callback (widget_class, state_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_job);
  gtk_widget_class_bind_template_callback (widget_class, focus_transport);
}

static void
fm_search_dialog_init (FmSearchDialog *self)
{
  g_autoptr (GMenuModel) algorithms = fm_search_choices_new_menu ("algorithm");

  self->options = (FmExportOptions) FM_EXPORT_OPTIONS_INIT;
  self->choices = fm_search_choices_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", self->choices);
  gtk_menu_button_set_menu_model (self->algorithm, algorithms);
  fm_search_choices_add_details (self->details);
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
  fm_search_diagrams_set_workspace (self->diagrams, workspace);
  fm_heuristic_field_set_document (self->heuristic, fm_workspace_get_document (workspace));
  fm_search_choices_read (self->choices, &self->options);
  show_choices (self);
  fm_follow (self, choose, self->choices, "action-state-changed");
  fm_follow (self, follow_query, workspace, "notify::query");
  follow_query (self);
  return GTK_WIDGET (self);
}
