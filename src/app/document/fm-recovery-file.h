/* A copy of unsaved work, on the disk, that outlives a crash. Reference-counted.
 *
 * A draft is two files in $XDG_STATE_HOME/ferryman/drafts: ID.river, the text as UTF-8, and ID.ini,
 * with the keys Title and File (a URI) in the group Draft. The text alone is enough to recover.
 * Its holder keeps a lock on the second, so a draft that can be locked was left behind.
 *
 * Dropping the last reference deletes a draft, so that a write in flight cannot bring it back. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct FmDraftFile FmDraftFile;

/* Nothing is on the disk until it is written. */
FmDraftFile *fm_draft_file_new (void);
FmDraftFile *fm_draft_file_ref (FmDraftFile *self);
void fm_draft_file_unref (FmDraftFile *self);
/* It blocks, and one thread at a time may call it. @file may be NULL. */
gboolean fm_draft_file_write (FmDraftFile *self, const char *text, const char *title, GFile *file,
                              GError **error);

/* Takes hold of the drafts that no running program holds. They are kept, as below. */
GPtrArray *fm_draft_file_list_abandoned (void);
/* A draft that is kept stays on the disk after its last reference. */
void fm_draft_file_set_kept (FmDraftFile *self, gboolean is_kept);
/* What an abandoned draft held. The title and the file may be NULL. */
const char *fm_draft_file_get_text (const FmDraftFile *self);
const char *fm_draft_file_get_title (const FmDraftFile *self);
GFile *fm_draft_file_get_origin (const FmDraftFile *self);
/* Whether that file has changed since the draft was written. */
gboolean fm_draft_file_is_overtaken (const FmDraftFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmDraftFile, fm_draft_file_unref)

G_END_DECLS
