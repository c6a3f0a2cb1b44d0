/* The graph that an export's options ask for. */

#pragma once

#include "fm-export.h"
#include "fm-graph-fit.h"

G_BEGIN_DECLS

/* The most states in a figure, where every one is drawn in full. */
#define FM_MAX_FIGURE_STATES 10000

/* What the export's options mark on a figure, and say in its legend. */
FmFigureLook fm_export_get_look (const FmExport *export, const FmWalk *solution);
/* How they ask for it to be laid out. It borrows from both. */
FmFitting fm_export_get_fitting (const FmExport *export, const FmFigureLook *look);

/* Both add what they keep to the limits of @export. A @max_states of 0 leaves only the limit on
 * memory. */
FmGraph *fm_export_build_graph (FmExport *export, guint max_states, GError **error);
FmFigureLayout *fm_export_lay_out_graph (FmExport *export, GError **error);
/* For a format that is text, which lists each transition unless it reads FM_OPTIONS_LINES.
 * FM_ERROR_INPUT if it cannot hold the labels that are asked for. */
gboolean fm_export_choose_text_style (FmExport *export, GError **error);

G_END_DECLS
