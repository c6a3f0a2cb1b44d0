#include "fm-svg-path.h"

#include <math.h>

#define SEPARATORS " ,"

static FmPoint
read_point (const char **data)
{
  char *end;
  FmPoint point;

  point.x = g_ascii_strtod (*data, &end);
  point.y = g_ascii_strtod (end + strspn (end, SEPARATORS), &end);
  *data = end + strspn (end, SEPARATORS);
  return point;
}

/* It is in units of its last decimal. A collection has millions, for which printf() is too slow. */
static void
append_number (GString *shape, gint64 number, int decimals)
{
  guint64 rest = ABS (number);

  if (number < 0 || !g_ascii_isalpha (shape->str[shape->len - 1]))
    g_string_append_c (shape, number < 0 ? '-' : ' ');
  for (; decimals > 0 && rest % 10 == 0; decimals--)
    rest /= 10;

  const gssize start = (gssize) shape->len;
  do
    {
      g_string_insert_c (shape, start, (char) ('0' + rest % 10));
      rest /= 10;
      if (--decimals == 0)
        g_string_insert_c (shape, start, '.');
    }
  while (rest > 0 || decimals > 0);
}

/* Points are rounded as seen from the first, so that errors do not add up along the path. */
FmPoint
fm_svg_path_shorten (const char *data, int decimals, GString *shape)
{
  const double grain = pow (10, -decimals);
  FmPoint start = { 0, 0 };
  FmPoint pen = start;

  data += strspn (data, "M" SEPARATORS);

  const FmPoint origin = read_point (&data);
  while (*data != '\0')
    {
      const char command = *data++;
      const FmPoint from = pen;
      const int n_points = command == 'C' ? 3 : command != 'Z';

      /* Cairo ends a closed path with a move that draws nothing. */
      if (command == 'M' && strpbrk (data, "LC") == NULL)
        break;
      data += strspn (data, SEPARATORS);
      g_string_append_c (shape, g_ascii_tolower (command));
      for (int i = 0; i < n_points; i++)
        {
          const FmPoint point = read_point (&data);

          pen.x = round ((point.x - origin.x) / grain);
          pen.y = round ((point.y - origin.y) / grain);
          append_number (shape, (gint64) (pen.x - from.x), decimals);
          append_number (shape, (gint64) (pen.y - from.y), decimals);
        }
      if (command == 'M')
        start = pen;
      else if (command == 'Z')
        pen = start;
    }
  return origin;
}

gboolean
fm_svg_path_is_pixel_box (const char *data)
{
  g_autoptr (GString) shape = g_string_new (NULL);

  if (strpbrk (data, ".C") != NULL)
    return FALSE;
  fm_svg_path_shorten (data, 0, shape);
  return g_pattern_match_simple ("l* 0l0 *l-* 0z", shape->str)
         && shape->len < sizeof "l999 0l0 999l-999 0z";
}
