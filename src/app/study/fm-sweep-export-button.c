#include "config.h"

#include <glib/gi18n.h>

#include "fm-english.h"
#include "fm-file-chooser.h"
#include "fm-sweep-export-button.h"
#include "fm-sweep-export.h"
#include "fm-toolkit.h"

struct _FmSweepExportButton
{
  AdwBin parent_instance;

  FmSweep *sweep;
  FmJobs *jobs;
};

G_DEFINE_FINAL_TYPE (FmSweepExportButton, fm_sweep_export_button, ADW_TYPE_BIN)

static guint finished_signal;

typedef struct
{
  FmSweep *sweep;
  char *path;
} Saving;

static void
saving_free (gpointer data)
{
  g_autofree Saving *saving = data;

  fm_sweep_unref (saving->sweep);
  g_free (saving->path);
}

static gpointer
save_run (gpointer input, const FmLimits *limits, GError **error)
{
  Saving *saving = input;

  return fm_sweep_export_save (saving->sweep, saving->path, limits, error) ? saving : NULL;
}

static void
save_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (((const Saving *) input)->path);
  g_autofree char *message = result != NULL ? g_strdup_printf (_ ("Exported “%s”"), name)
                                            : fm_english_sentence (error->message);

  g_signal_emit (owner, finished_signal, 0, message);
}

static const FmJobKind save_job = {
  .label = N_ ("Exporting"),
  .is_kept = TRUE,
  .run = save_run,
  .done = save_done,
  .free_input = saving_free,
};

void
fm_sweep_export_button_save (FmSweepExportButton *self, GFile *file)
{
  if (g_file_peek_path (file) == NULL)
    {
      g_signal_emit (self, finished_signal, 0, _ ("Choose a folder on this computer"));
      return;
    }

  const Saving saving = { fm_sweep_ref (self->sweep), g_file_get_path (file) };
  fm_jobs_start (self->jobs, &save_job, self, g_memdup2 (&saving, sizeof saving));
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
fm_sweep_export_button_set_sweep (FmSweepExportButton *self, FmSweep *sweep, FmJobs *jobs)
{
  g_clear_pointer (&self->sweep, fm_sweep_unref);
  self->sweep = sweep != NULL ? fm_sweep_ref (sweep) : NULL;
  g_set_object (&self->jobs, jobs);
  gtk_widget_set_sensitive (GTK_WIDGET (self), sweep != NULL);
}

static void
fm_sweep_export_button_dispose (GObject *object)
{
  FmSweepExportButton *self = FM_SWEEP_EXPORT_BUTTON (object);

  g_clear_object (&self->jobs);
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
