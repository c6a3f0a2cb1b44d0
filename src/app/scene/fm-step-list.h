/* The crossings of the path on show, a row each, and the way to the other optimal solutions. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_STEP_LIST (fm_step_list_get_type ())
G_DECLARE_FINAL_TYPE (FmStepList, fm_step_list, FM, STEP_LIST, GtkBox)

GtkWidget *fm_step_list_new (FmWorkspace *workspace);

G_END_DECLS
