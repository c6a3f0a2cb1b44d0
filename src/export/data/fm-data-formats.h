/* The formats that are data, each an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_graphml (const FmExport *export, GError **error);
gboolean fm_make_json (const FmExport *export, GError **error);
gboolean fm_make_csv (const FmExport *export, GError **error);
gboolean fm_make_sql (const FmExport *export, GError **error);
gboolean fm_make_jflap (const FmExport *export, GError **error);
gboolean fm_make_sweep_csv (const FmExport *export, GError **error);

G_END_DECLS
