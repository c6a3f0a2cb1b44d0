/* Invents a puzzle of a chosen difficulty, and offers to open it. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SURPRISE_DIALOG (fm_surprise_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmSurpriseDialog, fm_surprise_dialog, FM, SURPRISE_DIALOG, AdwWindow)

GtkWidget *fm_surprise_dialog_new (FmWorkspace *workspace);
/* It offers to add the puzzle instead, by emitting "chosen" with its title and its text. */
GtkWidget *fm_surprise_dialog_new_chooser (FmWorkspace *workspace);

G_END_DECLS
