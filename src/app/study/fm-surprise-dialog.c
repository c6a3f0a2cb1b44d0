#include "config.h"

#include <glib/gi18n.h>

#include "fm-optimum.h"
#include "fm-progress-row.h"
#include "fm-sentences.h"
#include "fm-state-picture.h"
#include "fm-surprise-dialog.h"
#include "fm-surprise.h"
#include "fm-toolkit.h"
#include "fm-verdict.h"

#define N_SEEDS 1000000
/* On the workspace: an array of FmInvention, so that Back reaches those of an earlier dialog. */
#define HISTORY "fm-surprises"
#define MAX_HISTORY 100

struct _FmSurpriseDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  gboolean is_chooser;
  GPtrArray *history;
  guint shown; /* in the history; FM_NONE before the first */

  GtkCheckButton *own_cast;
  GtkCheckButton *unique;
  GtkCheckButton *island;
  GtkCheckButton *weights;
  GtkCheckButton *times;
  GtkLabel *notice;
  GtkWidget *preview;
  FmStatePicture *picture;
  GtkLabel *heading;
  GtkLabel *figures;
  GtkLabel *story;
  GtkLabel *statement;
  FmProgressRow *progress;
  GtkButton *open_button;
};

G_DEFINE_FINAL_TYPE (FmSurpriseDialog, fm_surprise_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  FmRequest request;
  FmLevel level;
  GStrv seen;
} Order;

static char *
describe_figures (const FmInvention *invention)
{
  g_auto (FmOptimum) optimum = fm_optimum_from_analysis (invention->analysis);
  g_autofree char *cost = fm_optimum_say (&optimum, invention->analysis->query->puzzle);
  g_autofree char *solutions = fm_optimum_say_solutions (&optimum);
  g_autofree char *seed = g_strdup_printf (_ ("seed %u"), (guint) invention->seed);
  const char *level = fm_verdict_name_level (invention->difficulty.level);

  return level != NULL ? g_strjoin (" · ", cost, solutions, level, seed, NULL)
                       : g_strjoin (" · ", cost, solutions, seed, NULL);
}

static void
show_invention (FmSurpriseDialog *self, guint index)
{
  const FmInvention *invention = self->history->pdata[index];
  const FmQuery *query = invention->analysis->query;
  g_autofree char *statement = fm_say_puzzle (query->puzzle);
  g_autofree char *figures = describe_figures (invention);

  self->shown = index;
  fm_state_picture_show (self->picture, query->from);
  gtk_label_set_text (self->heading, query->puzzle->title);
  gtk_label_set_text (self->figures, figures);
  gtk_label_set_text (self->story, query->puzzle->story);
  gtk_label_set_text (self->statement, statement);
}

/* @notice may be NULL. */
static void
set_busy (FmSurpriseDialog *self, gboolean is_busy, const char *notice)
{
  if (is_busy)
    fm_progress_row_start (self->progress, _ ("Inventing"));
  else
    fm_progress_row_stop (self->progress);
  fm_widget_set_css_class (self->preview, "stale", is_busy);
  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.open",
                                 !is_busy && self->shown != FM_NONE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.back",
                                 MIN (self->shown, self->history->len) > 0);
}

static gpointer
invent_run (gpointer input, const FmLimits *limits, GError **error)
{
  const Order *order = input;

  return fm_surprise (&order->request, order->level, (const char *const *) order->seen, limits,
                      error);
}

/* Without a new one, the puzzle before is still on offer. */
static void
invent_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmSurpriseDialog *self = owner;
  FmInvention *invention = result;

  if (invention == NULL)
    {
      set_busy (self, FALSE, error->domain == FM_ERROR ? error->message : NULL);
      return;
    }
  if (self->history->len == MAX_HISTORY)
    g_ptr_array_remove_index (self->history, 0);
  g_ptr_array_add (self->history, fm_invention_ref (invention));
  show_invention (self, self->history->len - 1);
  set_busy (self, FALSE,
            invention->meets_request ? NULL : _ ("This is the nearest that was found."));
}

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->request.cast, fm_puzzle_unref);
  g_strfreev (order->seen);
  g_free (order);
}

static const FmJobKind invent_job = {
  .run = invent_run,
  .done = invent_done,
  .free_input = free_order,
  .free_result = (GDestroyNotify) fm_invention_unref,
};

