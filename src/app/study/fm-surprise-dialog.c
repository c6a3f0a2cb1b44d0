#include "config.h"

#include <glib/gi18n.h>

#include "fm-generate.h"
#include "fm-progress-row.h"
#include "fm-sentences.h"
#include "fm-state-picture.h"
#include "fm-surprise-dialog.h"
#include "fm-toolkit.h"

#define N_SEEDS 1000000

/* By the values of the "difficulty" setting. Each length is more than a boat for two needs without
 * rules. */
static const FmRequest difficulties[] = {
  { .n_actors = 4, .min_crossings = 7, .count = 1 },
  { .n_actors = 6, .min_crossings = 11, .count = 1 },
  { .n_actors = 7, .min_crossings = 15, .count = 1 },
  { .n_actors = 8, .min_crossings = 19, .count = 1 },
};

struct _FmSurpriseDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  char *text;

  GtkWidget *preview;
  FmStatePicture *picture;
  GtkLabel *heading;
  GtkLabel *figures;
  GtkLabel *statement;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmSurpriseDialog, fm_surprise_dialog, ADW_TYPE_WINDOW)

static void
show_invention (FmSurpriseDialog *self, const FmRequest *request, const FmInvention *invention)
{
  const FmQuery *query = invention->analysis->query;
  const guint crossings = invention->analysis->crossings;
  g_autofree char *statement = fm_say_puzzle (query->puzzle);
  g_autofree char *figures =
      g_strdup_printf (ngettext ("%u crossing · seed %u", "%u crossings · seed %u", crossings),
                       crossings, (guint) request->seed);

  fm_set_str (&self->text, invention->text);
  fm_state_picture_show (self->picture, query->from);
  gtk_label_set_text (self->heading, query->puzzle->title);
  gtk_label_set_text (self->figures, figures);
  gtk_label_set_text (self->statement, statement);
}

static gpointer
invent_run (gpointer request, const FmLimits *limits, GError **error)
{
  return fm_generate (request, limits, error);
}

static void
invent_progress (gpointer owner, guint64 done, guint64 total)
{
  fm_progress_row_advance (FM_SURPRISE_DIALOG (owner)->progress, done, total);
}

/* After Cancel, the puzzle before is still on offer. */
static void
invent_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmSurpriseDialog *self = owner;
  const GPtrArray *inventions = result;

  if (inventions != NULL && inventions->len > 0)
    show_invention (self, input, inventions->pdata[0]);
  fm_progress_row_stop (self->progress);
  gtk_widget_remove_css_class (self->preview, "stale");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.open", self->text != NULL);
}

static const FmJobKind invent_job = {
  .run = invent_run,
  .done = invent_done,
  .progress = invent_progress,
  .free_input = g_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
invent (FmSurpriseDialog *self)
{
  const int level = g_settings_get_enum (fm_workspace_get_settings (self->workspace), "difficulty");
  FmRequest *request = g_memdup2 (&difficulties[level], sizeof (FmRequest));

  request->seed = (guint64) g_random_int_range (0, N_SEEDS);
  gtk_widget_add_css_class (self->preview, "stale");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.open", FALSE);
  fm_progress_row_start (self->progress, _ ("Inventing"));
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &invent_job, self, request);
}

static void
another_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  invent (FM_SURPRISE_DIALOG (widget));
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  fm_jobs_cancel (fm_workspace_get_jobs (FM_SURPRISE_DIALOG (widget)->workspace), NULL, widget);
}

/* Closes first, since opening may have a question to ask. */
static void
open_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autoptr (FmSurpriseDialog) self = g_object_ref (FM_SURPRISE_DIALOG (widget));

  gtk_window_close (GTK_WINDOW (self));
  fm_workspace_open_text (self->workspace, self->text);
}

static void
fm_surprise_dialog_finalize (GObject *object)
{
  FmSurpriseDialog *self = FM_SURPRISE_DIALOG (object);

  g_clear_object (&self->workspace);
  g_free (self->text);
  G_OBJECT_CLASS (fm_surprise_dialog_parent_class)->finalize (object);
}

static void
fm_surprise_dialog_class_init (FmSurpriseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_surprise_dialog_finalize;
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  g_type_ensure (FM_TYPE_STATE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-surprise-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, statement);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, progress);
  gtk_widget_class_install_action (widget_class, "study.another", NULL, another_cb);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_cb);
  gtk_widget_class_install_action (widget_class, "study.open", NULL, open_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_surprise_dialog_init (FmSurpriseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_surprise_dialog_new (FmWorkspace *workspace)
{
  FmSurpriseDialog *self = g_object_new (FM_TYPE_SURPRISE_DIALOG, NULL);
  GSettings *settings = fm_workspace_get_settings (workspace);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) difficulty = g_settings_create_action (settings, "difficulty");

  self->workspace = g_object_ref (workspace);
  g_action_map_add_action (G_ACTION_MAP (actions), difficulty);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  fm_follow (self, invent, settings, "changed::difficulty");
  invent (self);
  return GTK_WIDGET (self);
}
