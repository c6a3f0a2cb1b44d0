/* The About window and the shortcuts window, each made when it is asked for. */

#pragma once

#include "fm-workspace.h"

G_BEGIN_DECLS

/* A short guide to building a puzzle, with the words of formulas. */
GtkWidget *fm_help_new_guide (FmWorkspace *workspace);
void fm_help_show_about (GtkWindow *parent);
void fm_help_show_shortcuts (GtkApplicationWindow *parent);

G_END_DECLS
