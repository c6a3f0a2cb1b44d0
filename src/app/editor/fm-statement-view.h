/* The puzzle in English, as it is solved. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_STATEMENT_VIEW (fm_statement_view_get_type ())
G_DECLARE_FINAL_TYPE (FmStatementView, fm_statement_view, FM, STATEMENT_VIEW, AdwBin)

GtkWidget *fm_statement_view_new (FmWorkspace *workspace);

G_END_DECLS
