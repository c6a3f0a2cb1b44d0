#include "fm-export.h"

#include "fm-analysis.h"

static gboolean
find_first_solution (FmExport *self, GError **error)
{
  g_autoptr (FmResult) result = fm_solve (self->query, &self->limits);

  if (g_cancellable_set_error_if_cancelled (self->limits.cancellable, error))
    return FALSE;
  if (result->outcome == FM_OUTCOME_LIMIT)
    {
      g_propagate_error (error, g_error_copy (result->error));
      return FALSE;
    }
  self->path = result->path != NULL ? fm_path_ref (result->path) : NULL;
  return TRUE;
}

static gboolean
find_later_solution (FmExport *self, GError **error)
{
  g_autoptr (FmAnalysis) analysis =
      fm_analyse (self->query, FM_ANALYSE_SOLUTIONS, &self->limits, error);

  if (analysis == NULL)
    return FALSE;
  self->path = fm_analysis_dup_solution_ui (analysis, self->options.solution - 1);
  if (self->path != NULL)
    return TRUE;

  g_autofree char *count = fm_analysis_format_count (analysis);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "there is no solution %" G_GUINT64_FORMAT ": the number of optimal ones is %s",
               self->options.solution, count);
  return FALSE;
}

static gboolean
find_solution (FmExport *self, GError **error)
{
  self->path = NULL;
  if (!(self->format->options & FM_OPTION_SOLUTION) || self->options.solution == 0)
    return TRUE;
  return self->options.solution == 1 ? find_first_solution (self, error)
                                     : find_later_solution (self, error);
}

GBytes *
fm_export_make (const FmExport *self, GError **error)
{
  FmExport export = *self;

  export.options = fm_export_options_select (&self->options, self->format->options);
  if (!find_solution (&export, error))
    return NULL;

  GBytes *bytes = self->format->make (&export, error);
  g_clear_pointer (&export.path, fm_path_unref);
  return bytes;
}

/* GLib's message names the temporary file that it tried, and ends with the cause. */
gboolean
fm_export_write (const FmExport *self, GBytes *bytes, const char *file_name, GError **error)
{
  g_autofree char *name = g_filename_display_name (file_name);
  g_autoptr (GError) cause = NULL;

  if (g_cancellable_set_error_if_cancelled (self->limits.cancellable, error))
    return FALSE;
  if (g_file_set_contents (file_name, g_bytes_get_data (bytes, NULL),
                           (gssize) g_bytes_get_size (bytes), &cause))
    return TRUE;

  const char *reason = g_strrstr (cause->message, ": ");
  g_set_error (error, cause->domain, cause->code, "could not write “%s”: %s", name,
               reason != NULL ? reason + strlen (": ") : cause->message);
  return FALSE;
}

gboolean
fm_export_save (const FmExport *self, const char *file_name, GError **error)
{
  g_autoptr (GBytes) bytes = fm_export_make (self, error);

  return bytes != NULL && fm_export_write (self, bytes, file_name, error);
}

gboolean
fm_export_require_path (const FmExport *self, GError **error)
{
  if (self->path != NULL)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "the %s needs a solution, and %s",
               fm_view_names[self->format->view],
               self->options.solution == 0 ? "none was chosen" : "the puzzle has none");
  return FALSE;
}