static void
invent (FmSurpriseDialog *self)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  FmPuzzle *puzzle = fm_document_get_puzzle (fm_workspace_get_document (self->workspace));
  Order *order = g_new0 (Order, 1);
  FmRequest *request = &order->request;

  request->seed = (guint64) g_random_int_range (0, N_SEEDS);
  request->is_unique = gtk_check_button_get_active (self->unique);
  request->extras = gtk_check_button_get_active (self->island) * FM_EXTRA_ISLAND
                    | gtk_check_button_get_active (self->weights) * FM_EXTRA_WEIGHTS
                    | gtk_check_button_get_active (self->times) * FM_EXTRA_TIMES;
  if (gtk_check_button_get_active (self->own_cast) && puzzle != NULL)
    request->cast = fm_puzzle_ref (puzzle);
  order->level = FM_LEVEL_EASY + g_settings_get_enum (settings, "difficulty");
  fm_request_set_level (request, order->level);

  order->seen = g_new0 (char *, self->history->len + 1);
  for (guint i = 0; i < self->history->len; i++)
    order->seen[i] = g_strdup (((const FmInvention *) self->history->pdata[i])->fingerprint);
  set_busy (self, TRUE, NULL);
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &invent_job, self, order);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  FmSurpriseDialog *self = FM_SURPRISE_DIALOG (widget);

  fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &invent_job, self);
  show_invention (self, MIN (self->shown, self->history->len) - 1);
  set_busy (self, FALSE, NULL);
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
  const FmInvention *invention = self->history->pdata[self->shown];

  gtk_window_close (GTK_WINDOW (self));
  if (self->is_chooser)
    g_signal_emit_by_name (self, "chosen", invention->analysis->query->puzzle->title,
                           invention->text);
  else
    fm_workspace_open_text (self->workspace, invention->text);
}

static void
fm_surprise_dialog_finalize (GObject *object)
{
  FmSurpriseDialog *self = FM_SURPRISE_DIALOG (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_surprise_dialog_parent_class)->finalize (object);
}

static void
fm_surprise_dialog_class_init (FmSurpriseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_surprise_dialog_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  g_type_ensure (FM_TYPE_STATE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-surprise-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, own_cast);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, island);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, weights);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, times);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, story);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, statement);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, FmSurpriseDialog, open_button);
  gtk_widget_class_install_action (widget_class, "study.back", NULL, back_cb);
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

static GPtrArray *
get_history (FmWorkspace *workspace)
{
  if (g_object_get_data (G_OBJECT (workspace), HISTORY) == NULL)
    g_object_set_data_full (G_OBJECT (workspace), HISTORY,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) fm_invention_unref),
                            (GDestroyNotify) g_ptr_array_unref);
  return g_object_get_data (G_OBJECT (workspace), HISTORY);
}

GtkWidget *
fm_surprise_dialog_new (FmWorkspace *workspace)
{
  FmSurpriseDialog *self = g_object_new (FM_TYPE_SURPRISE_DIALOG, NULL);
  GSettings *settings = fm_workspace_get_settings (workspace);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) difficulty = g_settings_create_action (settings, "difficulty");
  GtkCheckButton *ingredients[] = { self->own_cast, self->unique, self->island, self->weights,
                                    self->times };

  self->workspace = g_object_ref (workspace);
  self->history = get_history (workspace);
  self->shown = FM_NONE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->own_cast),
                            fm_document_get_puzzle (fm_workspace_get_document (workspace)) != NULL);
  g_action_map_add_action (G_ACTION_MAP (actions), difficulty);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  fm_follow (self, invent, settings, "changed::difficulty");
  for (guint i = 0; i < G_N_ELEMENTS (ingredients); i++)
    fm_follow (self, invent, ingredients[i], "toggled");
  invent (self);
  return GTK_WIDGET (self);
}

GtkWidget *
fm_surprise_dialog_new_chooser (FmWorkspace *workspace)
{
  FmSurpriseDialog *self = FM_SURPRISE_DIALOG (fm_surprise_dialog_new (workspace));

  self->is_chooser = TRUE;
  gtk_button_set_label (self->open_button, _ ("A_dd"));
  return GTK_WIDGET (self);
}
