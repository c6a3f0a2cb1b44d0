/* libyaml takes “yes, no” for a bare scalar, and ends it at the comma. Making the quotes plain
 * would spoil prose that only holds a quotation, and only libyaml knows which is which. So the
 * signs between them are hidden from it, one character for one, and put back in each scalar. */

#include "fm-quotes.h"

#include "fm-source.h"

#define FIRST_MASK 0xFDD0 /* Unicode keeps these for a program's own use */

static const char signs[] = ",:#[]{}?";
static const struct
{
  const char *opening;
  const char *closings;
} pairs[] = { { "“", "”\"" }, { "‘", "’'" }, { "„", "“”" }, { "«", "»" } };

/* The signs that can close the one at @p, or NULL. */
static const char *
get_closings (const char *p)
{
  for (guint i = 0; i < G_N_ELEMENTS (pairs) && (guchar) *p >= 0x80; i++)
    if (g_utf8_get_char (p) == g_utf8_get_char (pairs[i].opening))
      return pairs[i].closings;
  return NULL;
}

/* The first sign that closes @opening and is followed by one of @enders, or by the end. */
static const char *
find_closing (const char *opening, const char *enders)
{
  const char *closings = get_closings (opening);

  for (const char *p = g_utf8_next_char (opening); closings != NULL && strchr ("\r\n", *p) == NULL;
       p = g_utf8_next_char (p))
    {
      const char *next = g_utf8_next_char (p);

      if (g_utf8_strchr (closings, -1, g_utf8_get_char (p)) != NULL
          && strchr (enders, next[strspn (next, " \t")]) != NULL)
        return p;
      if (*p == '"' || get_closings (p) == closings)
        break;
    }
  return NULL;
}

gboolean
fm_quotes_has_opening (const char *text)
{
  while (*text != '\0' && get_closings (text) == NULL)
    text = g_utf8_next_char (text);
  return *text != '\0';
}

char *
fm_quotes_strip (const char *text)
{
  const char *closing = *text != '\0' ? find_closing (text, "") : NULL;

  return closing != NULL ? g_strndup (g_utf8_next_char (text), closing - g_utf8_next_char (text))
                         : NULL;
}

char *
fm_quotes_mask (const char *text)
{
  g_autoptr (GString) masked = g_string_new (NULL);
  const char *closing = NULL;
  char before = '\n'; /* the last that is no space */

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      const char *sign = closing != NULL ? strchr (signs, *p) : NULL;

      if (closing == NULL && strchr ("\r\n-:,[{", before) != NULL)
        closing = find_closing (p, "\r\n:,]}#");
      else if (p == closing)
        closing = NULL;
      g_string_append_unichar (masked, sign != NULL ? FIRST_MASK + (gunichar) (sign - signs)
                                                    : g_utf8_get_char (p));
      if (*p != ' ' && *p != '\t' && g_utf8_get_char (p) != g_utf8_get_char (FM_BOM))
        before = *p;
    }
  return g_str_equal (masked->str, text) ? NULL : g_string_free (g_steal_pointer (&masked), FALSE);
}

char *
fm_quotes_unmask (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar index = g_utf8_get_char (p) - FIRST_MASK;

      g_string_append_unichar (plain, index < strlen (signs) ? (gunichar) signs[index]
                                                             : g_utf8_get_char (p));
    }
  return g_string_free (plain, FALSE);
}
