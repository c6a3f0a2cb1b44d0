#include "config.h"

#include <glib/gi18n.h>

#include "fm-axis-row.h"
#include "fm-english.h"
#include "fm-export-task.h"
#include "fm-file-chooser.h"
#include "fm-formats.h"
#include "fm-heat-map-view.h"
#include "fm-progress-row.h"
#include "fm-shorten.h"
#include "fm-sweep-dialog.h"
#include "fm-toast.h"
#include "fm-toolkit.h"
#include "fm-variant-edit.h"

/* On the workspace: its last sweep, whose axes the next dialog begins with. */
#define LAST_SWEEP "fm-last-sweep"
#define MAX_STATUS 200

struct _FmSweepDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmVariants *variants;
  FmSweep *sweep;
  char *notice; /* shown while the cursor is on no cell */

  GtkWidget *export;
  AdwToastOverlay *toasts;
  FmAxisRow *across;
  FmAxisRow *down;
  FmHeatMapView *map;
  GtkLabel *status;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmSweepDialog, fm_sweep_dialog, ADW_TYPE_WINDOW)

static char *
describe_outcome (const FmSweep *sweep, guint index)
{
  const FmCell *cell = fm_sweep_get_cell (sweep, index);

  if (cell->status == FM_CELL_PENDING || cell->status == FM_CELL_UNSOLVABLE)
    return g_strdup (cell->status == FM_CELL_PENDING ? _ ("not solved yet") : _ ("no solution"));
  if (cell->status != FM_CELL_SOLVED)
    return g_strdup (cell->message);

  g_autofree char *cost = fm_sweep_say_optimum (sweep, index);
  if (cell->optimum.solutions == NULL)
    return g_steal_pointer (&cost);

  const gulong count = (gulong) g_ascii_strtoull (cell->optimum.solutions, NULL, 10);
  return g_strdup_printf (ngettext ("%s · %s optimal solution", "%s · %s optimal solutions", count),
                          cost, cell->optimum.solutions);
}

static char *
describe_cell (const FmSweep *sweep, guint cell)
{
  g_autofree char *name = fm_sweep_name_cell (sweep, cell);
  g_autofree char *outcome = describe_outcome (sweep, cell);
  g_autofree char *text = g_strdup_printf ("%s: %s", name, outcome);

  return fm_shorten (text, MAX_STATUS);
}

static void
show_status (FmSweepDialog *self)
{
  guint cell;
  g_autofree char *text = fm_heat_map_view_get_cursor (self->map, &cell)
                              ? describe_cell (self->sweep, cell)
                              : g_strdup (self->notice);

  gtk_label_set_text (self->status, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->map), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
set_notice (FmSweepDialog *self, const char *notice)
{
  fm_set_str (&self->notice, notice);
  show_status (self);
}

static gpointer
sweep_run (gpointer sweep, const FmLimits *limits, GError **error)
{
  return fm_sweep_run (sweep, limits, error) ? sweep : NULL;
}

static void
sweep_progress (gpointer owner, guint64 done, guint64 total)
{
  FmSweepDialog *self = owner;

  fm_progress_row_advance (self->progress, done, total);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
  show_status (self);
}

static void
sweep_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmSweepDialog *self = owner;

  fm_progress_row_stop (self->progress);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
  gtk_widget_set_sensitive (self->export, TRUE);
  set_notice (self, result != NULL ? _ ("Click a cell to load it.")
                                   : _ ("Cancelled. The blank cells were not solved."));
}

static const FmJobKind sweep_job = {
  .run = sweep_run,
  .done = sweep_done,
  .progress = sweep_progress,
  .free_input = (GDestroyNotify) fm_sweep_unref,
};

static void
restart (FmSweepDialog *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  g_autoptr (GError) error = NULL;
  FmAxis axes[FM_MAX_AXES];

  fm_axis_row_get_axis (self->across, &axes[0]);
  fm_jobs_drop (jobs, &sweep_job, self);
  g_clear_pointer (&self->sweep, fm_sweep_unref);
  self->sweep = fm_sweep_new (self->variants, axes,
                              fm_axis_row_get_axis (self->down, &axes[1]) ? 2 : 1, &error);
  fm_heat_map_view_set_sweep (self->map, self->sweep);
  gtk_widget_set_sensitive (self->export, FALSE);
  set_notice (self, error != NULL ? error->message : _ ("Click a cell to load it."));
  if (self->sweep == NULL)
    {
      fm_progress_row_stop (self->progress);
      return;
    }
  g_object_set_data_full (G_OBJECT (self->workspace), LAST_SWEEP, fm_sweep_ref (self->sweep),
                          (GDestroyNotify) fm_sweep_unref);
  fm_progress_row_start (self->progress, _ ("Solving"));
  fm_jobs_start (jobs, &sweep_job, self, fm_sweep_ref (self->sweep));
}

static void
activated_cb (FmSweepDialog *self)
{
  guint cell;

  fm_heat_map_view_get_cursor (self->map, &cell);

  g_autoptr (FmEdit) edit = fm_sweep_edit (self->sweep, cell, self->variants->outline);
  g_autofree char *name = fm_sweep_name_cell (self->sweep, cell);
  g_autofree char *message = g_strdup_printf (_ ("Loaded %s"), name);

  fm_apply_variant (self->workspace, edit, _ ("Load from Sweep"), message);
  gtk_window_close (GTK_WINDOW (self));
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  fm_jobs_cancel (fm_workspace_get_jobs (FM_SWEEP_DIALOG (widget)->workspace), &sweep_job, widget);
}

