/* Files are told apart by a checksum of their bytes, so neither a touch, nor a clock, nor bytes
 * that are no text can mislead. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-encoding.h"
#include "fm-error.h"
#include "fm-file-writer.h"
#include "fm-picture-paths.h"
#include "fm-storage.h"
#include "fm-toolkit.h"

#define QUIET_MS 100
/* In place of a checksum. */
#define MISSING "missing"
#define UNREADABLE "unreadable"

struct _FmStorage
{
  GObject parent_instance;

  FmDocument *document;
  FmEncoding encoding;
  char *base_checksum;
  char *seen_checksum; /* at the last look */
  GFileMonitor *monitor;
  guint quiet_id;
};

G_DEFINE_FINAL_TYPE (FmStorage, fm_storage, G_TYPE_OBJECT)

static guint touched_signal;
static guint file_changed_signal;

typedef struct
{
  char *checksum;
  char *text; /* NULL if there is an error */
  FmEncoding encoding;
  GError *error;
} Contents;

static void
contents_clear (Contents *contents)
{
  g_free (contents->checksum);
  g_free (contents->text);
  g_clear_error (&contents->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contents, contents_clear)

static char *
compute_checksum (const char *bytes, gsize length)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes, length);
}

static gboolean
read_bytes (GFile *file, char **bytes, gsize *length, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return FALSE;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, _ ("It is not a regular file."));
  else if (g_file_info_get_size (info) > (goffset) FM_MAX_FILE_SIZE)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         _ ("It is larger than 1 MiB, the most that a puzzle may be."));
  else
    return g_file_load_contents (file, NULL, bytes, length, NULL, error);
  return FALSE;
}

static Contents
read_contents (GFile *file)
{
  Contents contents = { 0 };
  g_autofree char *bytes = NULL;
  gsize length;

  if (!read_bytes (file, &bytes, &length, &contents.error))
    {
      contents.checksum = g_strdup (
          g_error_matches (contents.error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ? MISSING
                                                                             : UNREADABLE);
      return contents;
    }
  contents.checksum = compute_checksum (bytes, length);
  contents.text = fm_encoding_decode (bytes, length, &contents.encoding);
  if (contents.text == NULL)
    g_set_error_literal (&contents.error, FM_ERROR, FM_ERROR_INPUT,
                         _ ("It is not text in UTF-8 or UTF-16. Save it as UTF-8 first."));
  return contents;
}

static void
quiet_cb (gpointer data)
{
  FmStorage *self = data;

  self->quiet_id = 0;
  g_signal_emit (self, touched_signal, 0);
}

static void
disk_changed_cb (FmStorage *self)
{
  g_clear_handle_id (&self->quiet_id, g_source_remove);
  self->quiet_id = g_timeout_add_once (QUIET_MS, quiet_cb, self);
}

static void
stop_watching (FmStorage *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_handle_id (&self->quiet_id, g_source_remove);
}

/* Each time anew, since a symbolic link may have come to lead elsewhere. */
static void
watch (FmStorage *self)
{
  g_autoptr (GFile) target = fm_file_resolve_links (fm_document_get_file (self->document));

  stop_watching (self);
  self->monitor = g_file_monitor_file (target, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    fm_follow (self, disk_changed_cb, self->monitor, "changed");
}

static void
set_seen (FmStorage *self, const Contents *contents)
{
  fm_set_str (&self->seen_checksum, contents->checksum);
  if (contents->text != NULL)
    self->encoding = contents->encoding;
  fm_document_set_saved_text (self->document, contents->text);
}

static void
set_base (FmStorage *self, const Contents *contents)
{
  fm_set_str (&self->base_checksum, contents->checksum);
  set_seen (self, contents);
  watch (self);
}

static gboolean
is_own_name (FmStorage *self, GFile *file)
{
  GFile *own = fm_document_get_file (self->document);

  return own != NULL && g_file_equal (own, file);
}

gboolean
fm_storage_load (FmStorage *self, GFile *file, GError **error)
{
  g_auto (Contents) contents = read_contents (file);

  if (contents.text == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&contents.error));
      return FALSE;
    }
  if (is_own_name (self, file))
    fm_document_set_named_text (self->document, contents.text, _ ("Reload"));
  else
    fm_document_replace (self->document, contents.text, file);
  set_base (self, &contents);
  return TRUE;
}

void
fm_storage_follow (FmStorage *self, GFile *file)
{
  fm_document_set_file (self->document, file);
  watch (self);
}

void
fm_storage_recover (FmStorage *self, const FmRecoveryFile *recovery)
{
  g_auto (Contents) contents = { 0 };

  fm_document_replace (self->document, recovery->text, recovery->file);
  if (recovery->file != NULL)
    {
      contents = read_contents (recovery->file);
      watch (self);
    }
  set_seen (self, &contents);
  fm_set_str (&self->base_checksum, recovery->base_checksum);
  /* So that the next check reports what has happened since. */
  if (self->base_checksum != NULL)
    fm_set_str (&self->seen_checksum, self->base_checksum);
}

