#include "fm-shorten.h"

char *
fm_shorten (const char *text, glong max_length)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= max_length)
    return g_strdup (text);
  start = g_utf8_substring (text, 0, max_length);
  return g_strconcat (start, "…", NULL);
}
