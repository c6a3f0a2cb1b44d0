#include "fm-source.h"

#include <yaml.h>

static yaml_encoding_t
ask_encoding (const char *bytes, gsize length)
{
  yaml_parser_t parser;
  yaml_token_t token;

  yaml_parser_initialize (&parser);
  yaml_parser_set_input_string (&parser, (const guchar *) bytes, length);
  if (yaml_parser_scan (&parser, &token))
    yaml_token_delete (&token);

  const yaml_encoding_t encoding = parser.encoding;
  yaml_parser_delete (&parser);
  return encoding;
}

char *
fm_source_decode (const char *bytes, gsize length)
{
  const yaml_encoding_t encoding = ask_encoding (bytes, length);
  const char *charset = encoding == YAML_UTF16LE_ENCODING ? "UTF-16LE" : "UTF-16BE";
  gsize n_valid = 0;

  if (encoding == YAML_UTF8_ENCODING)
    return g_utf8_make_valid (bytes, (gssize) length);

  char *text = g_convert (bytes, (gssize) length, "UTF-8", charset, &n_valid, NULL, NULL);
  return text != NULL ? text : fm_source_decode (bytes, n_valid);
}

FmCursor
fm_cursor_new (const char *text)
{
  const gboolean has_bom = g_str_has_prefix (text, FM_BOM);
  const char *start = has_bom ? g_utf8_next_char (text) : text;

  return (FmCursor){ start, start, has_bom, 1, 1 };
}

void
fm_cursor_seek (FmCursor *self, guint offset)
{
  for (; self->offset < offset && *self->next != '\0'; self->offset++)
    {
      const char passed = *self->next;

      self->next = g_utf8_next_char (self->next);
      self->column++;
      if (passed == '\n' || (passed == '\r' && *self->next != '\n'))
        {
          self->line_start = self->next;
          self->line++;
          self->column = 1;
        }
    }
}
