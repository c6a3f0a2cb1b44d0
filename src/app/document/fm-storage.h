/* Keeps a document and its file in step. A puzzle is small, so every call blocks.
 *
 * The base is the file's contents as they were last loaded or saved. Saving looks at the disk, and
 * overwrites nothing else unless it is told to. "touched" is a hint that fm_storage_check() may
 * have news; some changes come without it. */

#pragma once

#include "fm-document.h"
#include "fm-recovery-file.h"

G_BEGIN_DECLS

#define FM_TYPE_STORAGE (fm_storage_get_type ())
G_DECLARE_FINAL_TYPE (FmStorage, fm_storage, FM, STORAGE, GObject)

typedef enum
{
  FM_FILE_CHANGE_NONE,
  FM_FILE_CHANGE_RELOADED,
  FM_FILE_CHANGE_CONFLICT,   /* not reloaded, since the document has edits */
  FM_FILE_CHANGE_DELETED,    /* or moved */
  FM_FILE_CHANGE_UNREADABLE, /* or no longer text */
} FmFileChange;

FmStorage *fm_storage_new (FmDocument *document);

/* Loading the document's own file is one step of its history. A failure changes nothing. */
gboolean fm_storage_load (FmStorage *self, GFile *file, GError **error);
/* The document's file has been renamed to @file. */
void fm_storage_follow (FmStorage *self, GFile *file);
/* Takes up unsaved work, with the base that it had. */
void fm_storage_recover (FmStorage *self, const FmRecoveryFile *recovery);
/* Fails with G_IO_ERROR_WRONG_ETAG if @file is the document's and is not the base, unless it may
 * @replace that. In another folder, the paths of the pictures change to suit. */
gboolean fm_storage_save (FmStorage *self, GFile *file, gboolean replace, GError **error);
/* Looks at the disk, and reports each change once. It emits "file-changed" before it decides, as
 * the last call for edits that are under way. */
FmFileChange fm_storage_check (FmStorage *self);

/* NULL if there is no base, or it is not known. */
const char *fm_storage_get_base_checksum (FmStorage *self);
/* Whether @file is the document's, by any name or link. */
gboolean fm_storage_has_file (FmStorage *self, GFile *file);

/* A file's path for people to read, with ~ for the home folder. */
char *fm_storage_describe_file (GFile *file);

G_END_DECLS
