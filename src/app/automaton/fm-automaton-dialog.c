/* The table, the diagram and the scene all show one thing: a word, and how much of it has been
 * read. So picking a state goes to it in the word, or types a word that leads to it. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-automaton-dialog.h"
#include "fm-automaton-job.h"
#include "fm-automaton-text.h"
#include "fm-english.h"
#include "fm-export-dialog.h"
#include "fm-graph-canvas.h"
#include "fm-language.h"
#include "fm-playback.h"
#include "fm-state-picture.h"
#include "fm-toolkit.h"
#include "fm-transition-table.h"
#include "fm-word-run.h"

struct _FmAutomatonDialog
{
  AdwWindow parent_instance;

  GtkStack *pages;
  AdwStatusPage *refusal_page;
  GtkLabel *tuple;
  GtkLabel *letters;
  FmTransitionTable *table;
  GtkLabel *words;
  GtkLabel *regex;
  FmGraphCanvas *canvas;
  FmStatePicture *scene;
  GtkEditable *entry;
  GtkLabel *transition;
  GtkLabel *remark;
  FmTransport *transport;

  FmWorkspace *workspace;
  FmPlayback *playback;
  gboolean is_minimal;
  gboolean has_trap;
  FmWordRun *run; /* NULL until there is an automaton */
  FmWalk *walk;   /* as far as the word is read; the canvas borrows it */
  guint step;
  gboolean is_running;
};

G_DEFINE_FINAL_TYPE (FmAutomatonDialog, fm_automaton_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_MINIMAL = 1,
  PROP_TRAP,
};

static void
mark_diagram (FmAutomatonDialog *self)
{
  if (self->run == NULL)
    return;

  G_GNUC_UNUSED g_autoptr (FmWalk) still_on_show = self->walk;
  self->walk = fm_automaton_figure_run (fm_graph_canvas_get_layout (self->canvas)->figure,
                                        self->run->word, self->step);
  fm_graph_canvas_set_look (self->canvas,
                            &(FmFigureLook){ fm_workspace_get_theme (self->workspace),
                                             .solution = self->walk,
                                             .solution_name = _ ("The word so far") });
  fm_graph_canvas_set_marker (self->canvas, self->walk, self->step);
}

/* What has been read is dim, and the next letter is underlined. */
static void
mark_entry (FmAutomatonDialog *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *read = pango_attr_foreground_alpha_new (G_MAXUINT16 / 2);
  PangoAttribute *next = pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE);
  const char *at = text;

  for (guint n_read = 0; *at != '\0'; at = g_utf8_next_char (at))
    if (fm_alphabet_find (self->run->automaton->alphabet, g_utf8_get_char (at)) != FM_NONE
        && n_read++ == self->step)
      break;
  read->end_index = *at != '\0' ? at - text : 0;
  next->start_index = at - text;
  next->end_index = *at != '\0' ? g_utf8_next_char (at) - text : at - text;
  pango_attr_list_insert (attributes, read);
  pango_attr_list_insert (attributes, next);
  gtk_entry_set_attributes (GTK_ENTRY (self->entry), attributes);
}

static void
set_position (gpointer owner, double position)
{
  FmAutomatonDialog *self = owner;

  self->step = (guint) position;
  if (self->run == NULL)
    return;

  const FmWordRun *run = self->run;
  const gboolean is_read = self->step == run->word->len;
  g_autoptr (FmState) state = fm_word_run_dup_state (run, self->step);
  g_autofree char *transition = fm_word_run_write_step (run, self->step);
  g_autofree char *remark = fm_word_run_remark (run, self->step);
  g_autofree char *counter = g_strdup_printf (_ ("Letter %u of %u"), self->step, run->word->len);

  fm_transport_show_counter (self->transport, counter);
  gtk_label_set_text (self->transition, transition);
  gtk_label_set_text (self->remark, remark);
  fm_widget_set_css_class (self->remark, "success", is_read && run->is_accepted);
  fm_widget_set_css_class (self->remark, "error", run->problem != NULL);
  fm_state_picture_show (self->scene, state);
  fm_transition_table_mark (self->table, g_array_index (run->states, guint, self->step),
                            is_read ? FM_NONE : g_array_index (run->word, guint, self->step));
  mark_entry (self);
  mark_diagram (self);
}

