/* Varies one or two numbers of the puzzle. Choosing a cell of the heat map writes them in. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SWEEP_DIALOG (fm_sweep_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmSweepDialog, fm_sweep_dialog, FM, SWEEP_DIALOG, AdwWindow)

/* The workspace's text must be a valid puzzle. */
GtkWidget *fm_sweep_dialog_new (FmWorkspace *workspace);
/* What choosing a file to export to does. A toast says how it went. */
void fm_sweep_dialog_export (FmSweepDialog *self, GFile *file);

G_END_DECLS