FmFileChange
fm_storage_check (FmStorage *self)
{
  GFile *file = fm_document_get_file (self->document);
  g_auto (Contents) contents = file != NULL ? read_contents (file) : (Contents){ 0 };
  g_autofree char *text = NULL;
  gboolean has_edits;

  if (file == NULL || g_strcmp0 (contents.checksum, self->seen_checksum) == 0)
    return FM_FILE_CHANGE_NONE;
  g_signal_emit (self, file_changed_signal, 0);
  text = fm_document_dup_text (self->document);
  has_edits = fm_document_get_modified (self->document);
  set_seen (self, &contents);
  if (contents.text == NULL)
    return g_str_equal (contents.checksum, MISSING) ? FM_FILE_CHANGE_DELETED
                                                    : FM_FILE_CHANGE_UNREADABLE;
  if (g_str_equal (contents.text, text) || g_strcmp0 (contents.checksum, self->base_checksum) == 0)
    {
      set_base (self, &contents);
      return FM_FILE_CHANGE_NONE;
    }
  if (has_edits)
    return FM_FILE_CHANGE_CONFLICT;
  fm_document_set_named_text (self->document, contents.text, _ ("Reload"));
  set_base (self, &contents);
  return FM_FILE_CHANGE_RELOADED;
}

static gboolean
check_is_base (FmStorage *self, GFile *file, GError **error)
{
  g_auto (Contents) contents = read_contents (file);

  if (g_str_equal (contents.checksum, MISSING)
      || g_strcmp0 (contents.checksum, self->base_checksum) == 0)
    return TRUE;
  set_seen (self, &contents);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _ ("The file has changed"));
  return FALSE;
}

static gboolean
write_text (FmStorage *self, const char *path, const char *text, Contents *written, GError **error)
{
  gsize length;
  g_autofree char *bytes = fm_encoding_encode (self->encoding, text, &length);

  if (length > FM_MAX_FILE_SIZE)
    return FM_REFUSE (error, "%s", _ ("At over 1 MiB, it could not be opened again"));
  *written = (Contents){ compute_checksum (bytes, length), g_strdup (text), self->encoding, NULL };
  return fm_file_write (path, 0666, bytes, length, error);
}

/* NULL if no picture's path can need to change. */
static FmEdit *
move_pictures (FmStorage *self, const char *path)
{
  FmOutline *outline = fm_document_get_outline (self->document);
  const char *old_folder = fm_document_get_options (self->document).folder;
  g_autofree char *folder = g_path_get_dirname (path);

  if (outline == NULL || old_folder == NULL || g_str_equal (folder, old_folder))
    return NULL;
  return fm_picture_paths_move (outline, old_folder, folder);
}

gboolean
fm_storage_save (FmStorage *self, GFile *file, gboolean replace, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *text = fm_document_dup_text (self->document);
  g_autoptr (FmEdit) move = NULL;
  g_auto (Contents) written = { 0 };

  if (path == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("It is not a local file"));
      return FALSE;
    }
  if (!replace && is_own_name (self, file) && !check_is_base (self, file, error))
    return FALSE;
  move = move_pictures (self, path);
  if (!write_text (self, path, move != NULL ? fm_edit_get_text (move) : text, &written, error))
    return FALSE;

  if (move != NULL)
    fm_document_apply (self->document, move);
  if (!is_own_name (self, file))
    fm_document_set_file (self->document, file);
  set_base (self, &written);
  return TRUE;
}

const char *
fm_storage_get_base_checksum (FmStorage *self)
{
  return self->base_checksum;
}

/* NULL if it does not exist. */
static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
fm_storage_has_file (FmStorage *self, GFile *file)
{
  GFile *own = fm_document_get_file (self->document);
  g_autofree char *own_id = own != NULL ? dup_file_id (own) : NULL;
  g_autofree char *id = dup_file_id (file);

  return is_own_name (self, file) || (id != NULL && g_strcmp0 (id, own_id) == 0);
}

char *
fm_storage_describe_file (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *path =
      relative != NULL ? g_build_filename ("~", relative, NULL) : g_file_get_path (file);

  return path != NULL ? g_filename_display_name (path) : g_file_get_parse_name (file);
}

static void
forget_file (FmStorage *self)
{
  stop_watching (self);
  g_clear_pointer (&self->base_checksum, g_free);
  g_clear_pointer (&self->seen_checksum, g_free);
  self->encoding = FM_ENCODING_DEFAULT;
}

static void
fm_storage_finalize (GObject *object)
{
  FmStorage *self = FM_STORAGE (object);

  forget_file (self);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (fm_storage_parent_class)->finalize (object);
}

static void
fm_storage_class_init (FmStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_storage_finalize;
  touched_signal = g_signal_new ("touched", FM_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  file_changed_signal = g_signal_new ("file-changed", FM_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
fm_storage_init (FmStorage *self)
{
  self->encoding = FM_ENCODING_DEFAULT;
}

FmStorage *
fm_storage_new (FmDocument *document)
{
  FmStorage *self = g_object_new (FM_TYPE_STORAGE, NULL);

  self->document = g_object_ref (document);
  fm_follow (self, forget_file, document, "replaced");
  return self;
}
