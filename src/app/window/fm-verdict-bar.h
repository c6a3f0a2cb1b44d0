/* The foot of the window: the verdict, what to do about it, and any long work with its Cancel. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_VERDICT_BAR (fm_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (FmVerdictBar, fm_verdict_bar, FM, VERDICT_BAR, AdwBin)

GtkWidget *fm_verdict_bar_new (FmWorkspace *workspace);

G_END_DECLS
