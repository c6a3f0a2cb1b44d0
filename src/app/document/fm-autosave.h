/* Keeps a recovery file of a document, about a second behind, for as long as it is unsaved.
 *
 * "failed" is emitted for the first of a run of writes that fail. */

#pragma once

#include "fm-jobs.h"
#include "fm-storage.h"

G_BEGIN_DECLS

#define FM_TYPE_AUTOSAVE (fm_autosave_get_type ())
G_DECLARE_FINAL_TYPE (FmAutosave, fm_autosave, FM, AUTOSAVE, GObject)

/* Freeing it deletes the recovery file. */
FmAutosave *fm_autosave_new (FmDocument *document, FmStorage *storage, FmJobs *jobs);
/* Carries on with the @recovery that the document came from, so that the work is on the disk
 * throughout. */
void fm_autosave_adopt (FmAutosave *self, FmRecoveryFile *recovery);

G_END_DECLS
