/* Keeps a draft of a document, about a second behind, for as long as it has unsaved edits. */

#pragma once

#include "fm-recovery-file.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_AUTOSAVE (fm_autosave_get_type ())
G_DECLARE_FINAL_TYPE (FmAutosave, fm_autosave, FM, AUTOSAVE, GObject)

/* Freeing it deletes the draft. */
FmAutosave *fm_autosave_new (FmWorkspace *workspace);
/* Carries on with a recovered @draft, so that the work is on the disk throughout. */
void fm_autosave_adopt (FmAutosave *self, FmRecoveryFile *draft);

G_END_DECLS
