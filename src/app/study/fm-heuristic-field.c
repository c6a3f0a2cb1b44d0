#include "config.h"

#include <glib/gi18n.h>

#include "fm-completion.h"
#include "fm-heuristic-field.h"
#include "fm-ready-heuristics.h"
#include "fm-state-picture.h"
#include "fm-toolkit.h"

#define PAUSE_MILLISECONDS 500

struct _FmHeuristicField
{
  GtkBox parent_instance;

  GtkWidget *frame;
  GtkTextView *view;
  GtkMenuButton *offers;
  GtkWidget *verdict_button;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *admissibility;
  GtkLabel *consistency;
  FmStatePicture *overestimated;
  GtkWidget *crossing;
  FmStatePicture *before;
  FmStatePicture *after;

  FmCompletion *completion;
  FmDocument *document;
  FmNameIndex *names;
  gboolean is_chosen; /* by the user */
  guint pause;
};

G_DEFINE_FINAL_TYPE (FmHeuristicField, fm_heuristic_field, GTK_TYPE_BOX)

const char *
fm_heuristic_field_get_text (FmHeuristicField *self)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);
  return g_intern_string (text);
}

static void
commit (FmHeuristicField *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->is_chosen = TRUE;
  g_signal_emit_by_name (self, "changed");
}

static void
set_text (FmHeuristicField *self, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
}

static void
choose_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_text (FM_HEURISTIC_FIELD (widget), g_variant_get_string (parameter, NULL));
  commit (FM_HEURISTIC_FIELD (widget));
}

static void
typed_cb (FmHeuristicField *self)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self->view)))
    return;
  fm_completion_update (self->completion);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (PAUSE_MILLISECONDS, (GSourceOnceFunc) commit, self);
}

static gboolean
key_pressed_cb (FmHeuristicField *self, guint key, guint code, GdkModifierType modifiers)
{
  if (fm_completion_take_key (self->completion, key, modifiers))
    return TRUE;
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_Escape)
    return FALSE;
  if (self->pause != 0)
    commit (self);
  g_signal_emit_by_name (self, "done");
  return TRUE;
}

static void
left_cb (FmHeuristicField *self)
{
  if (self->completion != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->completion), FALSE);
}

static const FmNameIndex *
get_names (gpointer owner)
{
  FmHeuristicField *self =
      FM_HEURISTIC_FIELD (gtk_widget_get_ancestor (owner, FM_TYPE_HEURISTIC_FIELD));

  return self->names;
}

void
fm_heuristic_field_set_document (FmHeuristicField *self, FmDocument *document)
{
  self->document = g_object_ref (document);
}

void
fm_heuristic_field_offer (FmHeuristicField *self, const FmQuery *query)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (GArray) offers = fm_ready_heuristics_list (phrases, query);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (FmOutline) empty = fm_outline_new ("{}", -1, NULL);
  const FmOutline *outline = fm_document_get_outline (self->document);

  for (guint i = 0; i < offers->len; i++)
    {
      const FmReadyHeuristic *offer = &g_array_index (offers, FmReadyHeuristic, i);
      g_autoptr (GMenuItem) item = g_menu_item_new (offer->title, NULL);

      g_menu_item_set_action_and_target (item, "heuristic.choose", "s", offer->text);
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (self->offers, G_MENU_MODEL (menu));
  if (!self->is_chosen)
    set_text (self, g_array_index (offers, FmReadyHeuristic, 0).text);
  g_clear_pointer (&self->names, fm_name_index_free);
  self->names = fm_name_index_new (outline != NULL ? outline : empty);
}

static void
show_witness (FmStatePicture *picture, const FmGraph *graph, guint vertex)
{
  g_autoptr (FmState) state = vertex != FM_NONE ? fm_graph_dup_state (graph, vertex) : NULL;

  fm_state_picture_show (picture, state);
  gtk_widget_set_visible (GTK_WIDGET (picture), state != NULL);
}

static void
show_proofs (FmHeuristicField *self, const FmGraph *graph, guint vertex, guint edge)
{
  show_witness (self->overestimated, graph, vertex);
  show_witness (self->before, graph, edge != FM_NONE ? graph->edges[edge].from : FM_NONE);
  show_witness (self->after, graph, edge != FM_NONE ? graph->edges[edge].to : FM_NONE);
  gtk_widget_set_visible (self->crossing, edge != FM_NONE);
}

static void
show_summary (FmHeuristicField *self, const char *text, const char *icon, const char *css_class)
{
  gtk_label_set_text (self->verdict, text);
  fm_widget_set_accessible_label (self->verdict_button, text);
  g_object_set (self->icon, "icon-name", icon, "css-classes", (const char *[]){ css_class, NULL },
                NULL);
}

void
fm_heuristic_field_show_verdict (FmHeuristicField *self, const FmMoment *moment,
                                 const GError *fault)
{
  const FmHeuristic *heuristic = moment->lesson->heuristic;
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  fm_widget_set_css_class (self->frame, "faulty", fault != NULL);
  if (heuristic == NULL)
    {
      const char *text = fault != NULL
                             ? fm_phrases_take (phrases, fm_english_sentence (fault->message))
                             : _ ("No heuristic");

      show_summary (self, text,
                    fault != NULL ? "dialog-error-symbolic" : "dialog-information-symbolic",
                    fault != NULL ? "error" : "dim-label");
      gtk_label_set_text (self->admissibility, text);
      gtk_label_set_text (self->consistency, _ ("Until there is one, h is 0 everywhere."));
      show_proofs (self, NULL, FM_NONE, FM_NONE);
      return;
    }

  const gboolean is_good = fm_heuristic_is_consistent (heuristic);
  show_summary (self, fm_narrate_verdict (heuristic),
                is_good ? "emblem-ok-symbolic" : "dialog-warning-symbolic",
                is_good ? "success" : "warning");
  gtk_label_set_text (self->admissibility, fm_narrate_admissibility (phrases, moment));
  gtk_label_set_text (self->consistency, fm_narrate_consistency (phrases, moment));
  show_proofs (self, moment->lesson->graph, heuristic->overestimated, heuristic->steep_edge);
}

static void
fm_heuristic_field_dispose (GObject *object)
{
  FmHeuristicField *self = FM_HEURISTIC_FIELD (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  if (self->completion != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->completion)));
  G_OBJECT_CLASS (fm_heuristic_field_parent_class)->dispose (object);
  g_clear_pointer (&self->names, fm_name_index_free);
  g_clear_object (&self->document);
}

static void
fm_heuristic_field_class_init (FmHeuristicFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_heuristic_field_dispose;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "heuristic.choose", "s", choose_cb);

  g_type_ensure (FM_TYPE_STATE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-heuristic-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, frame);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, view);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, offers);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, verdict_button);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, icon);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, verdict);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, admissibility);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, consistency);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, overestimated);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, crossing);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, before);
  gtk_widget_class_bind_template_child (widget_class, FmHeuristicField, after);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
}

static void
fm_heuristic_field_init (FmHeuristicField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->completion = fm_completion_new (self->frame, self->view, get_names);
}
