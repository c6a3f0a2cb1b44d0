/* What is done for an export on a worker thread, as the functions of four kinds of job. */

#pragma once

#include <gtk/gtk.h>

#include "fm-export.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  FmExport export; /* owns what it points to */
  char *file_name; /* or NULL */
} FmExportTask;

/* What the preview or the clipboard gets. */
typedef struct
{
  GdkTexture *texture; /* NULL for data */
  GBytes *bytes;       /* the data, or the picture as SVG; else NULL */
  FmProof proof;       /* all zeros without a page */
} FmExportSample;

/* Copies @export, of the puzzle in @workspace. */
FmExportTask *fm_export_task_new (const FmExport *export, FmWorkspace *workspace,
                                  const char *file_name);
void fm_export_task_free (FmExportTask *self);
void fm_export_sample_free (FmExportSample *self);

gboolean fm_export_task_can_copy (const FmFormat *format);

/* For the first, the export says which preview it is. The first two give an FmExportSample, and the
 * last the task itself. */
gpointer fm_export_task_preview (gpointer task, const FmLimits *limits, GError **error);
gpointer fm_export_task_copy (gpointer task, const FmLimits *limits, GError **error);
gpointer fm_export_task_save (gpointer task, const FmLimits *limits, GError **error);
/* Gives the sheets of a format of pages. */
gpointer fm_export_task_print (gpointer task, const FmLimits *limits, GError **error);

G_END_DECLS
