/* A puzzle's text to and from a file, keeping its encoding and its line ends. */

#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

typedef struct
{
  const char *charset; /* interned */
  const char *newline; /* static */
} FmDiskFormat;

#define FM_DISK_FORMAT_DEFAULT ((FmDiskFormat){ "UTF-8", "\n" })

/* Loads @file into a new buffer, a piece at a time. Refuses what is no regular file or too large.
 */
void fm_disk_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
GtkSourceBuffer *fm_disk_load_finish (GAsyncResult *result, FmDiskFormat *format, GError **error);

/* Replaces @file whole or not at all, keeping its mode and any link to it. It blocks. Returns the
 * text as loading would give it back, or NULL and an @error that says only the cause. */
char *fm_disk_save (GFile *file, const char *text, FmDiskFormat format, GError **error);

/* The file at the end of any symbolic links. */
GFile *fm_disk_resolve (GFile *file);

G_END_DECLS
