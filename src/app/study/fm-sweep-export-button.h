/* A menu of a sweep's formats, which asks where to save and writes the file in a job. Emits
 * "finished" with a plain sentence on how that went. */

#pragma once

#include <adwaita.h>

#include "fm-sweep.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SWEEP_EXPORT_BUTTON (fm_sweep_export_button_get_type ())
G_DECLARE_FINAL_TYPE (FmSweepExportButton, fm_sweep_export_button, FM, SWEEP_EXPORT_BUTTON, AdwBin)

/* With a NULL @sweep, the button is insensitive. */
void fm_sweep_export_button_set_sweep (FmSweepExportButton *self, FmSweep *sweep,
                                       FmWorkspace *workspace);
/* What choosing a file does. */
void fm_sweep_export_button_save (FmSweepExportButton *self, GFile *file);

G_END_DECLS
