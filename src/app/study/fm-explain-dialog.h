/* How far one gets, what each rule does, and the changes that would give a solution. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_EXPLAIN_DIALOG (fm_explain_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmExplainDialog, fm_explain_dialog, FM, EXPLAIN_DIALOG, AdwWindow)

/* The workspace's results must be those of its text. */
GtkWidget *fm_explain_dialog_new (FmWorkspace *workspace);

G_END_DECLS
