/* The exports of a textbook search. Each is an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_slides (const FmExport *export, GError **error);
/* SVG, PNG, PDF or TikZ. */
gboolean fm_make_search_tree (const FmExport *export, GError **error);
/* CSV or LaTeX. */
gboolean fm_make_search_steps (const FmExport *export, GError **error);
gboolean fm_make_search_scores (const FmExport *export, GError **error);

G_END_DECLS
