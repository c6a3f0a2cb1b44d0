/* The graph and the tree of a search, side by side or one alone.
 *
 * Signal: "activated" (guint vertex, and the FmSearchNode if it was on the tree, else NULL). */

#pragma once

#include <adwaita.h>

#include "fm-export-options.h"
#include "fm-narration.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_SEARCH_DIAGRAMS (fm_search_diagrams_get_type ())
G_DECLARE_FINAL_TYPE (FmSearchDiagrams, fm_search_diagrams, FM, SEARCH_DIAGRAMS, AdwBin)

/* Call this first. It is for the jobs and the theme. */
void fm_search_diagrams_set_workspace (FmSearchDiagrams *self, FmWorkspace *workspace);
void fm_search_diagrams_set_visible (FmSearchDiagrams *self, FmDiagram diagram,
                                     gboolean is_visible);
/* @graph is the layout of the lesson's. The tree follows once it is laid out. */
void fm_search_diagrams_show (FmSearchDiagrams *self, const FmMoment *moment, FmFigureLayout *graph,
                              gboolean shows_unfound);
/* Has each canvas do one of its actions, such as "canvas.fit". */
void fm_search_diagrams_activate (FmSearchDiagrams *self, const char *action);

G_END_DECLS
