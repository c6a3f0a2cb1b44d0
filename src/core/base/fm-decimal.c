#include "fm-decimal.h"

#define DIGITS "0123456789"
#define MAX_DIGITS 18

gint64
fm_decimal_rescale (FmDecimal self, guint decimals)
{
  gint64 scaled = 0;

  if (decimals < self.decimals)
    {
      const gint64 divisor = fm_decimal_get_one (self.decimals - decimals);

      return self.scaled / divisor - (self.scaled % divisor < 0);
    }
  if (__builtin_mul_overflow (self.scaled, fm_decimal_get_one (decimals - self.decimals), &scaled))
    return self.scaled < 0 ? G_MININT64 : G_MAXINT64;
  return scaled;
}

int
fm_decimal_compare (FmDecimal self, FmDecimal other)
{
  const guint decimals = MAX (self.decimals, other.decimals);
  const gint64 a = fm_decimal_rescale (self, decimals);
  const gint64 b = fm_decimal_rescale (other, decimals);

  return (a > b) - (a < b);
}

double
fm_decimal_to_double (gint64 scaled, guint decimals)
{
  return (double) scaled / (double) fm_decimal_get_one (decimals);
}

static char *
format (gint64 scaled, guint decimals, gboolean is_grouped)
{
  const guint64 size = scaled < 0 ? -(guint64) scaled : (guint64) scaled;
  const guint64 one = fm_decimal_get_one (decimals);
  GString *text = g_string_new (scaled < 0 ? "-" : "");

  g_string_append_printf (text, "%" G_GUINT64_FORMAT, size / one);
  for (gssize i = (gssize) text->len - 3; is_grouped && i > (scaled < 0); i -= 3)
    g_string_insert_c (text, i, ',');
  if (size % one != 0)
    {
      g_string_append_printf (text, ".%0*" G_GUINT64_FORMAT, (int) decimals, size % one);
      while (text->str[text->len - 1] == '0')
        g_string_truncate (text, text->len - 1);
    }
  return g_string_free (text, FALSE);
}

char *
fm_decimal_format (gint64 scaled, guint decimals)
{
  return format (scaled, decimals, FALSE);
}

char *
fm_decimal_format_grouped (gint64 scaled, guint decimals)
{
  return format (scaled, decimals, TRUE);
}

gboolean
fm_decimal_parse (const char *text, FmDecimal *self)
{
  const char *whole = text + (*text == '-' || *text == '+');
  const char *point = whole + strspn (whole, DIGITS);
  const char *fraction = point + (*point == '.');
  const char *end = fraction + strspn (fraction, DIGITS);
  gint64 size = 0;

  if (*end != '\0' || (point == whole && end == fraction))
    return FALSE;
  whole += strspn (whole, "0");
  while (end > fraction && end[-1] == '0')
    end--;
  if ((point - whole) + (end - fraction) > MAX_DIGITS)
    return FALSE;
  for (const char *p = whole; p < end; p++)
    if (*p != '.')
      size = size * 10 + (*p - '0');
  *self = (FmDecimal){ *text == '-' ? -size : size, (guint) (end - fraction) };
  return TRUE;
}
