#include "fm-escape.h"

gboolean
fm_is_control (gunichar c)
{
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x202a && c <= 0x202e)
         || (c >= 0x2066 && c <= 0x2069);
}

/* Gives what follows the first character of @text. */
static const char *
write_character (FILE *stream, const char *text, FmEscape escape)
{
  const gunichar c = g_utf8_get_char_validated (text, -1);
  const gboolean is_valid = g_unichar_validate (c);
  const gboolean is_string = escape == FM_ESCAPE_JSON_STRING;
  const gboolean is_unsafe = fm_is_control (c) && (is_string || (c != '\n' && c != '\t'));
  const char *next = is_valid ? g_utf8_next_char (text) : text + 1;

  if (!is_valid || (is_unsafe && escape == FM_ESCAPE_TERMINAL))
    fputs ("\uFFFD", stream);
  else if (is_unsafe)
    fprintf (stream, "\\u%04x", c);
  else if (is_string && (c == '"' || c == '\\'))
    fprintf (stream, "\\%c", *text);
  else
    fwrite_unlocked (text, 1, next - text, stream);
  return next;
}

void
fm_escape_write (FILE *stream, const char *text, FmEscape escape)
{
  if (escape == FM_ESCAPE_JSON_STRING)
    fputc ('"', stream);
  while (*text != '\0')
    {
      const char *plain = text;

      while (g_ascii_isprint (*text) && *text != '"' && *text != '\\')
        text++;
      fwrite_unlocked (plain, 1, text - plain, stream);
      if (*text != '\0')
        text = write_character (stream, text, escape);
    }
  if (escape == FM_ESCAPE_JSON_STRING)
    fputc ('"', stream);
}

/* A spreadsheet takes a cell that begins with one of =+-@ for a formula, even in quotes. A name
 * gets the usual apostrophe. The notation's empty bank gets a space, and so still reads back. */
static const char *
get_guard (const char *text)
{
  if (g_str_has_prefix (text, "- |"))
    return " ";
  return strspn (text, "=+-@") > 0 ? "'" : "";
}

void
fm_escape_write_cell (FILE *stream, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "\"", "\"\"", 0);
  fprintf (stream, "\"%s", get_guard (text));
  fm_escape_write (stream, escaped->str, FM_ESCAPE_TERMINAL);
  fputc ('"', stream);
}

guint
fm_count_columns (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if ((guchar) *text < 0x80)
      width++;
    else if (!g_unichar_iszerowidth (g_utf8_get_char (text))
             || fm_is_control (g_utf8_get_char (text)))
      width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}
