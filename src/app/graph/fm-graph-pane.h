/* The state graph of the workspace's puzzle, with its toolbar. What it shows is chosen by a figure
 * of the puzzle or else through the settings, on which every pane of the application agrees. It
 * works only while it is on screen. */

#pragma once

#include <adwaita.h>

#include "fm-export-options.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_GRAPH_PANE (fm_graph_pane_get_type ())
G_DECLARE_FINAL_TYPE (FmGraphPane, fm_graph_pane, FM, GRAPH_PANE, AdwBin)

GtkWidget *fm_graph_pane_new (FmWorkspace *workspace);

/* The options that export what it shows. They borrow its figure. Without one, what is automatic is
 * left for the export to fit to its own shape. */
FmExportOptions fm_graph_pane_get_options (FmGraphPane *self);

G_END_DECLS
