/* Two jobs, one after the other: the explanation, then for an unsolvable puzzle the fixes. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-explain-dialog.h"
#include "fm-explain.h"
#include "fm-fixes.h"
#include "fm-progress-row.h"
#include "fm-sentences.h"
#include "fm-shorten.h"
#include "fm-state-picture.h"
#include "fm-toolkit.h"
#include "fm-variant-edit.h"

#define MAX_ROWS 200
#define MAX_ROW_TEXT 300

struct _FmExplainDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmVariants *variants;
  FmExplanation *explanation;
  GPtrArray *fixes; /* of FmFix, by row */

  FmStatePicture *picture;
  GtkLabel *summary;
  GtkWidget *play_button;
  GtkWidget *graph_button;
  AdwPreferencesGroup *fixes_group;
  AdwPreferencesGroup *rules_group;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmExplainDialog, fm_explain_dialog, ADW_TYPE_WINDOW)

/* Both texts are plain; @subtitle may be NULL. */
static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  g_autofree char *short_title = fm_shorten (title, MAX_ROW_TEXT);
  g_autofree char *title_markup = g_markup_escape_text (short_title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle != NULL ? subtitle : "", -1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, NULL);

  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

static void
add_overflow_row (AdwPreferencesGroup *group, guint n_items)
{
  const guint n_more = n_items - MIN (n_items, MAX_ROWS);
  g_autofree char *title =
      g_strdup_printf (ngettext ("And %u more", "And %u more", n_more), n_more);

  if (n_more > 0)
    add_row (group, title, _ ("“ferryman-cli explain” lists them all."));
}

static void
add_fix_row (FmExplainDialog *self, guint index)
{
  const FmFix *fix = self->fixes->pdata[index];
  g_autofree char *name = g_strdup_printf (_ ("Apply: %s"), fix->change->condition);
  AdwActionRow *row = add_row (self->fixes_group, fix->change->condition, fix->cost);

  /* An edit ends a search between other states, so applying it would answer another question. */
  if (fm_workspace_is_rerouted (self->workspace))
    return;

  GtkWidget *button = gtk_button_new_with_label (_ ("Apply"));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "study.apply");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_widget_set_tooltip_text (button, name);
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
}

static gpointer
fixes_run (gpointer variants, const FmLimits *limits, GError **error)
{
  return fm_fixes_find (variants, limits, error);
}

static void
fixes_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExplainDialog *self = owner;
  const FmFixes *fixes = result;

  fm_progress_row_stop (self->progress);
  if (fixes == NULL)
    {
      add_row (self->fixes_group, _ ("The search for changes was cancelled."), NULL);
      return;
    }
  self->fixes = g_ptr_array_ref (fixes->solved);
  for (guint i = 0; i < MIN (self->fixes->len, MAX_ROWS); i++)
    add_fix_row (self, i);
  add_overflow_row (self->fixes_group, self->fixes->len);
  for (guint i = 0; i < MIN (fixes->undecided->len, MAX_ROWS); i++)
    add_row (self->fixes_group, ((const FmFix *) fixes->undecided->pdata[i])->change->condition,
             _ ("Limit reached before an answer"));

  g_autofree char *tried = fm_fixes_say_tried (fixes);
  if (fixes->solved->len + fixes->undecided->len == 0)
    add_row (self->fixes_group, _ ("No single change was found"), tried);
}

static void
progress_cb (gpointer owner, guint64 done, guint64 total)
{
  fm_progress_row_advance (FM_EXPLAIN_DIALOG (owner)->progress, done, total);
}

static const FmJobKind fixes_job = {
  .run = fixes_run,
  .done = fixes_done,
  .progress = progress_cb,
  .free_input = (GDestroyNotify) fm_variants_unref,
  .free_result = (GDestroyNotify) fm_fixes_free,
};

static void
find_fixes (FmExplainDialog *self)
{
  gtk_widget_show (GTK_WIDGET (self->fixes_group));
  fm_progress_row_start (self->progress, _ ("Trying changes"));
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &fixes_job, self,
                 fm_variants_ref (self->variants));
}

static void
add_rule_row (FmExplainDialog *self, guint rule)
{
  g_autofree char *demand = fm_say_rule (self->explanation->query->puzzle, rule);
  g_autofree char *effect = fm_explanation_say_rule (self->explanation, rule);
  g_autofree char *number = g_strdup_printf ("%u", rule + 1);
  GtkWidget *label = gtk_label_new (number);

  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_prefix (add_row (self->rules_group, demand, effect), label);
}

static void
show_rules (FmExplainDialog *self)
{
  const guint n_rules = self->explanation->query->puzzle->n_rules;

  for (guint rule = 0; rule < n_rules; rule++)
    {
      if (rule < MAX_ROWS)
        add_rule_row (self, rule);
      if (self->explanation->n_blocked[rule] > 0)
        gtk_widget_show (self->graph_button);
    }
  add_overflow_row (self->rules_group, n_rules);
  adw_preferences_group_set_description (self->rules_group,
                                         fm_explanation_say_sharing (self->explanation));
  if (n_rules == 0)
    add_row (self->rules_group, _ ("The puzzle has no rules."), NULL);
  gtk_widget_show (GTK_WIDGET (self->rules_group));
}

