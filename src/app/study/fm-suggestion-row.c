#include "config.h"

#include <glib/gi18n.h>

#include "fm-shorten.h"
#include "fm-suggestion-row.h"
#include "fm-toolkit.h"
#include "fm-verdict.h"

#define MAX_TEXT 1000

struct _FmSuggestionRow
{
  GtkListBoxRow parent_instance;

  FmSuggestion *suggestion;

  GtkLabel *changes;
  GtkLabel *cost;
  GtkLabel *details;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (FmSuggestionRow, fm_suggestion_row, GTK_TYPE_LIST_BOX_ROW)

static void
apply_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  g_signal_emit_by_name (widget, "apply");
}

static void
fm_suggestion_row_finalize (GObject *object)
{
  fm_suggestion_unref (FM_SUGGESTION_ROW (object)->suggestion);
  G_OBJECT_CLASS (fm_suggestion_row_parent_class)->finalize (object);
}

static void
fm_suggestion_row_class_init (FmSuggestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_suggestion_row_finalize;
  g_signal_new ("apply", FM_TYPE_SUGGESTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-suggestion-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSuggestionRow, changes);
  gtk_widget_class_bind_template_child (widget_class, FmSuggestionRow, cost);
  gtk_widget_class_bind_template_child (widget_class, FmSuggestionRow, details);
  gtk_widget_class_bind_template_child (widget_class, FmSuggestionRow, button);
  gtk_widget_class_install_action (widget_class, "row.apply", NULL, apply_cb);
}

static void
fm_suggestion_row_init (FmSuggestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_suggestion_row_new (FmSuggestion *suggestion)
{
  FmSuggestionRow *self = g_object_new (FM_TYPE_SUGGESTION_ROW, NULL);
  g_autofree char *lines = g_strjoinv ("\n", suggestion->conditions);
  g_autofree char *changes = fm_shorten (lines, MAX_TEXT);
  g_autofree char *cost = fm_optimum_say (&suggestion->optimum, suggestion->query->puzzle);
  g_autofree char *solutions = fm_optimum_say_solutions (&suggestion->optimum);
  g_autofree char *details =
      g_strjoin (" · ", solutions, fm_verdict_name_level (suggestion->difficulty.level), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Apply: %s"), changes);

  self->suggestion = fm_suggestion_ref (suggestion);
  gtk_label_set_text (self->changes, changes);
  gtk_label_set_text (self->cost, cost);
  gtk_label_set_text (self->details, details);
  gtk_widget_set_tooltip_text (self->button, name);
  return GTK_WIDGET (self);
}

FmSuggestion *
fm_suggestion_row_get_suggestion (FmSuggestionRow *self)
{
  return self->suggestion;
}
