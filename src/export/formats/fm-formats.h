/* The FmMakeFunc of each format, for the table in fm-formats.c. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_graph_picture (const FmExport *export, GError **error);
gboolean fm_make_dot (const FmExport *export, GError **error);
gboolean fm_make_tikz (const FmExport *export, GError **error);
gboolean fm_make_graphml (const FmExport *export, GError **error);
gboolean fm_make_json (const FmExport *export, GError **error);
gboolean fm_make_csv (const FmExport *export, GError **error);
gboolean fm_make_sql (const FmExport *export, GError **error);
gboolean fm_make_jflap (const FmExport *export, GError **error);

gboolean fm_make_scene_picture (const FmExport *export, GError **error);
gboolean fm_make_storyboard (const FmExport *export, GError **error);
gboolean fm_make_worksheet (const FmExport *export, GError **error);
gboolean fm_make_film (const FmExport *export, GError **error);

gboolean fm_make_slides (const FmExport *export, GError **error);

gboolean fm_make_heat_map (const FmExport *export, GError **error);
gboolean fm_make_sweep_csv (const FmExport *export, GError **error);

G_END_DECLS