static void
show_reach (FmExplainDialog *self)
{
  const FmExplanation *explanation = self->explanation;
  const guint length =
      explanation->approach != NULL ? fm_path_get_length (explanation->approach) : 0;
  g_autofree char *summary = fm_explanation_say (explanation);
  g_autofree char *short_summary = fm_shorten (summary, MAX_ROW_TEXT);
  g_autofree char *ends = fm_say_ends (explanation->query);
  g_autofree char *short_ends = ends != NULL ? fm_shorten (ends, MAX_ROW_TEXT) : NULL;
  g_autofree char *text = g_strjoin ("\n\n", short_summary, short_ends, NULL);

  gtk_label_set_text (self->summary, text);
  gtk_widget_set_visible (self->play_button, length > 0 && !explanation->is_solvable);
  if (length > 0)
    fm_state_picture_show (self->picture, explanation->closest->pdata[0]);
}

static gpointer
explain_run (gpointer query, const FmLimits *limits, GError **error)
{
  return fm_explain (query, limits, error);
}

static void
explain_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmExplainDialog *self = owner;

  fm_progress_row_stop (self->progress);
  if (result == NULL)
    {
      g_autofree char *limit = g_strdup_printf (_ ("No explanation: %s"), error->message);

      gtk_label_set_text (self->summary, error->domain == FM_ERROR ? limit : _ ("Cancelled."));
      return;
    }
  self->explanation = fm_explanation_ref (result);
  show_reach (self);
  show_rules (self);
  if (!self->explanation->is_solvable)
    find_fixes (self);
}

static const FmJobKind explain_job = {
  .run = explain_run,
  .done = explain_done,
  .progress = progress_cb,
  .free_input = (GDestroyNotify) fm_query_unref,
  .free_result = (GDestroyNotify) fm_explanation_unref,
};

static void
apply_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  FmExplainDialog *self = FM_EXPLAIN_DIALOG (widget);
  const FmFix *fix = self->fixes->pdata[g_variant_get_uint32 (target)];
  g_autoptr (FmEdit) edit = fm_changes_make_edit (&fix->change, 1, self->variants);

  fm_apply_variant (self->workspace, edit, _ ("Give It a Solution"), fix->text);
  gtk_window_close (GTK_WINDOW (self));
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  FmExplainDialog *self = FM_EXPLAIN_DIALOG (widget);

  fm_workspace_show_path (self->workspace, self->explanation->approach, FM_PATH_ANSWER, 0);
  fm_workspace_set_running (self->workspace, TRUE);
  gtk_window_close (GTK_WINDOW (self));
}

static void
show_blocked_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  fm_workspace_set_show_blocked (FM_EXPLAIN_DIALOG (widget)->workspace, TRUE);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  fm_jobs_cancel (fm_workspace_get_jobs (FM_EXPLAIN_DIALOG (widget)->workspace), NULL, widget);
}

static void
fm_explain_dialog_finalize (GObject *object)
{
  FmExplainDialog *self = FM_EXPLAIN_DIALOG (object);

  g_clear_pointer (&self->fixes, g_ptr_array_unref);
  g_clear_pointer (&self->explanation, fm_explanation_unref);
  g_clear_pointer (&self->variants, fm_variants_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_explain_dialog_parent_class)->finalize (object);
}

static void
fm_explain_dialog_class_init (FmExplainDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_explain_dialog_finalize;
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  g_type_ensure (FM_TYPE_STATE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-explain-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, graph_button);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, fixes_group);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, FmExplainDialog, progress);
  gtk_widget_class_install_action (widget_class, "study.apply", "u", apply_cb);
  gtk_widget_class_install_action (widget_class, "study.play", NULL, play_cb);
  gtk_widget_class_install_action (widget_class, "study.show-blocked", NULL, show_blocked_cb);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_explain_dialog_init (FmExplainDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_explain_dialog_new (FmWorkspace *workspace)
{
  FmExplainDialog *self = g_object_new (FM_TYPE_EXPLAIN_DIALOG, NULL);
  FmQuery *query = fm_workspace_get_query (workspace);

  self->workspace = g_object_ref (workspace);
  self->variants =
      fm_variants_new (fm_document_get_outline (fm_workspace_get_document (workspace)), query);
  if (fm_workspace_get_result (workspace)->outcome == FM_OUTCOME_UNSOLVABLE)
    gtk_window_set_title (GTK_WINDOW (self), _ ("Why Is There No Solution?"));
  fm_state_picture_show (self->picture, query->from);
  fm_progress_row_start (self->progress, _ ("Exploring"));
  fm_jobs_start (fm_workspace_get_jobs (workspace), &explain_job, self, fm_query_ref (query));
  return GTK_WIDGET (self);
}
