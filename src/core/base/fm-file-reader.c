#include "fm-file-reader.h"

#include <glib/gstdio.h>

static gboolean
check_file (const char *path, gsize limit, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return FM_REFUSE (error, "there is no such file");
  if (!S_ISREG (status.st_mode))
    return FM_REFUSE (error, "this is not a file");
  return (gsize) status.st_size <= limit
         || FM_REFUSE (error, "it is larger than %g MiB", (double) limit / (1 << 20));
}

char *
fm_file_read (const char *path, gsize limit, gsize *length, GError **error)
{
  char *contents = NULL;

  if (check_file (path, limit, error))
    g_file_get_contents (path, &contents, length, error);
  return contents;
}
