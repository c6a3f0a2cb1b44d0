#include "fm-encoding.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static char *
replace_newlines (const char *text, const char *newline)
{
  g_autoptr (GRegex) any = g_regex_new ("\r\n?|\n", G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (any, text, -1, 0, newline, 0, NULL);
}

char *
fm_encoding_decode (const char *bytes, gsize length, FmEncoding *encoding)
{
  g_autofree char *text = NULL;
  const char *line_end;

  *encoding = FM_ENCODING_DEFAULT;
  if (length >= 2 && memcmp (bytes, "\xff\xfe", 2) == 0)
    encoding->charset = "UTF-16LE";
  if (length >= 2 && bytes[1] == '\0') /* Saving adds the mark, which the command line needs. */
    *encoding = (FmEncoding){ "UTF-16LE", BYTE_ORDER_MARK, "\n" };
  if (length >= 2 && memcmp (bytes, "\xfe\xff", 2) == 0)
    encoding->charset = "UTF-16BE";
  text = g_convert (bytes, (gssize) length, "UTF-8", encoding->charset, NULL, &length, NULL);
  if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    return NULL;

  const gboolean has_mark = g_str_has_prefix (text, BYTE_ORDER_MARK);
  if (has_mark)
    encoding->byte_order_mark = BYTE_ORDER_MARK;
  line_end = text + strcspn (text, "\r\n");
  if (*line_end == '\r')
    encoding->newline = line_end[1] == '\n' ? "\r\n" : "\r";
  return replace_newlines (text + (has_mark ? strlen (BYTE_ORDER_MARK) : 0), "\n");
}

char *
fm_encoding_encode (FmEncoding encoding, const char *text, gsize *length)
{
  g_autofree char *lines = replace_newlines (text, encoding.newline);
  g_autofree char *whole = g_strconcat (encoding.byte_order_mark, lines, NULL);

  return g_convert (whole, -1, encoding.charset, "UTF-8", NULL, length, NULL);
}
