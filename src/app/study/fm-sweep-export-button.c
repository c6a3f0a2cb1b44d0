#include "config.h"

#include <glib/gi18n.h>

#include "fm-english.h"
#include "fm-export-task.h"
#include "fm-file-chooser.h"
#include "fm-formats.h"
#include "fm-sweep-export-button.h"
#include "fm-toolkit.h"

struct _FmSweepExportButton
{
  AdwBin parent_instance;

  FmSweep *sweep;
  FmWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (FmSweepExportButton, fm_sweep_export_button, ADW_TYPE_BIN)

static guint finished_signal;

static void
save_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (((const FmExportTask *) input)->file_name);
  g_autofree char *message = result != NULL ? g_strdup_printf (_ ("Exported “%s”"), name)
                                            : fm_english_sentence (error->message);

  g_signal_emit (owner, finished_signal, 0, message);
}

static const FmJobKind save_job = {
  .label = N_ ("Exporting"),
  .is_kept = TRUE,
  .run = fm_export_task_save,
  .done = save_done,
  .free_input = (GDestroyNotify) fm_export_task_free,
};

void
fm_sweep_export_button_save (FmSweepExportButton *self, GFile *file)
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
  g_signal_emit (self, finished_signal, 0, message);
}

static void
chosen_cb (gpointer owner, GFile *file)
{
  FmSweepExportButton *self = owner;

  if (file != NULL && self->sweep != NULL)
    fm_sweep_export_button_save (self, file);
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

void
fm_sweep_export_button_set_sweep (FmSweepExportButton *self, FmSweep *sweep, FmWorkspace *workspace)
{
  g_clear_pointer (&self->sweep, fm_sweep_unref);
  self->sweep = sweep != NULL ? fm_sweep_ref (sweep) : NULL;
  g_set_object (&self->workspace, workspace);
  gtk_widget_set_sensitive (GTK_WIDGET (self), sweep != NULL);
}

static void
fm_sweep_export_button_dispose (GObject *object)
{
  FmSweepExportButton *self = FM_SWEEP_EXPORT_BUTTON (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->sweep, fm_sweep_unref);
  G_OBJECT_CLASS (fm_sweep_export_button_parent_class)->dispose (object);
}

static void
fm_sweep_export_button_class_init (FmSweepExportButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_sweep_export_button_dispose;
  finished_signal = g_signal_new ("finished", FM_TYPE_SWEEP_EXPORT_BUTTON, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FM_UI_PATH "fm-sweep-export-button.ui");
  gtk_widget_class_install_action (widget_class, "study.export", "s", export_cb);
}

static void
fm_sweep_export_button_init (FmSweepExportButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
