/* The graph that an export's options ask for, and the formats that show it. */

#pragma once

#include "fm-export.h"
#include "fm-graph-layout.h"

G_BEGIN_DECLS

/* The most states in a figure, where every one is drawn in full. */
#define FM_MAX_FIGURE_STATES 10000

/* A @max_states of 0 leaves only the limit on memory. */
FmGraph *fm_export_build_graph (const FmExport *export, guint max_states, GError **error);
FmGraphLayout *fm_export_lay_out_graph (const FmExport *export, GError **error);

GBytes *fm_make_graph_picture (const FmExport *export, GError **error);
GBytes *fm_make_dot (const FmExport *export, GError **error);
GBytes *fm_make_tikz (const FmExport *export, GError **error);
GBytes *fm_make_graphml (const FmExport *export, GError **error);
GBytes *fm_make_json (const FmExport *export, GError **error);
GBytes *fm_make_csv (const FmExport *export, GError **error);
GBytes *fm_make_sql (const FmExport *export, GError **error);
GBytes *fm_make_jflap (const FmExport *export, GError **error);

G_END_DECLS
