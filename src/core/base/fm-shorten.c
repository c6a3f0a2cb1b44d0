#include "fm-shorten.h"

char *
fm_shorten (const char *text, glong max_length)
{
  const char *end = text;

  for (glong i = 0; i < max_length && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}