static FmPlayhead
get_playhead (gpointer owner)
{
  const FmAutomatonDialog *self = owner;

  return (FmPlayhead){ self->step, self->run != NULL ? self->run->word->len : 0,
                       .is_running = self->is_running };
}

static void
set_running (gpointer owner, gboolean is_running)
{
  FmAutomatonDialog *self = owner;

  self->is_running = is_running;
  fm_playback_follow (self->playback);
}

static const FmTimeline timeline = {
  get_playhead, set_position, set_running, .rest_seconds = 1.2, .speeds = { 0.5, 1, 2, 5, 20 },
};

static void
run_word (FmAutomatonDialog *self, FmAutomaton *automaton)
{
  G_GNUC_UNUSED g_autoptr (FmWordRun) still_on_show = self->run;

  self->run = fm_word_run_new (automaton, gtk_editable_get_text (self->entry));
  self->step = 0;
  fm_playback_jump (self->playback, self->run->word->len);
}

static void
typed_cb (FmAutomatonDialog *self)
{
  if (self->run != NULL)
    run_word (self, self->run->automaton);
}

static void
entered_cb (FmAutomatonDialog *self)
{
  fm_playback_jump (self->playback, 0);
  g_action_group_activate_action (G_ACTION_GROUP (self->playback), "toggle", NULL);
}

static void
state_picked_cb (FmAutomatonDialog *self, guint state)
{
  if (state == FM_NONE)
    return;
  for (guint step = 0; step < self->run->states->len; step++)
    if (g_array_index (self->run->states, guint, step) == state)
      {
        fm_playback_jump (self->playback, step);
        return;
      }

  g_autofree char *word = fm_automaton_find_word (self->run->automaton, state);
  gtk_editable_set_text (self->entry, word);
}

static gboolean
word_picked_cb (FmAutomatonDialog *self, const char *word)
{
  gtk_editable_set_text (self->entry, word);
  entered_cb (self);
  return TRUE;
}

/* A word is all letters, so it needs no escaping. */
static void
list_words (FmAutomatonDialog *self, const GArray *words)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    {
      const FmWordClass *class = &g_array_index (words, FmWordClass, i);
      g_autofree char *heading =
          g_strdup_printf (ngettext ("%s word of length %u", "%s words of length %u",
                                     strtoul (class->count, NULL, 10)),
                           class->count, class->length);

      g_string_append_printf (markup, "%s<b>%s</b>\n", i > 0 ? "\n\n" : "", heading);
      for (char **word = class->examples; *word != NULL; word++)
        g_string_append_printf (markup, "<a href='%s'>%s</a>   ", *word,
                                **word != '\0' ? *word : "ε");
      g_string_append (markup, class->has_more ? "…" : "");
    }
  gtk_label_set_markup (self->words, words->len > 0 ? markup->str : _ ("None to list."));
}

static void
define (FmAutomatonDialog *self, const FmAutomatonRequest *reply)
{
  const FmAutomatonText text = { reply->automaton, reply->has_trap, TRUE };
  g_auto (GStrv) lines = fm_automaton_text_define (&text);
  g_autofree char *tuple = g_strjoinv ("\n", lines);
  g_autofree char *letters = fm_automaton_text_list_letters (&text);
  const gboolean is_empty = fm_automaton_get_remaining (reply->automaton, 0) == FM_NONE;

  gtk_label_set_text (self->tuple, tuple);
  gtk_label_set_text (self->letters, letters);
  gtk_label_set_text (self->regex, reply->regex != NULL ? reply->regex
                                   : is_empty           ? "∅"
                                                        : _ ("It would be too long to read."));
  list_words (self, reply->words);
}

static void
show_refusal (FmAutomatonDialog *self, const GError *error)
{
  g_autofree char *sentence = fm_english_sentence (error->message);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_status_page_set_description (self->refusal_page, markup);
  gtk_stack_set_visible_child_name (self->pages, "refusal");
  fm_playback_jump (self->playback, 0);
}

