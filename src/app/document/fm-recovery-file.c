#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "fm-encoding.h"
#include "fm-file-writer.h"
#include "fm-recovery-file.h"
#include "fm-toolkit.h"

#define GROUP "Draft"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "ferryman", "drafts", NULL);
}

static FmRecoveryFile *
new_with_id (const char *id)
{
  FmRecoveryFile *self = g_atomic_rc_box_new0 (FmRecoveryFile);
  g_autofree char *folder = dup_folder ();

  self->text_path = g_strdup_printf ("%s/%s.river", folder, id);
  self->info_path = g_strdup_printf ("%s/%s.ini", folder, id);
  self->lock = -1;
  return self;
}

FmRecoveryFile *
fm_recovery_file_new (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return new_with_id (id);
}

FmRecoveryFile *
fm_recovery_file_ref (FmRecoveryFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmRecoveryFile *self = data;

  if (!self->is_kept)
    {
      g_unlink (self->text_path);
      g_unlink (self->info_path);
    }
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->text_path);
  g_free (self->info_path);
  g_free (self->text);
  g_free (self->title);
  g_free (self->base_checksum);
  g_clear_object (&self->file);
}

void
fm_recovery_file_unref (FmRecoveryFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* FALSE only if somebody else holds it: a full disk must not stand in the way of recovery. */
static gboolean
take_hold (FmRecoveryFile *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->info_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void
fm_recovery_file_set (FmRecoveryFile *self, const char *text, const char *title, GFile *file,
                      const char *base_checksum)
{
  fm_set_str (&self->text, text);
  fm_set_str (&self->title, title);
  fm_set_str (&self->base_checksum, base_checksum);
  g_set_object (&self->file, file);
}

/* In place, since a new file would not carry the lock. GLib 2.74 does not empty it first. */
static gboolean
write_info (FmRecoveryFile *self, GError **error)
{
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;
  g_autofree char *data = NULL;

  g_key_file_set_string (info, GROUP, "Title", self->title);
  if (uri != NULL)
    g_key_file_set_string (info, GROUP, "File", uri);
  if (self->base_checksum != NULL)
    g_key_file_set_string (info, GROUP, "Checksum", self->base_checksum);
  data = g_key_file_to_data (info, NULL, NULL);
  if (self->lock < 0 || ftruncate (self->lock, 0) == 0)
    return g_file_set_contents_full (self->info_path, data, -1, G_FILE_SET_CONTENTS_NONE, 0600,
                                     error);
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

gboolean
fm_recovery_file_write (FmRecoveryFile *self, GError **error)
{
  g_autofree char *folder = dup_folder ();

  g_mkdir_with_parents (folder, 0700);
  take_hold (self);
  return write_info (self, error)
         && fm_file_write (self->text_path, 0600, self->text, strlen (self->text), error);
}

static gboolean
read_back (FmRecoveryFile *self)
{
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_autofree char *bytes = NULL;
  g_autofree char *valid = NULL;
  g_autofree char *uri = NULL;
  gsize length;

  if (!g_file_get_contents (self->text_path, &bytes, &length, NULL))
    return FALSE;
  valid = g_utf8_make_valid (bytes, (gssize) length);
  self->text = fm_encoding_decode (valid, strlen (valid), &(FmEncoding){ 0 });
  g_key_file_load_from_file (info, self->info_path, G_KEY_FILE_NONE, NULL);
  self->title = g_key_file_get_string (info, GROUP, "Title", NULL);
  self->base_checksum = g_key_file_get_string (info, GROUP, "Checksum", NULL);
  uri = g_key_file_get_string (info, GROUP, "File", NULL);
  self->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  return TRUE;
}

static void
add_if_abandoned (GPtrArray *found, const char *name)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (".river"));
  g_autoptr (FmRecoveryFile) self = new_with_id (id);

  self->is_kept = TRUE;
  if (take_hold (self) && read_back (self))
    g_ptr_array_add (found, g_steal_pointer (&self));
}

GPtrArray *
fm_recovery_file_list_abandoned (void)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_recovery_file_unref);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".river"))
      add_if_abandoned (found, name);
  return found;
}
