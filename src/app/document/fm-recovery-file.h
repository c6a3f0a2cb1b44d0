/* A copy of unsaved work, on the disk, that outlives a crash. Reference-counted.
 *
 * It is stored in $XDG_STATE_HOME/ferryman/drafts as ID.river, the text in UTF-8, and ID.ini, with
 * the keys Title, File (a URI) and Checksum in the group Draft. The text alone is enough to
 * recover. Its holder keeps a lock on the second, so one that can be locked was left behind.
 *
 * Dropping the last reference deletes it, so that a write in flight cannot bring it back. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  char *text;
  char *title;         /* or NULL */
  GFile *file;         /* or NULL */
  char *base_checksum; /* of that file, as the edits found it; or NULL */
  gboolean is_kept;    /* on the disk, after the last reference */

  /* Private */
  char *text_path;
  char *info_path;
  int lock; /* the open info file, or -1 */
} FmRecoveryFile;

/* Nothing is on the disk until it is written. */
FmRecoveryFile *fm_recovery_file_new (void);
FmRecoveryFile *fm_recovery_file_ref (FmRecoveryFile *self);
void fm_recovery_file_unref (FmRecoveryFile *self);

void fm_recovery_file_set (FmRecoveryFile *self, const char *text, const char *title, GFile *file,
                           const char *base_checksum);
/* It blocks. Nothing may be set while another thread is in it. */
gboolean fm_recovery_file_write (FmRecoveryFile *self, GError **error);

/* Takes hold of those that no running program holds. They are kept. */
GPtrArray *fm_recovery_file_list_abandoned (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmRecoveryFile, fm_recovery_file_unref)

G_END_DECLS