static void
done_cb (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmAutomatonDialog *self = owner;
  const FmAutomatonRequest *reply = result;
  const gboolean is_first = self->run == NULL;
  const guint step = self->step;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "automaton.export", reply != NULL);
  if (reply == NULL)
    {
      show_refusal (self, error);
      return;
    }
  if (is_first && reply->words->len > 0)
    gtk_editable_set_text (self->entry, g_array_index (reply->words, FmWordClass, 0).examples[0]);
  define (self, reply);
  fm_transition_table_show (self->table, reply->automaton, reply->has_trap);
  fm_graph_canvas_set_layout (self->canvas, reply->layout);
  run_word (self, reply->automaton);
  gtk_stack_set_visible_child_name (self->pages, "automaton");
  fm_playback_jump (self->playback, MIN (step, self->run->word->len));
  if (is_first)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static const FmJobKind automaton_job = {
  .run = fm_automaton_request_run,
  .done = done_cb,
  .free_input = fm_automaton_request_free,
};

static void
start_job (FmAutomatonDialog *self)
{
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &automaton_job, self,
                 fm_automaton_request_new (fm_workspace_get_query (self->workspace),
                                           self->is_minimal, self->has_trap));
}

static void
export_cb (GtkWidget *widget, const char *name, GVariant *subject)
{
  FmAutomatonDialog *self = FM_AUTOMATON_DIALOG (widget);
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.is_minimal = self->is_minimal;
  options.has_trap = self->has_trap;
  options.exercise = FM_EXERCISE_TABLE;
  fm_dialog_present (
      fm_export_dialog_new (self->workspace, g_variant_get_string (subject, NULL), &options), self);
}

static gboolean *
get_flag (GObject *object, guint id)
{
  FmAutomatonDialog *self = FM_AUTOMATON_DIALOG (object);

  return id == PROP_MINIMAL ? &self->is_minimal : &self->has_trap;
}

static void
fm_automaton_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_flag (object, id));
}

static void
fm_automaton_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *get_flag (object, id) = g_value_get_boolean (value);
  start_job (FM_AUTOMATON_DIALOG (object));
}

static void
fm_automaton_dialog_dispose (GObject *object)
{
  FmAutomatonDialog *self = FM_AUTOMATON_DIALOG (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", NULL);
  if (self->playback != NULL)
    g_object_run_dispose (G_OBJECT (self->playback));
  g_clear_object (&self->playback);
  g_clear_pointer (&self->run, fm_word_run_free);
  G_OBJECT_CLASS (fm_automaton_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->walk, fm_walk_unref);
  g_clear_object (&self->workspace);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  g_type_ensure (FM_TYPE_STATE_PICTURE);
  g_type_ensure (FM_TYPE_TRANSITION_TABLE);
  g_type_ensure (FM_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-automaton-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, refusal_page);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, tuple);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, letters);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, table);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, words);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, regex);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, canvas);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, scene);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, transition);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, remark);
  gtk_widget_class_bind_template_child (widget_class, FmAutomatonDialog, transport);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, state_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, word_picked_cb);
}

static void
fm_automaton_dialog_class_init (FmAutomatonDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = fm_automaton_dialog_dispose;
  object_class->get_property = fm_automaton_dialog_get_property;
  object_class->set_property = fm_automaton_dialog_set_property;
  g_object_class_install_property (object_class, PROP_MINIMAL,
                                   g_param_spec_boolean ("is-minimal", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_TRAP,
                                   g_param_spec_boolean ("has-trap", NULL, NULL, TRUE, flags));

  gtk_widget_class_install_property_action (widget_class, "automaton.minimize", "is-minimal");
  gtk_widget_class_install_property_action (widget_class, "automaton.trap", "has-trap");
  gtk_widget_class_install_action (widget_class, "automaton.export", "s", export_cb);
  gtk_widget_class_install_property_action (widget_class, "automaton.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "automaton.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  bind_template (widget_class);
}

static void
fm_automaton_dialog_init (FmAutomatonDialog *self)
{
  self->has_trap = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->playback = fm_playback_new (&timeline, GTK_WIDGET (self), self->transport, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", G_ACTION_GROUP (self->playback));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "automaton.export", FALSE);
}

GtkWidget *
fm_automaton_dialog_new (FmWorkspace *workspace)
{
  FmAutomatonDialog *self = g_object_new (FM_TYPE_AUTOMATON_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  fm_follow (self, start_job, workspace, "notify::query");
  fm_follow (self, mark_diagram, workspace, "notify::theme");
  start_job (self);
  return GTK_WIDGET (self);
}
