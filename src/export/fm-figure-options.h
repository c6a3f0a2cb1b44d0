/* The options of an export, as a figure of the puzzle's file keeps them, and as they are typed. */

#pragma once

#include "fm-edit-figures.h"
#include "fm-export.h"

G_BEGIN_DECLS

/* For FmPuzzleOptions.check_export_option. */
char *fm_figure_options_check (const char *name, const char *text);
/* The defaults, with what @figure says. They borrow it. */
FmExportOptions fm_figure_options_read (FmSavedFigure *figure);
/* Both make figure number @index say what @options do. A default is said by leaving it out. */
void fm_figure_options_write (FmEdit *edit, guint index, const FmOption *option,
                              const FmExportOptions *options);
void fm_figure_options_write_all (FmEdit *edit, guint index, const FmExportOptions *options);

/* A line for the shell that makes @export again as @output, from its puzzle's file. It cannot say
 * the frame of a graph that has neither a page nor a figure. */
char *fm_export_write_command (const FmExport *export, gboolean is_distinct, const char *output);

G_END_DECLS
