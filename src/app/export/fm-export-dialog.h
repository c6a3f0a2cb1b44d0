/* Previews, copies and saves any export of the workspace's puzzle, as that is when it opens. Over
 * another dialog, it stays open after an export.
 *
 * Actions: export.copy, export.copy-command, export.print, export.choose (asks for a file),
 * export.save (takes its path) and dialog.cancel. */

#pragma once

#include <adwaita.h>

#include "fm-export.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_EXPORT_DIALOG (fm_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmExportDialog, fm_export_dialog, FM, EXPORT_DIALOG, AdwWindow)

/* @subject is as for fm_export_form_start(), or "print". The solution and the step are the
 * workspace's, and the other choices start as in @options. */
GtkWidget *fm_export_dialog_new (FmWorkspace *workspace, const char *subject,
                                 const FmExportOptions *options);
/* @subject is "booklet" or "page". */
GtkWidget *fm_export_dialog_new_for_collection (FmWorkspace *workspace, const char *subject,
                                                FmCollection *collection);

G_END_DECLS
