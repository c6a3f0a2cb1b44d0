#include "fm-text-export.h"

#include <math.h>

#define CHECK_INTERVAL 1024
#define PROGRESS_INTERVAL (16 * CHECK_INTERVAL)
#define PREVIEW_BYTES 6000

static gboolean
may_go_on (const FmExport *export, GError **error)
{
  if (export->max_size == 0 || (gsize) ftell (export->stream) <= export->max_size)
    return !g_cancellable_set_error_if_cancelled (export->limits.cancellable, error);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the text would be over %" G_GSIZE_FORMAT " MiB. Choose fewer states, or a file",
               export->max_size / FM_MIB);
  return FALSE;
}

gboolean
fm_export_write_each (const FmExport *export, FmWriteItemFunc write, gpointer user_data,
                      guint count, GError **error)
{
  const FmLimits *limits = &export->limits;
  const long start = ftell (export->stream);

  for (guint i = 0; i < count && ferror (export->stream) == 0; i++)
    {
      if (export->preview != FM_PREVIEW_NONE && ftell (export->stream) - start >= PREVIEW_BYTES)
        break;
      if (i % CHECK_INTERVAL == 0 && !may_go_on (export, error))
        return FALSE;
      if (i % PROGRESS_INTERVAL == 0 && limits->progress != NULL)
        limits->progress (i, count, limits->progress_data);
      write (user_data, i);
    }
  return TRUE;
}

FmNumber
fm_round (double value, int n_decimals)
{
  const double scale = pow (10, n_decimals);
  FmNumber number;

  /* Adding 0 takes the sign off a zero. */
  g_ascii_formatd (number.text, sizeof number.text, "%.12g", round (value * scale) / scale + 0.0);
  return number;
}

void
fm_write_xml (FILE *stream, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  fputs (text, stream);
}

void
fm_write_escaped (FILE *stream, const char *text, const char *specials, const char *const *escapes)
{
  for (; *text != '\0'; text++)
    {
      const char *special = strchr (specials, *text);

      if (special != NULL)
        fputs (escapes[special - specials], stream);
      else
        putc_unlocked (*text, stream);
    }
}

char *
fm_flatten_text (const char *text)
{
  GString *line = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (line, g_unichar_iscntrl (c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
  return g_string_free (line, FALSE);
}
