/* How the dialogs that find variants put one into the document. */

#pragma once

#include "fm-workspace.h"

G_BEGIN_DECLS

/* Makes @edit as one step that Undo calls @name, and shows @message with a way back. */
void fm_apply_variant (FmWorkspace *workspace, FmEdit *edit, const char *name, const char *message);

G_END_DECLS
