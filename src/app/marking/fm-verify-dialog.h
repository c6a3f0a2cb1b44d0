/* Marks an answer as it is typed or pasted, and has the main window play it. The text is kept for
 * as long as that window is open. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_VERIFY_DIALOG (fm_verify_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmVerifyDialog, fm_verify_dialog, FM, VERIFY_DIALOG, AdwWindow)

GtkWidget *fm_verify_dialog_new (FmWorkspace *workspace);

G_END_DECLS
