/* The one way to write a file. What is written takes the file's place only when it is committed, so
 * a failure, a full disk or a cancel leaves the old file whole, or no file.
 *
 * The file stays what it was: a symbolic link is followed, and hard links, owner, mode and extended
 * attributes are kept. One that is read-only, or is no regular file, is refused.
 *
 * Errors are of G_IO_ERROR, and read “could not write “NAME”: CAUSE”. */

#pragma once

#include <gio/gio.h>
#include <stdio.h>

G_BEGIN_DECLS

typedef struct FmFileWriter FmFileWriter;

/* A new file gets @mode, less the umask. @inputs, which may be NULL, are the paths of files that
 * must not be replaced, by whatever name or link @path leads to them. */
FmFileWriter *fm_file_writer_new (const char *path, int mode, const char *const *inputs,
                                  GError **error);
/* The writer owns it. Writes need no checks, since the commit reports one that failed. */
FILE *fm_file_writer_get_stream (FmFileWriter *self);
gboolean fm_file_writer_commit (FmFileWriter *self, GError **error);
/* Drops whatever was not committed. */
void fm_file_writer_free (FmFileWriter *self);

/* All of that, for contents that are at hand. */
gboolean fm_file_write (const char *path, int mode, const char *contents, gsize length,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFileWriter, fm_file_writer_free)

G_END_DECLS
