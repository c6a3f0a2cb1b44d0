#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "fm-file-writer.h"
#include "fm-test-folder.h"

#define NOBODY 65534
#define OLD "the old text"

/* Every way to name a file that is there. */
static const char *const old_names[] = { "plain", "hard", "soft" };

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static GStatBuf
look_at (const char *path)
{
  GStatBuf info;

  g_assert_no_errno (g_lstat (path, &info));
  return info;
}

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
write_text (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  fm_file_write (path, 0666, text, strlen (text), &error);
  g_assert_no_error (error);
}

static void
assert_refused (const char *path, const char *const *inputs, GIOErrorEnum code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fm_file_writer_new (path, 0666, inputs, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, path));
}

static void
make_old_files (void)
{
  umask (022);
  g_assert_no_errno (g_chdir (fm_test_get_folder ()));
  write_text ("plain", OLD);
  write_text ("hard", OLD);
  write_text ("target", OLD);
  g_assert_no_errno (link ("hard", "twin"));
  g_assert_no_errno (symlink ("target", "soft"));
}

static void
assert_untouched (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (old_names); i++)
    assert_contents (old_names[i], OLD);
  g_assert_cmpuint (count_files (), ==, 5);
}

/* No permission stops root. */
static void
act_as_root (gboolean is_root)
{
  if (getuid () == 0)
    g_assert_no_errno (seteuid (is_root ? 0 : NOBODY));
}

static void
test_links (void)
{
  static const char *const texts[] = { "a text that is longer than the old", "short", "" };

  make_old_files ();
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      write_text ("hard", texts[i]);
      write_text ("soft", texts[i]);
      assert_contents ("twin", texts[i]);
      assert_contents ("target", texts[i]);
    }
  g_assert_cmpuint (count_files (), ==, 5);

  g_assert_no_errno (g_mkdir ("folder", 0777));
  g_assert_no_errno (symlink ("../not-yet", "folder/dangling"));
  write_text ("folder/dangling", "new");
  assert_contents ("not-yet", "new");

  g_assert_no_errno (symlink ("circle", "circle"));
  assert_refused ("circle", NULL, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_metadata (void)
{
  const uid_t owner = getuid () == 0 ? NOBODY : getuid ();
  char value[8] = "";

  make_old_files ();
  g_assert_cmpuint (look_at ("plain").st_mode & 0777, ==, 0644);
  g_assert_true (fm_file_write ("private", 0600, "", 0, NULL));
  g_assert_cmpuint (look_at ("private").st_mode & 0777, ==, 0600);

  const gboolean has_attributes = setxattr ("plain", "user.tag", "red", 3, 0) == 0;
  const ino_t old_inode = look_at ("plain").st_ino;
  g_assert_no_errno (chown ("plain", owner, (gid_t) -1));
  g_assert_no_errno (g_chmod ("plain", 0660));
  write_text ("plain", "new");
  assert_contents ("plain", "new");
  g_assert_cmpuint (look_at ("plain").st_ino, !=, old_inode);
  g_assert_cmpuint (look_at ("plain").st_mode & 0777, ==, 0660);
  g_assert_cmpuint (look_at ("plain").st_uid, ==, owner);
  getxattr ("plain", "user.tag", value, sizeof value - 1);
  g_assert_cmpstr (value, ==, has_attributes ? "red" : "");
}

static void
test_permissions (void)
{
  make_old_files ();
  g_assert_no_errno (g_chmod ("target", 0444));
  g_assert_no_errno (g_chmod ("plain", 0666));
  g_assert_no_errno (g_chmod (".", 0777));
  act_as_root (FALSE);
  assert_refused ("target", NULL, G_IO_ERROR_PERMISSION_DENIED);
  assert_refused ("soft", NULL, G_IO_ERROR_PERMISSION_DENIED);
  write_text ("plain", "by somebody else");
  assert_contents ("plain", "by somebody else");
  act_as_root (TRUE);

  g_assert_no_errno (g_chmod (".", 0555));
  act_as_root (FALSE);
  assert_refused ("new", NULL, G_IO_ERROR_PERMISSION_DENIED);
  write_text ("plain", "in a closed folder");
  assert_contents ("plain", "in a closed folder");
  act_as_root (TRUE);
  g_assert_no_errno (g_chmod (".", 0700));
  g_assert_cmpuint (look_at ("plain").st_uid, ==, getuid ());
  g_assert_cmpuint (count_files (), ==, 5);
}

static void
test_refusals (void)
{
  make_old_files ();
  assert_refused ("hard", (const char *[]){ "missing", "twin", NULL }, G_IO_ERROR_EXISTS);
  assert_refused ("soft", (const char *[]){ "target", NULL }, G_IO_ERROR_EXISTS);
  assert_refused ("./target", (const char *[]){ "soft", NULL }, G_IO_ERROR_EXISTS);
  assert_refused ("missing/new", NULL, G_IO_ERROR_NOT_FOUND);
  assert_refused (".", NULL, G_IO_ERROR_NOT_REGULAR_FILE);
  assert_untouched ();
  g_assert_no_errno (mkfifo ("pipe", 0666));
  assert_refused ("pipe", NULL, G_IO_ERROR_NOT_REGULAR_FILE);
}

static FmFileWriter *
write_much (const char *path)
{
  FmFileWriter *writer = fm_file_writer_new (path, 0666, NULL, NULL);

  fprintf (fm_file_writer_get_stream (writer), "%100000s", "");
  return writer;
}

static void
test_cancel (void)
{
  make_old_files ();
  for (guint i = 0; i < G_N_ELEMENTS (old_names); i++)
    fm_file_writer_free (write_much (old_names[i]));
  fm_file_writer_free (write_much ("new"));
  assert_untouched ();
}

/* A limit on the size of files stands for the disk. It comes while @path is being written, or
 * only as it is committed. */
static void
run_out_of_room (const char *path, gboolean is_late)
{
  g_autoptr (FmFileWriter) writer = is_late ? write_much (path) : NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit old_limit;

  fflush (NULL);
  getrlimit (RLIMIT_FSIZE, &old_limit);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5000, old_limit.rlim_max }));
  if (!is_late)
    writer = write_much (path);

  const gboolean is_done = fm_file_writer_commit (writer, &error);
  setrlimit (RLIMIT_FSIZE, &old_limit);
  g_assert_false (is_done);
  g_assert_true (g_str_has_suffix (error->message, g_strerror (EFBIG)));
}

static void
test_full_disk (void)
{
  make_old_files ();
  signal (SIGXFSZ, SIG_IGN);
  for (guint i = 0; i < G_N_ELEMENTS (old_names); i++)
    run_out_of_room (old_names[i], FALSE);
  run_out_of_room ("new", FALSE);
  run_out_of_room ("hard", TRUE);
  assert_untouched ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file-writer/links", test_links);
  g_test_add_func ("/file-writer/metadata", test_metadata);
  g_test_add_func ("/file-writer/permissions", test_permissions);
  g_test_add_func ("/file-writer/refusals", test_refusals);
  g_test_add_func ("/file-writer/cancel", test_cancel);
  g_test_add_func ("/file-writer/full-disk", test_full_disk);
  return g_test_run ();
}
