#include "config.h"

#include <glib/gi18n.h>

#include "fm-improve-dialog.h"
#include "fm-progress-row.h"
#include "fm-suggest.h"
#include "fm-suggestion-row.h"
#include "fm-toolkit.h"
#include "fm-variant-edit.h"

struct _FmImproveDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmVariants *variants;
  FmSuggester *suggester; /* NULL while nothing is asked for */

  GtkToggleButton *harder;
  GtkToggleButton *easier;
  GtkToggleButton *unique;
  GtkSpinButton *edits;
  GtkLabel *summary;
  GtkListBox *list;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmImproveDialog, fm_improve_dialog, ADW_TYPE_WINDOW)

/* NULL past the last row. */
static FmSuggestion *
get_suggestion (FmImproveDialog *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) index);

  return row != NULL ? fm_suggestion_row_get_suggestion (FM_SUGGESTION_ROW (row)) : NULL;
}

static void
apply_cb (FmImproveDialog *self, FmSuggestionRow *row)
{
  const FmSuggestion *suggestion = fm_suggestion_row_get_suggestion (row);

  fm_apply_variant (self->workspace, suggestion->edit, _ ("Improve"), suggestion->text);
  gtk_window_close (GTK_WINDOW (self));
}

/* A row that stays is left alone, so that it keeps the focus and a click that is under way. */
static void
show_suggestions (FmImproveDialog *self)
{
  g_autoptr (GPtrArray) best =
      self->suggester != NULL ? fm_suggester_dup_best (self->suggester) : g_ptr_array_new ();

  for (guint i = 0; get_suggestion (self, i) != NULL;)
    if (g_ptr_array_find (best, get_suggestion (self, i), NULL))
      i++;
    else
      gtk_list_box_remove (self->list,
                           GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)));
  for (guint i = 0; i < best->len; i++)
    if (get_suggestion (self, i) != best->pdata[i])
      {
        GtkWidget *row = fm_suggestion_row_new (best->pdata[i]);

        fm_follow (self, apply_cb, row, "apply");
        gtk_list_box_insert (self->list, row, (int) i);
      }
  gtk_widget_set_visible (GTK_WIDGET (self->list), best->len > 0);
}

static gpointer
suggest_run (gpointer suggester, const FmLimits *limits, GError **error)
{
  return fm_suggester_run (suggester, limits, error) ? suggester : NULL;
}

static void
suggest_progress (gpointer owner, guint64 done, guint64 total)
{
  fm_progress_row_advance (FM_IMPROVE_DIALOG (owner)->progress, done, total);
  show_suggestions (owner);
}

static void
suggest_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmImproveDialog *self = owner;
  g_autofree char *summary = result != NULL ? fm_suggester_say (result) : NULL;

  fm_progress_row_stop (self->progress);
  show_suggestions (self);
  if (result != NULL)
    gtk_label_set_text (self->summary, summary);
  else
    gtk_label_set_text (self->summary, error->domain == FM_ERROR
                                           ? _ ("The puzzle is too large to try its variants.")
                                           : _ ("The search was cancelled."));
}

static const FmJobKind suggest_job = {
  .run = suggest_run,
  .done = suggest_done,
  .progress = suggest_progress,
  .free_input = (GDestroyNotify) fm_suggester_unref,
};

static void
restart (FmImproveDialog *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  const FmWants wants = gtk_toggle_button_get_active (self->harder) * FM_WANT_HARDER
                        | gtk_toggle_button_get_active (self->easier) * FM_WANT_EASIER
                        | gtk_toggle_button_get_active (self->unique) * FM_WANT_UNIQUE;

  fm_jobs_drop (jobs, &suggest_job, self);
  g_clear_pointer (&self->suggester, fm_suggester_unref);
  show_suggestions (self);
  gtk_label_set_text (self->summary,
                      wants != 0 ? _ ("Looking for variants…") : _ ("Choose what you would like."));
  if (wants == 0)
    {
      fm_progress_row_stop (self->progress);
      return;
    }
  self->suggester = fm_suggester_new (self->variants, wants,
                                      (guint) gtk_spin_button_get_value_as_int (self->edits));
  fm_progress_row_start (self->progress, _ ("Trying variants"));
  fm_jobs_start (jobs, &suggest_job, self, fm_suggester_ref (self->suggester));
}

/* Unlike those of a group, both may be off. */
static void
direction_cb (FmImproveDialog *self, GtkToggleButton *button)
{
  GtkToggleButton *other = button == self->harder ? self->easier : self->harder;

  if (gtk_toggle_button_get_active (button) && gtk_toggle_button_get_active (other))
    gtk_toggle_button_set_active (other, FALSE);
  else
    restart (self);
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  fm_jobs_cancel (fm_workspace_get_jobs (FM_IMPROVE_DIALOG (widget)->workspace), NULL, widget);
}

static void
fm_improve_dialog_finalize (GObject *object)
{
  FmImproveDialog *self = FM_IMPROVE_DIALOG (object);

  g_clear_pointer (&self->suggester, fm_suggester_unref);
  g_clear_pointer (&self->variants, fm_variants_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_improve_dialog_parent_class)->finalize (object);
}

static void
fm_improve_dialog_class_init (FmImproveDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_improve_dialog_finalize;
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-improve-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, harder);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, easier);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, edits);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, list);
  gtk_widget_class_bind_template_child (widget_class, FmImproveDialog, progress);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_improve_dialog_init (FmImproveDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->edits, 1, FM_MAX_EDITS);
  gtk_spin_button_set_value (self->edits, FM_DEFAULT_EDITS);
}

GtkWidget *
fm_improve_dialog_new (FmWorkspace *workspace)
{
  FmImproveDialog *self = g_object_new (FM_TYPE_IMPROVE_DIALOG, NULL);
  FmDocument *document = fm_workspace_get_document (workspace);
  g_autoptr (FmQuery) query = fm_query_new (fm_document_get_puzzle (document));
  const gboolean is_unsolvable =
      fm_workspace_get_result (workspace)->outcome == FM_OUTCOME_UNSOLVABLE
      && !fm_workspace_is_rerouted (workspace);

  self->workspace = g_object_ref (workspace);
  self->variants = fm_variants_new (fm_document_get_outline (document), query);
  gtk_toggle_button_set_active (is_unsolvable ? self->easier : self->harder, TRUE);
  fm_follow (self, direction_cb, self->harder, "toggled");
  fm_follow (self, direction_cb, self->easier, "toggled");
  fm_follow (self, restart, self->unique, "toggled");
  fm_follow (self, restart, self->edits, "value-changed");
  restart (self);
  return GTK_WIDGET (self);
}
