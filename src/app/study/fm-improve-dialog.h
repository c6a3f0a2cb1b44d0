/* Finds variants of the puzzle that are harder, easier or have one solution, and applies one. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_IMPROVE_DIALOG (fm_improve_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmImproveDialog, fm_improve_dialog, FM, IMPROVE_DIALOG, AdwWindow)

GtkWidget *fm_improve_dialog_new (FmWorkspace *workspace);

G_END_DECLS
