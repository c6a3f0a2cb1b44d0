/* The contents gather in a spool beside the file, which has no name, so that not even a killed
 * program leaves it behind. The spool is then made like the old file and renamed over it. Where a
 * new file cannot be what the old one was, the finished spool is copied into the old one instead.
 *
 * g_file_replace() does not serve: it empties a linked file before the first write, leaves a new
 * file half written, and drops extended attributes. */

#include "fm-file-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40

struct FmFileWriter
{
  char *path;   /* as it was given */
  char *target; /* where its symbolic links lead */
  char *folder;
  char *spool_path;
  gboolean is_spool_named;
  FILE *spool;
};

static gboolean
refuse (const FmFileWriter *self, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);

  g_set_error (error, G_IO_ERROR, code, "could not write “%s”: %s", name, cause);
  return FALSE;
}

static gboolean
fail (const FmFileWriter *self, GError **error)
{
  const int code = errno != 0 ? errno : EIO;

  return refuse (self, g_io_error_from_errno (code), g_strerror (code), error);
}

/* Unlike realpath(), also to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

/* Leaves @old with no links if there is no such file. */
static gboolean
check_old_file (const FmFileWriter *self, const char *const *inputs, struct stat *old,
                GError **error)
{
  struct stat input;

  *old = (struct stat){ 0 };
  if (stat (self->path, old) != 0)
    return errno == ENOENT || fail (self, error);
  if (!S_ISREG (old->st_mode))
    return refuse (self, G_IO_ERROR_NOT_REGULAR_FILE, "It is not a regular file", error);
  for (; inputs != NULL && *inputs != NULL; inputs++)
    if (stat (*inputs, &input) == 0 && input.st_dev == old->st_dev && input.st_ino == old->st_ino)
      return refuse (self, G_IO_ERROR_EXISTS, "It is an answer, the puzzle or one of its pictures",
                     error);
  return eaccess (self->path, W_OK) == 0 || fail (self, error);
}

/* Not every file system has files without names, and a file may be written in a folder that
 * may not. */
static FILE *
open_spool (FmFileWriter *self, int mode, gboolean has_old_file)
{
  int fd = open (self->folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);

  if (fd < 0)
    {
      fd = open (self->spool_path, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
      self->is_spool_named = fd >= 0;
    }
  if (fd >= 0)
    return fdopen (fd, "w");
  return has_old_file && errno != ENOSPC && errno != EDQUOT ? tmpfile () : NULL;
}

FmFileWriter *
fm_file_writer_new (const char *path, int mode, const char *const *inputs, GError **error)
{
  g_autoptr (FmFileWriter) self = g_new0 (FmFileWriter, 1);
  g_autofree char *unique = g_uuid_string_random ();
  struct stat old;

  self->path = g_strdup (path);
  self->target = follow_links (path);
  self->folder = g_path_get_dirname (self->target);
  self->spool_path = g_strconcat (self->folder, "/.ferryman-", unique, NULL);
  if (!check_old_file (self, inputs, &old, error))
    return NULL;
  self->spool = open_spool (self, old.st_nlink > 0 ? 0600 : mode, old.st_nlink > 0);
  if (self->spool != NULL)
    return g_steal_pointer (&self);
  fail (self, error);
  return NULL;
}

FILE *
fm_file_writer_get_stream (FmFileWriter *self)
{
  return self->spool;
}

static gboolean
copy_attributes (const char *path, int fd)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  const gssize length = listxattr (path, names, XATTR_LIST_MAX);

  if (length < 0)
    return errno == ENOTSUP;
  /* The folder may have handed down an access list that the old file lacks. */
  fremovexattr (fd, "system.posix_acl_access");
  for (const char *name = names; name < names + length; name += strlen (name) + 1)
    {
      const gssize size = getxattr (path, name, value, XATTR_SIZE_MAX);

      if (size < 0 || fsetxattr (fd, name, value, size, 0) != 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
make_spool_like (const FmFileWriter *self, const struct stat *old)
{
  const int fd = fileno (self->spool);

  return old->st_nlink == 1 && fchown (fd, old->st_uid, old->st_gid) == 0
         && copy_attributes (self->target, fd) && fchmod (fd, old->st_mode & ALLPERMS) == 0;
}

static gboolean
rename_spool (FmFileWriter *self)
{
  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", fileno (self->spool));

  if (!self->is_spool_named
      && linkat (AT_FDCWD, handle, AT_FDCWD, self->spool_path, AT_SYMLINK_FOLLOW) != 0)
    return FALSE;
  self->is_spool_named = rename (self->spool_path, self->target) != 0;
  if (self->is_spool_named)
    return FALSE;

  /* A name is safe from a power cut only once its folder is. */
  const int folder = open (self->folder, O_DIRECTORY | O_CLOEXEC);
  if (folder >= 0)
    {
      fsync (folder);
      close (folder);
    }
  return TRUE;
}

static gboolean
copy_range (int from, int to, off_t start, off_t end)
{
  lseek (to, start, SEEK_SET);
  while (start < end)
    if (sendfile (to, from, &start, end - start) <= 0)
      return FALSE;
  return TRUE;
}

/* What goes past the old end is copied first, so a full disk stops it while the old is whole. */
static gboolean
copy_spool (const FmFileWriter *self, const struct stat *old, GError **error)
{
  const int spool = fileno (self->spool);
  struct stat new;
  const int flags = O_WRONLY | O_CLOEXEC | (old->st_nlink == 0 ? O_CREAT : 0);
  const int fd = fstat (spool, &new) == 0 ? open (self->target, flags, new.st_mode &ALLPERMS) : -1;

  if (fd < 0)
    return fail (self, error);

  const gboolean has_grown = copy_range (spool, fd, old->st_size, new.st_size) && fsync (fd) == 0;
  const gboolean is_done = has_grown && copy_range (spool, fd, 0, MIN (old->st_size, new.st_size))
                           && ftruncate (fd, new.st_size) == 0 && fsync (fd) == 0;
  if (!is_done)
    fail (self, error);
  if (!has_grown && ftruncate (fd, old->st_size) == 0 && old->st_nlink == 0)
    unlink (self->target);
  close (fd);
  return is_done;
}

gboolean
fm_file_writer_commit (FmFileWriter *self, GError **error)
{
  struct stat old;

  if (fflush (self->spool) != 0 || ferror (self->spool) != 0 || fsync (fileno (self->spool)) != 0)
    return fail (self, error);
  if (!check_old_file (self, NULL, &old, error))
    return FALSE;
  return ((old.st_nlink == 0 || make_spool_like (self, &old)) && rename_spool (self))
         || copy_spool (self, &old, error);
}

void
fm_file_writer_free (FmFileWriter *self)
{
  g_clear_pointer (&self->spool, fclose);
  if (self->is_spool_named)
    unlink (self->spool_path);
  g_free (self->path);
  g_free (self->target);
  g_free (self->folder);
  g_free (self->spool_path);
  g_free (self);
}

gboolean
fm_file_write (const char *path, int mode, const char *contents, gsize length, GError **error)
{
  g_autoptr (FmFileWriter) self = fm_file_writer_new (path, mode, NULL, error);

  if (self == NULL)
    return FALSE;
  if (length > 0)
    fwrite (contents, 1, length, self->spool);
  return fm_file_writer_commit (self, error);
}
