#include "fm-export-task.h"

#include "fm-formats.h"
#include "fm-sprite.h"

FmExportTask *
fm_export_task_new (const FmExport *export, FmWorkspace *workspace, const char *file_name)
{
  GFile *puzzle_file = fm_document_get_file (fm_workspace_get_document (workspace));
  FmExportTask *self = g_new (FmExportTask, 1);

  *self = (FmExportTask){ *export, g_strdup (file_name) };
  self->export.puzzle_file = puzzle_file != NULL ? g_file_get_path (puzzle_file) : NULL;
  if (export->query != NULL)
    fm_query_ref (export->query);
  if (export->collection != NULL)
    fm_collection_ref (export->collection);
  if (export->sweep != NULL)
    fm_sweep_ref (export->sweep);
  if (export->options.figure != NULL)
    fm_saved_figure_ref (export->options.figure);
  return self;
}

void
fm_export_task_free (FmExportTask *self)
{
  g_clear_pointer (&self->export.query, fm_query_unref);
  g_clear_pointer (&self->export.collection, fm_collection_unref);
  g_clear_pointer (&self->export.sweep, fm_sweep_unref);
  g_clear_pointer (&self->export.options.figure, fm_saved_figure_unref);
  g_free ((gpointer) self->export.puzzle_file);
  g_free (self->file_name);
  g_free (self);
}

void
fm_export_sample_free (FmExportSample *self)
{
  g_clear_object (&self->texture);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmExportSample, fm_export_sample_free)

static const FmFormat *
find_png (const FmFormat *format)
{
  return fm_format_find (".png", &format->view, NULL);
}

gboolean
fm_export_task_can_copy (const FmFormat *format)
{
  return format->medium == FM_MEDIUM_DATA || find_png (format) != NULL;
}

static gboolean
add_bytes (FmExportSample *sample, const FmExport *export, GError **error)
{
  sample->bytes = fm_export_make (export, error);
  return sample->bytes != NULL;
}

static gboolean
add_texture (FmExportSample *sample, const FmExport *export, GError **error)
{
  g_autoptr (GBytes) png = fm_export_make (export, error);

  sample->texture = png != NULL ? gdk_texture_new_from_bytes (png, error) : NULL;
  return sample->texture != NULL;
}

gpointer
fm_export_task_preview (gpointer task, const FmLimits *limits, GError **error)
{
  FmExport export = ((FmExportTask *) task)->export;
  g_autoptr (FmExportSample) sample = g_new0 (FmExportSample, 1);

  export.limits = *limits;
  export.proof = &sample->proof;
  if (fm_format_is_data (export.format) ? !add_bytes (sample, &export, error)
                                        : !add_texture (sample, &export, error))
    return NULL;
  return g_steal_pointer (&sample);
}

/* A picture always goes as pixels, which any program takes; SVG goes as itself besides. */
gpointer
fm_export_task_copy (gpointer task, const FmLimits *limits, GError **error)
{
  FmExport export = ((FmExportTask *) task)->export;
  const gboolean is_data = export.format->medium == FM_MEDIUM_DATA;
  g_autoptr (FmExportSample) sample = g_new0 (FmExportSample, 1);

  export.limits = *limits;
  if ((is_data || g_str_equal (export.format->extension, "svg"))
      && !add_bytes (sample, &export, error))
    return NULL;
  export.format = find_png (export.format);
  if (!is_data && !add_texture (sample, &export, error))
    return NULL;
  return g_steal_pointer (&sample);
}

gpointer
fm_export_task_save (gpointer task, const FmLimits *limits, GError **error)
{
  const FmExportTask *self = task;
  FmExport export = self->export;

  export.limits = *limits;
  return fm_export_save (&export, self->file_name, error) ? task : NULL;
}

gpointer
fm_export_task_print (gpointer task, const FmLimits *limits, GError **error)
{
  FmExport export = ((FmExportTask *) task)->export;
  g_autoptr (GPtrArray) sheets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) fm_recording_free);

  export.limits = *limits;
  export.sheets = sheets;

  g_autoptr (GBytes) nothing = fm_export_make (&export, error);
  return nothing != NULL ? g_steal_pointer (&sheets) : NULL;
}
