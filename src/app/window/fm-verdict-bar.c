#include "config.h"

#include <glib/gi18n.h>

#include "fm-number.h"
#include "fm-toolkit.h"
#include "fm-verdict-bar.h"
#include "fm-verdict.h"

struct _FmVerdictBar
{
  AdwBin parent_instance;

  FmWorkspace *workspace;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkButton *next_button;
  GtkWidget *pin_button;
  GtkWidget *whole_button;
  GtkWidget *solution_button;
  GtkWidget *alike_button;
  GtkWidget *job;
  GtkLabel *job_label;
  GtkProgressBar *job_progress;
};

G_DEFINE_FINAL_TYPE (FmVerdictBar, fm_verdict_bar, ADW_TYPE_BIN)

static const struct
{
  const char *icon;
  const char *style;
} tones[] = {
  [FM_VERDICT_NEUTRAL] = { "content-loading-symbolic", "dim-label" },
  [FM_VERDICT_HIDDEN] = { "view-conceal-symbolic", "dim-label" },
  [FM_VERDICT_SOLVED] = { "emblem-ok-symbolic", "success" },
  [FM_VERDICT_UNSOLVABLE] = { "action-unavailable-symbolic", "warning" },
  [FM_VERDICT_ERROR] = { "dialog-warning-symbolic", "error" },
};

static gboolean
is_text_shown (FmVerdictBar *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GVariant) page =
      window != NULL ? g_action_group_get_action_state (G_ACTION_GROUP (window), "page") : NULL;

  return page != NULL && g_str_equal (g_variant_get_string (page, NULL), "text");
}

static void
verdict_cb (FmVerdictBar *self)
{
  const FmVerdict verdict = fm_verdict_make (self->workspace, is_text_shown (self));
  g_autofree char *text = verdict.text;

  gtk_label_set_text (self->verdict, text);
  fm_widget_set_tooltip (self->verdict, text);
  gtk_image_set_from_icon_name (self->icon, tones[verdict.tone].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ tones[verdict.tone].style, NULL });

  if (verdict.button != NULL)
    {
      gtk_button_set_label (self->next_button, verdict.button);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button), verdict.action);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), verdict.button != NULL);
  gtk_widget_set_visible (self->pin_button, verdict.tone != FM_VERDICT_ERROR
                                                && !fm_workspace_get_play_mode (self->workspace)
                                                && !fm_workspace_is_rerouted (self->workspace));
  gtk_widget_set_visible (self->whole_button, fm_workspace_is_rerouted (self->workspace));
  gtk_widget_set_visible (self->solution_button,
                          fm_workspace_get_path_kind (self->workspace) == FM_PATH_ANSWER);
}

static void
show_status (FmVerdictBar *self, const FmJobStatus *status)
{
  g_autofree char *done = fm_number_format ((gint64) status->done);
  g_autofree char *counted = g_strdup_printf ("%s · %s", status->label, done);

  gtk_label_set_text (self->job_label,
                      status->total == 0 && status->done > 0 ? counted : status->label);
  if (status->total > 0)
    gtk_progress_bar_set_fraction (self->job_progress,
                                   (double) status->done / (double) status->total);
  else
    gtk_progress_bar_pulse (self->job_progress);
}

static void
jobs_cb (FmVerdictBar *self)
{
  FmJobStatus status;
  const gboolean is_busy = fm_jobs_get_status (fm_workspace_get_jobs (self->workspace), &status);

  gtk_widget_set_visible (self->job, is_busy);
  if (is_busy)
    show_status (self, &status);
  else
    gtk_progress_bar_set_fraction (self->job_progress, 0);
}

static void
fm_verdict_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fm_verdict_bar_parent_class)->root (widget);
  fm_follow (widget, verdict_cb, gtk_widget_get_root (widget), "action-state-changed::page");
}

static void
fm_verdict_bar_finalize (GObject *object)
{
  g_clear_object (&FM_VERDICT_BAR (object)->workspace);
  G_OBJECT_CLASS (fm_verdict_bar_parent_class)->finalize (object);
}

static void
fm_verdict_bar_class_init (FmVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_verdict_bar_finalize;
  widget_class->root = fm_verdict_bar_root;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-verdict-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, pin_button);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, whole_button);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, solution_button);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, alike_button);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, job);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, job_label);
  gtk_widget_class_bind_template_child (widget_class, FmVerdictBar, job_progress);
}

static void
fm_verdict_bar_init (FmVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_verdict_bar_new (FmWorkspace *workspace)
{
  FmVerdictBar *self = g_object_new (FM_TYPE_VERDICT_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  fm_follow (self, verdict_cb, workspace, "notify::stale", "notify::analysis", "notify::path",
             "notify::play-mode", "notify::hide-spoilers");
  fm_follow (self, verdict_cb, fm_workspace_get_document (workspace), "changed");
  fm_follow (self, jobs_cb, fm_workspace_get_jobs (workspace), "changed");
  g_object_bind_property (fm_workspace_get_document (workspace), "distinct", self->alike_button,
                          "visible", G_BINDING_SYNC_CREATE);
  verdict_cb (self);
  return GTK_WIDGET (self);
}