static void
save_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  const FmExportTask *task = input;
  g_autofree char *name = g_filename_display_basename (task->file_name);
  g_autofree char *open = result != NULL ? fm_toast_make_open_action (task->file_name) : NULL;
  g_autofree char *message = result != NULL ? g_strdup_printf (_ ("Exported “%s”"), name)
                                            : fm_english_sentence (error->message);

  fm_toast_show (FM_SWEEP_DIALOG (owner)->toasts, message, open != NULL ? _ ("_Open") : NULL, open);
}

static const FmJobKind save_job = {
  .label = N_ ("Exporting"),
  .is_kept = TRUE,
  .run = fm_export_task_save,
  .done = save_done,
  .free_input = (GDestroyNotify) fm_export_task_free,
};

void
fm_sweep_dialog_export (FmSweepDialog *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  const FmExport export = {
    .format = path != NULL ? fm_format_find (path, &(FmView){ FM_VIEW_SWEEP }, &error) : NULL,
    .query = self->sweep->variants->query,
    .sweep = self->sweep,
  };

  if (export.format != NULL)
    {
      fm_jobs_start (fm_workspace_get_jobs (self->workspace), &save_job, self,
                     fm_export_task_new (&export, self->workspace, path));
      return;
    }

  g_autofree char *message = error != NULL ? fm_english_sentence (error->message)
                                           : g_strdup (_ ("Choose a folder on this computer"));
  fm_toast_show (self->toasts, message, NULL, NULL);
}

static void
chosen_cb (gpointer owner, GFile *file)
{
  FmSweepDialog *self = owner;

  if (file != NULL && self->sweep != NULL)
    fm_sweep_dialog_export (self, file);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *extension)
{
  g_autofree char *name =
      g_strconcat (_ ("sweep"), ".", g_variant_get_string (extension, NULL), NULL);
  GtkFileChooser *chooser = fm_file_chooser_new (widget, _ ("Export Sweep"),
                                                 GTK_FILE_CHOOSER_ACTION_SAVE, NULL, chosen_cb);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
fm_sweep_dialog_finalize (GObject *object)
{
  FmSweepDialog *self = FM_SWEEP_DIALOG (object);

  g_clear_pointer (&self->sweep, fm_sweep_unref);
  g_clear_pointer (&self->variants, fm_variants_unref);
  g_clear_object (&self->workspace);
  g_free (self->notice);
  G_OBJECT_CLASS (fm_sweep_dialog_parent_class)->finalize (object);
}

static void
fm_sweep_dialog_class_init (FmSweepDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_sweep_dialog_finalize;
  g_type_ensure (FM_TYPE_AXIS_ROW);
  g_type_ensure (FM_TYPE_HEAT_MAP_VIEW);
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-sweep-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, export);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, across);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, down);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, map);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, status);
  gtk_widget_class_bind_template_child (widget_class, FmSweepDialog, progress);
  gtk_widget_class_install_action (widget_class, "study.export", "s", export_cb);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_sweep_dialog_init (FmSweepDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
recall_axes (FmSweepDialog *self)
{
  const FmSweep *last = g_object_get_data (G_OBJECT (self->workspace), LAST_SWEEP);

  return last != NULL
         && g_str_equal (last->variants->query->puzzle->title, self->variants->query->puzzle->title)
         && fm_axis_row_set_axis (self->across, &last->axes[0])
         && (last->n_axes == 1 || fm_axis_row_set_axis (self->down, &last->axes[1]));
}

/* The first two parameters. A puzzle with fewer gets the seats, and one with none its last count.
 */
static void
choose_axes (FmSweepDialog *self)
{
  const FmPuzzle *puzzle = self->variants->query->puzzle;
  g_autoptr (GArray) axes = fm_axis_list (puzzle);
  const gboolean has_none = puzzle->n_parameters == 0;

  fm_axis_row_set_choices (self->across, axes, FALSE);
  fm_axis_row_set_choices (self->down, axes, TRUE);
  if (recall_axes (self))
    return;
  fm_axis_row_set_axis (self->across, &g_array_index (axes, FmAxis, has_none ? axes->len - 1 : 0));
  fm_axis_row_set_axis (self->down, &g_array_index (axes, FmAxis, has_none ? 0 : 1));
}

GtkWidget *
fm_sweep_dialog_new (FmWorkspace *workspace)
{
  FmSweepDialog *self = g_object_new (FM_TYPE_SWEEP_DIALOG, NULL);
  FmDocument *document = fm_workspace_get_document (workspace);
  g_autoptr (FmQuery) query = fm_query_new (fm_document_get_puzzle (document));

  self->workspace = g_object_ref (workspace);
  self->variants = fm_variants_new (fm_document_get_outline (document), query);
  choose_axes (self);
  fm_follow (self, restart, self->across, "changed");
  fm_follow (self, restart, self->down, "changed");
  fm_follow (self, show_status, self->map, "moved");
  fm_follow (self, activated_cb, self->map, "activated");
  restart (self);
  return GTK_WIDGET (self);
}
