/* The puzzle in English, as it is solved. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_STATEMENT (fm_statement_get_type ())
G_DECLARE_FINAL_TYPE (FmStatement, fm_statement, FM, STATEMENT, AdwBin)

GtkWidget *fm_statement_new (FmWorkspace *workspace);
/* Puts all of it on the clipboard. */
void fm_statement_copy (FmStatement *self);

G_END_DECLS
