/* GtkSourceFileSaver is not used: in a folder that cannot be written it overwrites the file in
 * place, where a failure would lose the old text. */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "fm-disk.h"
#include "fm-error.h"
#include "fm-outline.h"

typedef struct
{
  GtkSourceBuffer *buffer;
  GtkSourceFile *source;
} Load;

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  g_object_unref (load->buffer);
  g_object_unref (load->source);
}

/* Almost any bytes pass for UTF-16, those of Latin-1 too, but then they have no puzzle's colon. */
static gboolean
is_misread (const Load *load)
{
  g_autofree char *text = NULL;

  if (gtk_source_file_get_encoding (load->source) == gtk_source_encoding_get_utf8 ())
    return FALSE;
  g_object_get (load->buffer, "text", &text, NULL);
  return *text != '\0' && strchr (text, ':') == NULL;
}

static gboolean
is_about_encoding (const GError *error)
{
  return error->domain != G_IO_ERROR || error->code == G_IO_ERROR_INVALID_DATA
         || error->code == G_IO_ERROR_PARTIAL_INPUT;
}

static void
loaded_cb (GObject *loader, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const Load *load = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  gtk_source_file_loader_load_finish (GTK_SOURCE_FILE_LOADER (loader), result, &error);
  if (error != NULL ? is_about_encoding (error) : is_misread (load))
    g_task_return_new_error (task, FM_ERROR, FM_ERROR_INPUT, "%s",
                             _ ("It is not text in UTF-8 or UTF-16. Save it as UTF-8 first."));
  else if (error != NULL)
    g_task_return_error (task, g_steal_pointer (&error));
  else
    g_task_return_pointer (task, g_object_ref (load->buffer), g_object_unref);
}

static void
start_loader (GTask *task)
{
  const Load *load = g_task_get_task_data (task);
  g_autoptr (GtkSourceFileLoader) loader = gtk_source_file_loader_new (load->buffer, load->source);
  g_autoptr (GSList) encodings = NULL;

  encodings = g_slist_prepend (NULL, (gpointer) gtk_source_encoding_get_from_charset ("UTF-16"));
  encodings = g_slist_prepend (encodings, (gpointer) gtk_source_encoding_get_utf8 ());
  gtk_source_file_loader_set_candidate_encodings (loader, encodings);
  gtk_source_file_loader_load_async (loader, G_PRIORITY_DEFAULT, g_task_get_cancellable (task),
                                     NULL, NULL, NULL, loaded_cb, g_object_ref (task));
}

static void
measured_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);

  if (info == NULL)
    g_task_return_error (task, error);
  else if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_task_return_new_error (task, FM_ERROR, FM_ERROR_INPUT, "%s", _ ("It is not a regular file."));
  else if (g_file_info_get_size (info) > (goffset) FM_MAX_FILE_SIZE)
    g_task_return_new_error (task, FM_ERROR, FM_ERROR_INPUT, "%s",
                             _ ("It is larger than 1 MiB, the most that a puzzle may be."));
  else
    start_loader (task);
}

void
fm_disk_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  GTask *task = g_task_new (file, cancellable, callback, user_data);
  Load *load = g_new (Load, 1);

  *load = (Load){ gtk_source_buffer_new (NULL), gtk_source_file_new () };
  gtk_source_buffer_set_implicit_trailing_newline (load->buffer, FALSE);
  gtk_source_file_set_location (load->source, file);
  g_task_set_task_data (task, load, load_free);
  g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                           G_FILE_QUERY_INFO_NONE, G_PRIORITY_DEFAULT, cancellable, measured_cb,
                           task);
}

GtkSourceBuffer *
fm_disk_load_finish (GAsyncResult *result, FmDiskFormat *format, GError **error)
{
  static const char *const newlines[] = {
    [GTK_SOURCE_NEWLINE_TYPE_LF] = "\n",
    [GTK_SOURCE_NEWLINE_TYPE_CR] = "\r",
    [GTK_SOURCE_NEWLINE_TYPE_CR_LF] = "\r\n",
  };
  const Load *load = g_task_get_task_data (G_TASK (result));
  GtkSourceBuffer *buffer = g_task_propagate_pointer (G_TASK (result), error);

  if (buffer != NULL)
    *format = (FmDiskFormat){
      g_intern_string (
          gtk_source_encoding_get_charset (gtk_source_file_get_encoding (load->source))),
      newlines[gtk_source_file_get_newline_type (load->source)],
    };
  return buffer;
}

GFile *
fm_disk_resolve (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL;

  return target != NULL ? g_file_new_for_path (target) : g_object_ref (file);
}

/* GLib's messages name its temporary file, and then the cause after the last colon. */
static void
keep_only_cause (GError **error, const GError *whole)
{
  const char *colon = g_strrstr (whole->message, ": ");

  g_set_error_literal (error, whole->domain, whole->code,
                       colon != NULL ? colon + 2 : whole->message);
}

static gboolean
write_bytes (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GStatBuf old;
  const gboolean exists = g_stat (path, &old) == 0;

  /* Renaming would replace even a file that is marked read-only. */
  if (exists && (!S_ISREG (old.st_mode) || g_access (path, W_OK) != 0))
    g_set_error_literal (&failure, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         S_ISREG (old.st_mode) ? g_strerror (errno)
                                               : _ ("It is not a regular file"));
  else if (g_file_set_contents_full (path, bytes, (gssize) length,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     exists ? 0600 : 0666, &failure)
           && exists)
    g_chmod (path, old.st_mode & 07777);

  if (failure != NULL)
    keep_only_cause (error, failure);
  return failure == NULL;
}

char *
fm_disk_save (GFile *file, const char *text, FmDiskFormat format, GError **error)
{
  g_autoptr (GFile) target = fm_disk_resolve (file);
  g_autoptr (GRegex) line_end = g_regex_new ("\r\n?|\n", G_REGEX_RAW, 0, NULL);
  g_autofree char *even = g_regex_replace_literal (line_end, text, -1, 0, format.newline, 0, NULL);
  g_autofree char *bytes = NULL;
  gsize length;

  if (g_file_peek_path (target) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("It is not a local file"));
      return NULL;
    }
  bytes = g_convert (even, -1, format.charset, "UTF-8", NULL, &length, error);
  if (bytes == NULL || !write_bytes (g_file_peek_path (target), bytes, length, error))
    return NULL;
  return g_steal_pointer (&even);
}
