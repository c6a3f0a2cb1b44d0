/* Marks a class: opens its answers, lets the teacher settle the unclear ones, and saves the marks.
 * The class, with every correction, is kept for as long as the main window is open. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_CLASS_DIALOG (fm_class_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmClassDialog, fm_class_dialog, FM, CLASS_DIALOG, AdwWindow)

GtkWidget *fm_class_dialog_new (FmWorkspace *workspace);
/* What the file choosers do. @file is a CSV file or a folder to open, or where the marks go. */
void fm_class_dialog_open (FmClassDialog *self, GFile *file);
void fm_class_dialog_save (FmClassDialog *self, GFile *file);

G_END_DECLS
