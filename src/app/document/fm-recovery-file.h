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

typedef struct FmRecoveryFile FmRecoveryFile;

/* Nothing is on the disk until it is written. */
FmRecoveryFile *fm_recovery_file_new (void);
FmRecoveryFile *fm_recovery_file_ref (FmRecoveryFile *self);
void fm_recovery_file_unref (FmRecoveryFile *self);
/* It blocks, and one thread at a time may call it. @file may be NULL. */
gboolean fm_recovery_file_write (FmRecoveryFile *self, const char *text, const char *title,
                                 GFile *file, GError **error);

/* Takes hold of the drafts that no running program holds. They are kept, as below. */
GPtrArray *fm_recovery_file_list_abandoned (void);
/* A draft that is kept stays on the disk after its last reference. */
void fm_recovery_file_set_kept (FmRecoveryFile *self, gboolean is_kept);
/* What an abandoned draft held. The title and the file may be NULL. */
const char *fm_recovery_file_get_text (const FmRecoveryFile *self);
const char *fm_recovery_file_get_title (const FmRecoveryFile *self);
GFile *fm_recovery_file_get_origin (const FmRecoveryFile *self);
/* Whether that file has changed since the draft was written. */
gboolean fm_recovery_file_is_overtaken (const FmRecoveryFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmRecoveryFile, fm_recovery_file_unref)

G_END_DECLS
