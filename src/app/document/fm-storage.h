/* Keeps a document and its file in step: loads, saves, and notices changes on the disk.
 *
 * "loaded" and "saved" give the GFile, and a GError or NULL. When the file changes on the disk,
 * "overtaken" is the last call for edits that are under way. It is then "reloaded", unless the
 * document has edits, which are a "conflict". */

#pragma once

#include "fm-document.h"

G_BEGIN_DECLS

#define FM_TYPE_STORAGE (fm_storage_get_type ())
G_DECLARE_FINAL_TYPE (FmStorage, fm_storage, FM, STORAGE, GObject)

FmStorage *fm_storage_new (FmDocument *document, FmJobs *jobs);

/* A failure leaves the document as it was. */
void fm_storage_load (FmStorage *self, GFile *file);
void fm_storage_reload (FmStorage *self);
/* One that is asked for during another follows it. In another folder, the paths of the pictures
 * change to suit. */
void fm_storage_save (FmStorage *self, GFile *file);
gboolean fm_storage_is_saving (FmStorage *self);
/* Whether @file is the document's, or is being loaded. */
gboolean fm_storage_has_file (FmStorage *self, GFile *file);

/* A file's path for people to read, with ~ for the home folder. */
char *fm_storage_describe_file (GFile *file);

G_END_DECLS
