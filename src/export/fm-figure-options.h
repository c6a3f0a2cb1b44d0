/* The options of an export, as a figure of the puzzle's file keeps them. */

#pragma once

#include "fm-export-options.h"
#include "fm-saved-figure.h"

G_BEGIN_DECLS

/* For FmPuzzleOptions.check_export_option. */
char *fm_figure_options_check (const char *name, const char *text);
/* The defaults, with what @figure says. They borrow it. */
FmExportOptions fm_figure_options_read (FmSavedFigure *figure);

G_END_DECLS
