/* Steps through the textbook searches on the workspace's puzzle, and starts afresh when that
 * changes.
 *
 * Actions: search.export (takes a subject of the export dialog), search.zoom-in, search.zoom-out,
 * search.fit, and the groups "choice" (fm-search-choices.h) and "watch" (FmPlayback). */

#pragma once

#include <adwaita.h>

#include "fm-graph-style.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SEARCH_DIALOG (fm_search_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmSearchDialog, fm_search_dialog, FM, SEARCH_DIALOG, AdwWindow)

GtkWidget *fm_search_dialog_new (FmWorkspace *workspace, FmLabels labels);

G_END_DECLS
